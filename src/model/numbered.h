/* Networks whose towers are called by small numbers, which need no builder to look them up. */
#pragma once

#include "model/network.h"

typedef struct {
  guint32 lowest, highest;
  gboolean all; /* each number between is a tower, even if no wire ends there */
} GwNumberRange;

/* The ends of @wires are numbers within @range, but @start is an index. The result is what a
 * builder would give. O(towers + wires + highest number / 64). Fails only past the limits. */
GwNetwork *gw_network_new_numbered (const GwWire *wires, guint32 n_wires, GwNumberRange range,
                                    guint32 start, GError **error);
