/* Asks what to generate. Signal "chosen" (const GwRecipe *). */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_GENERATE_DIALOG (gw_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwGenerateDialog, gw_generate_dialog, GW, GENERATE_DIALOG, AdwWindow)

/* Chooses a shape of @board, unless one is chosen already. */
void gw_generate_dialog_present (GwGenerateDialog *self, GwBoard board);
