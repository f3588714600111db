/* What is painted on the open cells: numbers, letters, fires and waypoints. And the gaps between
 * layers. */
#include "render/painters.h"

#define MIN_FONT_SIZE 7.5
#define MAX_SYMBOLS 40000

typedef struct {
  guint16 lowest, highest;
} Span;

/* Of the numbers in view. */
static Span
measure_numbers (const GwVisibleCells *self)
{
  Span span = { GW_MAX_NUMBER, 0 };

  for (gsize i = 0; i < self->n_cells; i++) {
    GwPaint paint = gw_maze_get_paint (self->maze, gw_visible_get_cell (self, i));

    if (!paint.is_wall)
      span =
        (Span){ MIN (span.lowest, paint.ground.number), MAX (span.highest, paint.ground.number) };
  }
  return span;
}

/* In the middle of the cell, or in its corner where the middle is for a count. */
static void
paint_text (const GwVisibleCells *self, guint32 cell, GwGround ground, Span span)
{
  gboolean in_corner = self->scene->document->question.ends != GW_ENDS_NONE;
  gboolean is_letter = g_ascii_isalpha (ground.kind);
  double n_digits = is_letter ? 1 : floor (log10 (MAX (span.highest, 1))) + 1;
  GwFont font = { round (MIN (self->size * (in_corner ? 0.21 : MIN (0.38, 1.1 / n_digits)), 36)),
                  is_letter };
  GwColour ink = gw_colour_ink_on (gw_tile_colour (self, cell));
  GwBox box = gw_tile_box (self, cell);
  GwPoint at = gw_box_centre (box);

  if (font.size < MIN_FONT_SIZE || (!is_letter && !self->maze->has_numbers))
    return;

  double width = is_letter
                   ? gw_lettering_set (self->lettering, (char[]){ ground.kind, '\0' }, font, 0).x
                   : gw_lettering_measure_number (self->lettering, ground.number, font);
  if (in_corner)
    at = (GwPoint){ box.left + 0.13 * self->size + width / 2, box.top + 0.2 * self->size };
  if (is_letter)
    gw_lettering_show (self->lettering, ink, at);
  else
    gw_lettering_show_number (self->lettering, ink, ground.number, font, at);
}

void
gw_paint_ground (const GwVisibleCells *self)
{
  if (self->maze->ground == NULL)
    return;

  Span span = measure_numbers (self);
  /* Only a way pays for the cells. */
  gboolean has_costs = self->scene->document->question.ends == GW_ENDS_BOTH;

  for (gsize i = 0; i < self->n_cells; i++) {
    guint32 cell = gw_visible_get_cell (self, i);
    GwPaint paint = gw_maze_get_paint (self->maze, cell);

    if (paint.is_wall)
      continue;
    if (has_costs && paint.ground.number > span.lowest)
      gw_draw_cost (self->cr, self->scene->palette, gw_tile_box (self, cell),
                    (double) (paint.ground.number - span.lowest) / (span.highest - span.lowest));
    paint_text (self, cell, paint.ground, span);
  }
}

void
gw_paint_kind (const GwVisibleCells *self, char kind)
{
  g_autoptr (GArray) cells = gw_maze_list_kind (self->maze, kind);
  double radius = MAX (0.36 * self->size, kind == GW_KIND_FIRE ? 0 : 6);
  guint n_drawn = 0;

  /* Smaller flames are lost among the cells that they burn. */
  for (guint i = 0; radius >= 3 && i < cells->len && n_drawn < MAX_SYMBOLS; i++) {
    guint32 cell = g_array_index (cells, guint32, i);
    GwPoint centre = gw_visible_locate_cell (self, cell);

    if (!gw_box_contains (gw_box_grow (self->scene->view, radius), centre))
      continue;
    n_drawn++;
    (kind == GW_KIND_FIRE ? gw_draw_fire : gw_draw_waypoint) (self->cr, self->scene->palette,
                                                              centre, radius);
    if (kind == GW_KIND_WAYPOINT)
      gw_show_count (self, cell, 0xffffff, TRUE);
  }
}

void
gw_paint_layer_gaps (const GwVisibleCells *self)
{
  const GwScene *scene = self->scene;
  guint32 width = self->maze->grid.layer_columns;
  double gap = MAX (GW_LAYER_GAP * self->size, 1),
         top = scene->camera.origin.y + self->rows.first * self->size;

  if (width == 0 || width * self->size < 4)
    return;
  for (guint32 column = (self->columns.first / width + 1) * width; column < self->columns.end;
       column += width)
    cairo_rectangle (self->cr, scene->camera.origin.x + column * self->size - gap / 2, top, gap,
                     (self->rows.end - self->rows.first) * self->size);
  gw_fill (self->cr, scene->palette->paper);
}
