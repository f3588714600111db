/* Undo and redo: a list of immutable documents, and an index into it. */
#pragma once

#include "controller/jobs/open-job.h"

typedef struct {
  GwDocument *document;
  GwReading *reading;      /* the input that the document still is, or NULL */
  guint case_index;        /* within that input */
  gboolean replaces;       /* it is no edit of the step before, but something else altogether */
  char *typed;             /* text that stands on the Text page but cannot be read yet, or NULL */
  gboolean follows_a_load; /* it, or a step before it, was pasted or loaded over the first */
} GwUndoStep;

/* Borrows from @reading. */
GwUndoStep gw_undo_step_for_case (const GwReading *reading, guint case_index);

typedef struct GwHistory GwHistory;

/* Both take references of their own to what @step holds. Once the steps behind the latest hold more
 * than @budget bytes, the oldest are dropped; but never the last that can be undone. */
GwHistory *gw_history_new (GwUndoStep step, gsize budget);
void gw_history_push (GwHistory *history, GwUndoStep step);

void gw_history_free (GwHistory *history);

/* The current step, or one @offset from it; NULL if there is none. */
const GwUndoStep *gw_history_peek (const GwHistory *history, int offset);

/* Makes the step at @offset, which must exist, the current one. */
void gw_history_move (GwHistory *history, int offset);
