/* The numbers on groups of cells. A badge lies within its cell while that is large enough to be
 * read, and then keeps its size and covers its neighbours, so badges compete for the room. */
#include "render/label-space.h"
#include "render/painters.h"

#define MIN_FONT_SIZE 10
#define MAX_FONT_SIZE 40

/* Finding the tags takes a look at every cell, which a frame has no time for beyond this. */
#define MAX_SEARCHED_CELLS 2500000

/* On smaller cells, a badge may cover only this share of the cells that it stands for. */
#define MIN_SINGLE_SIZE 19
#define MAX_HIDDEN_SHARE 0.5

typedef struct {
  GwMark mark;
  GwPoint centre;
} Badge;

typedef struct {
  const GwScene *scene;
  GwLettering *lettering;
  double cell_size;
  GwFont font;
} Painter;

static double
measure_height (const Painter *self)
{
  return 1.5 * self->font.size;
}

static GwBox
measure_badge (const Painter *self, Badge badge)
{
  double text = gw_lettering_measure_number (self->lettering, badge.mark.tag, self->font);
  double height = measure_height (self), width = MAX (text + 0.7 * self->font.size, height);
  GwBox bounds = gw_scene_get_bounds (self->scene->document);
  GwPoint first = self->scene->camera.origin;
  GwPoint last = gw_camera_to_view (&self->scene->camera, (GwPoint){ bounds.right, bounds.bottom });

  /* It stays on the grid, clear of the rulers. */
  badge.centre.x = fmax (fmin (badge.centre.x, last.x - width / 2), first.x + width / 2);
  badge.centre.y = fmax (fmin (badge.centre.y, last.y - height / 2), first.y + height / 2);
  return gw_box_around (badge.centre, width, height);
}

static GArray *
find_badges (const Painter *self, GwRange rows, GwRange columns)
{
  const GwScene *scene = self->scene;
  const GwGrid *grid = &scene->document->maze->grid;
  GArray *badges = g_array_new (FALSE, FALSE, sizeof (Badge));
  guint32 width = columns.end - columns.first;
  g_autofree guint32 *listed = g_new (guint32, width);
  g_autofree GwMark *marks = g_new0 (GwMark, width);
  double least_tag = self->cell_size >= MIN_SINGLE_SIZE
                       ? 1
                       : pow (measure_height (self) / self->cell_size, 2) / MAX_HIDDEN_SHARE;

  for (guint32 i = 0; i < width; i++)
    listed[i] = columns.first + i;
  for (guint32 row = rows.first; row < rows.end; row++) {
    scene->marks.cells (&scene->marks, row * grid->columns, listed, width, marks);
    for (guint32 i = 0; i < width; i++) {
      GwThing cell = { GW_THING_CELL, row * grid->columns + listed[i] };

      if (marks[i].tag < least_tag || marks[i].role != GW_ROLE_GROUP ||
          gw_grid_is_wall (grid, cell.index))
        continue;

      Badge badge = { marks[i], gw_camera_to_view (&scene->camera,
                                                   gw_thing_get_centre (scene->document, cell)) };
      g_array_append_val (badges, badge);
    }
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
gw_paint_badges (const GwScene *scene, cairo_t *cr, GwLettering *lettering, GwRange rows,
                 GwRange columns)
{
  double cell_size = GW_CELL_SIZE * scene->camera.scale;
  Painter self = { scene,
                   lettering,
                   cell_size,
                   { round (CLAMP (0.42 * cell_size, MIN_FONT_SIZE, MAX_FONT_SIZE)), TRUE } };

  if ((gsize) (rows.end - rows.first) * (columns.end - columns.first) > MAX_SEARCHED_CELLS)
    return;

  g_autoptr (GArray) badges = find_badges (&self, rows, columns);
  g_autofree GwLabelSpace *space = gw_label_space_new (scene->view);
  g_array_sort (badges, compare_largest_first);
  for (guint i = 0; i < badges->len; i++) {
    Badge badge = g_array_index (badges, Badge, i);
    GwBox box = measure_badge (&self, badge);

    if (!gw_label_space_take (space, box, TRUE))
      continue;
    gw_trace_rounded (cr, box, gw_box_height (box) / 2);
    gw_fill_outlined (cr, scene->palette->paper, gw_mark_colour (scene, badge.mark), 1.5);
    gw_lettering_show_number (lettering, scene->palette->ink, badge.mark.tag, self.font,
                              gw_box_centre (box));
  }
}
