/* The numbers of the rows and columns, and the names of the layers. */
#include "render/painters.h"

#define RULER_FONT ((GwFont){ 11, FALSE })
#define LAYER_FONT ((GwFont){ 12, TRUE })
#define LINE_HEIGHT 20

/* Narrower layers go without a name. */
#define MIN_NAMED_WIDTH 56

/* 1, 2, 5, 10, 20, …: the least that leaves @room pixels between two numbers. */
static guint32
choose_step (const GwVisibleCells *self, double room)
{
  guint32 step = 1;

  for (guint i = 0; step * self->size < room && step < GW_MAX_CELLS; i++)
    step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  return step;
}

/* Where a ruler of @depth ends. It stays at the edge of the view when the maze's own edge is
 * scrolled out of it, and then covers the cells. */
static double
make_room (const GwVisibleCells *self, gboolean across, double depth)
{
  const GwScene *scene = self->scene;
  GwPoint corner =
    gw_camera_to_view (&scene->camera, (GwPoint){ scene->part.left, scene->part.top });
  double origin = across ? corner.y : corner.x;
  double edge = MAX (origin, (across ? scene->view.top : scene->view.left) + depth);

  if (edge > origin) {
    cairo_rectangle (self->cr, scene->view.left, scene->view.top,
                     across ? gw_box_width (scene->view) : depth,
                     across ? depth : gw_box_height (scene->view));
    gw_fill (self->cr, scene->palette->paper);
  }
  return edge;
}

/* Numbers the rows or columns of @range, counting from the one after @n_before. */
static void
paint_numbers (const GwVisibleCells *self, gboolean across, GwRange range, guint32 n_before,
               double edge)
{
  const GwScene *scene = self->scene;
  double widest = gw_lettering_measure_number (self->lettering, range.end, RULER_FONT),
         number_size = across ? widest + 6 : 14;
  guint32 step = choose_step (self, self->size >= 20 ? number_size : 44);
  guint32 first = gw_document_get_first_number (scene->document);

  for (guint32 number = range.first / step * step; number < range.end + first; number += step) {
    guint32 shown = MAX (number, first);
    double along = (across ? scene->camera.origin.x : scene->camera.origin.y) +
                   (n_before + shown - first + 0.5) * self->size;
    double half = gw_lettering_measure_number (self->lettering, shown, RULER_FONT) / 2;

    /* Where there is no 0, 1 stands in for it, if that leaves room before the next number. */
    if (shown >= range.first + first && (number == shown || step > 2))
      gw_lettering_show_number (self->lettering, scene->palette->dim_ink, shown, RULER_FONT,
                                across ? (GwPoint){ along, edge - 10 }
                                       : (GwPoint){ edge - 7 - half, along });
  }
}

static void
paint_layers (const GwVisibleCells *self)
{
  guint32 width = self->maze->grid.layer_columns;
  double edge = make_room (self, TRUE, 2 * LINE_HEIGHT);

  for (guint32 layer = self->columns.first / width;
       layer * width < self->columns.end && width * self->size >= MIN_NAMED_WIDTH; layer++) {
    guint32 n_before = layer * width;
    GwRange range = { MAX (self->columns.first, n_before) - n_before,
                      MIN (self->columns.end - n_before, width) };
    g_autofree char *name = g_strdup_printf (
      _ ("Layer %u"), layer + gw_document_get_first_number (self->scene->document));

    paint_numbers (self, TRUE, range, n_before, edge);
    gw_lettering_set (self->lettering, name, LAYER_FONT, 0);
    gw_lettering_show (self->lettering, self->scene->palette->ink,
                       (GwPoint){ self->scene->camera.origin.x +
                                    (n_before + (range.first + range.end) / 2.0) * self->size,
                                  edge - 1.45 * LINE_HEIGHT });
  }
}

void
gw_paint_rulers (const GwVisibleCells *self)
{
  double widest = gw_lettering_measure_number (self->lettering, self->rows.end, RULER_FONT);

  if (self->maze->grid.layer_columns > 0)
    paint_layers (self);
  else
    paint_numbers (self, TRUE, self->columns, 0, make_room (self, TRUE, LINE_HEIGHT));
  paint_numbers (self, FALSE, self->rows, 0, make_room (self, FALSE, widest + 11));
}
