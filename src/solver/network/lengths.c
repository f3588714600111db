#include "solver/network/lengths.h"

#include "solver/arrays.h"

#define MAX_READ_PER_STEP 16

static double
get_length (const GwSpace *space, GwMove move)
{
  return space->lengths != NULL ? space->lengths[move.via] : 1;
}

GwSpace
gw_length_space (const GwNeighbours *neighbours, const double *lengths)
{
  GwSpace self = *neighbours;

  self.lengths = lengths;
  self.get_cost = get_length;
  return self;
}

GwSearch *
gw_search_shortest (const GwNeighbours *neighbours, const double *lengths, guint32 start,
                    GCancellable *cancellable)
{
  GwSpace towers = gw_length_space (neighbours, lengths);

  return gw_search_new (&towers, lengths != NULL ? GW_BY_HEAP : GW_BY_QUEUE, &start, 1,
                        cancellable);
}

double *
gw_search_measure (const GwSearch *search, guint32 n_towers)
{
  double *distances = GW_NEW_LARGE (double, n_towers);

  if (search->cost != NULL)
    return memcpy (distances, search->cost, n_towers * sizeof *distances);
  for (guint32 tower = 0; tower < n_towers; tower++)
    distances[tower] = search->rank[tower] != GW_NONE ? (double) search->depth[tower] : INFINITY;
  return distances;
}

guint32
gw_find_farthest (const double *distances, guint32 n_towers)
{
  guint32 farthest = GW_NONE;
  double greatest = -1;

  for (guint32 tower = 0; tower < n_towers; tower++) {
    if (distances[tower] > greatest && isfinite (distances[tower])) {
      farthest = tower;
      greatest = distances[tower];
    }
  }
  return farthest;
}

guint32 *
gw_search_trace (const GwSearch *search, guint32 state)
{
  guint32 depth = search->depth[state], *way = GW_NEW_LARGE (guint32, depth);

  /* By stack, the way has the last state of each depth so far. To read them off in order waits for
   * memory less than a long climb does. */
  if (search->size != NULL && depth > search->rank[state] / MAX_READ_PER_STEP) {
    for (guint32 rank = 0; rank <= search->rank[state]; rank++) {
      guint32 passed = search->order[rank];

      if (search->depth[passed] <= depth)
        way[search->depth[passed]] = passed;
    }
    return way;
  }
  for (; state != GW_NONE; state = gw_search_get_parent (search, state))
    way[search->depth[state]] = state;
  return way;
}

gboolean
gw_search_meets_loop (const GwSearch *search, const GwGraph *graph)
{
  gboolean reaches_all = search->n_reached == graph->n_towers;
  guint32 n_wires = 0;

  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    n_wires += gw_graph_leads_somewhere (graph, wire) &&
               (reaches_all || search->rank[graph->wires[wire].a] != GW_NONE);
  return n_wires > 0 && n_wires >= search->n_reached;
}
