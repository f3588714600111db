/* Where a maze starts and ends when its input does not mark that. */
#pragma once

#include "model/maze.h"

typedef enum {
  GW_GAPS_IGNORED,       /* from the first open cell to the last */
  GW_GAPS_IF_TWO,        /* between the gaps in the border if there are exactly two */
  GW_GAPS_TOP_TO_BOTTOM, /* from a gap in the top row to one in the bottom row, else as IF_TWO */
} GwGaps;

/* Sets each of @marks (guint32 cells, by GwEnd) that is not empty, and guesses the others.
 * @marks may be NULL. */
void gw_maze_settle_ends (GwMaze *maze, GArray *const marks[2], GwGaps gaps);

gboolean gw_maze_has_gap (const GwMaze *maze);
