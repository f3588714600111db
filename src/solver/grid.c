#include "solver/grid.h"

typedef struct {
  int rows, columns;
} Offset;

static const Offset around[] = { { -1, 0 },  { 1, 0 },  { 0, -1 }, { 0, 1 },
                                 { -1, -1 }, { -1, 1 }, { 1, -1 }, { 1, 1 } };
static const Offset knight[] = { { -2, -1 }, { -2, 1 }, { -1, -2 }, { -1, 2 },
                                 { 1, -2 },  { 1, 2 },  { 2, -1 },  { 2, 1 } };

static const struct {
  const Offset *offsets;
  guint n;
} move_sets[] = {
  [GW_MOVE_SET_STRAIGHT] = { around, 4 },
  [GW_MOVE_SET_DIAGONAL] = { around, 8 },
  [GW_MOVE_SET_KNIGHT] = { knight, 8 },
};

guint
gw_grid_follow_offsets (const GwGrid *grid, guint32 cell, guint32 *neighbours)
{
  guint32 width = gw_grid_get_width (grid);
  guint32 row = cell / grid->columns, column = cell % grid->columns, layer_column = column % width;
  guint n = 0;

  /* Before the first row or column, the numbers wrap round to beyond the last. */
  for (guint i = 0; i < move_sets[grid->moves].n; i++) {
    Offset by = move_sets[grid->moves].offsets[i];

    if (row + by.rows < grid->rows && layer_column + by.columns < width)
      neighbours[n++] = (row + by.rows) * grid->columns + column + by.columns;
  }
  if (column >= width)
    neighbours[n++] = cell - width;
  if (column + width < grid->columns)
    neighbours[n++] = cell + width;
  return n;
}
