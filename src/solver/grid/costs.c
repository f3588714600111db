/* Every way into a cell has the same price, so the first is the cheapest and each cell waits only
 * once: in the bucket of its cost. The buckets in use are at most a price apart, so they form a
 * ring. Among cells of one cost the lowest goes first, as in gw_search_new (). */
#include "solver/grid/costs.h"

#include "base/parallel-for.h"
#include "base/sort.h"
#include "base/system.h"

#define PAGES_PER_BATCH 32
#define FETCH_AHEAD 8

/* Fewer cells than this are ordered faster by a heap. */
#define MIN_SORTED 256

/* A cell that is open but not reached holds its price with every bit flipped. */
#define WALL G_MININT64

typedef struct {
  guint64 *items;
  guint32 n, room;
} List;

typedef struct {
  GwCosts *costs;
  const GwGrid *grid;
  GwPriceFunc get_prices;
  gconstpointer data;
  guint price_bits;  /* atomic: all that are set in any price */
  guint32 n_buckets; /* a power of two */
  List *buckets;
  List levels;    /* a heap of the costs whose buckets are in use */
  gint64 cost;    /* whose turn it is, or −1 */
  List ties;      /* a heap of the cells of that cost that are not in its bucket */
  guint64 *exits; /* a bit for each cell */
} Search;

static inline void
rise (List *heap, guint32 i, guint64 item)
{
  for (; i > 0 && item < heap->items[(i - 1) / 2]; i = (i - 1) / 2)
    heap->items[i] = heap->items[(i - 1) / 2];
  heap->items[i] = item;
}

static inline void
append (List *list, guint64 item)
{
  if (list->n == list->room) {
    list->room = 2 * list->room + 8;
    list->items = g_renew (guint64, list->items, list->room);
  }
  list->items[list->n++] = item;
}

static inline void
push (List *heap, guint64 item)
{
  append (heap, item);
  rise (heap, heap->n - 1, item);
}

/* The gap sinks to the bottom without a branch to guess, and the last item rises from there. */
static inline guint64
pop (List *heap)
{
  guint64 *items = heap->items, least = items[0];
  guint32 n = --heap->n, gap = 0;

  for (guint32 child = 1; child < n; gap = child, child = 2 * gap + 1) {
    child += items[child + 1] < items[child];
    items[gap] = items[child];
  }
  rise (heap, gap, items[n]);
  return least;
}

static void
lay_pages (gpointer data, guint32 first_page, guint32 end_page)
{
  Search *self = data;
  guint bits = 0;
  g_autofree guint16 *prices = g_new (guint16, GW_PAGE_CELLS);

  for (guint32 page = first_page; page < end_page; page++) {
    guint32 first = page * GW_PAGE_CELLS,
            n = MIN (gw_grid_count_cells (self->grid) - first, GW_PAGE_CELLS);

    self->get_prices (self->data, first, n, prices);
    for (guint32 i = 0; i < n; i++) {
      self->costs->cells[first + i] =
        gw_grid_is_wall (self->grid, first + i) ? WALL : ~(gint64) prices[i];
      bits |= prices[i];
    }
  }
  g_atomic_int_or (&self->price_bits, bits);
}

/* A grid has few different steps, which are numbered as they turn up. */
static inline guint
number_step (GwCosts *costs, guint32 step)
{
  for (guint i = 0; i < costs->n_steps; i++)
    if (costs->steps[i] == step)
      return i;
  costs->steps[costs->n_steps] = step;
  return costs->n_steps++;
}

static inline gboolean
is_new (const GwCosts *costs, guint32 cell)
{
  return (guint64) ~costs->cells[cell] <= G_MAXUINT16;
}

G_ALWAYS_INLINE static inline void
prefetch_around (const Search *self, guint32 cell)
{
  guint32 columns = self->grid->columns, last = gw_grid_count_cells (self->grid) - 1;

  __builtin_prefetch (self->costs->cells + cell);
  __builtin_prefetch (self->costs->cells + cell - MIN (columns, cell));
  __builtin_prefetch (self->costs->cells + MIN (cell + columns, last));
}

static inline void
reach (Search *self, guint32 cell, guint32 from, gint64 cost)
{
  List *bucket = self->buckets + (cost & (self->n_buckets - 1));

  self->costs->cells[cell] = cost << GW_COSTS_STEP_BITS | number_step (self->costs, cell - from);
  if (cost == self->cost) {
    push (&self->ties, cell);
    return;
  }
  if (bucket->n == 0)
    push (&self->levels, cost);
  append (bucket, cell);
}

static inline void
visit (Search *self, guint32 cell)
{
  GwCosts *costs = self->costs;
  guint32 around[GW_MAX_NEIGHBOURS];
  guint n = gw_grid_list_neighbours (self->grid, cell, around), n_new = 0;

  if (costs->exit == GW_NONE && (self->exits[cell / 64] >> cell % 64 & 1))
    costs->exit = cell;
  /* Which are new is hard to guess, so they are sifted without a branch. */
  for (guint i = 0; i < n; i++) {
    around[n_new] = around[i];
    n_new += is_new (costs, around[i]);
  }
  for (guint i = 0; i < n_new; i++)
    reach (self, around[i], cell, self->cost + ~costs->cells[around[i]]);
}

static gboolean
empty_bucket (Search *self, GCancellable *cancellable)
{
  List *bucket = self->buckets + (self->cost & (self->n_buckets - 1)), *ties = &self->ties;
  const guint64 *cells = bucket->items;

  while (bucket->n > 0 && bucket->n < MIN_SORTED) {
    prefetch_around (self, cells[--bucket->n]);
    push (ties, cells[bucket->n]);
  }

  g_autofree guint32 *order = bucket->n > 0 ? gw_sort_order (cells, bucket->n) : NULL;
  for (guint32 next = 0, n = bucket->n; next < n || ties->n > 0;) {
    gboolean takes_tie = next == n || (ties->n > 0 && ties->items[0] < cells[order[next]]);

    if (gw_should_stop (cancellable, self->costs->n_reached++))
      return FALSE;
    if (next + FETCH_AHEAD < n)
      prefetch_around (self, cells[order[next + FETCH_AHEAD]]);
    visit (self, takes_tie ? pop (ties) : cells[order[next++]]);
  }
  bucket->n = 0;
  self->costs->dearest = self->cost;
  return TRUE;
}

static void
search_clear (Search *self)
{
  for (guint i = 0; i < self->n_buckets; i++)
    g_free (self->buckets[i].items);
  g_free (self->buckets);
  g_free (self->levels.items);
  g_free (self->ties.items);
  g_free (self->exits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

GwCosts *
gw_costs_find (const GwGrid *grid, GwPriceFunc get_prices, gconstpointer data, GwCells starts,
               GwCells exits, GCancellable *cancellable)
{
  guint32 n_cells = gw_grid_count_cells (grid);
  g_autoptr (GwCosts) costs =
    GW_NEW (GwCosts, .exit = GW_NONE, .cells = gw_system_alloc_large (n_cells * sizeof (gint64)));
  g_auto (Search) self = { costs, grid,       get_prices,
                           data,  .cost = -1, .exits = g_new0 (guint64, n_cells / 64 + 1) };

  if (!gw_parallel_for (lay_pages, &self, (n_cells + GW_PAGE_CELLS - 1) / GW_PAGE_CELLS,
                        PAGES_PER_BATCH, cancellable))
    return NULL;
  self.n_buckets = 1 << g_bit_storage (self.price_bits);
  self.buckets = g_new0 (List, self.n_buckets);
  for (guint32 i = 0; i < exits.n; i++)
    self.exits[exits.cells[i] / 64] |= (guint64) 1 << exits.cells[i] % 64;
  for (guint32 i = 0; i < starts.n; i++)
    if (is_new (costs, starts.cells[i]))
      reach (&self, starts.cells[i], starts.cells[i], 0);
  while (self.levels.n > 0) {
    self.cost = (gint64) pop (&self.levels);
    if (!empty_bucket (&self, cancellable))
      return NULL;
  }
  return g_steal_pointer (&costs);
}

void
gw_costs_free (GwCosts *costs)
{
  g_free (costs->cells);
  g_free (costs);
}

GwCells
gw_costs_trace (const GwCosts *costs, guint32 cell, guint32 max_moves)
{
  g_autoptr (GArray) backwards = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 step = 1; step != 0; cell -= step) {
    if (costs->cells[cell] < 0 || backwards->len > max_moves)
      return (GwCells){ 0 };
    g_array_append_val (backwards, cell);
    step = costs->steps[costs->cells[cell] % (1 << GW_COSTS_STEP_BITS)];
  }

  guint32 n = backwards->len, *way = g_new (guint32, n);
  for (guint32 i = 0; i < n; i++)
    way[i] = g_array_index (backwards, guint32, n - 1 - i);
  return (GwCells){ way, n };
}
