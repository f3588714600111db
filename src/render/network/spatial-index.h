/* A spatial index of a network: finds what lies near a point without looking at everything. */
#pragma once

#include "model/network.h"

typedef struct GwSpatialIndex GwSpatialIndex;

/* Every tower of @network must have a position. O(towers + wires); safe on any thread. */
GwSpatialIndex *gw_spatial_index_new (const GwNetwork *network);
GwSpatialIndex *gw_spatial_index_ref (const GwSpatialIndex *self);
void gw_spatial_index_unref (GwSpatialIndex *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSpatialIndex, gw_spatial_index_unref)

/* Whether @self, which may be NULL, holds for @network too. O(1). */
gboolean gw_spatial_index_covers (const GwSpatialIndex *self, const GwNetwork *network);

/* These list, as guint32 in any order, at least every tower of @network in @box, or every wire
 * whose own box meets it. Unless @self covers the network, that takes a pass over all of it. */
GArray *gw_spatial_index_find_towers (const GwSpatialIndex *self, const GwNetwork *network,
                                      GwBox box);
GArray *gw_spatial_index_find_wires (const GwSpatialIndex *self, const GwNetwork *network,
                                     GwBox box);

typedef struct {
  guint32 first, end;
} GwRange;

/* The same towers or wires without a list of each: as runs of arrays in which, given an index, what
 * is near on the plane is near in memory. Without one they are all of the network's own. */
typedef struct {
  GArray *runs; /* GwRange. The caller frees it; the rest is borrowed. */
  const GwPoint *positions;
  const GwWire *wires;    /* their ends are places in @positions */
  const guint32 *numbers; /* in the network, of each tower or wire; NULL if those are the same */
} GwNearby;

GwNearby gw_spatial_index_get_towers (const GwSpatialIndex *self, const GwNetwork *network,
                                      GwBox box);
GwNearby gw_spatial_index_get_wires (const GwSpatialIndex *self, const GwNetwork *network,
                                     GwBox box);

static inline guint32
gw_nearby_get_number (const GwNearby *nearby, guint32 place)
{
  return nearby->numbers != NULL ? nearby->numbers[place] : place;
}
