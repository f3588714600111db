/* The one wall whose breaking shortens the way out the most. */
#pragma once

#include "solver/grid/flood.h"

typedef struct {
  GwGrid grid; /* borrowed */
  GwFlood *from_starts, *from_exits;
  guint32 moves;    /* out of the maze as it stands; GW_NONE if there is no way */
  guint32 wall;     /* the best, the first on a tie; GW_NONE if none shortens anything */
  guint32 n_useful; /* how many walls do */
  guint32 baseline; /* what savings are measured from: @moves, else one more than the worst wall */
} GwWallBreak;

/* A way through a wall is the way to it from a start and on to an exit, so two floods weigh every
 * wall. A start or an exit on a wall can be broken too.
 * O(cells); safe on any thread. Returns NULL only when @cancellable fires. */
GwWallBreak *gw_wall_break_find (const GwGrid *grid, GwCells starts, GwCells exits,
                                 GCancellable *cancellable);
void gw_wall_break_free (GwWallBreak *wall_break);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWallBreak, gw_wall_break_free)

/* The moves of the shortest way that breaks @wall, or GW_NONE. O(1). */
guint32 gw_wall_break_measure (const GwWallBreak *wall_break, guint32 wall);

/* How much shorter that is than the baseline; 0 if breaking @wall is of no use. */
static inline guint32
gw_wall_break_count_saved (const GwWallBreak *wall_break, guint32 wall)
{
  return wall_break->baseline -
         MIN (gw_wall_break_measure (wall_break, wall), wall_break->baseline);
}
