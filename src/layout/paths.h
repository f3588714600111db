/* Shortest paths in a component whose wires have the length that they should be drawn at. */
#pragma once

#include "layout/sketch.h"

typedef struct {
  guint32 tower;
  float distance;
} GwReach;

typedef struct GwPaths GwPaths;

/* Borrows @component. */
GwPaths *gw_paths_new (const GwComponent *component);
void gw_paths_free (GwPaths *paths);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPaths, gw_paths_free)

/* Writes the @n towers nearest to @start into @nearest, in order and beginning with @start itself.
 * Follows only @n wires of each tower, so that the cost depends on @n alone. */
void gw_paths_find_nearest (GwPaths *paths, guint32 start, guint32 n, GwReach *nearest);
