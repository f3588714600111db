#include "solver/search.h"

#include "base/parallel-for.h"
#include "base/system.h"
#include "solver/network/bridges.h"

/* Fewer towers than this are not worth a thread. */
#define MIN_SHARED 200000

/* Further neighbours would leave the cache before the walk came back for them. */
#define MAX_LOOKED_AT 8

static guint32 *
new_filled (guint32 n, guint8 byte)
{
  gsize size = (n + 1) * sizeof (guint32);

  return memset (gw_system_alloc_large (size), byte, size);
}

static GwSearch *
search_new (guint32 n_towers)
{
  GwSearch *self = g_new0 (GwSearch, 1);

  self->order = gw_system_alloc_large ((n_towers + 1) * sizeof (guint32));
  return self;
}

void
gw_search_free (GwSearch *search)
{
  g_free (search->order);
  g_free (search->rank);
  g_free (search->depth);
  g_free (search->via);
  g_free (search->size);
  g_free (search->low);
  g_free (search);
}

/* The search's order doubles as the queue. */
typedef struct {
  guint32 *towers;
  guint32 *wires; /* that each was reached by */
  guint32 tail;
  guint64 *seen; /* a bit for each tower, which fits the cache where the ranks would not */
} Queue;

/* Keeps @next only if it is new, without a branch, which the processor could not predict. */
static inline void
offer (Queue *queue, GwNeighbour next)
{
  guint64 *word = &queue->seen[next.tower / 64], bit = (guint64) 1 << (next.tower % 64);

  queue->towers[queue->tail] = next.tower;
  queue->wires[queue->tail] = next.wire;
  queue->tail += (*word & bit) == 0;
  *word |= bit;
}

/* Offers the neighbours of the towers from @head up to the present tail. */
static gboolean
spread (Queue *queue, const GwNeighbours *neighbours, guint32 head, GCancellable *cancellable)
{
  const guint32 *first = neighbours->first, *towers = queue->towers;
  const GwNeighbour *list = neighbours->list;

  for (guint32 level_end = queue->tail; head < level_end; head++) {
    if (gw_should_stop (cancellable, head))
      return FALSE;
    if (head + 2 * GW_LOOKAHEAD < queue->tail) {
      guint32 soon = towers[head + GW_LOOKAHEAD];

      __builtin_prefetch (&first[towers[head + 2 * GW_LOOKAHEAD]]);
      __builtin_prefetch (&list[first[soon]]);
      __builtin_prefetch (&list[first[soon + 1] - 1]);
    }
    for (guint32 i = first[towers[head]], end = first[towers[head] + 1]; i < end; i++)
      offer (queue, list[i]);
  }
  return TRUE;
}

/* One of the search's arrays, which is found by rank and is kept by tower. */
typedef struct {
  const GwSearch *search;
  guint32 n_towers;
  guint32 **by_tower;
  const guint32 *by_rank; /* NULL for the rank itself */
  guint8 unreached;       /* each byte of it */
} Column;

/* Scattered writes are much faster to one array at a time. */
static void
file_by_tower (gpointer columns, guint32 first, guint32 end)
{
  for (const Column *column = (Column *) columns + first; column < (Column *) columns + end;
       column++) {
    const guint32 *order = column->search->order, *by_rank = column->by_rank,
                  n = column->search->n_reached;
    guint32 *by_tower = *column->by_tower = new_filled (column->n_towers, column->unreached);

    for (guint32 rank = 0; rank < n; rank++) {
      __builtin_prefetch (&by_tower[order[MIN (rank + 2 * GW_LOOKAHEAD, n - 1)]], 1);
      by_tower[order[rank]] = by_rank != NULL ? by_rank[rank] : rank;
    }
  }
}

GwSearch *
gw_search_breadth_first (const GwNeighbours *neighbours, guint32 start, GCancellable *cancellable)
{
  guint32 n = neighbours->n_towers;
  g_autoptr (GwSearch) self = search_new (n);
  g_autofree guint32 *wires = gw_system_alloc_large ((n + 1) * sizeof *wires),
                     *depths = gw_system_alloc_large ((n + 1) * sizeof *depths);
  g_autofree guint64 *seen = g_new0 (guint64, n / 64 + 1);
  Queue queue = { self->order, wires, 0, seen };

  if (start < n)
    offer (&queue, (GwNeighbour){ start, GW_NONE });
  for (guint32 depth = 0; self->n_reached < queue.tail; depth++) {
    guint32 head = self->n_reached;

    self->n_reached = queue.tail;
    self->farthest = depth;
    for (guint32 rank = head; rank < queue.tail; rank++)
      depths[rank] = depth;
    if (!spread (&queue, neighbours, head, cancellable))
      return NULL;
  }

  Column columns[] = { { self, n, &self->rank, NULL, 0xff },
                       { self, n, &self->via, wires, 0xff },
                       { self, n, &self->depth, depths, 0 } };
  gw_parallel_for (file_by_tower, columns, G_N_ELEMENTS (columns),
                   n >= MIN_SHARED ? 1 : G_N_ELEMENTS (columns), NULL);
  return g_steal_pointer (&self);
}

static void
reach (GwSearch *self, guint32 tower, guint32 via, guint32 depth)
{
  self->rank[tower] = self->n_reached;
  self->order[self->n_reached++] = tower;
  self->via[tower] = via;
  self->depth[tower] = depth;
  self->farthest = MAX (self->farthest, depth);
}

/* A tower on the stack, and the next of its neighbours to try. */
typedef struct {
  guint32 tower;
  guint32 next;
} Visit;

/* The walk will come to the neighbours of @tower one by one, but can wait for them all at once. */
G_ALWAYS_INLINE static inline void
look_around (const GwSearch *self, const GwNeighbours *neighbours, guint32 tower)
{
  guint32 first = neighbours->first[tower],
          end = MIN (neighbours->first[tower + 1], first + MAX_LOOKED_AT);

  for (guint32 i = first; i < end; i++) {
    guint32 other = neighbours->list[i].tower;

    __builtin_prefetch (&self->rank[other]);
    __builtin_prefetch (&self->via[other]);
    __builtin_prefetch (&self->depth[other]);
    __builtin_prefetch (&self->size[other]);
    __builtin_prefetch (&self->low[other]);
    __builtin_prefetch (&neighbours->list[neighbours->first[other]]);
  }
}

static Visit
enter (GwSearch *self, const GwNeighbours *neighbours, GwNeighbour next, guint32 depth)
{
  look_around (self, neighbours, next.tower);
  reach (self, next.tower, next.wire, depth);
  self->size[next.tower] = 1;
  self->low[next.tower] = self->rank[next.tower];
  return (Visit){ next.tower, neighbours->first[next.tower] };
}

static void
leave (GwSearch *self, guint32 tower, guint32 parent)
{
  self->size[parent] += self->size[tower];
  self->low[parent] = MIN (self->low[parent], self->low[tower]);
}

static gboolean
walk_component (GwSearch *self, const GwNeighbours *neighbours, guint32 start, Visit *stack,
                GCancellable *cancellable)
{
  guint32 height = 1;

  stack[0] = enter (self, neighbours, (GwNeighbour){ start, GW_NONE }, 0);
  while (height > 0) {
    Visit *top = &stack[height - 1];

    if (top->next == neighbours->first[top->tower + 1]) {
      if (--height > 0)
        leave (self, top->tower, stack[height - 1].tower);
      continue;
    }
    if (gw_should_stop (cancellable, top->next))
      return FALSE;

    GwNeighbour next = neighbours->list[top->next++];
    if (self->rank[next.tower] == GW_NONE) {
      stack[height] = enter (self, neighbours, next, height);
      height++;
    } else if (next.wire != self->via[top->tower]) {
      self->low[top->tower] = MIN (self->low[top->tower], self->rank[next.tower]);
    }
  }
  return TRUE;
}

GwSearch *
gw_search_depth_first (const GwNeighbours *neighbours, guint32 start, GCancellable *cancellable)
{
  guint32 n = neighbours->n_towers;
  guint32 first = start == GW_NONE ? 0 : start, end = start == GW_NONE ? n : MIN (start + 1, n);
  g_autoptr (GwSearch) self = search_new (n);
  g_autofree Visit *stack = g_new (Visit, n + 1);

  self->depth = new_filled (n, 0);
  self->rank = new_filled (n, 0xff);
  self->via = new_filled (n, 0xff);
  self->size = new_filled (n, 0);
  self->low = new_filled (n, 0);
  for (guint32 tower = first; tower < end; tower++)
    if (self->rank[tower] == GW_NONE &&
        !walk_component (self, neighbours, tower, stack, cancellable))
      return NULL;
  return g_steal_pointer (&self);
}

gboolean
gw_graph_is_tree (const GwGraph *graph)
{
  if (graph->n_towers < 2 || gw_graph_count_conducting (graph) != graph->n_towers - 1)
    return FALSE;

  g_autoptr (GwBridges) bridges = gw_bridges_find (graph, NULL);
  return bridges->n_bridges == graph->n_towers - 1;
}
