#include "solver/network/components.h"

#include "base/system.h"

guint32 *
gw_components_new (guint32 n)
{
  guint32 *lower = gw_system_alloc_large ((n + 1) * sizeof *lower);

  for (guint32 i = 0; i < n; i++)
    lower[i] = i;
  return lower;
}

guint32 *
gw_components_label (const GwGraph *graph, GCancellable *cancellable)
{
  g_autofree guint32 *lower = gw_components_new (graph->n_towers);

  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    if (gw_should_stop (cancellable, wire))
      return NULL;
    if (wire + GW_LOOKAHEAD < graph->n_wires) {
      GwWire later = graph->wires[wire + GW_LOOKAHEAD],
             soon = graph->wires[wire + GW_LOOKAHEAD / 2];

      __builtin_prefetch (&lower[later.a]);
      __builtin_prefetch (&lower[later.b]);
      __builtin_prefetch (&lower[lower[soon.a]]);
      __builtin_prefetch (&lower[lower[soon.b]]);
    }
    if (gw_graph_conducts (graph, wire))
      gw_components_join (lower, graph->wires[wire].a, graph->wires[wire].b);
  }
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    lower[tower] = lower[lower[tower]];
  return g_steal_pointer (&lower);
}
