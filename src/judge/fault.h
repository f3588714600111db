/* What is done with an input that a program gets wrong. */
#pragma once

#include "judge/case-generator.h"
#include "judge/test-runner.h"

/* shrink.c: replaces @fault by ever smaller ones. Returns TRUE once neither a reduction of it nor
 * a smaller one of the very small inputs fails; FALSE if the runner stops first. */
gboolean gw_shrink (GwTestRunner *runner, const GwTestPlan *plan, GwAttempt *fault);

/* hint.c: a likely cause of @fault, translated; or NULL. Each is given only after further runs have
 * borne it out. */
const char *gw_find_hint (GwTestRunner *runner, const GwTestPlan *plan, const GwAttempt *fault);
