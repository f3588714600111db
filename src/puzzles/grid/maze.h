/* What the maze shares with its report. */
#pragma once

#include "puzzles/grid/distances.h"
#include "solver/grid/wall-break.h"
#include "solver/grid/ways.h"

/* After GW_SOLVE_BRIEF it may have only what the start is numbered, and the length of the path. */
typedef struct {
  GwDistances distances;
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

/* Whether @moves, such as "DDRU", lead from the start of the shortest way to an exit as quickly. */
gboolean gw_maze_is_shortest_way (const GwSolution *solution, const char *moves);

/* See maze-report.c. */
void gw_maze_report (const GwSolution *solution, GwReport *report);
void gw_maze_list_values (const GwSolution *solution, gboolean all, GwValues *values);
