/* Which towers are joined, found by merging sets and so without lists of neighbours. */
#pragma once

#include "solver/graph.h"

/* For each tower, the lowest tower of its component. O(wires × log towers) at worst.
 * Returns NULL only when @cancellable fires. */
guint32 *gw_components_label (const GwGraph *graph, GCancellable *cancellable);
