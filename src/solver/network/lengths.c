#include "solver/network/lengths.h"

static double
get_length (const GwSpace *space, GwMove move)
{
  const double *lengths = ((const GwLengthSpace *) space)->lengths;

  return lengths != NULL ? lengths[move.via] : 1;
}

GwLengthSpace
gw_length_space (const GwNeighbours *neighbours, const double *lengths)
{
  GwLengthSpace self = { *neighbours, lengths };

  self.space.get_cost = get_length;
  return self;
}

GwSearch *
gw_search_shortest (const GwNeighbours *neighbours, const double *lengths, guint32 start,
                    GCancellable *cancellable)
{
  GwLengthSpace towers = gw_length_space (neighbours, lengths);

  return gw_search_new (&towers.space, lengths != NULL ? GW_BY_HEAP : GW_BY_QUEUE, &start, 1,
                        cancellable);
}

double *
gw_search_measure (const GwSearch *search, guint32 n_towers, const double *lengths)
{
  double *distances = g_new0 (double, n_towers + 1);

  for (guint32 tower = 0; tower < n_towers; tower++)
    distances[tower] = INFINITY;
  /* Whatever the frontier, a parent is reached before its child. */
  for (guint32 rank = 0; rank < search->n_reached; rank++) {
    guint32 tower = search->order[rank], wire = search->via[tower];

    distances[tower] = 0;
    if (wire != GW_NONE)
      distances[tower] =
        distances[gw_search_get_parent (search, tower)] + (lengths != NULL ? lengths[wire] : 1);
  }
  return distances;
}

guint32
gw_find_farthest (const double *distances, guint32 n_towers)
{
  guint32 farthest = GW_NONE;

  for (guint32 tower = 0; tower < n_towers; tower++)
    if (isfinite (distances[tower]) &&
        (farthest == GW_NONE || distances[tower] > distances[farthest]))
      farthest = tower;
  return farthest;
}

guint32 *
gw_search_trace (const GwSearch *search, guint32 state)
{
  guint32 *way = g_new (guint32, search->depth[state] + 1);

  for (; state != GW_NONE; state = gw_search_get_parent (search, state))
    way[search->depth[state]] = state;
  return way;
}

gboolean
gw_search_meets_loop (const GwSearch *search, const GwGraph *graph)
{
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    if (gw_graph_leads_somewhere (graph, wire) && search->rank[graph->wires[wire].a] != GW_NONE &&
        gw_search_find_child (search, graph, wire) == GW_NONE)
      return TRUE;
  return FALSE;
}
