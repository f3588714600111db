#include "base/decimal.h"

#ifdef __SIZEOF_INT128__

/* A double is a whole number over a power of two. Times 10^19 it still fits, so all is exact. */
typedef unsigned __int128 Wide;

#define LEAST_MANTISSA (G_GUINT64_CONSTANT (1) << 52)

/* @digits, of which the last @n_places stand behind the point. */
typedef struct {
  guint64 digits;
  int n_places;
} Decimal;

/* Rounds @size, from 0.001 up to 10^14, to the fewest digits from 15 on that identify it. */
static gboolean
find_decimal (double size, Decimal *decimal)
{
  int exponent;
  guint64 mantissa = (guint64) (frexp (size, &exponent) * 0x1p53), scale = 1;
  Wide one = (Wide) 1 << (53 - exponent);

  for (decimal->n_places = 0; (Wide) mantissa * scale < one * 100000000000000; scale *= 10)
    decimal->n_places++;
  for (int precision = 15; precision <= 17; precision++, decimal->n_places++, scale *= 10) {
    Wide exact = (Wide) mantissa * scale, rest = exact & (one - 1);
    guint64 below = (guint64) (exact >> (53 - exponent));
    gboolean up = 2 * rest > one || (2 * rest == one && below % 2 == 1);
    Wide miss = up ? one - rest : rest;

    decimal->digits = below + up;
    /* The next double is @scale away, but only half as far below a power of two. */
    if (2 * miss == scale || (miss > 0 && mantissa == LEAST_MANTISSA))
      return FALSE;
    if (2 * miss < scale)
      return TRUE;
  }
  return FALSE;
}

static void
write_decimal (Decimal decimal, char *text)
{
  char digits[24], *end = digits + sizeof digits, *first = end;

  for (; decimal.n_places > 0 && decimal.digits % 10 == 0; decimal.n_places--)
    decimal.digits /= 10;
  *--first = '\0';
  for (int place = decimal.n_places; place >= 0 || decimal.digits > 0; place--) {
    *--first = (char) ('0' + decimal.digits % 10);
    decimal.digits /= 10;
    if (place == 1)
      *--first = '.';
  }
  memcpy (text, first, end - first);
}

gboolean
gw_decimal_format (double value, char *text)
{
  double size = fabs (value);
  Decimal decimal = { 0, 0 };

  if (value != 0 && !(size >= 0.001 && size < 1e14 && find_decimal (size, &decimal)))
    return FALSE;
  if (value < 0)
    *text++ = '-';
  write_decimal (decimal, text);
  return TRUE;
}

#else

gboolean
gw_decimal_format (double value, char *text)
{
  return FALSE;
}

#endif
