/* The one search, over any space. It takes a state's moves in their order, uses no recursion and
 * is safe on any thread. O(states + moves), and with a heap times log moves. */
#pragma once

#include "solver/space.h"

/* Where states wait for their turn. */
typedef enum {
  GW_BY_QUEUE, /* breadth first: the fewest moves */
  GW_BY_STACK, /* depth first */
  GW_BY_HEAP,  /* the least cost; on a tie, the lowest state */
} GwFrontier;

/* The trees that a search grows. All arrays but the first two are indexed by state. */
typedef struct {
  guint32 n_reached;
  guint32 farthest;    /* the greatest depth */
  guint32 *order;      /* the states as they were reached */
  GArray *groups;      /* guint32: the rank at which each group begins, and then @n_reached */
  guint32 *rank;       /* the place in @order; GW_NONE if not reached */
  guint32 *depth;      /* moves from the start along the tree: by queue, the distance */
  guint32 *via;        /* of the move that reached it; GW_NONE for a start */
  guint32 *size;       /* by stack only: the states in its subtree, which follow it in @order */
  guint32 *low;        /* by stack only: the least rank that its subtree touches without @via */
  double *cost;        /* by heap only: of the cheapest way; infinite if not reached */
  const GwWire *wires; /* those of the space */
} GwSearch;

/* Searches from all @n_starts at once, or by stack from each in turn. What that reaches is one
 * group. Returns NULL only when @cancellable fires. */
GwSearch *gw_search_new (const GwSpace *space, GwFrontier frontier, const guint32 *starts,
                         guint32 n_starts, GCancellable *cancellable);

/* Reaches every open state: the lowest that is not yet reached begins the next group. */
GwSearch *gw_search_new_everywhere (const GwSpace *space, GwFrontier frontier,
                                    GCancellable *cancellable);

/* For a fast twin to fill in. It has room for the order, and no group yet. */
GwSearch *gw_search_new_empty (guint32 n_states, const GwWire *wires);

void gw_search_free (GwSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSearch, gw_search_free)

static inline guint32
gw_search_count_groups (const GwSearch *search)
{
  return search->groups->len - 1;
}

static inline guint32
gw_search_get_group_start (const GwSearch *search, guint32 group)
{
  return g_array_index (search->groups, guint32, group);
}

/* The state that @state was reached from; GW_NONE for a start. */
static inline guint32
gw_search_get_parent (const GwSearch *search, guint32 state)
{
  guint32 via = search->via[state];

  if (via == GW_NONE || search->wires == NULL)
    return via;
  return gw_wire_other_end (search->wires[via], state);
}

/* By stack: whether @state lies in the subtree of @root. O(1). */
static inline gboolean
gw_search_is_below (const GwSearch *search, guint32 root, guint32 state)
{
  return search->rank[state] - search->rank[root] < search->size[root];
}

/* The end of @wire that the search reached by it, or GW_NONE if the wire is not in the tree. */
static inline guint32
gw_search_find_child (const GwSearch *search, const GwGraph *graph, guint32 wire)
{
  GwWire ends = graph->wires[wire];

  if (search->via[ends.a] == wire)
    return ends.a;
  return search->via[ends.b] == wire ? ends.b : GW_NONE;
}
