/* Replaying a search by queue that goes everywhere, a region at a time. The record is a
 * GwQueueTimeline of such a search. As in queue-replay.h, steps uncover the answer's picture. */
#pragma once

#include "replay/queue-replay.h"

/* For each group, one step begins it, one takes each of its places, and one counts them. */
extern const GwTraceKind gw_region_replay;

static inline guint32
gw_region_replay_count_steps (guint32 n_groups, guint32 n_places)
{
  return 2 * n_groups + n_places;
}
