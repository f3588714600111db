/* Making a failing input as small as it can be. */
#pragma once

#include "judge/jury.h"
#include "judge/trials.h"

/* Replaces @fault by ever smaller ones. Returns TRUE once no tower, wire, row, column or wall can
 * be removed and no smaller one of the very small inputs fails; FALSE if the jury stops first. */
gboolean gw_shrink (GwJury *jury, const GwPlan *plan, GwAttempt *fault);
