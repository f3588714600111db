/* The exercises that an input fits: the best as buttons, and the rest in a menu. */
#pragma once

#include "app/widgets/helpers.h"

/* Whether @offer is one of those. */
gboolean gw_offer_names_exercise (const GwOffer *offer);
/* Fills @slot with those among @offers, or hides it. Each activates @action with its index. */
void gw_show_exercise_offers (AdwBin *slot, const GPtrArray *offers, const char *action);
