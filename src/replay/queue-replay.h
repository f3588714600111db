/* Replaying a search by queue, on towers or on cells. The record is a GwQueueTimeline. A step shows
 * as much of the answer's picture as the search has reached, so the trace must be concluded. */
#pragma once

#include "replay/timeline.h"
#include "replay/trace.h"

/* From starts: one step fills the queue, one takes each place from it, and one goes back to each
 * cell of the answer's path. A place's number is its heat in the answer. */
extern const GwTraceKind gw_queue_replay;

static inline guint32
gw_queue_replay_count_steps (guint32 n_reached, guint32 path_length)
{
  return 1 + n_reached + path_length;
}

/* For replays that are built on this one. */

/* Where a step stands. The queue is order[n_taken … tail). */
typedef struct {
  guint32 n_taken, tail;
  guint32 n_added;  /* by this step, at the tail */
  guint32 n_tagged; /* so many of the order have earned the tag that the answer gives them */
} GwQueueState;

/* Just after the place at @rank was taken, and its neighbours were added. */
GwQueueState gw_queue_state_after (const GwTrace *trace, guint32 rank);

GwCollection gw_queue_collect (const GwTrace *trace, GwQueueState state);

/* Says that the last place was taken, and what was added; with their number if @numbered. */
char *gw_queue_tell_visit (const GwTrace *trace, GwQueueState state, gboolean numbered);

/* The lines that ran in that step. */
static inline GwRan
gw_queue_get_ran (GwQueueState state)
{
  return GW_RAN_VISIT | (state.n_added > 0 ? GW_RAN_ADD : 0);
}

/* Adds "cell" or "tower" unless @place is GW_NONE, and "added" unless @state is NULL. */
void gw_queue_list_values (const GwTrace *trace, guint32 place, const GwQueueState *state,
                           GwValues *values);

/* The answer's marks, as far as the search has come in @state. */
GwMark gw_queue_reveal_tower (const GwTrace *trace, GwQueueState state, guint32 tower);
void gw_queue_reveal_cells (const GwTrace *trace, GwQueueState state, guint32 first,
                            const guint32 *columns, guint n, GwMark *out);

/* The quiz on which place is taken at @rank, and why @answer is right or wrong. */
GwQuiz gw_queue_ask (const GwTrace *trace, guint32 rank);
char *gw_queue_explain (const GwTrace *trace, guint32 rank, guint32 answer);
