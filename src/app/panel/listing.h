/* An algorithm's source in the language of the user's choice, with the current step's lines lit. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_LISTING (gw_listing_get_type ())
G_DECLARE_FINAL_TYPE (GwListing, gw_listing, GW, LISTING, AdwBin)

/* Shows data/listings/@name, in which a line ends with a comment "@EVENT" for each event that it
 * belongs to. Both strings must be static. */
void gw_listing_show (GwListing *self, const char *name, const char *event);
