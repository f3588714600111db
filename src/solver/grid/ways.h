/* All the shortest ways out of a maze. */
#pragma once

#include "solver/grid/flood.h"

/* The count of ways once it no longer fits. */
#define GW_COUNTLESS G_MAXUINT64

typedef struct {
  guint64 count;
  guint32 n_cells;     /* that lie on any of them */
  GArray *chokepoints; /* guint32: the cells between the ends that all cross, from the start on */
  guint32 *places;     /* private: 0 off the ways, GW_NONE at a chokepoint */
} GwWays;

/* Walks back from the nearest of @exits, a level at a time. O(cells on the ways); safe on any
 * thread. Returns NULL only when @cancellable fires. */
GwWays *gw_ways_find (const GwFlood *flood, const GwGrid *grid, GwCells exits,
                      GCancellable *cancellable);
void gw_ways_free (GwWays *ways);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWays, gw_ways_free)

static inline gboolean
gw_ways_cross (const GwWays *ways, guint32 cell)
{
  return ways->places[cell] != 0;
}

static inline gboolean
gw_ways_choke_at (const GwWays *ways, guint32 cell)
{
  return ways->places[cell] == GW_NONE;
}
