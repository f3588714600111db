/* The numbers on groups of cells. A badge lies within its cell while that is large enough to be
 * read, and then keeps its size and covers its neighbours, so badges compete for the room. */
#include "render/painters.h"

#define MIN_FONT_SIZE 10
#define MAX_FONT_SIZE 40
#define HEIGHT_PER_FONT_SIZE 1.5

/* Finding the tags takes a look at every cell, which a frame has no time for beyond this. */
#define MAX_SEARCHED_CELLS 2500000

/* On smaller cells, a badge may cover only this share of the cells that it stands for. */
#define MIN_SINGLE_SIZE 19
#define MAX_HIDDEN_SHARE 0.5

typedef struct {
  GwMark mark;
  guint32 cell;
} Badge;

static GwBox
measure_badge (const GwVisibleCells *self, Badge badge, GwFont font)
{
  const GwScene *scene = self->scene;
  double text = gw_lettering_measure_number (self->lettering, badge.mark.tag, font);
  double height = HEIGHT_PER_FONT_SIZE * font.size, width = MAX (text + 0.7 * font.size, height);
  GwBox bounds = gw_scene_get_bounds (scene->document);
  GwPoint first = scene->camera.origin;
  GwPoint last = gw_camera_to_view (&scene->camera, (GwPoint){ bounds.right, bounds.bottom });
  GwPoint centre = gw_camera_to_view (
    &scene->camera, gw_thing_get_centre (scene->document, (GwThing){ GW_THING_CELL, badge.cell }));

  if (gw_ground_takes_middle (self, badge.cell)) {
    GwBox tile = gw_tile_box (self, badge.cell);

    centre = (GwPoint){ tile.right - width / 2, tile.top + height / 2 };
  }
  /* It stays on the grid, clear of the rulers. */
  centre.x = fmax (fmin (centre.x, last.x - width / 2), first.x + width / 2);
  centre.y = fmax (fmin (centre.y, last.y - height / 2), first.y + height / 2);
  return gw_box_around (centre, width, height);
}

static GArray *
find_badges (const GwVisibleCells *self, GwFont font)
{
  const GwGrid *grid = &self->maze->grid;
  GArray *badges = g_array_new (FALSE, FALSE, sizeof (Badge));
  guint32 width = self->columns.end - self->columns.first;
  g_autofree guint32 *columns = g_new (guint32, width);
  g_autofree GwMark *marks = g_new0 (GwMark, width);
  double n_hidden = pow (HEIGHT_PER_FONT_SIZE * font.size / self->size, 2);
  double least_tag = self->size >= MIN_SINGLE_SIZE ? 1 : n_hidden / MAX_HIDDEN_SHARE;

  for (guint32 i = 0; i < width; i++)
    columns[i] = self->columns.first + i;
  for (guint32 row = self->rows.first; row < self->rows.end; row++) {
    guint32 first = row * grid->columns;

    self->scene->marks.cells (&self->scene->marks, first, columns, width, marks);
    for (guint32 i = 0; i < width; i++)
      if (marks[i].tag >= least_tag && marks[i].role == GW_ROLE_GROUP &&
          !gw_grid_is_wall (grid, first + columns[i]))
        g_array_append_vals (badges, &(Badge){ marks[i], first + columns[i] }, 1);
  }
  return badges;
}

static int
compare_largest_first (gconstpointer a, gconstpointer b)
{
  guint32 first = ((const Badge *) a)->mark.tag, second = ((const Badge *) b)->mark.tag;

  return (first < second) - (first > second);
}

void
gw_paint_badges (const GwVisibleCells *self)
{
  const GwScene *scene = self->scene;
  GwFont full_font = { round (CLAMP (0.42 * self->size, MIN_FONT_SIZE, MAX_FONT_SIZE)), TRUE };
  GwFont corner_font = { round (CLAMP (0.22 * self->size, MIN_FONT_SIZE - 1, MAX_FONT_SIZE)),
                         TRUE };

  if (self->n_cells > MAX_SEARCHED_CELLS)
    return;

  g_autoptr (GArray) badges = find_badges (self, full_font);
  g_autofree GwLabelSpace *space = gw_label_space_new (scene->view);
  g_array_sort (badges, compare_largest_first);
  for (guint i = 0; i < badges->len; i++) {
    Badge badge = g_array_index (badges, Badge, i);
    GwFont font = gw_ground_takes_middle (self, badge.cell) ? corner_font : full_font;
    GwBox box = measure_badge (self, badge, font);

    if (!gw_label_space_take (space, box))
      continue;
    gw_trace_rounded (self->cr, box, gw_box_height (box) / 2);
    gw_fill_outlined (self->cr, scene->palette->paper, gw_mark_colour (scene, badge.mark), 1.5);
    gw_lettering_show_number (self->lettering, scene->palette->ink, badge.mark.tag, font,
                              gw_box_centre (box));
  }
}
