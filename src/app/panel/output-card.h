/* What a program has printed by the replay's step. It is hidden if the run prints nothing. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_OUTPUT_CARD (gw_output_card_get_type ())
G_DECLARE_FINAL_TYPE (GwOutputCard, gw_output_card, GW, OUTPUT_CARD, GtkBox)

/* Once. */
void gw_output_card_set_runner (GwOutputCard *self, GwRunner *runner);
