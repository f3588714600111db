#pragma once

#include "judge/jury.h"
#include "judge/trials.h"

/* A likely cause of @fault, translated; or NULL. Each is given only after further runs have borne
 * it out. */
const char *gw_find_hint (GwJury *jury, const GwPlan *plan, const GwAttempt *fault);
