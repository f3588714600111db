/* Which towers are joined, found by merging sets and so without lists of neighbours. */
#pragma once

#include "solver/graph.h"

/* @n things, each in a set of its own. The array leads from each to a lower one of its set, or from
 * the lowest to itself. */
guint32 *gw_components_new (guint32 n);

/* Halves the way there for the next time. */
static inline guint32
gw_components_find_lowest (guint32 *lower, guint32 i)
{
  while (lower[i] != i) {
    lower[i] = lower[lower[i]];
    i = lower[i];
  }
  return i;
}

/* Climbs from both at once and hangs each on the other's way as it goes, as Rem does: that often
 * ends before either has come to its lowest. */
static inline void
gw_components_join (guint32 *lower, guint32 a, guint32 b)
{
  guint32 below_a = lower[a], below_b = lower[b];

  while (below_a != below_b) {
    guint32 high = MAX (below_a, below_b), low = MIN (below_a, below_b);
    guint32 moved = below_a > below_b ? a : b;

    lower[moved] = low;
    if (moved == high)
      break;
    b ^= a ^ moved;
    below_b = low;
    a = high;
    below_a = lower[high];
  }
}

/* For each tower, the lowest tower of its component. O(wires × log towers) at worst.
 * Returns NULL only when @cancellable fires. */
guint32 *gw_components_label (const GwGraph *graph, GCancellable *cancellable);
