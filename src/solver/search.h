/* Breadth-first and depth-first search, lowest neighbour first.
 * Both are O(towers + wires), use no recursion and are safe on any thread. */
#pragma once

#include "solver/graph.h"

/* The tree that a search grows. All arrays but @order are indexed by tower. */
typedef struct {
  guint32 n_reached;
  guint32 farthest; /* the greatest depth */
  guint32 *order;   /* the towers as they were reached */
  guint32 *rank;    /* the place in @order; GW_NONE if not reached */
  guint32 *depth;   /* wires from the start along the tree: after BFS, the distance */
  guint32 *via;     /* the wire that it was reached by; GW_NONE for a start */
  guint32 *size;    /* DFS only: towers in its subtree, which follow it in @order */
  guint32 *low;     /* DFS only: the least rank that its subtree touches without @via */
} GwSearch;

/* These return NULL only when @cancellable fires. */
GwSearch *gw_search_breadth_first (const GwNeighbours *neighbours, guint32 start,
                                   GCancellable *cancellable);

/* With GW_NONE for @start, walks every component, each from its lowest tower. */
GwSearch *gw_search_depth_first (const GwNeighbours *neighbours, guint32 start,
                                 GCancellable *cancellable);

void gw_search_free (GwSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSearch, gw_search_free)

/* Whether @graph has wires, and they join all its towers without a loop. */
gboolean gw_graph_is_tree (const GwGraph *graph);

/* After DFS: whether @tower lies in the subtree of @root. O(1). */
static inline gboolean
gw_search_is_below (const GwSearch *search, guint32 root, guint32 tower)
{
  return search->rank[tower] - search->rank[root] < search->size[root];
}

/* The end of @wire that the search reached by it, or GW_NONE if the wire is not in the tree. */
static inline guint32
gw_search_find_child (const GwSearch *search, const GwGraph *graph, guint32 wire)
{
  GwWire ends = graph->wires[wire];

  return search->via[ends.a] == wire ? ends.a : search->via[ends.b] == wire ? ends.b : GW_NONE;
}
