/* When things happened in a search. With these any step is reached at once, forwards or back, and
 * no step is stored. Each is built in time and memory linear in what the search reached. */
#pragma once

#include "solver/grid/flood.h"
#include "solver/search.h"

/* Breadth first, on towers or cells. After k have been taken, the queue is order[k … tails[k]). */
typedef struct {
  guint32 n;
  guint32 *order;
  guint32 *rank;  /* for each tower or cell; GW_NONE if it is never reached */
  guint32 *tails; /* n + 1 */
} GwQueueTimeline;

GwQueueTimeline *gw_queue_timeline_new_for_search (const GwSearch *search, const GwGraph *graph);

/* NULL only when @cancellable fires. */
GwQueueTimeline *gw_queue_timeline_new_for_flood (const GwGrid *grid, GwCells starts,
                                                  GCancellable *cancellable);

void gw_queue_timeline_free (GwQueueTimeline *timeline);

/* Depth first, over one component. At each of 2n times, from 0, one tower is entered or left. */
typedef struct {
  const GwSearch *search; /* borrowed */
  guint32 first_rank;
  guint32 n;
  guint32 *events; /* the tower of each time */
  guint32 *left;   /* the towers in the order in which they are left */
} GwStackTimeline;

/* @root is where the search began this component; GW_NONE for an empty timeline. */
GwStackTimeline *gw_stack_timeline_new (const GwSearch *search, guint32 root);
void gw_stack_timeline_free (GwStackTimeline *timeline);

/* GW_NONE for a tower outside the component. Before it, as many were entered as its rank says, and
 * all of those left but its ancestors. */
static inline guint32
gw_stack_timeline_enter (const GwStackTimeline *timeline, guint32 tower)
{
  guint32 rank = timeline->search->rank[tower] - timeline->first_rank;

  return rank < timeline->n ? 2 * rank - timeline->search->depth[tower] : GW_NONE;
}

/* For a tower of the component. */
static inline guint32
gw_stack_timeline_leave (const GwStackTimeline *timeline, guint32 tower)
{
  return gw_stack_timeline_enter (timeline, tower) + 2 * timeline->search->size[tower] - 1;
}

static inline gboolean
gw_stack_timeline_enters (const GwStackTimeline *timeline, guint32 time)
{
  return gw_stack_timeline_enter (timeline, timeline->events[time]) == time;
}

/* Towers on the stack just after @time. */
static inline guint32
gw_stack_timeline_height (const GwStackTimeline *timeline, guint32 time)
{
  return timeline->search->depth[timeline->events[time]] +
         (gw_stack_timeline_enters (timeline, time) ? 1 : 0);
}
