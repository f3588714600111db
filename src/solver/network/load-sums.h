/* Dropping the noise of adding up loads, so that 0.1 + 0.2 is 0.3. */
#pragma once

#include "base/base.h"

/* For loads whose magnitudes add up to @magnitude: what keeps twelve digits of that, or 0. */
static inline double
gw_sum_get_precision (double magnitude)
{
  double exponent = magnitude > 0 ? 12 - ceil (log10 (magnitude)) : 0;

  /* Ten to a higher power is not exact. */
  return exponent >= 0 && exponent <= 22 ? pow (10, exponent) : 0;
}

/* As round () for up to eighteen digits, which is a call where the processor is not known. */
static inline double
gw_sum_round (double number)
{
  return (double) (gint64) (number + copysign (0x1.fffffffffffffp-2, number));
}

static inline double
gw_sum_tidy (double sum, double precision)
{
  return precision > 0 ? gw_sum_round (sum * precision) / precision : sum;
}
