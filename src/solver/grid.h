/* A maze as the solvers see it: a bit for each cell, numbered row by row from 0. */
#pragma once

#include "base/base.h"

/* The bits lie in pages, so that two versions of a maze can share most of them. */
#define GW_PAGE_CELLS 32768

typedef struct {
  guint64 walls[GW_PAGE_CELLS / 64];
} GwGridPage;

/* Which cells are neighbours. Each of these has the opposite of every move, so a way can be traced
 * back by distances alone. */
typedef enum {
  GW_MOVE_SET_STRAIGHT, /* up, down, left, right */
  GW_MOVE_SET_DIAGONAL, /* those, and then the corners in reading order */
  GW_MOVE_SET_KNIGHT,
} GwMoveSet;

typedef struct {
  guint32 rows, columns;
  GwGridPage **pages;
  GwMoveSet moves;
  /* Layers lie side by side, this many columns each; 0 without layers. The moves stay within a
   * layer, and two more lead to the same cell of the layer before and the layer after. */
  guint32 layer_columns;
} GwGrid;

/* A borrowed list of cells. */
typedef struct {
  const guint32 *cells;
  guint32 n;
} GwCells;

static inline guint32
gw_grid_count_cells (const GwGrid *grid)
{
  return grid->rows * grid->columns;
}

/* Of one layer, or of all of a grid that has none. */
static inline guint32
gw_grid_get_width (const GwGrid *grid)
{
  return grid->layer_columns > 0 ? grid->layer_columns : grid->columns;
}

static inline guint32
gw_grid_count_layers (const GwGrid *grid)
{
  return grid->layer_columns > 0 ? grid->columns / grid->layer_columns : 1;
}

static inline gboolean
gw_grid_is_wall (const GwGrid *grid, guint32 cell)
{
  return (grid->pages[cell / GW_PAGE_CELLS]->walls[cell % GW_PAGE_CELLS / 64] >> cell % 64 & 1) !=
         0;
}

static inline gboolean
gw_grid_is_on_border (const GwGrid *grid, guint32 cell)
{
  guint32 width = gw_grid_get_width (grid), row = cell / grid->columns, column = cell % width;

  return row == 0 || row == grid->rows - 1 || column == 0 || column == width - 1;
}

/* The border cell that follows @cell in reading order; the number of cells after the last. */
static inline guint32
gw_grid_next_on_border (const GwGrid *grid, guint32 cell)
{
  cell++;
  return cell == gw_grid_count_cells (grid) || gw_grid_is_on_border (grid, cell)
           ? cell
           : cell + gw_grid_get_width (grid) - 2;
}

#define GW_MAX_NEIGHBOURS 10

/* Whether a cell's neighbours are the four beside it, which is all that the fast paths know. */
static inline gboolean
gw_grid_is_plain (const GwGrid *grid)
{
  return grid->moves == GW_MOVE_SET_STRAIGHT && grid->layer_columns == 0;
}

guint gw_grid_follow_offsets (const GwGrid *grid, guint32 cell, guint32 *neighbours);

/* Lists the neighbours of @cell, walls too, in the order of the moves. Returns how many. */
static inline guint
gw_grid_list_neighbours (const GwGrid *grid, guint32 cell, guint32 *neighbours)
{
  /* The two usual sets are spelt out, which makes a flood a quarter faster. */
  if (grid->moves > GW_MOVE_SET_DIAGONAL || grid->layer_columns > 0)
    return gw_grid_follow_offsets (grid, cell, neighbours);

  guint32 row = cell / grid->columns, column = cell % grid->columns;
  guint n = 0;

  if (row > 0)
    neighbours[n++] = cell - grid->columns;
  if (row + 1 < grid->rows)
    neighbours[n++] = cell + grid->columns;
  if (column > 0)
    neighbours[n++] = cell - 1;
  if (column + 1 < grid->columns)
    neighbours[n++] = cell + 1;
  for (guint corner = 0; grid->moves == GW_MOVE_SET_DIAGONAL && corner < 4; corner++) {
    guint32 to_row = corner < 2 ? row - 1 : row + 1,
            to_column = corner % 2 == 0 ? column - 1 : column + 1;

    if (to_row < grid->rows && to_column < grid->columns)
      neighbours[n++] = to_row * grid->columns + to_column;
  }
  return n;
}

/* The place of @cell in @list, or GW_NONE. */
static inline guint32
gw_cells_find (GwCells list, guint32 cell)
{
  for (guint32 i = 0; i < list.n; i++)
    if (list.cells[i] == cell)
      return i;
  return GW_NONE;
}
