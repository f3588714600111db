/* The bridges of a large network. The plain way to find them is a search by stack, which
 * waits for memory at every tower; this way knows early which towers it will need. */
#pragma once

#include "solver/graph.h"

/* One of the two sides that cutting a wire leaves. */
typedef struct {
  guint32 end : 1;          /* 0 for the side of the wire's end a, 1 for that of its end b */
  guint32 is_elsewhere : 1; /* a cut sets it for a bridge of another component, and counts 0 */
  guint32 n_towers : 30;    /* 0 if the wire is no bridge */
} GwSide;

typedef struct {
  GwSide *sides; /* for each wire */
  /* A number for each tower, less than their count, such that each of those sides is a run of
   * numbers that begins at its end of the wire. Two components may have the same numbers. */
  guint32 *places;
  guint32 n_bridges;
  gboolean is_connected; /* FALSE also if that did not come to light */
} GwBridges;

/* Exact. O(towers + wires); safe on any thread. Returns NULL only when @cancellable fires. */
GwBridges *gw_bridges_find (const GwGraph *graph, gboolean with_places, GCancellable *cancellable);
void gw_bridges_free (GwBridges *bridges);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBridges, gw_bridges_free)

/* Whether @graph has wires, and they join all its towers without a loop. */
gboolean gw_graph_is_tree (const GwGraph *graph);
