#include "render/painters.h"

/* Space is taken in squares of this many pixels a side. */
#define SQUARE 4

struct GwLabelSpace {
  GwBox view;
  int columns, rows;
  guint8 taken[];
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

gboolean
gw_label_space_take (GwLabelSpace *self, GwBox box, gboolean only_if_free)
{
  int left = (int) MAX ((box.left - self->view.left) / SQUARE, 0);
  int top = (int) MAX ((box.top - self->view.top) / SQUARE, 0);
  int right = (int) MIN ((box.right - self->view.left) / SQUARE, self->columns - 1);
  int bottom = (int) MIN ((box.bottom - self->view.top) / SQUARE, self->rows - 1);

  for (int row = top; only_if_free && left <= right && row <= bottom; row++)
    if (memchr (self->taken + (gsize) row * self->columns + left, TRUE, right - left + 1) != NULL)
      return FALSE;
  for (int row = top; left <= right && row <= bottom; row++)
    memset (self->taken + (gsize) row * self->columns + left, TRUE, right - left + 1);
  return TRUE;
}
