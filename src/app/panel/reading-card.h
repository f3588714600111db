/* Says how an input was read, and offers its other readings and examples. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_READING_CARD (gw_reading_card_get_type ())
G_DECLARE_FINAL_TYPE (GwReadingCard, gw_reading_card, GW, READING_CARD, AdwBin)

/* Hides the card if @step is not an input as it was read. */
void gw_reading_card_show (GwReadingCard *self, const GwUndoStep *step, const GwDocument *shown);
