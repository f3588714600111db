#include "solver/network/components.h"

#include "base/system.h"

/* Halves the way there for the next time. */
static guint32
find_lowest (guint32 *lower, guint32 tower)
{
  while (lower[tower] != tower) {
    lower[tower] = lower[lower[tower]];
    tower = lower[tower];
  }
  return tower;
}

guint32 *
gw_components_label (const GwGraph *graph, GCancellable *cancellable)
{
  g_autofree guint32 *lower = gw_system_alloc_large ((graph->n_towers + 1) * sizeof *lower);

  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    lower[tower] = tower;
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    if (gw_should_stop (cancellable, wire))
      return NULL;
    if (wire + GW_LOOKAHEAD < graph->n_wires) {
      __builtin_prefetch (&lower[graph->wires[wire + GW_LOOKAHEAD].a]);
      __builtin_prefetch (&lower[graph->wires[wire + GW_LOOKAHEAD].b]);
    }
    if (gw_graph_conducts (graph, wire)) {
      guint32 a = find_lowest (lower, graph->wires[wire].a);
      guint32 b = find_lowest (lower, graph->wires[wire].b);

      lower[MAX (a, b)] = MIN (a, b);
    }
  }
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    lower[tower] = lower[lower[tower]];
  return g_steal_pointer (&lower);
}
