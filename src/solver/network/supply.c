#include "solver/network/supply.h"

#include "solver/network/components.h"
#include "solver/network/load-sums.h"

static int
compare_restoring (gconstpointer first, gconstpointer second)
{
  const GwRestoring *a = first, *b = second;

  if (a->load != b->load)
    return a->load < b->load ? 1 : -1;
  return (a->n_towers < b->n_towers) - (a->n_towers > b->n_towers);
}

/* A switch brings back the whole part at its dead end. @parts has the lowest tower of each part. */
static void
weigh_outage (GwSupply *self, const GwGraph *graph, const double *loads, const guint32 *parts)
{
  g_autofree long double *sums = g_new0 (long double, graph->n_towers + 1);
  g_autofree guint32 *counts = g_new0 (guint32, graph->n_towers + 1);
  long double totals[2] = { 0 };
  double magnitude = 0;

  for (guint32 tower = 0; loads != NULL && tower < graph->n_towers; tower++)
    magnitude += fabs (loads[tower]);
  self->has_loads = loads != NULL && isfinite (4 * magnitude);
  for (guint32 tower = 0; tower < graph->n_towers; tower++) {
    double load = self->has_loads ? loads[tower] : 0;

    counts[parts[tower]]++;
    sums[parts[tower]] += load;
    totals[gw_supply_reaches (self, tower)] += load;
  }

  double precision = gw_sum_get_precision (magnitude);
  self->lost = gw_sum_tidy ((double) totals[FALSE], precision);
  self->supplied = gw_sum_tidy ((double) totals[TRUE], precision);
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];

    if (gw_supply_reaches (self, ends.a) == gw_supply_reaches (self, ends.b))
      continue;

    guint32 part = parts[gw_supply_reaches (self, ends.a) ? ends.b : ends.a];
    GwRestoring one = { wire, counts[part], gw_sum_tidy ((double) sums[part], precision) };
    g_array_append_val (self->restoring, one);
  }
  g_array_sort (self->restoring, compare_restoring);
}

static void
number_subtrees (GwSupply *self, guint32 n_towers)
{
  const GwSearch *search = self->search;
  g_autofree guint32 *next = g_new0 (guint32, n_towers + 1); /* the last is for the sources */

  self->firsts = g_new (guint32, n_towers + 1);
  self->sizes = g_new0 (guint32, n_towers + 1);
  for (guint32 rank = search->n_reached; rank-- > 0;) {
    guint32 tower = search->order[rank];

    self->sizes[tower]++;
    self->sizes[MIN (gw_search_get_parent (search, tower), n_towers)] += self->sizes[tower];
  }
  for (guint32 rank = 0; rank < search->n_reached; rank++) {
    guint32 tower = search->order[rank],
            parent = MIN (gw_search_get_parent (search, tower), n_towers);

    self->firsts[tower] = next[parent];
    next[parent] += self->sizes[tower];
    next[tower] = self->firsts[tower] + 1;
  }
}

/* Whether @wire has power at both ends without being part of the search's trees. */
static gboolean
is_closer (const GwSupply *self, const GwGraph *graph, guint32 wire)
{
  GwWire ends = graph->wires[wire];

  return ends.a != ends.b && gw_supply_reaches (self, ends.a) && gw_supply_reaches (self, ends.b) &&
         gw_search_find_child (self->search, graph, wire) == GW_NONE;
}

/* Climbs from both ends of each closer until they meet. A tower that was climbed is joined to its
 * parent, so that none is climbed twice. The sets hold ranks, of which a parent has the lower. */
static void
find_loops (GwSupply *self, const GwGraph *graph)
{
  const GwSearch *search = self->search;
  g_autofree guint32 *lower = gw_components_new (search->n_reached);

  self->closers =
    memset (g_new (guint32, graph->n_towers + 1), 0xff, graph->n_towers * sizeof *self->closers);
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    if (!gw_graph_conducts (graph, wire) || !is_closer (self, graph, wire))
      continue;
    self->n_loops++;
    for (;;) {
      guint32 a = gw_components_find_lowest (lower, search->rank[graph->wires[wire].a]),
              b = gw_components_find_lowest (lower, search->rank[graph->wires[wire].b]),
              tower = search->order[MAX (a, b)];

      if (a == b || search->via[tower] == GW_NONE)
        break;
      self->closers[tower] = wire;
      lower[MAX (a, b)] = search->rank[gw_search_get_parent (search, tower)];
    }
  }
}

GwSupply *
gw_supply_find (const GwGraph *graph, const double *loads, const guint32 *sources,
                guint32 n_sources, GCancellable *cancellable)
{
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (graph);
  g_autoptr (GwSearch) search =
    gw_search_new (neighbours, GW_BY_QUEUE, sources, n_sources, cancellable);
  g_autofree guint32 *parts = search != NULL ? gw_components_label (graph, cancellable) : NULL;

  if (parts == NULL)
    return NULL;

  GwSupply *self = g_new0 (GwSupply, 1);
  self->n_dead = graph->n_towers - search->n_reached;
  self->search = g_steal_pointer (&search);
  self->restoring = g_array_new (FALSE, FALSE, sizeof (GwRestoring));
  weigh_outage (self, graph, loads, parts);
  number_subtrees (self, graph->n_towers);
  find_loops (self, graph);
  return self;
}

void
gw_supply_free (GwSupply *supply)
{
  gw_search_free (supply->search);
  g_array_unref (supply->restoring);
  g_free (supply->closers);
  g_free (supply->firsts);
  g_free (supply->sizes);
  g_free (supply);
}

guint32
gw_supply_find_closer (const GwSupply *supply, const GwGraph *graph, guint32 wire)
{
  guint32 child = gw_search_find_child (supply->search, graph, wire);

  if (child != GW_NONE)
    return supply->closers[child];
  return is_closer (supply, graph, wire) ? wire : GW_NONE;
}

static gboolean
is_below (const GwSupply *self, guint32 root, guint32 tower)
{
  return self->firsts[tower] - self->firsts[root] < self->sizes[root];
}

gboolean
gw_supply_is_on_loop (const GwSupply *supply, const GwGraph *graph, guint32 closer, guint32 wire)
{
  guint32 child = gw_search_find_child (supply->search, graph, wire);
  GwWire ends = graph->wires[closer];

  if (child == GW_NONE)
    return wire == closer;
  return is_below (supply, child, ends.a) != is_below (supply, child, ends.b);
}
