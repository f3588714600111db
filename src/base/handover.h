/* One Gridwalk at a time, on a system that has no session bus for GApplication to see to that. */
#pragma once

#include "base/base.h"

typedef void (*GwHandedOver) (const char *request, gpointer data);

/* Returns TRUE if a Gridwalk that was started earlier has taken @request. Otherwise the requests of
 * later ones come to @take, in the main loop. */
gboolean gw_hand_over (const char *request, GwHandedOver take, gpointer data);
