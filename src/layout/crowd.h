/* Towers filed by where they stand, to find those near a point in constant time. */
#pragma once

#include "layout/sketch.h"

/* No more towers than this are looked at for one point, however many stand on it. */
#define GW_CROWD_MAX_NEAR 64

typedef struct GwCrowd GwCrowd;

/* An empty crowd for up to @n towers, which looks @reach far. Borrows @positions. */
GwCrowd *gw_crowd_new (const GwPoint *positions, guint32 n, double reach);
void gw_crowd_free (GwCrowd *crowd);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCrowd, gw_crowd_free)

void gw_crowd_add (GwCrowd *crowd, guint32 tower);

/* Lists the towers within reach of @point, among a few others. Returns how many it listed. */
guint gw_crowd_list_near (const GwCrowd *crowd, GwPoint point, guint32 towers[GW_CROWD_MAX_NEAR]);

/* Whether no tower is within reach of @point, and a tower may stand there. */
gboolean gw_crowd_has_room (const GwCrowd *crowd, GwPoint point);

/* A whole-numbered point with room, at least *@radius from @centre. The circles that it tries
 * widen by a ratio, so it leaves a throng in O(log towers). Sets *@radius to the one it took. */
GwPoint gw_crowd_find_room (const GwCrowd *crowd, GwPoint centre, double heading, double *radius);

/* Moves each of the @n towers that has no room where it stands to the nearest place with room. */
void gw_crowd_settle (GwPoint *positions, guint32 n);
