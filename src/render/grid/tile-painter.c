/* Cells that are large enough to be shapes, and the counts on them. */
#include "render/painters.h"

/* From this size on, the gap between tiles is two pixels and not one. */
#define MIN_WIDE_GAP_SIZE 30

GwMark
gw_tile_get_mark (const GwVisibleCells *self, guint32 cell)
{
  const GwMarks *marks = &self->scene->marks;
  guint32 column = cell % self->maze->grid.columns;
  GwMark mark = { 0 };

  if (marks->cells != NULL)
    marks->cells (marks, cell - column, &column, 1, &mark);
  return mark;
}

static double
snap (const GwVisibleCells *self, double coordinate)
{
  return round (coordinate * self->scene->pixel_ratio) / self->scene->pixel_ratio;
}

/* Edges on whole pixels keep the gaps between tiles even and sharp. */
GwBox
gw_tile_box (const GwVisibleCells *self, guint32 cell)
{
  GwBox box = gw_box_around (gw_visible_locate_cell (self, cell), self->size, self->size);
  double gap = (self->size >= GW_MIN_TILE_SIZE) + (self->size >= MIN_WIDE_GAP_SIZE),
         shift = floor (gap / 2);
  guint32 width = self->maze->grid.layer_columns, column = cell % self->maze->grid.columns;

  if (width > 0 && column > 0 && column % width == 0)
    box.left += GW_LAYER_GAP * self->size / 2;
  if (width > 0 && column + 1 < self->maze->grid.columns && (column + 1) % width == 0)
    box.right -= GW_LAYER_GAP * self->size / 2;
  return (GwBox){ snap (self, box.left) + shift, snap (self, box.top) + shift,
                  snap (self, box.right) + shift - gap, snap (self, box.bottom) + shift - gap };
}

static gboolean
is_wall (const GwVisibleCells *self, guint32 cell)
{
  return gw_grid_is_wall (&self->maze->grid, cell) &&
         gw_cells_find (self->scene->marks.broken, cell) == GW_NONE;
}

static GwColour
tile_colour (const GwVisibleCells *self, guint32 cell, GwMark mark)
{
  if (is_wall (self, cell))
    return gw_mark_shows_on_wall (self->scene, mark) ? gw_mark_colour (self->scene, mark)
                                                     : self->scene->palette->wall;
  if (mark.role == GW_ROLE_HEAT && mark.accent == GW_ACCENT_ASIDE)
    return gw_palette_fade (self->scene->palette, gw_mark_colour (self->scene, mark));
  /* In a pair, equal numbers have equal colours. */
  if (mark.accent == GW_ACCENT_WAITING && !self->scene->in_pair)
    return gw_colour_mix (gw_mark_colour (self->scene, mark), self->scene->palette->floor, 0.55);
  if (mark.role != GW_ROLE_PLAIN && mark.role != GW_ROLE_FAINT)
    return gw_mark_colour (self->scene, mark);
  return self->scene->palette->floor;
}

GwColour
gw_tile_colour (const GwVisibleCells *self, guint32 cell)
{
  return tile_colour (self, cell, gw_tile_get_mark (self, cell));
}

gboolean
gw_paint_tiles (const GwVisibleCells *self)
{
  gboolean saw_group = FALSE;

  for (gsize i = 0; i < self->n_cells; i++) {
    guint32 cell = gw_visible_get_cell (self, i);
    GwMark mark = gw_tile_get_mark (self, cell);
    GwBox box = gw_tile_box (self, cell);

    gw_trace_rounded (self->cr, box, self->size >= 24 ? self->size / 11 : 0);
    /* A wall with a mark must still look like a wall. */
    if (gw_mark_shows_on_wall (self->scene, mark) && is_wall (self, cell)) {
      gw_fill (self->cr, self->scene->palette->wall);
      gw_trace_circle (self->cr, gw_visible_locate_cell (self, cell), 0.34 * self->size);
    }
    gw_fill (self->cr, tile_colour (self, cell, mark));
    if (mark.accent == GW_ACCENT_WAITING)
      gw_draw_waiting (self->cr,
                       self->scene->in_pair ? gw_colour_ink_on (tile_colour (self, cell, mark))
                                            : self->scene->palette->ink,
                       gw_visible_locate_cell (self, cell),
                       (self->scene->in_pair ? 0.43 : 0.41) * self->size);
    if (mark.accent == GW_ACCENT_ASIDE && mark.role == GW_ROLE_HEAT && !is_wall (self, cell))
      gw_draw_aside (self->cr, self->scene->palette, box);
    if (mark.accent == GW_ACCENT_CHOKEPOINT)
      gw_draw_chokepoint (self->cr, self->scene->palette, gw_box_centre (box),
                          gw_box_width (box) / 2);
    saw_group |= mark.role == GW_ROLE_GROUP;
  }
  return saw_group;
}

/* A number that is negative, or longer than the others, shrinks to fit. */
static void
show_odd_entry (const GwVisibleCells *self, guint32 cell, gint32 value, GwColour ink, GwFont font)
{
  GwShortText text = gw_spell_entry (value);
  double width = gw_lettering_set (self->lettering, text.text, font, 0).x;

  font.size *= MIN (0.8 * self->size / width, 1);
  gw_lettering_set (self->lettering, text.text, font, 0);
  gw_lettering_show (self->lettering, ink, gw_visible_locate_cell (self, cell));
}

void
gw_show_count (const GwVisibleCells *self, guint32 cell, GwColour ink, gboolean bold)
{
  const GwScene *scene = self->scene;
  GwMark mark = gw_tile_get_mark (self, cell);
  GwFont font = { self->count_size, bold };
  gboolean has_count =
    is_wall (self, cell) && !scene->in_pair
      ? mark.tag != 0
      : mark.role == GW_ROLE_HEAT || (mark.role == GW_ROLE_BURNT && mark.heat > 0);

  if (self->count_size == 0 || mark.role == GW_ROLE_GROUP || !has_count)
    return;
  if (scene->in_pair && (guint32) mark.heat > scene->marks.longest_count)
    show_odd_entry (self, cell, mark.heat, ink, font);
  else
    gw_lettering_show_number (self->lettering, ink, mark.heat, font,
                              gw_visible_locate_cell (self, cell));
}

void
gw_paint_counts (const GwVisibleCells *self)
{
  for (gsize i = 0; self->count_size > 0 && i < self->n_cells; i++) {
    guint32 cell = gw_visible_get_cell (self, i);

    gw_show_count (self, cell, gw_colour_ink_on (gw_tile_colour (self, cell)), FALSE);
  }
}
