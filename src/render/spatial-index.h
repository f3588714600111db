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

typedef void (*GwSpatialIndexVisit) (guint32 index, gpointer data);

/* These visit at least every tower of @network in @box, or every wire whose own box meets it, in
 * any order. Unless @self covers the network, that takes a pass over all of it. */
void gw_spatial_index_find_towers (const GwSpatialIndex *self, const GwNetwork *network, GwBox box,
                                   GwSpatialIndexVisit visit, gpointer data);
void gw_spatial_index_find_wires (const GwSpatialIndex *self, const GwNetwork *network, GwBox box,
                                  GwSpatialIndexVisit visit, gpointer data);
