/* A child that stays, and is talked to through its standard input and output. Where the system
 * allows, it inherits the orphans among its descendants, so that it can tell whether any are left.
 */
#pragma once

#include "base/child.h"

typedef struct GwPartner GwPartner;

/* NULL if it cannot be started, and always on Windows. */
GwPartner *gw_partner_start (const char *const *command, const char *folder, GwLimits limits);

/* Sends @request, which is short, and returns the next byte that the partner writes. Returns 0 if
 * it has ended, after @seconds by the clock, and when @cancellable fires. */
int gw_partner_ask (GwPartner *partner, const char *request, double seconds,
                    GCancellable *cancellable);

/* Ends its whole process group. */
void gw_partner_free (GwPartner *partner);
