/* The bridges of a large network. The plain way to find them is a search by stack, which
 * waits for memory at every tower; this way knows early which towers it will need. */
#pragma once

#include "solver/graph.h"

/* One of the two sides that cutting a wire leaves. */
typedef struct {
  guint32 end : 1;       /* 0 for the side of the wire's end a, 1 for that of its end b */
  guint32 n_towers : 31; /* 0 if the wire is no bridge */
} GwSide;

typedef struct {
  GwSide *sides; /* for each wire */
  guint32 n_bridges;
  gboolean is_connected; /* FALSE also if that did not come to light */
} GwBridges;

/* Exact. O(towers + wires); safe on any thread. Returns NULL only when @cancellable fires. */
GwBridges *gw_bridges_find (const GwGraph *graph, GCancellable *cancellable);
void gw_bridges_free (GwBridges *bridges);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBridges, gw_bridges_free)

/* Whether @graph has wires, and they join all its towers without a loop. */
gboolean gw_graph_is_tree (const GwGraph *graph);
