/* When things happened in a search. With these any step is reached at once, forwards or back, and
 * no step is stored. Each is built in time and memory linear in what the search reached. */
#pragma once

#include "solver/grid.h"
#include "solver/search.h"

/* By queue, on towers or cells. After k have been taken, the queue is order[k … tails[k]). */
typedef struct {
  guint32 n;
  guint32 *order;
  guint32 *rank;  /* for each place; GW_NONE if it is never reached */
  guint32 *tails; /* n + 1 */
  GArray *groups; /* as in the search; NULL after a flood */
} GwQueueTimeline;

GwQueueTimeline *gw_queue_timeline_new (const GwSearch *search, guint32 n_places);

/* The same for a grid, in less time and memory. NULL only when @cancellable fires. */
GwQueueTimeline *gw_queue_timeline_new_by_flood (const GwGrid *grid, GwCells starts,
                                                 GCancellable *cancellable);

void gw_queue_timeline_free (GwQueueTimeline *timeline);

/* By stack, over one group. At each of 2n steps, from 1, one tower is entered or left. */
typedef struct {
  const GwSearch *search; /* borrowed */
  guint32 first_rank;
  guint32 n;
  guint32 *towers; /* by step */
  guint32 *left;   /* the towers in the order in which they are left */
} GwStackTimeline;

/* @root is where the search began the group; GW_NONE for an empty timeline. */
GwStackTimeline *gw_stack_timeline_new (const GwSearch *search, guint32 root);
void gw_stack_timeline_free (GwStackTimeline *timeline);

/* The step that enters @tower; GW_NONE outside the group. Before it, as many were entered as its
 * rank says, and all of those left but its ancestors. */
static inline guint32
gw_stack_timeline_enter (const GwStackTimeline *timeline, guint32 tower)
{
  guint32 rank = timeline->search->rank[tower] - timeline->first_rank;

  return rank < timeline->n ? 1 + 2 * rank - timeline->search->depth[tower] : GW_NONE;
}

/* The step that leaves a tower of the group. */
static inline guint32
gw_stack_timeline_leave (const GwStackTimeline *timeline, guint32 tower)
{
  return gw_stack_timeline_enter (timeline, tower) + 2 * timeline->search->size[tower] - 1;
}

static inline gboolean
gw_stack_timeline_enters (const GwStackTimeline *timeline, guint32 step)
{
  return gw_stack_timeline_enter (timeline, timeline->towers[step]) == step;
}

/* Towers on the stack just after @step. */
static inline guint32
gw_stack_timeline_height (const GwStackTimeline *timeline, guint32 step)
{
  return timeline->search->depth[timeline->towers[step]] +
         (gw_stack_timeline_enters (timeline, step) ? 1 : 0);
}
