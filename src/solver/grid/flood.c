#include "solver/grid/flood.h"

#include "base/system.h"
#include "solver/grid/flood-private.h"

/* In a narrower maze too much of the tiles lies outside. */
#define MIN_TILED_SIDE 32

/* Winding corridors bring the flood back to a tile again and again. Past this many visits to the
 * average tile, the queue is faster. */
#define PATIENCE 6

#define TRACE_AHEAD 6 /* rows */

/* Whether tiles pay shows only on the way, so they are tried, and give up early if they do not. */
static gboolean
try_tiles (GwFlood *self, const GwGrid *grid, GwCells starts, GCancellable *cancellable)
{
  const GwTileKernel *kernel = gw_tile_get_kernel ();

  return kernel != NULL && gw_grid_is_plain (grid) &&
         MIN (grid->rows, grid->columns) >= MIN_TILED_SIDE &&
         gw_flood_fill_by_tiles (self, grid, starts, kernel, PATIENCE, cancellable);
}

GwFlood *
gw_flood_new (const GwGrid *grid, GwCells starts, guint32 *order, GCancellable *cancellable)
{
  g_autoptr (GwFlood) self = g_atomic_rc_box_new0 (GwFlood);

  self->n_cells = gw_grid_count_cells (grid);
  self->moves = gw_system_alloc_large (self->n_cells * sizeof *self->moves);
  if ((order == NULL && try_tiles (self, grid, starts, cancellable)) ||
      gw_flood_fill_by_queue (self, grid, starts, order, cancellable))
    return g_steal_pointer (&self);
  return NULL;
}

static void
flood_clear (gpointer data)
{
  GwFlood *self = data;

  g_free (self->moves);
  if (self->pages != NULL)
    gw_flood_drop_pages (self);
}

void
gw_flood_unref (GwFlood *flood)
{
  g_atomic_rc_box_release_full (flood, flood_clear);
}

guint32
gw_flood_find_nearest (const GwFlood *flood, GwCells exits)
{
  guint32 best = GW_NONE;

  for (guint32 i = 0; i < exits.n; i++) {
    gint32 moves = gw_flood_get (flood, exits.cells[i]);

    if (moves >= 0 && (best == GW_NONE || moves < gw_flood_get (flood, best)))
      best = exits.cells[i];
  }
  return best;
}

guint32
gw_flood_step_back (const GwFlood *flood, const GwGrid *grid, guint32 cell, gint32 wanted)
{
  guint32 neighbours[GW_MAX_NEIGHBOURS];
  guint n = gw_grid_list_neighbours (grid, cell, neighbours);

  for (guint i = 0; i < n; i++)
    if (gw_flood_get (flood, neighbours[i]) == wanted)
      return neighbours[i];
  return GW_NONE;
}

/* The same in a whole flood of a plain grid, for a cell with TRACE_AHEAD rows above and below it.
 */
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
  g_return_val_if_fail (grid->columns > 0 && gw_flood_get (flood, cell) >= 0, NULL);

  guint32 length = gw_flood_get (flood, cell), columns = grid->columns,
          margin = TRACE_AHEAD * columns;
  guint32 end = gw_grid_is_plain (grid) && flood->moves != NULL
                  ? (grid->rows - MIN (grid->rows, TRACE_AHEAD)) * columns
                  : 0;
  guint32 *path = gw_system_alloc_large ((length + 1) * sizeof *path);

  path[length] = cell;
  for (gint32 moves = (gint32) length - 1; moves >= 0; moves--) {
    cell = cell >= margin && cell < end ? step_back_inside (flood->moves, columns, cell, moves)
                                        : gw_flood_step_back (flood, grid, cell, moves);
    path[moves] = cell;
  }
  return path;
}
