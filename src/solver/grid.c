#include "solver/grid.h"

typedef struct {
  int rows, columns, layers;
} Offset;

static const Offset around[] = { { -1, 0 },  { 1, 0 },  { 0, -1 }, { 0, 1 },
                                 { -1, -1 }, { -1, 1 }, { 1, -1 }, { 1, 1 } };
static const Offset knight[] = { { -2, -1 }, { -2, 1 }, { -1, -2 }, { -1, 2 },
                                 { 1, -2 },  { 1, 2 },  { 2, -1 },  { 2, 1 } };
static const Offset layered[] = { { -1, 0 }, { 1, 0 },     { 0, -1 },
                                  { 0, 1 },  { 0, 0, -1 }, { 0, 0, 1 } };

static const struct {
  const Offset *offsets;
  guint n;
} move_sets[] = {
  [GW_MOVE_SET_STRAIGHT] = { around, 4 },
  [GW_MOVE_SET_DIAGONAL] = { around, 8 },
  [GW_MOVE_SET_KNIGHT] = { knight, 8 },
  [GW_MOVE_SET_LAYERS] = { layered, 6 },
};

guint
gw_grid_follow_offsets (const GwGrid *grid, guint32 cell, guint32 *neighbours)
{
  guint32 height = grid->layer_rows > 0 ? grid->layer_rows : grid->rows;
  guint32 row = cell / grid->columns, column = cell % grid->columns, layer_row = row % height;
  guint n = 0;

  /* Before the first row or column, the numbers wrap round to beyond the last. */
  for (guint i = 0; i < move_sets[grid->moves].n; i++) {
    Offset by = move_sets[grid->moves].offsets[i];
    guint32 to_row = row + by.rows + by.layers * height, to_column = column + by.columns;

    if (layer_row + by.rows < height && to_row < grid->rows && to_column < grid->columns)
      neighbours[n++] = to_row * grid->columns + to_column;
  }
  return n;
}
