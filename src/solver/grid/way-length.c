/* A way is as long as the rows and columns between its ends, and two moves more for each move
 * backwards. So the search counts only those (Hadlock's algorithm): it takes all that can be
 * reached by going forwards, then allows one move backwards, and so on. It seldom sees the whole
 * maze, and needs one bit for a cell. Forwards is to the right, where an addition fills a word at
 * once. */
#include "solver/grid/way-length.h"

#include "solver/grid/flood-private.h"

#define FIRST_AND_LAST G_GUINT64_CONSTANT (0x8000000000000001)

/* Some cells of one word that the search has come to. */
typedef struct {
  gssize word;
  guint64 cells;
} Arrival;

typedef struct {
  Arrival *arrivals;
  gsize n, room;
} Stack;

/* Words of walls lie above and below the maze, and between the ends of two rows. */
static gssize
find_word (const GwGrid *grid, gssize stride, guint32 cell)
{
  return (cell / grid->columns + 1) * stride + cell % grid->columns / 64;
}

static guint64 *
copy_open_cells (const GwGrid *grid, gssize stride)
{
  guint64 *dry = g_new0 (guint64, (grid->rows + 2) * stride);

  for (guint32 row = 0; row < grid->rows; row++)
    for (guint32 column = 0; column < grid->columns; column += 64)
      dry[(row + 1) * stride + column / 64] =
        gw_flood_read_open (grid, row * grid->columns + column, MIN (grid->columns - column, 64));
  return dry;
}

/* For the few arrivals that one more can lead to. */
static inline Stack
make_room (Stack stack)
{
  if (stack.n + 4 > stack.room) {
    stack.room = 2 * stack.room + 64;
    stack.arrivals = g_renew (Arrival, stack.arrivals, stack.room);
  }
  return stack;
}

static inline Arrival
arrive (const guint64 *dry, gssize word, guint64 cells)
{
  return (Arrival){ word, cells & dry[word] };
}

/* Keeps @arrival only if it has a cell, without a branch to guess. */
static inline void
push (Stack *stack, Arrival arrival)
{
  stack->arrivals[stack->n] = arrival;
  stack->n += arrival.cells != 0 ? 1 : 0;
}

guint32
gw_grid_measure_way (const GwGrid *grid, guint32 start, guint32 exit, GCancellable *cancellable)
{
  guint32 columns = grid->columns, from = start % columns <= exit % columns ? start : exit,
          to = start + exit - from;
  gssize stride = (columns + 63) / 64 + 1, ahead = from <= to ? stride : -stride;
  guint32 moves =
    to % columns - from % columns + MAX (from, to) / columns - MIN (from, to) / columns;
  g_autofree guint64 *dry = copy_open_cells (grid, stride);
  const Arrival goal = { find_word (grid, stride, to), (guint64) 1 << to % columns % 64 };
  Stack now = make_room ((Stack){ 0 }), later = { 0 };
  gboolean is_found = FALSE;

  now.arrivals[now.n++] =
    (Arrival){ find_word (grid, stride, from), (guint64) 1 << from % columns % 64 };
  for (gsize round = 0; now.n > 0 && !gw_should_stop (cancellable, round); round++) {
    Arrival here = now.arrivals[--now.n];
    guint64 open = dry[here.word], first = here.cells & open,
            wet = (((open + first) ^ open) | first) & open;

    if (here.word == goal.word && (wet & goal.cells) != 0) {
      is_found = TRUE;
      break;
    }

    /* Reading before any push is faster: where a push writes is known late. */
    Arrival on = arrive (dry, here.word + ahead, wet), back = arrive (dry, here.word - ahead, wet);
    dry[here.word] = open ^ wet;
    now = make_room (now);
    later = make_room (later);
    if (G_UNLIKELY (wet & FIRST_AND_LAST)) {
      push (&now, arrive (dry, here.word + 1, wet >> 63));
      push (&later, arrive (dry, here.word - 1, wet << 63));
    }
    push (&now, on);
    push (&later, back);
    push (&later, (Arrival){ here.word, wet >> 1 & open & ~wet });
    if (now.n == 0) {
      Stack empty = now;

      now = later;
      later = empty;
      moves += 2;
    }
  }
  g_free (now.arrivals);
  g_free (later.arrivals);
  return is_found ? moves : GW_NONE;
}
