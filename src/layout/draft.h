#pragma once

#include "model/network.h"

/* gw_layout_arrange, but each component keeps the shape that it has in @draft: a point for each
 * tower, in any unit. Open switches count as wires. NULL only when @cancellable fires. */
GwNetwork *gw_layout_follow_draft (const GwNetwork *network, const GwPoint *draft,
                                   GCancellable *cancellable);
