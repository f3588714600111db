/* Another way to read an input. The command line spells it `--option value`, and the window shows
 * it as a button or in a menu. */
#pragma once

#include "base/base.h"

typedef struct {
  const char *option;
  char *value;
  char *title;       /* translated */
  const char *menu;  /* the translated title of the menu that it stands in; NULL for a button */
  gboolean is_taken; /* it is how the input was read */
} GwOffer;

/* An array that frees its offers. */
GPtrArray *gw_offers_new (void);

/* Returns the new offer, borrowed. */
GwOffer *gw_offers_add (GPtrArray *offers, const char *option, const char *value,
                        const char *title);

/* A refusal may offer the readings between which it could not choose. *@error must be a GW_ERROR,
 * unless @error is NULL. Returns FALSE. */
gboolean gw_error_offer (GError **error, const char *option, const char *value, const char *title);

/* NULL if there are none. */
const GPtrArray *gw_error_get_offers (const GError *error);
