/* The ways to flood a maze, for flood.c and for the tests that hold them against each other. */
#pragma once

#include "solver/grid/flood.h"
#include "solver/grid/tile.h"

/* The cells that one thread takes at a time: enough to pay for starting it. */
#define GW_FLOOD_BATCH (1 << 20)

/* Each of these fills in all of @flood, whose moves are allocated but may hold anything. It returns
 * FALSE when @cancellable fires. */

/* In the order of gw_search_new (), but tuned for mazes that do not fit the cache. */
gboolean gw_flood_fill_by_queue (GwFlood *flood, const GwGrid *grid, GwCells starts, guint32 *order,
                                 GCancellable *cancellable);

/* A tile at a time, in a plain grid. Also returns FALSE, having given up, once the tiles
 * that it has reached cost more than @patience visits each. */
gboolean gw_flood_fill_by_tiles (GwFlood *flood, const GwGrid *grid, GwCells starts,
                                 const GwTileKernel *kernel, guint32 patience,
                                 GCancellable *cancellable);

/* A bit for each of the @n cells from @cell on, set if it is open. @n is from 1 to 64. */
static inline guint64
gw_flood_read_open (const GwGrid *grid, guint32 cell, guint n)
{
  guint32 last = cell + n - 1;
  guint64 low = grid->pages[cell / GW_PAGE_CELLS]->walls[cell % GW_PAGE_CELLS / 64],
          high = grid->pages[last / GW_PAGE_CELLS]->walls[last % GW_PAGE_CELLS / 64];

  return ~(low >> cell % 64 | high << (63 - cell % 64) << 1) & G_MAXUINT64 >> (64 - n);
}
