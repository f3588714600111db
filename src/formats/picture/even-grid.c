#include "formats/picture/even-grid.h"

#include "formats/picture/line-spacing.h"

/* Shares of a cell that are drawn. Between the first and the last, it is unclear. */
#define SURELY_OPEN 0.4
#define WALL 0.65
#define SURELY_WALL 0.8

/* An arrow may all but fill a gap. */
#define OUTER_WALL 0.9

/* More of a passage than this is no speck. */
#define STRAY 0.05

/* A grid fits with a few unclear cells or strays, such as letters at the ends, and one more for so
 * many cells. */
#define FEW 4
#define CELLS_PER_MISFIT 200

/* Any few boxes fit some smaller grid. */
#define MIN_SIDE 5

typedef struct {
  const GwRaster *raster;
  GwLineSpacing spacings[2]; /* by GwAxis */
  gboolean is_thin;
  GwMaze *maze;
  gsize n_unclear, n_strays;
} Reader;

/* Pixels along one axis. */
typedef struct {
  gint64 first, end;
} Reach;

static gboolean
is_wall_line (const Reader *self, GwAxis axis, guint32 index)
{
  return self->is_thin && index % 2 == self->spacings[axis].first_wall;
}

/* A line without @margin pixels on either side. */
static Reach
find_reach (const Reader *self, GwAxis axis, guint32 index, gint64 margin)
{
  const GArray *lines = self->spacings[axis].lines;

  margin = MIN (margin, (gw_line_measure (lines, index) - 1) / 2);
  return (Reach){ gw_line_get (lines, index) + margin, gw_line_get (lines, index + 1) - margin };
}

/* The share of wall in the middle of a cell, away from its blurred or rounded edges. */
static double
measure_middle (const Reader *self, const guint32 cell[2])
{
  Reach reach[2];
  gsize n_walls = 0, n = 0;

  for (GwAxis axis = GW_AXIS_X; axis <= GW_AXIS_Y; axis++)
    reach[axis] = find_reach (self, axis, cell[axis],
                              (gw_line_measure (self->spacings[axis].lines, cell[axis]) + 1) / 4);
  for (gint64 y = reach[GW_AXIS_Y].first; y < reach[GW_AXIS_Y].end; y++)
    for (gint64 x = reach[GW_AXIS_X].first; x < reach[GW_AXIS_X].end; x++, n++)
      n_walls += gw_raster_is_wall (self->raster, GW_AXIS_X, x, y);
  return (double) n_walls / (double) n;
}

/* The share of a cell's length at which there is wall on its thin line of @axis, or beside that. */
static double
measure_length (const Reader *self, const guint32 cell[2], GwAxis axis)
{
  gint64 length = gw_line_measure (self->spacings[!axis].lines, cell[!axis]),
         slack = self->raster->is_blurred ? 1 + length / 16 : 0, n_walls = 0;
  Reach along = find_reach (self, !axis, cell[!axis], 0),
        across = find_reach (self, axis, cell[axis], -slack);

  for (gint64 i = along.first; i < along.end; i++) {
    gint64 at = across.first;

    while (at < across.end && !gw_raster_is_wall (self->raster, axis, at, i))
      at++;
    n_walls += at < across.end;
  }
  return (double) n_walls / (double) (along.end - along.first);
}

/* Reads a block, or the stretch of a thin wall between two posts. */
static gboolean
read_wall (Reader *self, const guint32 cell[2], gboolean is_on_border)
{
  GwAxis axis = is_wall_line (self, GW_AXIS_X, cell[GW_AXIS_X]) ? GW_AXIS_X : GW_AXIS_Y;
  double share = self->is_thin ? measure_length (self, cell, axis) : measure_middle (self, cell);

  if (share < (is_on_border && self->is_thin ? OUTER_WALL : SURELY_OPEN)) {
    self->n_strays += share >= SURELY_OPEN;
    return FALSE;
  }
  /* In a sharp picture, the least hole may be meant. */
  self->n_unclear += share < (self->raster->is_blurred ? SURELY_WALL : 1);
  return share > WALL;
}

/* Reads a post, where two thin lines cross, or a room between them. Both follow the walls beside
 * them: a cap may leave a post bare, and a dot may fill a room. */
static gboolean
read_post_or_room (Reader *self, const guint32 cell[2], guint32 index)
{
  guint32 neighbours[GW_MAX_NEIGHBOURS];
  guint n = gw_grid_list_neighbours (&self->maze->grid, index, neighbours), n_walls = 0;
  double share = measure_middle (self, cell);

  for (guint i = 0; i < n; i++)
    n_walls += gw_grid_is_wall (&self->maze->grid, neighbours[i]);
  if (is_wall_line (self, GW_AXIS_X, cell[GW_AXIS_X]))
    return n_walls > 0 || share > SURELY_OPEN;
  if (n_walls == n && share > WALL)
    return TRUE;
  self->n_strays += share > STRAY;
  return FALSE;
}

static gboolean
is_post_or_room (const Reader *self, const guint32 cell[2])
{
  return self->is_thin && is_wall_line (self, GW_AXIS_X, cell[GW_AXIS_X]) ==
                            is_wall_line (self, GW_AXIS_Y, cell[GW_AXIS_Y]);
}

/* Returns whether any block or stretch of wall is missing. */
static gboolean
read_maze (Reader *self)
{
  gboolean has_opening = FALSE;

  g_clear_pointer (&self->maze, gw_maze_unref);
  self->maze = gw_maze_new (self->spacings[GW_AXIS_Y].lines->len - 1,
                            self->spacings[GW_AXIS_X].lines->len - 1);
  self->is_thin = self->spacings[GW_AXIS_X].is_thin && self->spacings[GW_AXIS_Y].is_thin;
  self->n_unclear = self->n_strays = 0;

  const GwGrid *grid = &self->maze->grid;
  for (guint32 index = 0; index < gw_grid_count_cells (grid); index++) {
    guint32 cell[2] = { index % grid->columns, index / grid->columns };

    if (!is_post_or_room (self, cell)) {
      gw_maze_set_wall (self->maze, index,
                        read_wall (self, cell, gw_grid_is_on_border (grid, index)));
      has_opening |= !gw_grid_is_wall (grid, index);
    }
  }
  for (guint32 index = 0; index < gw_grid_count_cells (grid); index++) {
    guint32 cell[2] = { index % grid->columns, index / grid->columns };

    if (is_post_or_room (self, cell))
      gw_maze_set_wall (self->maze, index, read_post_or_room (self, cell, index));
  }
  return has_opening;
}

GwGridLines
gw_even_grid_find (const GwRaster *raster)
{
  Reader self = { raster, { gw_line_spacing_find (raster, GW_AXIS_X) } };
  GwGridLines grid = { GW_GRID_EVEN, { self.spacings[GW_AXIS_X].lines } };

  if (grid.lines[GW_AXIS_X] != NULL)
    self.spacings[GW_AXIS_Y] = gw_line_spacing_find (raster, GW_AXIS_Y);
  grid.lines[GW_AXIS_Y] = self.spacings[GW_AXIS_Y].lines;
  if (grid.lines[GW_AXIS_Y] == NULL)
    return grid;

  /* Lines that are drawn everywhere are no walls, but the seams between blocks. */
  if (!read_maze (&self) && self.is_thin) {
    gw_line_spacing_make_blocks (&self.spacings[GW_AXIS_X]);
    gw_line_spacing_make_blocks (&self.spacings[GW_AXIS_Y]);
    read_maze (&self);
  }
  grid.maze = self.maze;
  grid.is_thin = self.is_thin;
  grid.has_blocks = self.spacings[GW_AXIS_X].has_blocks || self.spacings[GW_AXIS_Y].has_blocks;

  gsize n_cells = gw_grid_count_cells (&self.maze->grid);
  grid.fits =
    MIN (self.maze->grid.rows, self.maze->grid.columns) >= MIN_SIDE &&
    self.n_unclear + self.n_strays <= MIN (FEW, n_cells / 20) + n_cells / CELLS_PER_MISFIT;
  grid.has_unclear_walls = self.n_unclear > 0;
  grid.has_strays = self.n_strays > 0;
  return grid;
}
