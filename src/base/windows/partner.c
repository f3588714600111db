/* Partners serve as hosts, which must fork or see their orphans. Windows offers neither, so none is
 * started, and each run has a process of its own. */
#include "base/partner.h"

GwPartner *
gw_partner_start (const char *const *command, const char *folder, GwLimits limits)
{
  return NULL;
}

int
gw_partner_ask (GwPartner *partner, const char *request, double seconds, GCancellable *cancellable)
{
  g_return_val_if_reached (0);
}

void
gw_partner_free (GwPartner *partner)
{
  g_return_if_reached ();
}
