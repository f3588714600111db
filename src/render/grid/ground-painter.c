/* What is painted on the open cells: numbers, letters, fires and waypoints. And the gaps between
 * layers. */
#include "render/painters.h"

#define MIN_FONT_SIZE 7.5
#define MAX_SYMBOLS 40000
/* A smaller cell has no room for both its text and a badge. */
#define MIN_SHARED_SIZE 34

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

static gboolean
has_text (const GwVisibleCells *self, GwGround ground)
{
  return g_ascii_isalpha (ground.kind) || (self->maze->has_numbers && ground.kind == GW_KIND_PLAIN);
}

gboolean
gw_ground_takes_middle (const GwVisibleCells *self, guint32 cell)
{
  return self->scene->document->question.ends == GW_ENDS_NONE && self->size >= MIN_SHARED_SIZE &&
         has_text (self, gw_maze_get_ground (self->maze, cell));
}

/* In the middle of the cell, or in its corner where the middle is for a count. There it has a tab
 * of its own, which a path or an end does not hide. */
static void
paint_text (const GwVisibleCells *self, guint32 cell, GwGround ground, Span span)
{
  const GwPalette *palette = self->scene->palette;
  gboolean in_corner = self->scene->document->question.ends != GW_ENDS_NONE;
  gboolean is_letter = g_ascii_isalpha (ground.kind), is_dear = ground.number > span.lowest;
  double n_digits = is_letter ? 1 : floor (log10 (MAX (span.highest, 1))) + 1;
  GwFont font = { round (MIN (self->size * (in_corner ? 0.21 : MIN (0.38, 1.1 / n_digits)), 36)),
                  is_letter || (in_corner && is_dear) };
  GwColour background = gw_tile_colour (self, cell);
  GwBox box = gw_tile_box (self, cell);

  /* A plain cell among dearer ones needs no word. */
  if (font.size < MIN_FONT_SIZE || !has_text (self, ground) ||
      (in_corner && !is_dear && gw_ground_equal (ground, GW_GROUND_PLAIN)))
    return;

  double width = is_letter
                   ? gw_lettering_set (self->lettering, (char[]){ ground.kind, '\0' }, font, 0).x
                   : gw_lettering_measure_number (self->lettering, ground.number, font);
  if (in_corner) {
    box =
      (GwBox){ box.left, box.top, box.left + width + 0.5 * font.size, box.top + 1.2 * font.size };
    background = is_dear ? palette->wall : background;
    gw_trace_rounded (self->cr, box, self->size / 11);
    gw_fill (self->cr, background);
  }
  if (is_letter)
    gw_lettering_show (self->lettering, gw_colour_ink_on (background), gw_box_centre (box));
  else
    gw_lettering_show_number (self->lettering, gw_colour_ink_on (background), ground.number, font,
                              gw_box_centre (box));
}

void
gw_paint_costs (const GwVisibleCells *self)
{
  /* Only a way pays for the cells. */
  if (!self->maze->has_numbers || self->scene->document->question.ends != GW_ENDS_BOTH)
    return;

  Span span = measure_numbers (self);
  for (gsize i = 0; i < self->n_cells; i++) {
    guint32 cell = gw_visible_get_cell (self, i);
    GwPaint paint = gw_maze_get_paint (self->maze, cell);

    if (!paint.is_wall && paint.ground.number > span.lowest)
      gw_draw_cost (self->cr, self->scene->palette, gw_tile_box (self, cell),
                    (double) (paint.ground.number - span.lowest) / (span.highest - span.lowest));
  }
}

void
gw_paint_ground (const GwVisibleCells *self)
{
  if (self->maze->ground == NULL && !self->maze->has_numbers)
    return;

  Span span = measure_numbers (self);
  for (gsize i = 0; i < self->n_cells; i++) {
    guint32 cell = gw_visible_get_cell (self, i);
    GwPaint paint = gw_maze_get_paint (self->maze, cell);

    if (!paint.is_wall)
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
