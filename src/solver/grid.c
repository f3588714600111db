#include "solver/grid.h"

static const struct {
  guint n;
  struct {
    int rows, columns, layers;
  } offsets[GW_MAX_NEIGHBOURS];
} move_sets[] = {
  [GW_MOVE_SET_STRAIGHT] = { 4, { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } } },
  [GW_MOVE_SET_DIAGONAL] = { 8,
                             { { -1, 0 },
                               { 1, 0 },
                               { 0, -1 },
                               { 0, 1 },
                               { -1, -1 },
                               { -1, 1 },
                               { 1, -1 },
                               { 1, 1 } } },
  [GW_MOVE_SET_KNIGHT] = { 8,
                           { { -2, -1 },
                             { -2, 1 },
                             { -1, -2 },
                             { -1, 2 },
                             { 1, -2 },
                             { 1, 2 },
                             { 2, -1 },
                             { 2, 1 } } },
  [GW_MOVE_SET_LAYERS] = { 6,
                           { { -1, 0 },
                             { 1, 0 },
                             { 0, -1 },
                             { 0, 1 },
                             { 0, 0, -1 },
                             { 0, 0, 1 } } },
};

guint
gw_grid_follow_offsets (const GwGrid *grid, guint32 cell, guint32 *neighbours)
{
  guint32 height = grid->layer_rows > 0 ? grid->layer_rows : grid->rows;
  guint32 row = cell / grid->columns, column = cell % grid->columns, layer_row = row % height;
  guint n = 0;

  /* Before the first row or column, the numbers wrap round to beyond the last. */
  for (guint i = 0; i < move_sets[grid->moves].n; i++) {
    guint32 down = move_sets[grid->moves].offsets[i].rows,
            to_row = row + down + move_sets[grid->moves].offsets[i].layers * height,
            to_column = column + move_sets[grid->moves].offsets[i].columns;

    if (layer_row + down < height && to_row < grid->rows && to_column < grid->columns)
      neighbours[n++] = to_row * grid->columns + to_column;
  }
  return n;
}
