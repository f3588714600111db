/* What the best cut shares with its replay. */
#pragma once

#include "puzzles/puzzle.h"
#include "solver/network/cut.h"

typedef struct {
  GwCut *cut;       /* may lack the walk unless entries were asked for */
  guint32 *ranking; /* NULL unless entries were asked for */
  guint32 n_conducting;
  double heaviest; /* the greatest magnitude of a weight */
  GwSplit best;    /* the first of the best */
} GwCutResult;

GwMark gw_cut_mark_tower (const GwMarks *marks, guint32 tower);
GwMark gw_cut_mark_wire (const GwMarks *marks, guint32 wire);

GwValue gw_split_list_sides (const GwSplit *split);

/* See cut-replay.c. */
extern const GwTraceKind gw_cut_replay;
gpointer gw_cut_record (const GwSolution *solution, GCancellable *cancellable);
