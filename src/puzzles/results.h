/* What each puzzle shares with its replay. Private to puzzles/. */
#pragma once

#include "puzzles/trace.h"
#include "solver/grid/wall-break.h"
#include "solver/grid/ways.h"
#include "solver/network/cut.h"
#include "solver/timeline.h"

#define GW_MAX_NAMED_WIRES 3

typedef struct {
  GwCut *cut;       /* may lack the walk unless entries were asked for */
  guint32 *ranking; /* NULL unless entries were asked for */
  guint32 n_conducting;
  double heaviest;                  /* the greatest magnitude of a weight */
  GwSplit best[GW_MAX_NAMED_WIRES]; /* the first of the best */
} GwCutResult;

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

/* The result of BFS and DFS is a GwSearch. */

/* The marks' subject is the wire that is shown cut, or GW_NONE. */
GwMark gw_cut_mark_tower (const GwMarks *marks, guint32 tower);
GwMark gw_cut_mark_wire (const GwMarks *marks, guint32 wire);

/* Appends the members "wire" and "sides". */
void gw_json_append_split (GString *out, const GwNetwork *network, const GwSplit *split);

gboolean gw_compare_distances (const GwSolution *solution, char **values, guint32 n,
                               GwDifference *difference, GError **error);
gboolean gw_compare_order (const GwSolution *solution, char **values, guint32 n,
                           GwDifference *difference, GError **error);
gboolean gw_compare_sizes (const GwSolution *solution, char **values, guint32 n,
                           GwDifference *difference, GError **error);

extern const GwReplayKind gw_cut_replay, gw_dfs_replay, gw_queue_replay;

/* The depth-first walk, which the cut's replay begins with. Time t is step t + 1. */
GwShelf gw_walk_shelve_stack (const GwTrace *trace, const GwStackTimeline *timeline, guint32 time);
char *gw_walk_tell_entering (const GwTrace *trace, const GwStackTimeline *timeline, guint32 time);
void gw_walk_write_json (const GwTrace *trace, const GwStackTimeline *timeline, guint32 time,
                         GString *out);
void gw_walk_mark (const GwTrace *trace, const GwStackTimeline *timeline, guint32 time,
                   GwMarks *marks);
gboolean gw_walk_ask (const GwStackTimeline *timeline, guint32 time, GwQuestion *question);
char *gw_walk_explain (const GwTrace *trace, const GwStackTimeline *timeline, guint32 time,
                       guint32 answer);

/* The tower that @tower was entered from, or GW_NONE. */
guint32 gw_walk_get_parent (const GwTrace *trace, const GwStackTimeline *timeline, guint32 tower);
