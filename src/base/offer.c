#include "base/offer.h"

static void
offer_free (GwOffer *offer)
{
  g_free (offer->value);
  g_free (offer->title);
  g_free (offer);
}

GPtrArray *
gw_offers_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) offer_free);
}

GwOffer *
gw_offers_add (GPtrArray *offers, const char *option, const char *value, const char *title)
{
  GwOffer *offer = GW_NEW (GwOffer, option, g_strdup (value), g_strdup (title));

  g_ptr_array_add (offers, offer);
  return offer;
}

gboolean
gw_error_offer (GError **error, const char *option, const char *value, const char *title)
{
  GwErrorDetails *details = error != NULL ? gw_error_get_details (*error) : NULL;

  if (details == NULL)
    return FALSE;
  if (details->offers == NULL)
    details->offers = gw_offers_new ();
  gw_offers_add (details->offers, option, value, title);
  return FALSE;
}

const GPtrArray *
gw_error_get_offers (const GError *error)
{
  const GwErrorDetails *details = gw_error_get_details (error);

  return details != NULL ? details->offers : NULL;
}
