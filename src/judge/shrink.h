/* Making a failing input as small as it can be. */
#pragma once

#include "judge/case-generator.h"
#include "judge/test-runner.h"

/* Replaces @fault by ever smaller ones. Returns TRUE once no tower, wire, row, column or wall can
 * be removed and no smaller one of the very small inputs fails; FALSE if the runner stops first. */
gboolean gw_shrink (GwTestRunner *runner, const GwTestPlan *plan, GwAttempt *fault);
