/* Regions that depend on what is painted on the cells. */
#pragma once

#include "model/maze.h"
#include "solver/grid/grid-space.h"

/* A grid in which only cells with the same kind and number are neighbours. */
typedef struct {
  GwGridSpace cells;
  const GwMaze *maze;
  guint (*list_all_moves) (const GwSpace *space, guint32 state, GwMove *moves);
} GwAlikeSpace;

/* Borrows @maze, and takes the moves of its grid. */
GwAlikeSpace gw_alike_space (const GwMaze *maze);

/* Water at some level covers the cells whose numbers are no higher. Finds the lowest level that
 * leaves the most regions dry: -1 if no water does. FALSE only when @cancellable fires. O(cells).
 */
gboolean gw_find_best_water_level (const GwMaze *maze, int *level, GCancellable *cancellable);

/* Makes walls of the cells that water at @level covers. */
void gw_maze_flood (GwMaze *maze, int level);
