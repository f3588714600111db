#include "render/painters.h"

/* Space is taken in squares of this many pixels a side. */
#define SQUARE 2

struct GwLabelSpace {
  GwBox view;
  int columns, rows;
  guint8 uses[];
};

GwLabelSpace *
gw_label_space_new (GwBox view)
{
  int columns = (int) (gw_box_width (view) / SQUARE) + 1;
  int rows = (int) (gw_box_height (view) / SQUARE) + 1;
  GwLabelSpace *self = g_malloc0 (sizeof *self + (gsize) columns * rows);

  *self = (GwLabelSpace){ view, columns, rows };
  return self;
}

/* The squares that a box touches; none if right < left. */
typedef struct {
  int left, top, right, bottom;
} Squares;

static Squares
find_squares (const GwLabelSpace *self, GwBox box)
{
  if (!gw_box_overlaps (box, self->view))
    return (Squares){ 0, 0, -1, -1 };
  return (Squares){ (int) MAX ((box.left - self->view.left) / SQUARE, 0),
                    (int) MAX ((box.top - self->view.top) / SQUARE, 0),
                    (int) MIN ((box.right - self->view.left) / SQUARE, self->columns - 1),
                    (int) MIN ((box.bottom - self->view.top) / SQUARE, self->rows - 1) };
}

void
gw_label_space_add_box (GwLabelSpace *self, GwBox box, GwUse use)
{
  Squares squares = find_squares (self, box);

  for (int row = squares.top; row <= squares.bottom; row++)
    for (int column = squares.left; column <= squares.right; column++)
      self->uses[(gsize) row * self->columns + column] |= use;
}

void
gw_label_space_add_disc (GwLabelSpace *self, GwPoint centre, double radius, GwUse use)
{
  for (int i = 0; i * SQUARE < 2 * radius; i++) {
    double y = i * SQUARE - radius, half = sqrt (radius * radius - y * y);

    gw_label_space_add_box (self, gw_box_around ((GwPoint){ centre.x, centre.y + y }, 2 * half, 0),
                            use);
  }
}

void
gw_label_space_add_line (GwLabelSpace *self, GwPoint a, GwPoint b)
{
  if (!gw_segment_clip (&a, &b, self->view))
    return;

  int n = (int) (gw_point_distance (a, b) / SQUARE) + 1;
  for (int i = 0; i <= n; i++)
    gw_label_space_add_box (self, gw_box_around (gw_point_between (a, b, (double) i / n), 0, 0),
                            GW_USE_WIRE);
}

double
gw_label_space_measure (const GwLabelSpace *self, GwBox box, guint uses)
{
  Squares squares = find_squares (self, box);
  guint n = 0;

  for (int row = squares.top; row <= squares.bottom; row++)
    for (int column = squares.left; column <= squares.right; column++)
      n += (self->uses[(gsize) row * self->columns + column] & uses) != 0;
  return (double) n * SQUARE * SQUARE;
}

gboolean
gw_label_space_is_free (const GwLabelSpace *self, GwBox box, guint uses)
{
  Squares squares = find_squares (self, box);

  for (int row = squares.top; row <= squares.bottom; row++)
    for (int column = squares.left; column <= squares.right; column++)
      if (self->uses[(gsize) row * self->columns + column] & uses)
        return FALSE;
  return TRUE;
}

gboolean
gw_label_space_take (GwLabelSpace *self, GwBox box)
{
  if (!gw_label_space_is_free (self, box, GW_USE_TEXT))
    return FALSE;
  gw_label_space_add_box (self, box, GW_USE_TEXT);
  return TRUE;
}
