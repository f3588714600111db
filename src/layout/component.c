#include "layout/component.h"

GwNeighbours *
gw_neighbours_new_all_closed (const GwGraph *graph)
{
  return gw_neighbours_new (&(GwGraph){ graph->n_towers, graph->n_wires, graph->wires, NULL });
}

/* GCC drops a call that only prefetches, unless it is inlined. */
G_ALWAYS_INLINE static inline void
look_ahead (const GwNeighbours *neighbours, const GwSearch *search, const guint32 *towers)
{
  const guint32 *first = neighbours->first, soon = towers[GW_LOOKAHEAD / 2];

  __builtin_prefetch (&first[towers[2 * GW_LOOKAHEAD]]);
  __builtin_prefetch (&neighbours->list[first[towers[GW_LOOKAHEAD]]]);
  for (guint32 i = first[soon]; i < first[soon + 1]; i++)
    __builtin_prefetch (&search->rank[neighbours->list[i].to]);
}

static GwGraph
copy_wires (const GwGraph *graph, const GwNeighbours *neighbours, const GwSearch *search,
            guint32 root)
{
  guint32 offset = search->rank[root], n = search->size[root], n_wires = 0;
  const guint32 *towers = search->order + offset;
  gsize n_ends = 0;

  for (guint32 a = 0; a < n; a++)
    n_ends += neighbours->first[towers[a] + 1] - neighbours->first[towers[a]];

  GwWire *wires = g_new (GwWire, n_ends / 2);
  guint8 *open = g_new (guint8, n_ends / 2);
  for (guint32 a = 0; a < n; a++) {
    if (a + 2 * GW_LOOKAHEAD < n)
      look_ahead (neighbours, search, towers + a);
    for (guint32 i = neighbours->first[towers[a]]; i < neighbours->first[towers[a] + 1]; i++) {
      guint32 b = search->rank[neighbours->list[i].to] - offset;

      if (b < a)
        continue;
      /* The list is sorted, so parallel wires follow each other. */
      if (n_wires == 0 || wires[n_wires - 1].a != a || wires[n_wires - 1].b != b) {
        wires[n_wires] = (GwWire){ a, b };
        open[n_wires++] = TRUE;
      }
      if (gw_graph_conducts (graph, neighbours->list[i].via))
        open[n_wires - 1] = FALSE;
    }
  }
  return (GwGraph){ n, n_wires, wires, open };
}

GwComponent *
gw_component_new (const GwGraph *graph, const GwNeighbours *neighbours, const GwSearch *search,
                  guint32 root)
{
  GwComponent *self = g_new0 (GwComponent, 1);

  self->graph = copy_wires (graph, neighbours, search, root);
  self->towers = search->order + search->rank[root];
  self->neighbours = gw_neighbours_new_all_closed (&self->graph);
  for (guint32 tower = 0; tower < self->graph.n_towers; tower++)
    self->max_degree = MAX (self->max_degree, gw_component_get_degree (self, tower));
  return self;
}

void
gw_component_free (GwComponent *component)
{
  g_free ((GwWire *) component->graph.wires);
  g_free ((guint8 *) component->graph.open);
  gw_neighbours_free (component->neighbours);
  g_free (component);
}
