/* A maze whose cells are a few pixels or less: each pixel averages the cells sampled under it.
 * Threads share the rows. Walls, floor and heat get their colours from one table, without a branch
 * that every other wall would mispredict. */
#include "base/parallel-for.h"
#include "render/painters.h"

#define N_SHADES 256

/* The rows of pixels that a thread takes at a time. */
#define BAND 32

/* The cells under the pixels along one axis. */
typedef struct {
  int first, n;   /* the pixels that the maze covers */
  guint32 *cells; /* those that are sampled; one that fills several samples is listed once */
  guint n_cells;
  guint32 *samples; /* two for each pixel: places in @cells */
} Axis;

static void
add_sample (Axis *axis, gsize nth, guint32 cell)
{
  if (nth == 0 || axis->cells[axis->n_cells - 1] != cell)
    axis->cells[axis->n_cells++] = cell;
  axis->samples[nth] = axis->n_cells - 1;
}

static Axis
axis_new (double origin, double cell_pixels, guint32 n_cells, int n_pixels)
{
  int first = (int) CLAMP (floor (origin), 0, n_pixels),
      n = (int) CLAMP (ceil (origin + n_cells * cell_pixels), 0, n_pixels) - first;
  Axis axis = { first, n, g_new (guint32, 2 * n + 1), 0, g_new (guint32, 2 * n + 1) };
  /* Corridors and walls alternate, so samples an even way apart would see only one of the two. */
  double apart = 2 * floor (0.25 / cell_pixels) + 1;

  for (gsize i = 0; i < (gsize) n; i++) {
    double near = floor ((first + (double) i + 0.25 - origin) / cell_pixels);
    double far =
      cell_pixels < 1 ? near + apart : floor ((first + (double) i + 0.75 - origin) / cell_pixels);

    add_sample (&axis, 2 * i, (guint32) CLAMP (near, 0, n_cells - 1));
    add_sample (&axis, 2 * i + 1, (guint32) CLAMP (far, 0, n_cells - 1));
  }
  return axis;
}

static void
axis_clear (Axis *axis)
{
  g_free (axis->cells);
  g_free (axis->samples);
}

typedef struct {
  const GwScene *scene;
  GwPen pen;
  Axis rows, columns;
  GwColour colours[2 + N_SHADES]; /* of a wall, of the floor, and the ramp */
  GwColour faded[N_SHADES];
  gint64 span;            /* of the heat */
  gint64 shades_per_heat; /* times 2³² */
  gboolean by_flood;
  gint saw_group; /* atomic */
} Painter;

/* What one thread knows of the last row that it sampled. */
typedef struct {
  guint32 row;
  GwMark *marks;
  GwColour *colours; /* of the cells */
  GwColour *pixels;  /* the mean of each one's two samples */
} Row;

static inline GwColour
mean (GwColour a, GwColour b)
{
  return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f);
}

/* Of @moves as a flood has them, which are no more than the span. */
static inline gint64
find_shade (gint64 moves, gint64 shades_per_heat)
{
  gint64 below = moves & (moves >> 63);

  G_STATIC_ASSERT (GW_MOVES_WALL == -2 && GW_MOVES_UNREACHED == -1);
  return below + ((moves - below) * shades_per_heat >> 32);
}

static inline gint64
count_moves (const Painter *self, const GwMark *mark)
{
  return CLAMP ((gint64) mark->heat - self->scene->marks.coldest, 0, self->span);
}

static GwColour
colour_cell (Painter *self, gboolean is_wall, const GwMark *mark)
{
  const GwScene *scene = self->scene;

  if (is_wall)
    return gw_mark_shows_on_wall (scene, *mark) ? gw_mark_colour (scene, *mark)
                                                : scene->palette->wall;
  /* In a pair red is the fault's, and ink would pass for a wall. */
  if (mark->accent == GW_ACCENT_WAITING)
    return scene->in_pair ? scene->palette->sides[1] : scene->palette->cut;
  if (mark->role == GW_ROLE_HEAT)
    return (mark->accent == GW_ACCENT_ASIDE
              ? self->faded
              : self->colours + 2)[find_shade (count_moves (self, mark), self->shades_per_heat)];
  if (mark->role == GW_ROLE_BURNT || mark->role == GW_ROLE_WATER || mark->role == GW_ROLE_SEEN)
    return gw_mark_colour (scene, *mark);
  if (mark->role != GW_ROLE_GROUP)
    return scene->palette->floor;
  if (!g_atomic_int_get (&self->saw_group))
    g_atomic_int_set (&self->saw_group, TRUE);
  return gw_palette_group (scene->palette, mark->group);
}

static void
colour_by_marks (Painter *self, guint32 first, GwMark *marks, GwColour *restrict colours)
{
  const GwScene *scene = self->scene;
  const GwGrid grid = scene->document->maze->grid; /* a copy can live in registers */
  const guint32 *columns = self->columns.cells;
  guint n = self->columns.n_cells, in_pair = scene->in_pair;

  if (scene->marks.cells != NULL)
    scene->marks.cells (&scene->marks, first, columns, n, marks);
  G_STATIC_ASSERT (GW_ROLE_PLAIN == 0 && GW_ROLE_HEAT == 4);
  for (guint i = 0; i < n; i++) {
    gint64 is_wall = gw_grid_is_wall (&grid, first + columns[i]);

    if (G_UNLIKELY ((marks[i].role & ~GW_ROLE_HEAT) | marks[i].accent | in_pair)) {
      colours[i] = colour_cell (self, is_wall != 0, &marks[i]);
    } else {
      gint64 shade = count_moves (self, &marks[i]) * self->shades_per_heat >> 32;

      colours[i] = self->colours[(1 + (marks[i].role >> 2) * (1 + shade)) & (is_wall - 1)];
    }
  }
}

static void
colour_by_flood (const Painter *self, guint32 first, GwColour *restrict colours)
{
  const GwFlood flood = *self->scene->marks.flood;
  const guint32 *columns = self->columns.cells;
  gint64 shades_per_heat = self->shades_per_heat;

  for (guint i = 0, n = self->columns.n_cells; i < n; i++)
    colours[i] =
      self->colours[2 + find_shade (gw_flood_get (&flood, first + columns[i]), shades_per_heat)];
}

static void
sample_row (Painter *self, Row *out, guint32 row)
{
  const guint32 *samples = self->columns.samples;
  guint32 first = row * self->scene->document->maze->grid.columns;

  if (out->row == row)
    return;
  out->row = row;
  if (self->by_flood)
    colour_by_flood (self, first, out->colours);
  else
    colour_by_marks (self, first, out->marks, out->colours);
  for (gsize x = 0, n = self->columns.n; x < n; x++)
    out->pixels[x] = mean (out->colours[samples[2 * x]], out->colours[samples[2 * x + 1]]);
}

static void
paint_band (gpointer painter, guint32 first, guint32 end)
{
  Painter *self = painter;
  gsize width = self->columns.n;
  g_autofree GwMark *marks = g_new0 (GwMark, self->columns.n_cells + 1);
  g_autofree GwColour *colours = g_new0 (GwColour, self->columns.n_cells + 1),
                      *pixels = g_new0 (GwColour, 2 * width + 1);
  /* By the parity of their places in the axis, so that each is sampled once. */
  Row rows[2] = { { GW_NONE, marks, colours, pixels },
                  { GW_NONE, marks, colours, pixels + width } };

  for (gsize y = first; y < end; y++) {
    guint32 *line =
      self->pen.pixels + (self->rows.first + y) * self->pen.width + self->columns.first;
    guint32 near = self->rows.samples[2 * y], far = self->rows.samples[2 * y + 1];

    sample_row (self, &rows[near % 2], self->rows.cells[near]);
    sample_row (self, &rows[far % 2], self->rows.cells[far]);
    for (gsize x = 0; x < width; x++)
      line[x] = 0xff000000U | mean (rows[near % 2].pixels[x], rows[far % 2].pixels[x]);
  }
}

gboolean
gw_paint_maze_pixels (const GwScene *scene, cairo_t *cr)
{
  const GwGrid *grid = &scene->document->maze->grid;
  const GwPalette *palette = scene->palette;
  GwPen pen = gw_pen_begin (scene, cr, G_MAXSIZE);
  double cell_pixels = GW_CELL_SIZE * scene->camera.scale * scene->pixel_ratio;
  GwPoint origin = gw_pen_to_pixels (&pen, scene->camera.origin);
  Painter self = {
    scene,
    pen,
    axis_new (origin.y, cell_pixels, grid->rows, pen.height),
    axis_new (origin.x, cell_pixels, grid->columns, pen.width),
    { palette->wall, palette->floor },
    .span = MAX ((gint64) scene->marks.hottest - scene->marks.coldest, 1),
  };

  self.shades_per_heat = ((gint64) (N_SHADES - 1) << 32) / self.span + 1;
  self.by_flood = scene->marks.flood != NULL && scene->marks.flood->farthest <= self.span;
  for (guint shade = 0; shade < N_SHADES; shade++) {
    self.colours[2 + shade] = gw_palette_heat (palette, shade / (N_SHADES - 1.0));
    self.faded[shade] = gw_palette_fade (palette, self.colours[2 + shade]);
  }
  gw_parallel_for (paint_band, &self, self.rows.n, BAND, NULL);
  gw_pen_end (&self.pen);
  axis_clear (&self.rows);
  axis_clear (&self.columns);
  return self.saw_group;
}
