/* What each puzzle shares with its replay. Private to puzzles/. */
#pragma once

#include "puzzles/cut.h"
#include "solver/grid/wall-break.h"
#include "solver/grid/ways.h"

typedef struct {
  GwMaze *maze; /* as it is searched: with diagonals if they are allowed, and the wall broken */
  GwFlood *flood;
  GwCells path;            /* owned; empty if there is no way */
  GwWallBreak *wall_break; /* NULL unless a wall may be broken */
  GwWays *ways;            /* NULL unless they were asked for */
} GwMazeResult;

/* The wall that the way goes through, or GW_NONE. */
static inline guint32
gw_maze_get_broken (const GwMazeResult *result)
{
  return result->wall_break != NULL ? result->wall_break->wall : GW_NONE;
}

/* The answer in moves, whatever is counted; GW_NONE if there is none. */
guint32 gw_maze_count_moves (const GwSolution *solution);
guint32 gw_maze_count_drawn_moves (const GwMazeResult *result);

/* "5 cells" or "4 moves", as @document counts. */
GwPhrase gw_count_way (const GwDocument *document, guint32 moves);

void gw_maze_report (const GwSolution *solution, GwReport *report);
void gw_maze_write_answer (const GwSolution *solution, GString *out);
void gw_maze_write_json (const GwSolution *solution, gboolean all, GString *out);
void gw_maze_write_table (const GwSolution *solution, GwTable *table);

gboolean gw_compare_distances (const GwSolution *solution, char **values, guint32 n,
                               GwDifference *difference, GError **error);
gboolean gw_compare_order (const GwSolution *solution, char **values, guint32 n,
                           GwDifference *difference, GError **error);
gboolean gw_compare_sizes (const GwSolution *solution, char **values, guint32 n,
                           GwDifference *difference, GError **error);
