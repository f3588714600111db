#include "formats/picture/grid-lines.h"

/* An edge shorter than this many pixels is a ragged corner. */
#define MIN_EDGE 4

/* The edges of one grid line are scattered over at most this many pixels. */
#define MAX_SCATTER 4

/* Pixels. A row or column this thin is a thin wall, or else the blur between two others. */
#define THIN 2

/* Lines fit a picture if they get one pixel wrong, at most, for so many pixels of wall. */
#define WALLS_PER_MISFIT 50

void
gw_grid_lines_clear (GwGridLines *grid)
{
  g_clear_pointer (&grid->rows, g_array_unref);
  g_clear_pointer (&grid->columns, g_array_unref);
}

static GArray *
list_lines (const GwRaster *raster, GwAxis axis, const guint8 *differs)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 line = raster->first[axis]; line < raster->end[axis]; line++)
    if (line == raster->first[axis] || differs == NULL || differs[line])
      g_array_append_val (lines, line);
  return g_array_append_val (lines, raster->end[axis]);
}

gboolean
gw_grid_lines_find_exactly (GwGridLines *grid, const GwRaster *raster)
{
  g_autofree guint8 *row_differs = g_malloc0 (raster->height),
                    *column_differs = g_malloc0 (raster->width);

  for (guint32 y = raster->first[GW_AXIS_Y]; y < raster->end[GW_AXIS_Y]; y++) {
    for (guint32 x = raster->first[GW_AXIS_X]; x < raster->end[GW_AXIS_X]; x++) {
      gboolean is_wall = gw_raster_is_wall (raster, GW_AXIS_X, x, y);

      row_differs[y] |= is_wall != gw_raster_is_wall (raster, GW_AXIS_X, x, y - 1);
      column_differs[x] |= is_wall != gw_raster_is_wall (raster, GW_AXIS_X, x - 1, y);
    }
  }

  grid->rows = list_lines (raster, GW_AXIS_Y, row_differs);
  grid->columns = list_lines (raster, GW_AXIS_X, column_differs);
  /* Merging equal neighbours must leave at most half of the lines of pixels, both ways. */
  if (2 * (grid->rows->len - 1) <= raster->end[GW_AXIS_Y] - raster->first[GW_AXIS_Y] &&
      2 * (grid->columns->len - 1) <= raster->end[GW_AXIS_X] - raster->first[GW_AXIS_X])
    return TRUE;
  gw_grid_lines_clear (grid);
  grid->rows = list_lines (raster, GW_AXIS_Y, NULL);
  grid->columns = list_lines (raster, GW_AXIS_X, NULL);
  return FALSE;
}

/* The length of the edges at which walls begin at @at, or else end just before it. */
static guint32
measure_edges (const GwRaster *raster, GwAxis axis, guint32 at, gboolean begins)
{
  guint32 length = 0, run = 0;

  for (guint32 across = raster->first[!axis]; across <= raster->end[!axis]; across++) {
    if (gw_raster_is_wall (raster, axis, at, across) == begins &&
        gw_raster_is_wall (raster, axis, at - 1, across) != begins) {
      run++;
    } else {
      length += run >= MIN_EDGE ? run : 0;
      run = 0;
    }
  }
  return length;
}

/* Adds the middle of each cluster of such edges. The two sides of a thin wall may touch, which is
 * why they are sought apart. */
static gboolean
add_edges (GArray *edges, const GwRaster *raster, GwAxis axis, gboolean begins)
{
  double weight = 0, moment = 0;
  guint32 scatter = 0;

  for (guint32 at = raster->first[axis]; at <= raster->end[axis] + 1 && scatter <= MAX_SCATTER;
       at++) {
    double length = at <= raster->end[axis] ? measure_edges (raster, axis, at, begins) : 0;

    if (length > 0) {
      weight += length;
      moment += length * at;
      scatter++;
    } else if (scatter > 0) {
      g_array_append_vals (edges, &(double){ moment / weight }, 1);
      weight = moment = scatter = 0;
    }
  }
  return scatter <= MAX_SCATTER;
}

static int
compare_edges (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static gboolean
has_thin_wall (const GwRaster *raster, GwAxis axis, guint32 at)
{
  guint32 run = 0;

  for (guint32 across = raster->first[!axis]; across < raster->end[!axis] && run < MIN_EDGE;
       across++)
    if (gw_raster_is_wall (raster, axis, at, across) &&
        !gw_raster_is_wall (raster, axis, at - THIN, across) &&
        !gw_raster_is_wall (raster, axis, at + THIN, across))
      run++;
    else
      run = 0;
  return run == MIN_EDGE;
}

static guint32
measure_line (const GArray *lines, guint32 index)
{
  return index < lines->len - 1 ? gw_line_get (lines, index + 1) - gw_line_get (lines, index) : 0;
}

/* Two thin lines side by side are lettering or noise. */
static gboolean
is_tidy (const GArray *lines)
{
  for (guint i = 0; i + 2 < lines->len; i++)
    if (measure_line (lines, i) <= THIN && measure_line (lines, i + 1) <= THIN)
      return FALSE;
  return lines->len > 2;
}

static gboolean
has_thin_walls (const GArray *lines)
{
  return measure_line (lines, 0) <= MIN_EDGE + 1 &&
         measure_line (lines, 1) > 2 * measure_line (lines, 0) + 1;
}

/* A line on which no wall runs shows only in the ends of others, which are too short to be seen for
 * sure. It leaves a passage some times as wide as the rest, perhaps with a lone edge in it. */
static void
restore_unseen_lines (GArray *lines)
{
  guint32 wall = measure_line (lines, 0), pitch = G_MAXUINT32;

  for (guint i = 2; i + 1 < lines->len; i += 2)
    while (measure_line (lines, i) > 2 * wall + 1)
      g_array_remove_index (lines, i);
  for (guint i = 1; i + 2 < lines->len; i += 2)
    pitch = MIN (pitch, measure_line (lines, i) + measure_line (lines, i + 1));
  for (guint i = 1; i + 2 < lines->len && pitch > 2 * MIN_EDGE; i += 2) {
    guint32 span = measure_line (lines, i) + wall, n = (span + pitch / 2) / pitch;

    if (n > 1) {
      guint32 end = gw_line_get (lines, i) + span / n;

      g_array_insert_vals (lines, i + 1, (guint32[]){ end - wall, end }, 2);
    }
  }
}

static GArray *
find_lines_loosely (const GwRaster *raster, GwAxis axis)
{
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (guint32));

  if (!add_edges (edges, raster, axis, TRUE) || !add_edges (edges, raster, axis, FALSE))
    return NULL;
  g_array_sort (edges, compare_edges);
  for (guint i = 0; i < edges->len; i++) {
    double edge = g_array_index (edges, double, i),
           last = g_array_index (edges, double, i - (i > 0));
    guint32 line =
      MAX ((guint32) round (edge), i > 0 ? gw_line_get (lines, lines->len - 1) + 1 : 0);

    if (i == 0 || edge - last >= THIN ||
        (edge - last >= 0.5 && has_thin_wall (raster, axis, (guint32) ((edge + last) / 2))))
      g_array_append_val (lines, line);
  }
  if (!is_tidy (lines))
    return NULL;
  if (has_thin_walls (lines))
    restore_unseen_lines (lines);
  return g_steal_pointer (&lines);
}

/* Pixels along one axis. */
typedef struct {
  gint64 first, end;
  gint64 n_expected; /* of them, for a wall */
} Reach;

/* A thin wall is looked for beside its line too, and anything else away from its edges. */
static Reach
find_reach (const GArray *lines, guint32 index)
{
  gint64 first = gw_line_get (lines, index), size = measure_line (lines, index);

  if (size > THIN)
    return (Reach){ first + 1, first + size - 1, size - 2 };
  if (MAX (measure_line (lines, index - 1), measure_line (lines, index + 1)) > 2 * size)
    return (Reach){ first - 1, first + size + 1, 1 };
  return (Reach){ first, first + size, size };
}

typedef struct {
  gint64 n_walls, n_expected;
} Tally;

static Tally
tally_cell (const GwGridLines *grid, const GwRaster *raster, guint32 row, guint32 column)
{
  Reach down = find_reach (grid->rows, row), along = find_reach (grid->columns, column);
  Tally tally = { 0, down.n_expected * along.n_expected };

  for (gint64 y = down.first; y < down.end; y++)
    for (gint64 x = along.first; x < along.end; x++)
      tally.n_walls += gw_raster_is_wall (raster, GW_AXIS_X, x, y);
  return tally;
}

gboolean
gw_grid_lines_is_wall (const GwGridLines *grid, const GwRaster *raster, guint32 row, guint32 column)
{
  if (!grid->is_loose)
    return gw_raster_is_wall (raster, GW_AXIS_X, gw_line_get (grid->columns, column),
                              gw_line_get (grid->rows, row));

  Tally tally = tally_cell (grid, raster, row, column);
  return 2 * tally.n_walls > tally.n_expected;
}

gboolean
gw_grid_lines_find_loosely (GwGridLines *grid, const GwRaster *raster)
{
  gsize n_misfits = 0;

  *grid = (GwGridLines){ find_lines_loosely (raster, GW_AXIS_Y),
                         find_lines_loosely (raster, GW_AXIS_X), TRUE };
  if (grid->rows == NULL || grid->columns == NULL)
    return FALSE;
  for (guint32 row = 0; row + 1 < grid->rows->len; row++) {
    for (guint32 column = 0; column + 1 < grid->columns->len; column++) {
      Tally tally = tally_cell (grid, raster, row, column);

      n_misfits += MAX (MIN (tally.n_walls, tally.n_expected - tally.n_walls), 0);
    }
  }
  return n_misfits <= raster->n_walls / WALLS_PER_MISFIT;
}
