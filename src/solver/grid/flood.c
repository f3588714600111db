#include "solver/grid/flood.h"

#include "base/system.h"
#include "solver/grid/flood-private.h"

/* Up to here a maze is flooded in microseconds by any method. */
#define MAX_PLAIN_CELLS 1024

/* In a narrower maze too much of the tiles lies outside. */
#define MIN_TILED_SIDE 32

/* The cost of a tile, in visits, at which the queue becomes faster. */
#define AVX2_PATIENCE 6
#define PORTABLE_PATIENCE 3

#define TRACE_AHEAD 6 /* rows */

static void
dry (GwFlood *self, const GwGrid *grid)
{
  self->n_open = 0;
  for (guint32 cell = 0; cell < gw_grid_count_cells (grid); cell++) {
    gboolean wall = gw_grid_is_wall (grid, cell);

    self->moves[cell] = wall ? GW_MOVES_WALL : GW_MOVES_UNREACHED;
    self->n_open += !wall;
  }
}

gboolean
gw_flood_fill_plainly (GwFlood *flood, const GwGrid *grid, GwCells starts, guint32 *order,
                       GCancellable *cancellable)
{
  g_autofree guint32 *scratch = order == NULL ? g_new (guint32, gw_grid_count_cells (grid)) : NULL;
  guint32 *queue = order != NULL ? order : scratch, tail = 0;
  gint32 *moves = flood->moves;

  dry (flood, grid);
  for (guint32 i = 0; i < starts.n; i++) {
    if (moves[starts.cells[i]] == GW_MOVES_UNREACHED) {
      moves[starts.cells[i]] = 0;
      queue[tail++] = starts.cells[i];
    }
  }
  for (guint32 head = 0; head < tail; head++) {
    guint32 cell = queue[head], neighbours[GW_MAX_NEIGHBOURS];
    guint n = gw_grid_list_neighbours (grid, cell, neighbours);

    if (gw_should_stop (cancellable, head))
      return FALSE;
    for (guint i = 0; i < n; i++) {
      if (moves[neighbours[i]] == GW_MOVES_UNREACHED) {
        moves[neighbours[i]] = moves[cell] + 1;
        queue[tail++] = neighbours[i];
      }
    }
  }
  flood->n_reached = tail;
  flood->farthest = tail > 0 ? moves[queue[tail - 1]] : 0;
  return TRUE;
}

/* Whether tiles pay shows only on the way, so they are tried, and give up early if they do not. */
static gboolean
try_tiles (GwFlood *self, const GwGrid *grid, GwCells starts, GCancellable *cancellable)
{
  const GwTileKernel *avx2 = gw_tile_get_avx2 ();

  return !grid->diagonal && MIN (grid->rows, grid->columns) >= MIN_TILED_SIDE &&
         gw_flood_fill_by_tiles (self, grid, starts, avx2 != NULL ? avx2 : &gw_tile_portable,
                                 avx2 != NULL ? AVX2_PATIENCE : PORTABLE_PATIENCE, cancellable);
}

static gboolean
fill (GwFlood *self, const GwGrid *grid, GwCells starts, guint32 *order, GCancellable *cancellable)
{
  if (gw_grid_count_cells (grid) <= MAX_PLAIN_CELLS)
    return gw_flood_fill_plainly (self, grid, starts, order, cancellable);
  return (order == NULL && try_tiles (self, grid, starts, cancellable)) ||
         gw_flood_fill_by_queue (self, grid, starts, order, cancellable);
}

GwFlood *
gw_flood_new (const GwGrid *grid, GwCells starts, guint32 *order, GCancellable *cancellable)
{
  g_autoptr (GwFlood) self = g_new0 (GwFlood, 1);

  self->moves = gw_system_alloc_large (gw_grid_count_cells (grid) * sizeof *self->moves);
  return fill (self, grid, starts, order, cancellable) ? g_steal_pointer (&self) : NULL;
}

void
gw_flood_free (GwFlood *flood)
{
  g_free (flood->moves);
  g_free (flood);
}

guint32
gw_flood_find_nearest (const GwFlood *flood, GwCells exits)
{
  guint32 best = GW_NONE;

  for (guint32 i = 0; i < exits.n; i++) {
    gint32 moves = flood->moves[exits.cells[i]];

    if (moves >= 0 && (best == GW_NONE || moves < flood->moves[best]))
      best = exits.cells[i];
  }
  return best;
}

static guint32
step_back (const gint32 *moves, const GwGrid *grid, guint32 cell, gint32 wanted)
{
  guint32 neighbours[GW_MAX_NEIGHBOURS];
  guint n = gw_grid_list_neighbours (grid, cell, neighbours);

  for (guint i = 0; i < n; i++)
    if (moves[neighbours[i]] == wanted)
      return neighbours[i];
  g_return_val_if_reached (cell);
}

/* The same for a cell with TRACE_AHEAD rows above and below it, and no diagonal moves. */
static inline guint32
step_back_inside (const gint32 *moves, guint32 columns, guint32 cell, gint32 wanted)
{
  __builtin_prefetch (moves + cell - TRACE_AHEAD * columns);
  __builtin_prefetch (moves + cell + TRACE_AHEAD * columns);
  if (moves[cell - columns] == wanted)
    return cell - columns;
  if (moves[cell + columns] == wanted)
    return cell + columns;
  return moves[cell - 1] == wanted && cell % columns > 0 ? cell - 1 : cell + 1;
}

guint32 *
gw_flood_trace (const GwFlood *flood, const GwGrid *grid, guint32 cell)
{
  g_return_val_if_fail (grid->columns > 0 && flood->moves[cell] >= 0, NULL);

  guint32 length = flood->moves[cell], columns = grid->columns, margin = TRACE_AHEAD * columns;
  guint32 end = grid->diagonal ? 0 : (grid->rows - MIN (grid->rows, TRACE_AHEAD)) * columns;
  guint32 *path = gw_system_alloc_large ((length + 1) * sizeof *path);

  path[length] = cell;
  for (gint32 moves = (gint32) length - 1; moves >= 0; moves--) {
    cell = cell >= margin && cell < end ? step_back_inside (flood->moves, columns, cell, moves)
                                        : step_back (flood->moves, grid, cell, moves);
    path[moves] = cell;
  }
  return path;
}
