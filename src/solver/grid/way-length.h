/* How long the shortest way between two cells is, for whoever needs no other distance. */
#pragma once

#include "solver/grid.h"

/* The moves from @start to @exit in a plain @grid. GW_NONE if there is no way, or when @cancellable
 * fires. */
guint32 gw_grid_measure_way (const GwGrid *grid, guint32 start, guint32 exit,
                             GCancellable *cancellable);
