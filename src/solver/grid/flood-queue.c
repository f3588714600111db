/* The search by queue, tuned for grids: a queue that stays in the cache, and cells fetched ahead of
 * need. */
#include "base/parallel-for.h"
#include "solver/grid/flood-private.h"

/* Cells taken from the queue before its width is looked at again. */
#define STRETCH 512

#define MAX_NARROW 64 /* cells in the queue */
#define MARGIN 4      /* how far from a cell memory is fetched, in rows or columns */

typedef struct {
  GwGrid grid;
  gint32 *moves;
  gint n_open;      /* atomic */
  guint32 n_inside; /* cells in the rows between the margins */
  guint32 *queue;
  guint32 head, tail;
} Search;

/* The steps to those of the four neighbours that are still dry. */
typedef struct {
  guint32 steps[4];
  guint32 n;
} Fork;

static void
dry_cells (gpointer data, guint32 first, guint32 end)
{
  Search *search = data;
  gint32 fours[16][4];
  guint32 n_open = 0;

  for (guint i = 0; i < 16 * 4; i++)
    fours[i / 4][i % 4] = i / 4 >> i % 4 & 1 ? GW_MOVES_UNREACHED : GW_MOVES_WALL;
  for (guint32 cell = first; cell < end; cell += 64) {
    guint n = MIN (end - cell, 64), i = 0;
    guint64 open = gw_flood_read_open (&search->grid, cell, n);
    gint32 *moves = search->moves + cell;

    n_open += __builtin_popcountll (open);
    for (; i + 4 <= n; i += 4, open >>= 4)
      memcpy (moves + i, fours[open % 16], sizeof *fours);
    memcpy (moves + i, fours[open % 16], (n - i) * sizeof *moves);
  }
  g_atomic_int_add (&search->n_open, n_open);
}

static inline void
reach (Search *search, guint32 cell, gint32 moves)
{
  if (search->moves[cell] == GW_MOVES_UNREACHED) {
    search->moves[cell] = moves;
    search->queue[search->tail++] = cell;
  }
}

static inline void
spread_anywhere (Search *search, guint32 cell)
{
  guint32 neighbours[GW_MAX_NEIGHBOURS];
  guint n = gw_grid_list_neighbours (&search->grid, cell, neighbours);

  for (guint i = 0; i < n; i++)
    reach (search, neighbours[i], search->moves[cell] + 1);
}

/* Whether @cell has just four neighbours, and is far enough from the top and the bottom that
 * prefetches stay in the maze. */
static inline gboolean
is_inside (const Search *search, guint32 cell)
{
  guint32 columns = search->grid.columns;

  return cell - MARGIN * columns < search->n_inside && (cell + 1) % columns > 1;
}

/* For a front that is wide, or that has no choice of ways. */
static void
spread_broadly (Search *shared)
{
  Search search = *shared; /* a copy can live in registers */
  gssize down = search.grid.columns;

  for (guint n = 0; n < STRETCH && search.head < search.tail; n++) {
    guint32 cell = search.queue[search.head++];
    gint32 *here = search.moves + cell, next = *here + 1;

    if (!is_inside (&search, cell)) {
      spread_anywhere (&search, cell);
      continue;
    }
    __builtin_prefetch (here - 2 * down);
    __builtin_prefetch (here + 2 * down);
    reach (&search, cell - down, next);
    reach (&search, cell + down, next);
    reach (&search, cell - 1, next);
    reach (&search, cell + 1, next);
  }
  *shared = search;
}

/* Gives a cell its @moves if it has none yet, without a branch. Returns 1 if so, or else 0. */
static inline guint
claim (gint32 *cell, gint32 moves)
{
  gint32 dry = *cell == GW_MOVES_UNREACHED;

  *cell += (moves - GW_MOVES_UNREACHED) & -dry;
  return dry;
}

/* For a few winding corridors. The processor would guess wrong at every turn, so the ways on are
 * looked up instead; and the next cell comes soon, so memory is fetched from further around. */
static void
spread_narrowly (Search *shared, const Fork *forks)
{
  Search search = *shared;
  gssize down = search.grid.columns;

  for (guint n = 0; n < STRETCH && search.head < search.tail; n++) {
    guint32 cell = search.queue[search.head++];
    gint32 *here = search.moves + cell, next = *here + 1;

    if (G_UNLIKELY (!is_inside (&search, cell))) {
      spread_anywhere (&search, cell);
      continue;
    }
    __builtin_prefetch (here - MARGIN * down);
    __builtin_prefetch (here - down - MARGIN);
    __builtin_prefetch (here - down + MARGIN);
    __builtin_prefetch (here + down - MARGIN);
    __builtin_prefetch (here + down + MARGIN);
    __builtin_prefetch (here + MARGIN * down);

    guint ways = claim (here - down, next);
    ways |= claim (here + down, next) << 1;
    ways |= claim (here - 1, next) << 2;
    ways |= claim (here + 1, next) << 3;

    Fork fork = forks[ways];
    for (guint i = 0; i < 4; i++)
      search.queue[search.tail + (gsize) i] = cell + fork.steps[i];
    search.tail += fork.n;
  }
  *shared = search;
}

static void
list_forks (Fork *forks, guint32 columns)
{
  const guint32 steps[] = { -columns, columns, -1, 1 };

  for (guint ways = 0; ways < 16; ways++) {
    forks[ways] = (Fork){ 0 };
    for (guint i = 0; i < 4; i++)
      if (ways >> i & 1)
        forks[ways].steps[forks[ways].n++] = steps[i];
  }
}

static gboolean
is_narrow (const Search *search)
{
  guint32 waiting = search->tail - search->head;

  /* spread_narrowly() writes four places of the queue whatever it finds. */
  return waiting > 1 && waiting <= MAX_NARROW &&
         search->tail + 4 * STRETCH <= (guint32) search->n_open;
}

/* Moves the queue back to the beginning of its room, most of which is then never touched. */
static void
rewind_queue (Search *search)
{
  search->tail -= search->head;
  memmove (search->queue, search->queue + search->head, search->tail * sizeof *search->queue);
  search->head = 0;
}

gboolean
gw_flood_fill_by_queue (GwFlood *flood, const GwGrid *grid, GwCells starts, guint32 *order,
                        GCancellable *cancellable)
{
  Search search = { .grid = *grid, .moves = flood->moves };
  Fork forks[16];

  if (!gw_parallel_for (dry_cells, &search, gw_grid_count_cells (grid), GW_FLOOD_BATCH,
                        cancellable))
    return FALSE;

  g_autofree guint32 *scratch = order == NULL ? g_new (guint32, search.n_open + 1) : NULL;
  search.queue = order != NULL ? order : scratch;
  if (gw_grid_is_plain (grid) && grid->rows > 2 * MARGIN)
    search.n_inside = (grid->rows - 2 * MARGIN) * grid->columns;
  list_forks (forks, grid->columns);
  flood->n_open = search.n_open;
  flood->n_reached = flood->farthest = 0;
  for (guint32 i = 0; i < starts.n; i++)
    reach (&search, starts.cells[i], 0);
  while (search.head < search.tail) {
    guint32 head = search.head;

    if (g_cancellable_is_cancelled (cancellable))
      return FALSE;
    if (is_narrow (&search))
      spread_narrowly (&search, forks);
    else
      spread_broadly (&search);
    flood->n_reached += search.head - head;
    flood->farthest = flood->moves[search.queue[search.head - 1]];
    if (order == NULL && search.head >= (search.tail - search.head) / 8)
      rewind_queue (&search);
  }
  return TRUE;
}
