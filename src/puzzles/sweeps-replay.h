/* Replaying several searches by queue, one after the other. Each is a sweep, with a picture of its
 * own. The record is an array of them. */
#pragma once

#include "puzzles/puzzle.h"
#include "replay/queue-replay.h"

/* A sweep has the steps of gw_queue_replay, without a path. */
extern const GwTraceKind gw_sweeps_replay;

GPtrArray *gw_sweeps_new (void);

/* Takes over @timeline, and @introduction, which opens the sweep's first step. @marks show the
 * sweep when it is complete, and their source is the solution. Returns FALSE if @timeline is NULL.
 */
gboolean gw_sweeps_add (GPtrArray *sweeps, GwQueueTimeline *timeline, GwMarks marks,
                        char *introduction);

/* Gives a further sentence, or NULL, for the step of the last sweep that takes @place. */
typedef char *(*GwRemark) (const GwSolution *solution, guint32 place);
void gw_sweeps_set_remark (GPtrArray *sweeps, GwRemark remark);
