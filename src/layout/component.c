#include "layout/component.h"

#include "base/parallel-for.h"
#include "base/system.h"

/* The items of an array that a thread takes at a time. */
#define BATCH 1048576

typedef struct {
  char *bytes;
  gsize item_size;
} Array;

static void
clear_items (gpointer data, guint32 first, guint32 end)
{
  const Array *array = data;

  memset (array->bytes + first * array->item_size, 0, (end - first) * array->item_size);
}

gpointer
gw_layout_new_array (guint32 n, gsize item_size)
{
  Array array = { gw_system_alloc_large ((n + 1) * item_size), item_size };

  gw_parallel_for (clear_items, &array, n + 1, BATCH, NULL);
  return array.bytes;
}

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

typedef struct {
  const GwSearch *search;
  guint32 *by_rank;
} Sizes;

static void
list_sizes (gpointer data, guint32 first, guint32 end)
{
  const Sizes *sizes = data;
  const guint32 *by_tower = sizes->search->size, *order = sizes->search->order;

  for (guint32 rank = first; rank < end; rank++) {
    __builtin_prefetch (&by_tower[order[MIN (rank + 2 * GW_LOOKAHEAD, end - 1)]]);
    sizes->by_rank[rank] = by_tower[order[rank]];
  }
}

/* The same as copy_wires () for one whole tree. A tower's first child follows it, and each other
 * child follows the subtree of the one before. */
static GwGraph
copy_tree (const GwSearch *search)
{
  guint32 n = search->n_reached, n_wires = 0;
  g_autofree guint32 *sizes = gw_system_alloc_large (n * sizeof *sizes);
  GwWire *wires = GW_LAYOUT_NEW (GwWire, n);

  gw_parallel_for (list_sizes, &(Sizes){ search, sizes }, n, BATCH, NULL);
  for (guint32 a = 0; a < n; a++)
    for (guint32 b = a + 1; b < a + sizes[a]; b += sizes[b])
      wires[n_wires++] = (GwWire){ a, b };
  return (GwGraph){ n, n_wires, wires, g_new0 (guint8, n) };
}

GwComponent *
gw_component_new (const GwGraph *graph, const GwNeighbours *neighbours, const GwSearch *search,
                  guint32 root)
{
  GwComponent *self = g_new0 (GwComponent, 1);

  self->graph =
    neighbours != NULL ? copy_wires (graph, neighbours, search, root) : copy_tree (search);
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
