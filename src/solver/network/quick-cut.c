/* The best cut from the bridges alone, for when nothing is to be drawn or replayed. */
#include "base/system.h"
#include "solver/network/components.h"
#include "solver/network/cut.h"

/* Chooses the component, and forgets the bridges of the others. FALSE if it was cancelled. */
static gboolean
keep_to_component (GwCut *self, const GwGraph *graph, guint32 member, GCancellable *cancellable)
{
  g_autofree guint32 *labels = gw_components_label (graph, cancellable);
  if (labels == NULL)
    return FALSE;

  g_autofree guint32 *sizes = g_new0 (guint32, graph->n_towers);
  guint32 largest = 0;
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    sizes[labels[tower]]++;
  for (guint32 tower = 0; tower < graph->n_towers; tower++) {
    self->n_components += sizes[tower] > 0;
    if (sizes[tower] > sizes[largest])
      largest = tower;
  }
  self->root = member != GW_NONE ? labels[member] : largest;
  self->n_towers = sizes[self->root];
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    if (labels[graph->wires[wire].a] != self->root)
      self->sides[wire].n_towers = 0;
  return TRUE;
}

/* The most even cut is the one whose smaller side is largest. */
static void
list_best (GwCut *self, guint32 n_wires)
{
  guint32 *best = gw_system_alloc_large ((self->n_bridges + 1) * sizeof *best);
  guint32 n_towers = self->n_towers, n_best = 0, largest = 1;

  for (guint32 wire = 0; wire < n_wires; wire++) {
    guint32 side = self->sides[wire].n_towers, smaller = MIN (side, n_towers - side);

    if (smaller > largest) {
      largest = smaller;
      n_best = 0;
    }
    if (smaller == largest)
      best[n_best++] = wire;
  }
  self->best = best;
  self->n_best = n_best;
  self->difference = n_best > 0 ? (double) (n_towers - 2 * largest) : INFINITY;
}

GwCut *
gw_cut_find_quickly (const GwGraph *graph, guint32 member, GCancellable *cancellable)
{
  g_autoptr (GwBridges) bridges = gw_bridges_find (graph, cancellable);
  if (bridges == NULL)
    return NULL;

  g_autoptr (GwCut) self = g_new0 (GwCut, 1);
  self->sides = g_steal_pointer (&bridges->sides);
  self->n_bridges = bridges->n_bridges;
  if (graph->n_towers == 0) {
    self->root = GW_NONE;
  } else if (bridges->is_connected) {
    self->n_components = 1;
    self->n_towers = graph->n_towers;
  } else if (!keep_to_component (self, graph, member, cancellable)) {
    return NULL;
  }
  list_best (self, graph->n_wires);
  return g_steal_pointer (&self);
}
