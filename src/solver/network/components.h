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

static inline void
gw_components_join (guint32 *lower, guint32 a, guint32 b)
{
  a = gw_components_find_lowest (lower, a);
  b = gw_components_find_lowest (lower, b);
  lower[MAX (a, b)] = MIN (a, b);
}

/* For each tower, the lowest tower of its component. O(wires × log towers) at worst.
 * Returns NULL only when @cancellable fires. */
guint32 *gw_components_label (const GwGraph *graph, GCancellable *cancellable);
