/* The one wall whose breaking shortens the way out the most. */
#pragma once

#include "solver/flood.h"

typedef struct {
  GwGrid grid; /* borrowed */
  GwFlood *from_starts, *from_exits;
  guint32 moves;    /* out of the maze as it stands; GW_NONE if there is no way */
  guint32 wall;     /* the best, the first on a tie; GW_NONE if none shortens anything */
  guint32 n_useful; /* how many walls do */
  guint32 baseline; /* what savings are measured from: @moves, else one more than the worst wall */
} GwBreach;

/* A way through a wall is the way to it from a start and on to an exit, so two floods weigh every
 * wall. A start or an exit on a wall can be broken too.
 * O(cells); safe on any thread. Returns NULL only when @cancellable fires. */
GwBreach *gw_breach_find (const GwGrid *grid, GwCells starts, GwCells exits,
                          GCancellable *cancellable);
void gw_breach_free (GwBreach *breach);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBreach, gw_breach_free)

/* The moves of the shortest way that breaks @wall, or GW_NONE. O(1). */
guint32 gw_breach_measure (const GwBreach *breach, guint32 wall);

/* How much shorter that is than the baseline; 0 if breaking @wall is of no use. */
static inline guint32
gw_breach_count_saved (const GwBreach *breach, guint32 wall)
{
  return breach->baseline - MIN (gw_breach_measure (breach, wall), breach->baseline);
}
