/* A maze whose cells are a few pixels or less: each pixel averages the cells sampled under it. */
#include "render/painters.h"

#define N_SHADES 256

/* The cells under each pixel along one axis: two samples a pixel. */
typedef struct {
  int first, n; /* the pixels that the maze covers */
  guint32 *samples;
} Axis;

static Axis
axis_new (double origin, double cell_pixels, guint32 n_cells, int n_pixels)
{
  int first = (int) CLAMP (floor (origin), 0, n_pixels),
      end = (int) CLAMP (ceil (origin + n_cells * cell_pixels), 0, n_pixels);
  Axis axis = { first, end - first, g_new (guint32, 2 * (end - first) + 1) };
  /* Corridors and walls alternate, so samples an even way apart would see only one of the two. */
  double apart = 2 * floor (0.25 / cell_pixels) + 1;

  for (gsize i = 0; i < (gsize) axis.n; i++) {
    double near = floor ((first + (double) i + 0.25 - origin) / cell_pixels);
    double far =
      cell_pixels < 1 ? near + apart : floor ((first + (double) i + 0.75 - origin) / cell_pixels);

    axis.samples[2 * i] = (guint32) CLAMP (near, 0, n_cells - 1);
    axis.samples[2 * i + 1] = (guint32) CLAMP (far, 0, n_cells - 1);
  }
  return axis;
}

typedef struct {
  const GwScene *scene;
  Axis columns;
  GwColour shades[2][N_SHADES]; /* the ramp, and the same faded */
  double shades_per_heat;
  GwMark *marks;
  gboolean saw_group;
  guint32 rows[2];    /* the rows that @halves hold */
  guint32 *halves[2]; /* for each pixel, the mean of its two samples in that row */
} Sampler;

static inline GwColour
mean (GwColour a, GwColour b)
{
  return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f);
}

static inline GwColour
colour_cell (Sampler *self, gboolean is_wall, const GwMark *mark)
{
  const GwScene *scene = self->scene;

  if (is_wall)
    return gw_mark_shows_on_wall (scene, *mark) ? gw_mark_colour (scene, *mark)
                                                : scene->palette->wall;
  /* In a pair red is the fault's, and ink would pass for a wall. */
  if (mark->accent == GW_ACCENT_WAITING)
    return scene->in_pair ? scene->palette->sides[1] : scene->palette->cut;
  if (mark->role == GW_ROLE_HEAT)
    return self->shades[mark->accent == GW_ACCENT_ASIDE][(
      guint8) (MAX ((gint64) MIN (mark->heat, scene->marks.hottest) - scene->marks.coldest, 0) *
               self->shades_per_heat)];
  if (mark->role == GW_ROLE_BURNT || mark->role == GW_ROLE_WATER || mark->role == GW_ROLE_SEEN)
    return gw_mark_colour (scene, *mark);
  if (mark->role != GW_ROLE_GROUP)
    return scene->palette->floor;
  self->saw_group = TRUE;
  return gw_palette_group (scene->palette, mark->group);
}

static void
sample_row (Sampler *self, guint half, guint32 row)
{
  const GwMarks *marks = &self->scene->marks;
  const GwGrid *grid = &self->scene->document->maze->grid;
  const guint32 *samples = self->columns.samples;
  guint32 first = row * grid->columns, n = 2 * self->columns.n;

  if (self->rows[half] == row)
    return;
  self->rows[half] = row;
  if (marks->cells != NULL)
    marks->cells (marks, first, samples, n, self->marks);
  for (guint32 i = 0; i < n; i += 2)
    self->halves[half][i / 2] = mean (
      colour_cell (self, gw_grid_is_wall (grid, first + samples[i]), &self->marks[i]),
      colour_cell (self, gw_grid_is_wall (grid, first + samples[i + 1]), &self->marks[i + 1]));
}

gboolean
gw_paint_maze_pixels (const GwScene *scene, cairo_t *cr)
{
  const GwGrid *grid = &scene->document->maze->grid;
  GwPen pen = gw_pen_begin (scene, cr, G_MAXSIZE);
  double cell_pixels = GW_CELL_SIZE * scene->camera.scale * scene->pixel_ratio;
  GwPoint origin = gw_pen_to_pixels (&pen, scene->camera.origin);
  Axis rows = axis_new (origin.y, cell_pixels, grid->rows, pen.height);
  g_autofree GwMark *marks = g_new0 (GwMark, 2 * pen.width + 1);
  g_autofree guint32 *halves = g_new0 (guint32, 2 * pen.width + 1);
  Sampler self = {
    .scene = scene,
    .columns = axis_new (origin.x, cell_pixels, grid->columns, pen.width),
    .shades_per_heat =
      (N_SHADES - 1.0) / MAX ((double) scene->marks.hottest - scene->marks.coldest, 1),
    .marks = marks,
    .rows = { GW_NONE, GW_NONE },
    .halves = { halves, halves + pen.width },
  };

  for (guint shade = 0; shade < N_SHADES; shade++) {
    self.shades[0][shade] = gw_palette_heat (scene->palette, shade / (N_SHADES - 1.0));
    self.shades[1][shade] = gw_palette_fade (scene->palette, self.shades[0][shade]);
  }
  for (gsize y = 0; y < (gsize) rows.n; y++) {
    guint32 *line = pen.pixels + (rows.first + y) * pen.width + self.columns.first;

    sample_row (&self, 0, rows.samples[2 * y]);
    sample_row (&self, 1, rows.samples[2 * y + 1]);
    for (int x = 0; x < self.columns.n; x++)
      line[x] = 0xff000000U | mean (self.halves[0][x], self.halves[1][x]);
  }
  gw_pen_end (&pen);
  g_free (rows.samples);
  g_free (self.columns.samples);
  return self.saw_group;
}
