#pragma once

#include "judge/case-generator.h"
#include "judge/test-runner.h"

/* A likely cause of @fault, translated; or NULL. Each is given only after further runs have borne
 * it out. */
const char *gw_find_hint (GwTestRunner *runner, const GwTestPlan *plan, const GwAttempt *fault);
