/* Why a wrong run is wrong. Each kind of fault has a function that looks for its evidence, and the
 * one whose cause comes first is named. */
#pragma once

#include "watch/walk.h"

/* Sets @place to the one that it is about, or GW_NONE. Without a finding it may add a note. */
GwFinding gw_walk_find_fault (const GwWalk *walk, guint32 *place, GPtrArray *notes);

/* All that follows is for this folder. */

/* Zeroed, it is none. */
typedef struct {
  char *text;    /* sentences, one on each line */
  guint line;    /* of the cause */
  guint32 since; /* the step of the cause */
  guint32 step;  /* where it shows */
  guint32 place;
} GwEvidence;

GwEvidence gw_find_off_board (const GwWalk *walk);
GwEvidence gw_find_through_wall (const GwWalk *walk);
GwEvidence gw_find_out_of_order (const GwWalk *walk);
GwEvidence gw_find_queued_twice (const GwWalk *walk);
GwEvidence gw_find_never_reached (const GwWalk *walk);
GwEvidence gw_find_wrong_value (const GwWalk *walk);

/* omissions.c: why the visit @step, which is in the search that begins at @first, does not lead to
 * @to. */
GwEvidence gw_blame_omission (const GwWalk *walk, guint32 first, guint32 step, guint32 to);

/* Two sentences on lines of their own. Takes over both. */
char *gw_sentences_join (char *first, char *second);

/* The step "done". */
static inline guint32
gw_walk_get_end (const GwWalk *walk)
{
  return walk->steps.n + 1;
}

static inline GwEnding
gw_walk_get_ending (const GwWalk *walk)
{
  return gw_recording_get_attempt (walk->recording)->run.ending;
}

/* Whether its steps go on to the end of a run that ended by itself. */
static inline gboolean
gw_walk_is_whole (const GwWalk *walk)
{
  return gw_walk_get_ending (walk) == GW_ENDED_WELL &&
         gw_log_find_last (walk->recording->log, GW_EVENT_STOP) == NULL;
}

/* The step at which the search moves on from the visit @step. */
guint32 gw_walk_find_end_of_visit (const GwWalk *walk, guint32 step);

/* The step that writes the place of the arrival @step into @history, or into any table if that is
 * NULL, as it arrives; or 0. */
guint32 gw_walk_find_mark (const GwWalk *walk, guint32 step, const GwTableHistory *history);

/* The last condition that the program tried on @place between two steps, or NULL. It names the
 * place by a negative index if, and only if, the step @before does. */
const GwEvent *gw_walk_find_test (const GwWalk *walk, guint32 after, guint32 before, guint32 place);

/* The first arrival by a move that the rules do not have, or 0. */
guint32 gw_walk_find_leap (const GwWalk *walk);
char *gw_walk_describe_leap (const GwWalk *walk, guint32 step);

/* The line that returns or prints the answer, or 0. */
guint gw_walk_find_answer_line (const GwWalk *walk);
