/* SWAR, "SIMD within a register": eight bytes of text as one number, so that a long text is passed
 * in an eighth of the steps. */
#pragma once

#include "base/base.h"

/* Twice as many, in whatever vector instructions the compiler finds. */
typedef guint8 GwSixteen __attribute__ ((vector_size (16)));

/* @byte in each of the eight places. */
#define GW_SWAR_REPEAT(byte) (G_GUINT64_CONSTANT (0x0101010101010101) * (guint8) (byte))

static inline guint64
gw_swar_load_four (const char *p)
{
  guint32 four;

  memcpy (&four, p, 4);
  return GUINT32_FROM_LE (four);
}

/* The first byte is the lowest. Those from @end on are not touched, and count as 0. */
static inline guint64
gw_swar_load (const char *p, const char *end)
{
  guint64 eight = 0;

  if (G_LIKELY (end - p >= 8)) {
    memcpy (&eight, p, 8);
    return GUINT64_FROM_LE (eight);
  }
  if (end - p >= 4)
    return gw_swar_load_four (p) | gw_swar_load_four (end - 4) << 8 * (end - p - 4);
  while (end > p)
    eight = eight << 8 | (guint8) * --end;
  return eight;
}

/* How many of the @eight are digits, before the first that is not. */
static inline guint
gw_swar_count_digits (guint64 eight)
{
  guint64 values = eight ^ GW_SWAR_REPEAT ('0');
  /* The top bit of each byte that is not 0 to 9. */
  guint64 others = (values | (values + GW_SWAR_REPEAT (0x80 - 10))) & GW_SWAR_REPEAT (0x80);

  return others != 0 ? (guint) __builtin_ctzll (others) / 8 : 8;
}

/* The number that the first @n of @eight spell, which are 1 to 8 digits. */
static inline guint32
gw_swar_join_digits (guint64 eight, guint n)
{
  /* Neighbours are joined into numbers of two digits, then of four, then of eight. */
  eight = (eight & GW_SWAR_REPEAT (0x0f)) << 8 * (8 - n);
  eight = (eight * (10 * 0x100 + 1) >> 8) & 0x00ff00ff00ff00ff;
  eight = (eight * (100 * 0x10000 + 1) >> 16) & 0x0000ffff0000ffff;
  return (guint32) (eight * (10000 * G_GUINT64_CONSTANT (0x100000000) + 1) >> 32);
}

/* The reverse, for a @number below 10^8. Stores how many digits it has in @n. */
static inline guint64
gw_swar_spell_number (guint32 number, guint *n)
{
  /* Each step divides all parts at once, by 100 and then by 10, with a multiplication. */
  guint64 fours = number / 10000 | (guint64) (number % 10000) << 32;
  guint64 hundreds = (fours * 10486 >> 20) & 0x0000007f0000007f;
  guint64 twos = hundreds | (fours - 100 * hundreds) << 16;
  guint64 tens = (twos * 103 >> 10) & 0x000f000f000f000f, digits = tens | (twos - 10 * tens) << 8;
  guint n_zeros = (guint) __builtin_ctzll (digits | G_GUINT64_CONSTANT (1) << 56) / 8;

  *n = 8 - n_zeros;
  return (digits | GW_SWAR_REPEAT ('0')) >> 8 * n_zeros;
}

/* Reads @length bytes as a number of up to eight digits in its plainest spelling: "007" is none. */
static inline gboolean
gw_swar_parse_number (const char *text, gsize length, guint32 *number)
{
  guint64 eight = gw_swar_load (text, text + length);

  if (length == 0 || gw_swar_count_digits (eight) != length || (*text == '0' && length > 1))
    return FALSE;
  *number = gw_swar_join_digits (eight, length);
  return TRUE;
}
