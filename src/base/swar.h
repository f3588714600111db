/* SWAR, "SIMD within a register": eight bytes of text as one number, so that a long text is passed
 * in an eighth of the steps. */
#pragma once

#include "base/base.h"

/* @byte in each of the eight places. */
#define GW_SWAR_REPEAT(byte) (G_GUINT64_CONSTANT (0x0101010101010101) * (guint8) (byte))

/* The first byte is the lowest. Those from @end on are not touched, and count as 0. */
static inline guint64
gw_swar_load (const char *p, const char *end)
{
  guint64 eight = 0;

  if (G_LIKELY (end - p >= 8)) {
    memcpy (&eight, p, 8);
    return GUINT64_FROM_LE (eight);
  }
  while (end > p)
    eight = eight << 8 | (guint8) * --end;
  return eight;
}
