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

/* Puts the ends on the first and the last cell of the largest region. FALSE if they were there. */
gboolean gw_maze_move_ends_to_largest_region (GwMaze *maze);

/* Whether @maze has a wall all round but for two small gaps. With @inverted, its open cells count
 * as the walls. */
gboolean gw_maze_is_walled_round (const GwMaze *maze, gboolean inverted);

gboolean gw_maze_has_gap (const GwMaze *maze);
