/* The ways to flood a maze and to repair a flood, for each other and for their tests. */
#pragma once

#include "solver/grid/flood.h"
#include "solver/grid/tile.h"

/* The cells that one thread takes at a time: enough to pay for starting it. */
#define GW_FLOOD_BATCH (1 << 20)

/* Each of these two fills in the moves of @flood, which are allocated but may hold anything, and
 * its three totals. It returns FALSE when @cancellable fires. */

/* In the order of gw_search_new (), but tuned for mazes that do not fit the cache. */
gboolean gw_flood_fill_by_queue (GwFlood *flood, const GwGrid *grid, GwCells starts, guint32 *order,
                                 GCancellable *cancellable);

/* A tile at a time, in a plain grid. Also returns FALSE, having given up, once the tiles
 * that it has reached cost more than @patience visits each. */
gboolean gw_flood_fill_by_tiles (GwFlood *flood, const GwGrid *grid, GwCells starts,
                                 const GwTileKernel *kernel, guint32 patience,
                                 GCancellable *cancellable);

/* The first neighbour of @cell that has the @wanted moves, or GW_NONE. */
guint32 gw_flood_step_back (const GwFlood *flood, const GwGrid *grid, guint32 cell, gint32 wanted);

/* A flood in pages that is like @flood. O(pages). */
GwFlood *gw_flood_share_pages (const GwFlood *flood);

/* Lets @flood write to a @page that it may still share with its @source. TRUE if that took a copy.
 */
gboolean gw_flood_own_page (GwFlood *flood, const GwFlood *source, guint32 page);
void gw_flood_drop_pages (GwFlood *flood);

/* O(cells). */
guint32 gw_flood_find_farthest (const GwFlood *flood);

/* A bit for each of the @n cells from @cell on, set if it is open. @n is from 1 to 64. */
static inline guint64
gw_flood_read_open (const GwGrid *grid, guint32 cell, guint n)
{
  guint32 last = cell + n - 1;
  guint64 low = grid->pages[cell / GW_PAGE_CELLS]->walls[cell % GW_PAGE_CELLS / 64],
          high = grid->pages[last / GW_PAGE_CELLS]->walls[last % GW_PAGE_CELLS / 64];

  return ~(low >> cell % 64 | high << (63 - cell % 64) << 1) & G_MAXUINT64 >> (64 - n);
}
