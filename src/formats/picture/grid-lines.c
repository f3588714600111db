#include "formats/picture/grid-lines.h"

#include "formats/picture/even-grid.h"

/* With a cell for each pixel, a picture is small, or has an edge for every so many pixels. */
#define SMALL 64
#define MAX_PIXELS_PER_EDGE 16

void
gw_grid_lines_clear (GwGridLines *grid)
{
  g_clear_pointer (&grid->lines[GW_AXIS_X], g_array_unref);
  g_clear_pointer (&grid->lines[GW_AXIS_Y], g_array_unref);
  g_clear_pointer (&grid->maze, gw_maze_unref);
}

/* @differs is NULL to list every line of pixels. */
static GArray *
list_lines (GwArea area, GwAxis axis, const guint8 *differs)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 line = area.first[axis]; line < area.end[axis]; line++)
    if (line == area.first[axis] || differs == NULL || differs[line])
      g_array_append_val (lines, line);
  return g_array_append_val (lines, area.end[axis]);
}

/* Two slivers side by side are lettering, a curve or noise. */
static gboolean
is_tidy (const GArray *lines)
{
  for (guint i = 0; i + 2 < lines->len; i++)
    if (gw_line_measure (lines, i) + gw_line_measure (lines, i + 1) <= 3)
      return FALSE;
  return TRUE;
}

static GwGridLines
find_exactly (const GwRaster *raster)
{
  g_autofree guint8 *row_differs = g_malloc0 (raster->height),
                    *column_differs = g_malloc0 (raster->width);
  GwArea area = raster->area;
  gsize width = gw_area_measure (area, GW_AXIS_X), height = gw_area_measure (area, GW_AXIS_Y),
        n_edges = 0;

  for (guint32 y = area.first[GW_AXIS_Y]; y < area.end[GW_AXIS_Y]; y++) {
    const guint8 *row = raster->pixels + (gsize) y * raster->width,
                 *above = y > 0 ? row - raster->width : row;
    gboolean was_wall = FALSE;
    gsize n_before = n_edges;

    for (guint32 x = area.first[GW_AXIS_X]; x < area.end[GW_AXIS_X]; x++) {
      gboolean is_wall = row[x] == GW_PIXEL_WALL;

      n_edges += is_wall != (above[x] == GW_PIXEL_WALL);
      column_differs[x] |= is_wall != was_wall;
      was_wall = is_wall;
    }
    row_differs[y] = n_edges > n_before;
  }

  GwGridLines grid = { GW_GRID_MERGED,
                       { list_lines (area, GW_AXIS_X, column_differs),
                         list_lines (area, GW_AXIS_Y, row_differs) } };
  /* Merging equal neighbours must leave at most half of the lines of pixels, both ways. */
  if (2 * (grid.lines[GW_AXIS_X]->len - 1) <= width &&
      2 * (grid.lines[GW_AXIS_Y]->len - 1) <= height) {
    grid.fits = is_tidy (grid.lines[GW_AXIS_X]) && is_tidy (grid.lines[GW_AXIS_Y]);
    return grid;
  }
  gw_grid_lines_clear (&grid);
  return (GwGridLines){
    GW_GRID_PIXELS,
    { list_lines (area, GW_AXIS_X, NULL), list_lines (area, GW_AXIS_Y, NULL) },
    .fits = !raster->is_blurred &&
            (MAX (width, height) <= SMALL || MAX_PIXELS_PER_EDGE * n_edges >= width * height),
  };
}

static gsize
count_cells (const GwGridLines *grid)
{
  return (gsize) (grid->lines[GW_AXIS_X]->len - 1) * (grid->lines[GW_AXIS_Y]->len - 1);
}

static GwMaze *
read_walls (const GwGridLines *grid, const GwRaster *raster)
{
  const GArray *rows = grid->lines[GW_AXIS_Y], *columns = grid->lines[GW_AXIS_X];
  guint32 n_columns = columns->len - 1;
  GwMaze *maze = gw_maze_new (rows->len - 1, n_columns);

  for (guint32 row = 0; row + 1 < rows->len; row++) {
    const guint8 *pixels = raster->pixels + (gsize) gw_line_get (rows, row) * raster->width;

    for (guint32 column = 0; column < n_columns; column += 64) {
      guint n = MIN (n_columns - column, 64);
      guint64 walls = 0;

      for (guint i = 0; i < n; i++)
        walls |= (guint64) (pixels[gw_line_get (columns, column + i)] == GW_PIXEL_WALL) << i;
      gw_maze_set_walls (maze, row * n_columns + column, n, walls);
    }
  }
  return maze;
}

/* Whether each of @exact is beside one of @even, as the end of a cap or the side of a seam is. */
static gboolean
are_beside (const GArray *exact, const GArray *even)
{
  gint64 reach = G_MAXUINT32;

  for (guint i = 0; i + 1 < even->len; i++)
    reach = MIN (reach, gw_line_measure (even, i) / 2 + 1);
  for (guint i = 0, k = 0; i < exact->len; i++) {
    while (gw_line_get (even, k) + reach < gw_line_get (exact, i))
      k++;
    if (gw_line_get (even, k) - reach > gw_line_get (exact, i))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_better_even (const GwGridLines *even, const GwGridLines *exact, const GwRaster *raster)
{
  if (!exact->fits)
    return TRUE;
  /* In a sharp picture, every detail is meant. */
  if (!raster->is_blurred &&
      (even->has_unclear_walls || !are_beside (exact->lines[GW_AXIS_X], even->lines[GW_AXIS_X]) ||
       !are_beside (exact->lines[GW_AXIS_Y], even->lines[GW_AXIS_Y])))
    return FALSE;
  /* Merging loses a line of rooms or walls that happens to equal the next. */
  return count_cells (even) < count_cells (exact) ||
         (count_cells (even) > count_cells (exact) && !even->has_strays && !even->has_blocks);
}

GwGridLines
gw_grid_lines_find (const GwRaster *raster)
{
  GwGridLines exact = find_exactly (raster);

  if (exact.kind != GW_GRID_PIXELS || !exact.fits) {
    GwGridLines even = gw_even_grid_find (raster);

    if (even.fits && is_better_even (&even, &exact, raster)) {
      gw_grid_lines_clear (&exact);
      return even;
    }
    exact.is_thin = even.is_thin;
    gw_grid_lines_clear (&even);
  }
  exact.maze = read_walls (&exact, raster);
  return exact;
}
