/* An algorithm's source in the language of the user's choice, with the current step's lines lit. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_LISTING (gw_listing_get_type ())
G_DECLARE_FINAL_TYPE (GwListing, gw_listing, GW, LISTING, GtkBox)

/* Shows the listing of @trace, which must have one, and lights the lines that ran in @told. */
void gw_listing_show (GwListing *self, const GwTrace *trace, const GwStepText *told);
