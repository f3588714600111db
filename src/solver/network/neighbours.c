#include "solver/network/neighbours.h"

#include "base/sort.h"
#include "base/system.h"

/* Up to here, insertion sorts a list faster than the buckets of a radix sort are cleared. */
#define MAX_SHORT_LIST 128

/* Asks for the entries of @array at the ends of the wire that comes GW_LOOKAHEAD after @wire. GCC
 * drops a call that only prefetches, unless it is inlined. */
G_ALWAYS_INLINE static inline void
look_ahead (const GwGraph *graph, guint32 wire, const guint32 *array)
{
  if (wire + GW_LOOKAHEAD < graph->n_wires) {
    __builtin_prefetch (&array[graph->wires[wire + GW_LOOKAHEAD].a]);
    __builtin_prefetch (&array[graph->wires[wire + GW_LOOKAHEAD].b]);
  }
}

static guint32 *
find_list_starts (const GwGraph *graph, gboolean both_ways)
{
  gsize size = (graph->n_towers + 1) * sizeof (guint32);
  guint32 *first = memset (gw_system_alloc_large (size), 0, size);

  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    look_ahead (graph, wire, first + 1);
    if (gw_graph_leads_somewhere (graph, wire)) {
      first[graph->wires[wire].a + 1]++;
      first[graph->wires[wire].b + 1] += both_ways ? 1 : 0;
    }
  }
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    first[tower + 1] += first[tower];
  return first;
}

/* Each tower's neighbours, in the order of the wires. */
static GwMove *
list_unsorted (const GwGraph *graph, const guint32 *first, gboolean both_ways)
{
  GwMove *list = gw_system_alloc_large ((first[graph->n_towers] + 1) * sizeof *list);
  gsize size = (graph->n_towers + 1) * sizeof *first;
  g_autofree guint32 *next = memcpy (gw_system_alloc_large (size), first, size);

  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];

    look_ahead (graph, wire + GW_LOOKAHEAD, next);
    if (wire + GW_LOOKAHEAD < graph->n_wires) {
      __builtin_prefetch (&list[next[graph->wires[wire + GW_LOOKAHEAD].a]]);
      __builtin_prefetch (&list[next[graph->wires[wire + GW_LOOKAHEAD].b]]);
    }
    if (gw_graph_leads_somewhere (graph, wire)) {
      list[next[ends.a]++] = (GwMove){ ends.b, wire };
      if (both_ways)
        list[next[ends.b]++] = (GwMove){ ends.a, wire };
    }
  }
  return list;
}

static void
sort_long_list (GwMove *list, guint32 n)
{
  g_autofree guint64 *keys = g_new (guint64, n);

  for (guint32 i = 0; i < n; i++)
    keys[i] = list[i].to;

  g_autofree guint32 *order = gw_sort_order (keys, n);
  g_autofree GwMove *unsorted = g_memdup2 (list, n * sizeof *list);
  for (guint32 i = 0; i < n; i++)
    list[i] = unsorted[order[i]];
}

/* Lowest tower first, and parallel wires in their order. */
static void
sort_list (GwMove *list, guint32 n)
{
  if (n > MAX_SHORT_LIST) {
    sort_long_list (list, n);
    return;
  }
  for (guint32 i = 1; i < n; i++) {
    GwMove next = list[i];
    guint32 place = i;

    for (; place > 0 && list[place - 1].to > next.to; place--)
      list[place] = list[place - 1];
    list[place] = next;
  }
}

static GwNeighbours *
neighbours_new (const GwGraph *graph, gboolean both_ways)
{
  GwNeighbours *self = g_new (GwNeighbours, 1);
  guint32 *first = find_list_starts (graph, both_ways);

  *self =
    (GwNeighbours){ graph->n_towers, first, list_unsorted (graph, first, both_ways), graph->wires };
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    sort_list (self->list + first[tower], first[tower + 1] - first[tower]);
  return self;
}

GwNeighbours *
gw_neighbours_new (const GwGraph *graph)
{
  return neighbours_new (graph, TRUE);
}

GwNeighbours *
gw_neighbours_new_directed (const GwGraph *graph)
{
  return neighbours_new (graph, FALSE);
}

GwNeighbours *
gw_neighbours_new_reversed (const GwGraph *graph)
{
  g_autofree GwWire *turned = g_new0 (GwWire, graph->n_wires + 1);

  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    turned[wire] = (GwWire){ graph->wires[wire].b, graph->wires[wire].a };

  GwNeighbours *self =
    neighbours_new (&(GwGraph){ graph->n_towers, graph->n_wires, turned, graph->open }, FALSE);
  self->wires = graph->wires;
  return self;
}

void
gw_neighbours_free (GwNeighbours *neighbours)
{
  g_free (neighbours->first);
  g_free (neighbours->list);
  g_free (neighbours);
}
