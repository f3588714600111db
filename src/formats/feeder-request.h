/* What a request says of a feeder: its sources, the states of its switches and its loads. */
#pragma once

#include "formats/request.h"

static inline gboolean
gw_request_speaks_of_feeder (const GwRequest *request)
{
  return request->sources != NULL || request->loads != NULL || request->switches[FALSE] != NULL ||
         request->switches[TRUE] != NULL;
}

/* Fails for a tower or wire that @network lacks, and for a load that is no number. */
GwNetwork *gw_request_apply_to_feeder (const GwRequest *request, const GwNetwork *network,
                                       GError **error);
