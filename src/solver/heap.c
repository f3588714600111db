/* A large heap waits for memory at every level, and tells only what comes next. So only a batch of
 * ways is kept in one. The rest lie unsorted in piles, as in a radix heap: the lowest pile holds
 * the next ways, and is dealt out into lower ones until it is small. */
#include "solver/heap.h"

#define BATCH 64

/* With fewer ways than this, the next few may lie far apart, and all that is offered until the last
 * of them would crowd the heap. */
#define MIN_BATCHED (4 * BATCH)

/* A pile with more room gives it back once it is dealt out. */
#define MAX_KEPT_ROOM 65536

/* These sort as the cost does. */
static inline guint64
get_bits (const GwOfferedWay *way)
{
  guint64 bits;

  memcpy (&bits, &way->cost, sizeof bits);
  return bits;
}

/* Without branches, which the processor could not predict. */
static inline gboolean
comes_before (const GwOfferedWay *a, const GwOfferedWay *b)
{
  return get_bits (a) < get_bits (b) + (a->move.to < b->move.to);
}

/* Returns the index of the new last way. */
static inline guint32
extend (GwPile *pile)
{
  if (G_UNLIKELY (pile->n == pile->room)) {
    pile->room = MAX (2 * pile->room, 8);
    pile->ways = g_renew (GwOfferedWay, pile->ways, pile->room);
  }
  return pile->n++;
}

static void
add_near (GwPile *heap, GwOfferedWay way)
{
  guint32 i = extend (heap);

  for (; i > 0 && comes_before (&way, &heap->ways[(i - 1) / 2]); i = (i - 1) / 2)
    heap->ways[i] = heap->ways[(i - 1) / 2];
  heap->ways[i] = way;
}

static inline void
add (GwHeap *self, const GwOfferedWay *way)
{
  if (!comes_before (&self->pivot, way)) {
    add_near (&self->near, *way);
    return;
  }

  guint64 differing = get_bits (way) ^ get_bits (&self->pivot);
  gboolean by_cost = differing != 0;
  guint bit = 63 - __builtin_clzll (by_cost ? differing : way->move.to ^ self->pivot.move.to);
  GwPile *pile = &self->far[by_cost][bit];
  guint32 i = extend (pile);
  pile->ways[i] = *way;
  self->used[by_cost] |= (guint64) 1 << bit;
  self->n_far++;
}

void
gw_heap_add (GwHeap *heap, GwOfferedWay way)
{
  add (heap, &way);
}

/* Any way of the lowest pile may be the pivot, since all agree in the bits of the higher piles. */
static void
deal_out (GwHeap *self, GwPile *pile)
{
  gboolean is_batch = pile->n <= BATCH && self->n_far >= MIN_BATCHED;
  guint32 n = pile->n;

  self->pivot = pile->ways[0];
  for (guint32 i = 1; i < n; i++)
    if (comes_before (&pile->ways[i], &self->pivot) != is_batch)
      self->pivot = pile->ways[i];
  self->n_far -= n;
  pile->n = 0;
  for (guint32 i = 0; i < n; i++)
    add (self, &pile->ways[i]);
  if (pile->room > MAX_KEPT_ROOM) {
    g_free (pile->ways);
    *pile = (GwPile){ 0 };
  }
}

gboolean
gw_heap_bring_near (GwHeap *heap)
{
  while (heap->near.n < (heap->n_far >= MIN_BATCHED ? BATCH : 1) && heap->n_far > 0) {
    gboolean by_cost = heap->used[FALSE] == 0;
    GwPile *lowest = &heap->far[by_cost][__builtin_ctzll (heap->used[by_cost])];

    heap->used[by_cost] &= heap->used[by_cost] - 1;
    deal_out (heap, lowest);
  }
  return heap->near.n > 0;
}

GwOfferedWay
gw_heap_take (GwHeap *heap)
{
  GwOfferedWay *ways = heap->near.ways;
  guint32 n = --heap->near.n, i = 0;
  GwOfferedWay cheapest = ways[0], last = ways[n];

  for (guint32 child = 1; child < n; i = child, child = 2 * i + 1) {
    child += comes_before (&ways[child + 1], &ways[child]);
    if (!comes_before (&ways[child], &last))
      break;
    ways[i] = ways[child];
  }
  ways[i] = last;
  return cheapest;
}

void
gw_heap_free (GwHeap *heap)
{
  g_free (heap->near.ways);
  for (guint bit = 0; bit < G_N_ELEMENTS (heap->far[0]); bit++) {
    g_free (heap->far[FALSE][bit].ways);
    g_free (heap->far[TRUE][bit].ways);
  }
  g_free (heap);
}
