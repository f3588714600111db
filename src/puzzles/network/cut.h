/* What the best cut shares with its replay. */
#pragma once

#include "puzzles/puzzle.h"
#include "solver/network/cut.h"
#include "solver/network/supply.h"

typedef struct {
  GwCut *cut;       /* may lack the places unless entries were asked for */
  guint32 *ranking; /* of wires; NULL unless entries were asked for */
  GwSupply *supply; /* also NULL unless it is a feeder in several parts */
  guint32 n_conducting;
  double heaviest;     /* the greatest magnitude of a weight */
  GwSplit best;        /* the first of the best */
  gboolean has_hub;    /* see gw_cut_has_hub () */
  gboolean is_swapped; /* the side that is parted from the root has the first colour */
} GwCutResult;

GwMark gw_cut_mark_tower (const GwMarks *marks, guint32 tower);
GwMark gw_cut_mark_wire (const GwMarks *marks, guint32 wire);

/* Whether the larger side of the best cut hangs together by a hub, so that any cut of it takes off
 * only a little. Needs the places. O(wires). */
gboolean gw_cut_has_hub (const GwCutResult *result, const GwGraph *graph);

/* The two members of the puzzle that are in cut-marks.c. */
void gw_cut_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks);
void gw_cut_follow (GwSolution *solution, const GwSolution *before);

/* Of a @wire that splits. */
GwValue gw_cut_list_sides (const GwCut *cut, guint32 wire);

/* With the walk, which only a replay needs. NULL only when @cancellable fires. */
GwCut *gw_cut_find_by_walk (const GwDocument *document, GCancellable *cancellable);

/* See cut-replay.c. */
extern const GwTraceKind gw_cut_replay;
gpointer gw_cut_record (const GwSolution *solution, GCancellable *cancellable);
