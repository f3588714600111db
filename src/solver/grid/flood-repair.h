/* The flood of a maze after a few walls changed, from the flood before. */
#pragma once

#include "solver/grid/flood.h"

/* Work is counted in cells. This much takes a few milliseconds, so the main loop can afford it, and
 * little is lost if a whole flood must follow. */
#define GW_REPAIR_ALLOWANCE 150000

/* A maze as it was flooded, and a way in it that gw_flood_trace () gave. That may be empty. */
typedef struct {
  const GwGrid *grid;
  const GwFlood *flood;
  GwCells way;
} GwFlooded;

/* What gw_flood_new () gives for @grid, which differs from that of @before only in its walls; or
 * NULL if that takes more work than @allowance. The two floods share all pages that are alike.
 * *@keeps_way tells whether tracing back from the way's end would give the same way. */
GwFlood *gw_flood_repair (GwFlooded before, const GwGrid *grid, GwCells starts, gint64 allowance,
                          gboolean *keeps_way);
