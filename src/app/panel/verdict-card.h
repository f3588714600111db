/* What a program is to do, how far its run has got, or what came of that.
 *
 * Signal "line-chosen" (guint): the user wants to see that line of the program. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_VERDICT_CARD (gw_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (GwVerdictCard, gw_verdict_card, GW, VERDICT_CARD, GtkWidget)

/* Once. */
void gw_verdict_card_set_runner (GwVerdictCard *self, GwRunner *runner);
