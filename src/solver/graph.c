#include "solver/graph.h"

#include "base/system.h"

guint32
gw_graph_count_conducting (const GwGraph *graph)
{
  guint32 n = 0;

  if (graph->open == NULL)
    return graph->n_wires;
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    n += gw_graph_conducts (graph, wire);
  return n;
}

static guint32 *
find_list_starts (const GwGraph *graph)
{
  gsize size = (graph->n_towers + 1) * sizeof (guint32);
  guint32 *first = memset (gw_system_alloc_large (size), 0, size);

  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    if (gw_graph_leads_somewhere (graph, wire)) {
      first[graph->wires[wire].a + 1]++;
      first[graph->wires[wire].b + 1]++;
    }
  }
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    first[tower + 1] += first[tower];
  return first;
}

static guint32 *
group_wires_by_tower (const GwGraph *graph, const guint32 *first)
{
  guint32 *wires = gw_system_alloc_large ((first[graph->n_towers] + 1) * sizeof *wires);
  g_autofree guint32 *next = g_memdup2 (first, graph->n_towers * sizeof *first);

  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    if (gw_graph_leads_somewhere (graph, wire)) {
      wires[next[graph->wires[wire].a]++] = wire;
      wires[next[graph->wires[wire].b]++] = wire;
    }
  }
  return wires;
}

GwNeighbours *
gw_neighbours_new (const GwGraph *graph)
{
  GwNeighbours *self = g_new (GwNeighbours, 1);
  guint32 n = graph->n_towers;
  guint32 *first = find_list_starts (graph);
  g_autofree guint32 *wires = group_wires_by_tower (graph, first);
  g_autofree guint32 *next = g_memdup2 (first, n * sizeof *first);

  *self = (GwNeighbours){ n, first, gw_system_alloc_large ((first[n] + 1) * sizeof (GwNeighbour)) };
  /* Each tower in turn joins its neighbours' lists, so every list comes out sorted. */
  for (guint32 tower = 0; tower < n; tower++) {
    for (guint32 i = first[tower]; i < first[tower + 1]; i++) {
      guint32 other = gw_wire_other_end (graph->wires[wires[i]], tower);
      self->list[next[other]++] = (GwNeighbour){ tower, wires[i] };
    }
  }
  return self;
}

void
gw_neighbours_free (GwNeighbours *neighbours)
{
  g_free (neighbours->first);
  g_free (neighbours->list);
  g_free (neighbours);
}
