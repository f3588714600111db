#pragma once

#include "layout/sketch.h"

/* Moves the towers of @sketch GW_SAFE_GAP apart, keeping its shape, and in a small component
 * off the wires too. O(towers + wires). Returns FALSE only when @cancellable fires. */
gboolean gw_remove_overlaps (const GwComponent *component, GwPoint *sketch,
                             GCancellable *cancellable);
