#pragma once

#include "model/network.h"

/* @network, which has positions in another tool's units, scaled to suit our towers. A tower that
 * would hide another loses its position. */
GwNetwork *gw_network_adapt_positions (const GwNetwork *network);
