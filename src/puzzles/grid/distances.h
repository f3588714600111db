/* The distances from a grid's starts, and all that the puzzles which ask about them share. */
#pragma once

#include "puzzles/puzzle.h"
#include "solver/grid/flood.h"

/* The first member of the result of such a puzzle. */
typedef struct {
  GwMaze *maze; /* as it is searched: with its moves, and any wall broken */
  GwFlood *flood;
  gint32 at_start; /* what a start is numbered: 1 if cells are counted, 0 if moves are */
} GwDistances;

/* Fills in the maze and the flood, with the wall @broken open unless that is GW_NONE. FALSE only
 * when @cancellable fires. */
gboolean gw_distances_find (GwDistances *distances, const GwDocument *document, guint32 broken,
                            GCancellable *cancellable);

/* The same from the distances @before an edit, if that is quick. See gw_flood_repair (). */
gboolean gw_distances_repair (GwDistances *distances, const GwDistances *before, GwCells way,
                              const GwDocument *document, gboolean *keeps_way);

/* Also after either has failed. */
void gw_distances_clear (GwDistances *distances);

GwShortText gw_say_moves (guint32 n);

/* "5 cells" or "4 moves", whichever is counted. */
GwShortText gw_distances_count (const GwDistances *distances, guint32 moves);

/* "The search reaches 7 of the 9 open cells." */
char *gw_distances_describe_reach (const GwDistances *distances);

/* "From (1, 1) to (3, 3) in 4 moves"; and the same of a @path that is not empty. */
char *gw_describe_way (const GwDocument *document, guint32 from, guint32 to, guint32 moves);
char *gw_describe_path (const GwDocument *document, GwCells path);

/* Adds "rows", "columns", "moves" and "path". */
void gw_list_path_values (const GwGrid *grid, GwCells path, GwValues *values);

/* Adds the facts, the table and the steps. @path is the answer's, and may be empty. */
void gw_distances_report (const GwDistances *distances, GwCells path, GwReport *report);

/* The values from "rows" to "farthest". @moves is the answer, or GW_NONE. */
void gw_distances_list_values (const GwDistances *distances, guint32 moves, GwCells path,
                               GwValues *values);

/* The rows of each cell's moves. */
GwValue gw_distances_list_moves (const GwDistances *distances);

/* The heatmap, with the keys of the ramp, the start, @exit unless that is NULL, and the rest. */
void gw_distances_mark (const GwDistances *distances, const char *exit, GwMarks *marks);
void gw_distances_mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n,
                              GwMark *out);

/* Whether a move on @grid may pass over cells. */
gboolean gw_grid_has_leaps (const GwGrid *grid);

/* These two are members of a descriptor. */
GwCells gw_distances_find_way_to (const GwSolution *solution, guint32 cell, guint32 max_moves);
gpointer gw_distances_record (const GwSolution *solution, GCancellable *cancellable);
