/* Towers filed by where they stand, to find those near a point in constant time. */
#pragma once

#include "layout/sketch.h"

/* No more towers than this are looked at for one point, however many stand on it. */
#define GW_MAX_NEAR 64

typedef struct GwSpatialHash GwSpatialHash;

/* An empty table for up to @n towers, which looks @reach far. Borrows @positions. Free it with
 * g_free (). */
GwSpatialHash *gw_spatial_hash_new (const GwPoint *positions, guint32 n, double reach);

void gw_spatial_hash_add (GwSpatialHash *hash, guint32 tower);

/* Lists the towers within reach of @point, among a few others. Returns how many it listed. */
guint gw_spatial_hash_list_near (const GwSpatialHash *hash, GwPoint point,
                                 guint32 towers[GW_MAX_NEAR]);

/* Whether no tower is within reach of @point, and a tower may stand there. */
gboolean gw_spatial_hash_has_room (const GwSpatialHash *hash, GwPoint point);

/* A whole-numbered point with room, at least *@radius from @centre. The circles that it tries
 * widen by a ratio, so it leaves a cluster in O(log towers). Sets *@radius to the one it took. */
GwPoint gw_spatial_hash_find_room (const GwSpatialHash *hash, GwPoint centre, double heading,
                                   double *radius);

/* Moves each of the @n towers that has no room where it stands to the nearest place with room. */
void gw_settle_towers (GwPoint *positions, guint32 n);
