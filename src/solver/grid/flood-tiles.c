/* Floods a tile at a time. A visit spreads the flood through a whole tile, and calls for a visit to
 * each neighbour that it can improve. Visits are made in rounds, nearest to the starts first, so
 * that few have to be made again.
 *
 * The flood only ever works within 254 moves of its front, so a byte holds a cell: its moves above
 * a base that rises with the front. A tile is written out before its base rises, and at the end. */
#include "base/parallel-for.h"
#include "base/system.h"
#include "solver/grid/flood-private.h"

#define SIDE GW_TILE_SIDE

#define MOVES_PER_ROUND 8
#define MOVES_PER_BASE 128
#define N_ROUNDS (256 / MOVES_PER_ROUND) /* that can be called for at once */

/* So many tiles are taken on trust: a flood may well begin in a winding corner. */
#define GRACE 512

/* Many rounds mean a narrow front, which suits the queue, so each counts as this many visits. */
#define ROUND_COST 12

#define PREFETCH_AHEAD 4
#define CELLS_PER_PAGE 1024

typedef enum {
  UNVISITED,
  VISITED,
  WRITTEN
} Stage;

typedef struct {
  gint32 base : 30;
  guint stage : 2;
  guint32 due; /* the round of its next visit, or GW_NONE */
} Status;

typedef struct {
  guint32 *tiles; /* some may have had their visit earlier */
  guint32 n, room;
} Round;

/* What one row of tiles holds. */
typedef struct {
  guint32 n_open, n_dry;
  gint32 farthest;
} Tally;

typedef struct {
  const GwGrid *grid;
  const GwTileKernel *kernel;
  gint32 *moves;
  guint32 rows, columns; /* of tiles */
  guint32 stride;        /* closed tiles lie above, below, and between the ends of two rows */
  GwTile *tiles;
  Status *statuses; /* these lie after the tiles, in their block */
  Tally *tallies;
  Round rounds[N_ROUNDS];
  guint32 n_calls; /* in all the rounds */
  guint64 n_visits, n_visited;
} Tiling;

static guint32
find_tile (const Tiling *self, guint32 row, guint32 column)
{
  return (row + 1) * self->stride + column;
}

static void
close_tiles (Tiling *self, guint32 first, guint32 n)
{
  memset (self->tiles + first, GW_TILE_CLOSED, n * sizeof (GwTile));
  for (guint32 i = 0; i < n; i++)
    self->statuses[first + i] = (Status){ -1, UNVISITED, GW_NONE };
}

static void
tiling_init (Tiling *self)
{
  self->rows = (self->grid->rows + SIDE - 1) / SIDE;
  self->columns = (self->grid->columns + SIDE - 1) / SIDE;
  self->stride = self->columns + 1;

  gsize n_tiles = (self->rows + 2) * self->stride;
  gsize size = n_tiles * (sizeof (GwTile) + sizeof (Status));

  self->tiles = gw_system_prefer_huge_pages (g_aligned_alloc (1, size, sizeof (GwTile)), size);
  self->statuses = (Status *) (self->tiles + n_tiles);
  self->tallies = g_new0 (Tally, self->rows);
  close_tiles (self, 0, self->stride);
  close_tiles (self, find_tile (self, self->rows, 0), self->stride);
}

static void
tiling_clear (Tiling *self)
{
  for (guint i = 0; i < N_ROUNDS; i++)
    g_free (self->rounds[i].tiles);
  g_free (self->tallies);
  g_aligned_free (self->tiles);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tiling, tiling_clear)

/* A dry cell for each bit of @open and a closed one for each other, in the order of memory. */
static inline guint64
spell_cells (guint8 open)
{
  const guint64 ones = 0x0101010101010101;
  guint64 own_bits = open * ones & GUINT64_TO_LE (0x8040201008040201);

  return ((own_bits + 0x7f * ones) >> 7 & ones) * GW_TILE_DRY;
}

/* Opens the cells of one @line of the maze in its tiles. Returns how many. */
static guint32
open_line (const Tiling *self, guint32 line)
{
  GwTile *tile = self->tiles + find_tile (self, line / SIDE, 0);
  guint32 columns = self->grid->columns, n_open = 0;

  for (guint32 column = 0; column < columns; column += 64) {
    guint n = MIN (columns - column, 64);
    guint64 open = gw_flood_read_open (self->grid, line * columns + column, n);

    n_open += __builtin_popcountll (open);
    for (guint i = 0; i < n; i += SIDE, tile++)
      memcpy (tile->cells + line % SIDE * SIDE, &(guint64){ spell_cells (open >> i) }, SIDE);
  }
  return n_open;
}

static void
lay_rows (gpointer data, guint32 first, guint32 end)
{
  Tiling *self = data;

  for (guint32 row = first; row < end; row++) {
    close_tiles (self, find_tile (self, row, 0), self->stride);
    for (guint32 line = row * SIDE; line < MIN ((row + 1) * SIDE, self->grid->rows); line++)
      self->tallies[row].n_open += open_line (self, line);
  }

  /* The system clears each page when it is first touched: better now, on all the threads. */
  guint32 end_cell = MIN (end * SIDE, self->grid->rows) * self->grid->columns;
  for (guint32 cell = first * SIDE * self->grid->columns; cell < end_cell; cell += CELLS_PER_PAGE)
    self->moves[cell] = 0;
}

/* Like the kernel's write, for a tile of which only @height by @width cells lie in the maze. */
static void
write_part (const GwTile *tile, gint32 base, gboolean first, gint32 *moves, gsize columns,
            guint height, guint width)
{
  for (guint i = 0; i < height * width; i++) {
    guint8 cell = tile->cells[i / width * GW_TILE_SIDE + i % width];
    gint32 *out = &moves[i / width * columns + i % width];

    if (cell != GW_TILE_CLOSED)
      *out = cell == GW_TILE_DRY ? GW_MOVES_UNREACHED : base + cell;
    else if (first)
      *out = GW_MOVES_WALL;
  }
}

static void
write_tile (const Tiling *self, guint32 row, guint32 column)
{
  guint32 tile = find_tile (self, row, column), columns = self->grid->columns;
  guint32 height = self->grid->rows - row * SIDE, width = columns - column * SIDE;
  gint32 *moves = self->moves + (row * columns + column) * SIDE;
  Status status = self->statuses[tile];

  if (height >= SIDE && width >= SIDE)
    self->kernel->write (self->tiles + tile, status.base, status.stage != WRITTEN, moves, columns);
  else
    write_part (self->tiles + tile, status.base, status.stage != WRITTEN, moves, columns,
                MIN (height, SIDE), MIN (width, SIDE));
}

static void
tally_tile (Tally *tally, const GwTile *tile, gint32 base)
{
  guint8 n_dry = 0, beyond = 0;

  /* Adding one takes a dry cell round to zero. */
  for (guint i = 0; i < GW_TILE_CELLS; i++) {
    guint8 next = tile->cells[i] + 1;

    n_dry += next == 0;
    beyond = MAX (beyond, next);
  }
  tally->n_dry += n_dry;
  tally->farthest = MAX (tally->farthest, base + beyond - 1);
}

static void
write_rows (gpointer data, guint32 first, guint32 end)
{
  Tiling *self = data;

  for (guint32 row = first; row < end; row++) {
    for (guint32 column = 0; column < self->columns; column++) {
      guint32 tile = find_tile (self, row, column);

      write_tile (self, row, column);
      tally_tile (self->tallies + row, self->tiles + tile, self->statuses[tile].base);
    }
  }
}

/* Asks for a visit to @tile by the time that the front is @moves from the starts. */
static inline void
call_at (Tiling *self, guint32 tile, guint32 moves)
{
  guint32 due = moves / MOVES_PER_ROUND;
  Round *round = self->rounds + due % N_ROUNDS;

  if (due >= self->statuses[tile].due)
    return;
  if (round->n == round->room) {
    round->room = 2 * round->room + 64;
    round->tiles = g_renew (guint32, round->tiles, round->room);
  }
  round->tiles[round->n++] = tile;
  self->statuses[tile].due = due;
  self->n_calls++;
}

static void
place_start (Tiling *self, guint32 start)
{
  guint32 row = start / self->grid->columns, column = start % self->grid->columns;
  guint32 tile = find_tile (self, row / SIDE, column / SIDE);
  guint8 *cell = self->tiles[tile].cells + row % SIDE * SIDE + column % SIDE;

  if (*cell == GW_TILE_DRY) {
    *cell = 1; /* the first base is −1 */
    call_at (self, tile, 0);
  }
}

/* Which calls count is hard to guess, so they are sifted without a branch. */
static inline void
pass_on_calls (Tiling *self, const guint32 *places, const guint8 *calls, gint32 base)
{
  guint urgent = 0;

#pragma GCC unroll 5
  for (guint i = 0; i < GW_TILE_N_PLACES; i++) {
    guint32 due = (guint32) (base + calls[i]) / MOVES_PER_ROUND;

    urgent |= ((calls[i] != GW_TILE_DRY) & (due < self->statuses[places[i]].due)) << i;
  }
  for (; urgent != 0; urgent &= urgent - 1) {
    guint i = __builtin_ctz (urgent);

    call_at (self, places[i], base + calls[i]);
  }
}

static inline void
visit (Tiling *self, guint32 tile, gint32 base)
{
  const guint32 places[] = { tile - self->stride, tile + self->stride, tile - 1, tile + 1, tile };
  guint8 lags[GW_TILE_N_PLACES], calls[GW_TILE_N_PLACES];
  Status *status = self->statuses + tile;
  Stage stage = status->stage;

#pragma GCC unroll 5
  for (guint i = 0; i < GW_TILE_N_PLACES; i++)
    lags[i] = MIN (base - self->statuses[places[i]].base, G_MAXUINT8);
  if (stage == UNVISITED) {
    stage = VISITED;
    self->n_visited++;
  } else if (status->base != base) {
    write_tile (self, tile / self->stride - 1, tile % self->stride);
    stage = WRITTEN;
  }
  *status = (Status){ base, stage, GW_NONE };
  self->n_visits++;
  self->kernel->relax (self->tiles + tile, self->stride, lags, calls);
  pass_on_calls (self, places, calls, base);
}

/* Unless it is inlined, GCC finds that it has no effect and drops it. */
G_ALWAYS_INLINE static inline void
prefetch_around (const Tiling *self, guint32 tile)
{
  __builtin_prefetch (self->tiles + tile - self->stride);
  __builtin_prefetch (self->tiles + tile + self->stride);
  __builtin_prefetch (self->tiles + tile - 1);
  __builtin_prefetch (self->tiles + tile + 1);
  __builtin_prefetch (self->statuses + tile - self->stride);
  __builtin_prefetch (self->statuses + tile + self->stride);
}

static gboolean
make_round (Tiling *self, guint32 now, GCancellable *cancellable)
{
  Round *round = self->rounds + now % N_ROUNDS;
  gint32 base = (gint32) (now * MOVES_PER_ROUND / MOVES_PER_BASE * MOVES_PER_BASE) - 1;

  for (guint32 i = 0; i < round->n; i++) {
    if (i + PREFETCH_AHEAD < round->n)
      prefetch_around (self, round->tiles[i + PREFETCH_AHEAD]);
    if (self->statuses[round->tiles[i]].due != now)
      continue;
    if (gw_should_stop (cancellable, self->n_visits))
      return FALSE;
    visit (self, round->tiles[i], base);
  }
  self->n_calls -= round->n;
  round->n = 0;
  return TRUE;
}

gboolean
gw_flood_fill_by_tiles (GwFlood *flood, const GwGrid *grid, GwCells starts,
                        const GwTileKernel *kernel, guint32 patience, GCancellable *cancellable)
{
  g_auto (Tiling) self = { .grid = grid, .kernel = kernel, .moves = flood->moves };
  guint32 batch = GW_FLOOD_BATCH / SIDE / grid->columns + 1;

  tiling_init (&self);
  if (!gw_parallel_for (lay_rows, &self, self.rows, batch, cancellable))
    return FALSE;
  for (guint32 i = 0; i < starts.n; i++)
    place_start (&self, starts.cells[i]);
  for (guint32 now = 0; self.n_calls > 0; now++)
    if (!make_round (&self, now, cancellable) ||
        self.n_visits + (guint64) now * ROUND_COST > patience * (self.n_visited + GRACE))
      return FALSE;
  if (!gw_parallel_for (write_rows, &self, self.rows, batch, cancellable))
    return FALSE;
  flood->n_open = flood->n_reached = flood->farthest = 0;
  for (const Tally *tally = self.tallies; tally < self.tallies + self.rows; tally++) {
    flood->n_open += tally->n_open;
    flood->n_reached += tally->n_open - tally->n_dry;
    flood->farthest = MAX (flood->farthest, (guint32) tally->farthest);
  }
  return TRUE;
}
