/* Adding towers to a picture without moving any. */
#pragma once

#include "layout/sketch.h"

/* Gives a place near its neighbours to each tower whose x is NaN, if wires lead from it to one
 * that has a place. O(towers + wires) unless it gets crowded, which adds a factor of log towers.
 * Returns FALSE only when @cancellable fires. */
gboolean gw_place_near_neighbours (const GwGraph *graph, GwPoint *positions,
                                   GCancellable *cancellable);
