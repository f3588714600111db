/* Dijkstra's search in a component whose wires are as long as they should be drawn. */
#pragma once

#include "layout/sketch.h"

typedef struct {
  guint32 tower;
  float distance;
} GwReach;

typedef struct GwNearestTowers GwNearestTowers;

/* Borrows @component. */
GwNearestTowers *gw_nearest_towers_new (const GwComponent *component);
void gw_nearest_towers_free (GwNearestTowers *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwNearestTowers, gw_nearest_towers_free)

/* Writes the @n towers nearest to @start into @nearest, in order and beginning with @start itself.
 * Follows only @n wires of each tower, so that the cost depends on @n alone. */
void gw_nearest_towers_find (GwNearestTowers *self, guint32 start, guint32 n, GwReach *nearest);
