/* The best cut from the bridges alone. A side is a run of places, so its load is the difference
 * of two running sums. */
#include "solver/arrays.h"
#include "solver/network/components.h"
#include "solver/network/cut.h"
#include "solver/network/load-sums.h"

#define BATCH 256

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
  if (self->n_components == 1)
    return TRUE;
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    if (labels[graph->wires[wire].a] != self->root && self->sides[wire].n_towers > 0) {
      self->sides[wire] = (GwSide){ .is_elsewhere = TRUE };
      self->n_splits--;
    }
  }
  for (guint32 tower = 0; self->places != NULL && tower < graph->n_towers; tower++)
    if (labels[tower] != self->root)
      self->places[tower] = GW_NONE;
  return TRUE;
}

/* The most even cut is the one whose smaller side is largest. */
static void
list_best (GwCut *self, guint32 n_wires)
{
  guint32 *best = GW_NEW_LARGE (guint32, self->n_splits);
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

static double
add_up_magnitudes (const GwCut *self, const GwGraph *graph, const double *weights)
{
  double magnitude = 0;

  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    magnitude += self->places[tower] != GW_NONE ? fabs (weights[tower]) : 0;
  return magnitude;
}

/* For each place, the load of those before it, in parts of which @precision make one. NULL if a
 * load has finer digits than that: how such sums are rounded depends on the order of adding. */
static double *
sum_up_places (const GwCut *self, const GwGraph *graph, const double *weights, double precision)
{
  g_autofree double *sums = GW_NEW_LARGE0 (double, graph->n_towers);

  for (guint32 tower = 0; tower < graph->n_towers; tower++) {
    if (self->places[tower] == GW_NONE)
      continue;
    if (tower + GW_LOOKAHEAD < graph->n_towers)
      __builtin_prefetch (&sums[MIN (self->places[tower + GW_LOOKAHEAD], graph->n_towers)], 1);

    double parts = gw_sum_round (weights[tower] * precision);
    if (parts / precision != weights[tower])
      return NULL;
    sums[self->places[tower] + 1] = parts;
  }
  for (guint32 place = 0; place < graph->n_towers; place++)
    sums[place + 1] += sums[place];
  return g_steal_pointer (&sums);
}

/* First where all sides begin, and then their loads: the reads of one loop do not wait for each
 * other. */
static void
subtract_sums (GwCut *self, const GwGraph *graph, const double *sums, double precision)
{
  self->whole = sums[graph->n_towers] / precision;
  self->side_loads = GW_NEW_LARGE (double, graph->n_wires);
  for (guint32 first = 0; first < graph->n_wires; first += BATCH) {
    guint32 places[BATCH], n = MIN (BATCH, graph->n_wires - first);

    for (guint32 i = 0; i < n; i++)
      places[i] = MIN (gw_cut_get_first_place (self, graph, first + i), graph->n_towers);
    for (guint32 i = 0; i < n; i++)
      self->side_loads[first + i] =
        (sums[places[i] + self->sides[first + i].n_towers] - sums[places[i]]) / precision;
  }
}

/* FALSE if it is left to the walk. */
static gboolean
weigh_sides (GwCut *self, const GwGraph *graph, const double *weights)
{
  double magnitude = add_up_magnitudes (self, graph, weights);

  /* The walk's magnitude may differ in its last digits, and so pass a power of ten. */
  double precision = gw_sum_get_precision (magnitude * (1 + 1e-9));
  if (precision == 0 || !gw_cut_set_precision (self, magnitude))
    return FALSE;

  g_autofree double *sums = sum_up_places (self, graph, weights, precision);
  if (sums == NULL)
    return FALSE;
  subtract_sums (self, graph, sums, precision);
  return TRUE;
}

GwCut *
gw_cut_find_quickly (const GwGraph *graph, const double *weights, guint32 member,
                     gboolean with_places, GCancellable *cancellable)
{
  if (graph->n_towers == 0)
    return gw_cut_find (graph, weights, member, cancellable);

  g_autoptr (GwBridges) bridges =
    gw_bridges_find (graph, with_places || weights != NULL, cancellable);
  if (bridges == NULL)
    return NULL;

  g_autoptr (GwCut) self = g_new0 (GwCut, 1);
  self->sides = g_steal_pointer (&bridges->sides);
  self->places = g_steal_pointer (&bridges->places);
  self->n_splits = self->n_bridges = bridges->n_bridges;
  if (bridges->is_connected) {
    self->n_components = 1;
    self->n_towers = graph->n_towers;
  } else if (!keep_to_component (self, graph, member, cancellable)) {
    return NULL;
  }
  self->whole = self->n_towers;
  if (weights == NULL)
    list_best (self, graph->n_wires);
  else if (weigh_sides (self, graph, weights))
    gw_cut_list_best (self, graph->n_wires);
  else
    return gw_cut_find (graph, weights, member, cancellable);
  return g_steal_pointer (&self);
}
