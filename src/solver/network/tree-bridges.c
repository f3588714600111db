/* Peeling a tree, whose wires are all bridges. No chain will be followed and no wire need be known
 * by its number, so a tower fits one word. That is half the memory to wait for, and one addition
 * changes all its counts. */
#include "base/parallel-for.h"
#include "solver/arrays.h"
#include "solver/network/peel.h"

#define BATCH 65536

/* From the top, a word holds the sum of a tower's neighbours, which may wrap round, the towers that
 * were peeled into it, and its degree. The first two are as wide as a tower's number. */
typedef struct {
  const GwGraph *graph;
  guint64 *words;
  guint neighbours_shift, size_shift;
  guint64 size_mask, degree_mask;
  GwSide *sides;
} Tree;

/* How a tower that was peeled off lies behind its neighbour. */
typedef struct {
  guint32 stem, offset;
} Hanging;

static inline guint32
get_size (const Tree *self, guint64 word)
{
  return 1 + ((word & self->size_mask) >> self->size_shift);
}

static gboolean
attach_wires (Tree self, GCancellable *cancellable)
{
  const GwGraph graph = *self.graph;

  for (guint32 wire = 0; wire < graph.n_wires; wire++) {
    GwWire ends = graph.wires[wire];

    if (gw_should_stop (cancellable, wire))
      return FALSE;
    if (wire + GW_LOOKAHEAD < graph.n_wires) {
      __builtin_prefetch (&self.words[graph.wires[wire + GW_LOOKAHEAD].a]);
      __builtin_prefetch (&self.words[graph.wires[wire + GW_LOOKAHEAD].b]);
    }
    if (gw_graph_leads_somewhere (&graph, wire)) {
      self.words[ends.a] += (guint64) ends.b << self.neighbours_shift | 1;
      self.words[ends.b] += (guint64) ends.a << self.neighbours_shift | 1;
    }
  }
  return TRUE;
}

/* Lists none if the degrees fall short of a tree's, as they do if a hub's has overflowed. */
static guint32
list_leaves (Tree self, guint32 *queue)
{
  guint32 n_towers = self.graph->n_towers, n_leaves = 0, n_ends = 0;

  for (guint32 tower = 0; tower < n_towers; tower++) {
    queue[n_leaves] = tower;
    n_leaves += (self.words[tower] & self.degree_mask) == 1;
    n_ends += self.words[tower] & self.degree_mask;
  }
  return n_ends == 2 * (n_towers - 1) ? n_leaves : 0;
}

/* Whether all towers but one came off. @hangings, which may be NULL, go with the @queue. */
static gboolean
peel_leaves (Tree self, guint32 *queue, Hanging *hangings, GCancellable *cancellable)
{
  guint64 *words = self.words;
  guint32 head = 0;

  for (guint32 tail = list_leaves (self, queue); head < tail; head++) {
    guint64 leaf = words[queue[head]];
    guint32 stem = leaf >> self.neighbours_shift;

    if ((leaf & self.degree_mask) == 0 || gw_should_stop (cancellable, head))
      break;
    if (head + 2 * GW_LOOKAHEAD < tail) {
      __builtin_prefetch (&words[queue[head + 2 * GW_LOOKAHEAD]]);
      __builtin_prefetch (&words[words[queue[head + GW_LOOKAHEAD]] >> self.neighbours_shift]);
    }
    if (hangings != NULL)
      hangings[head] = (Hanging){ stem, get_size (&self, words[stem]) };

    guint64 rest = words[stem] + ((guint64) get_size (&self, leaf) << self.size_shift) -
                   ((guint64) queue[head] << self.neighbours_shift | 1);
    words[stem] = rest;
    queue[tail] = stem;
    tail += (rest & self.degree_mask) == 1;
  }
  return head == self.graph->n_towers - 1;
}

/* Of the two ends of a wire, the smaller was peeled into the other. */
static void
find_sides (gpointer data, guint32 first, guint32 end)
{
  const Tree self = *(const Tree *) data;
  const GwGraph graph = *self.graph;

  for (guint32 wire = first; wire < end; wire++) {
    guint32 a = get_size (&self, self.words[graph.wires[wire].a]),
            b = get_size (&self, self.words[graph.wires[wire].b]);

    if (wire + GW_LOOKAHEAD < end) {
      __builtin_prefetch (&self.words[graph.wires[wire + GW_LOOKAHEAD].a]);
      __builtin_prefetch (&self.words[graph.wires[wire + GW_LOOKAHEAD].b]);
    }
    self.sides[wire] =
      (GwSide){ b < a, .n_towers = gw_graph_conducts (&graph, wire) ? MIN (a, b) : 0 };
  }
}

static guint32 *
place_towers (const guint32 *queue, const Hanging *hangings, guint32 n_towers)
{
  guint32 *places = GW_NEW_LARGE (guint32, n_towers);

  places[queue[n_towers - 1]] = 0;
  for (guint32 i = n_towers - 1; i-- > 0;) {
    if (i >= GW_LOOKAHEAD) {
      __builtin_prefetch (&places[queue[i - GW_LOOKAHEAD]], 1);
      __builtin_prefetch (&places[hangings[i - GW_LOOKAHEAD].stem]);
    }
    places[queue[i]] = places[hangings[i].stem] + hangings[i].offset;
  }
  return places;
}

GwBridges *
gw_tree_find_bridges (const GwGraph *graph, gboolean with_places, GCancellable *cancellable)
{
  guint32 n = graph->n_towers;

  if (n < 2 || gw_graph_count_conducting (graph) != n - 1)
    return NULL;

  guint width = g_bit_storage (n - 1), size_shift = 64 - 2 * width;
  g_autofree guint64 *words = GW_NEW_LARGE0 (guint64, n);
  g_autofree guint32 *queue = GW_NEW_LARGE (guint32, n);
  g_autofree Hanging *hangings = with_places ? GW_NEW_LARGE (Hanging, n) : NULL;
  Tree self = { graph,
                words,
                64 - width,
                size_shift,
                (((guint64) 1 << width) - 1) << size_shift,
                ((guint64) 1 << size_shift) - 1 };
  if (!attach_wires (self, cancellable) || !peel_leaves (self, queue, hangings, cancellable))
    return NULL;

  g_autoptr (GwBridges) bridges = GW_NEW (GwBridges, .n_bridges = n - 1, .is_connected = TRUE);
  self.sides = bridges->sides = GW_NEW_LARGE (GwSide, graph->n_wires);
  if (!gw_parallel_for (find_sides, &self, graph->n_wires, BATCH, cancellable))
    return NULL;
  bridges->places = with_places ? place_towers (queue, hangings, n) : NULL;
  return g_steal_pointer (&bridges);
}
