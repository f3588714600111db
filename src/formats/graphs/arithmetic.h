#pragma once

#include "formats/source.h"

/* Evaluates numbers, pi, + - * / ^, brackets and sqrt as MATLAB does. Returns FALSE for anything
 * else, and for a result that is not finite. */
gboolean gw_arithmetic_evaluate (GwSpan text, double *value);
