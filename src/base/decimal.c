/* gw_real(). GLib has no shortest form, only g_ascii_formatd() tried at one precision after
 * another, which would add 1.7 s to the 0.4 s of saving a million positions. g_ascii_dtostr() would
 * add 0.6 s, and write 0.1 as 0.10000000000000001. So everyday numbers get the same digits from
 * integers. */
#include "base/words.h"

#ifdef __SIZEOF_INT128__

/* A double is a whole number over a power of two. Times 10^19 it still fits, so all is exact. */
typedef unsigned __int128 Wide;

#define LEAST_MANTISSA (G_GUINT64_CONSTANT (1) << 52)

/* @digits, of which the last @n_places stand behind the point. */
typedef struct {
  guint64 digits;
  int n_places;
  gboolean negative;
} Decimal;

/* Rounds @size, from 0.001 up to 10^14, to the fewest digits from 15 on that identify it. FALSE for
 * the rare value where it takes more care to know that. */
static gboolean
find_decimal (double size, Decimal *decimal)
{
  int exponent;
  guint64 mantissa = (guint64) (frexp (size, &exponent) * 0x1p53), scale = 1;
  Wide one = (Wide) 1 << (53 - exponent); /* @size is mantissa / one */

  /* Moves the point until 15 digits stand before it. */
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
  if (decimal.negative)
    *--first = '-';
  memcpy (text, first, end - first);
}

#endif

GwShortText
gw_real (double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  GwShortText result;

#ifdef __SIZEOF_INT128__
  Decimal decimal = { 0, 0, value < 0 };

  if (value == 0 ||
      (fabs (value) >= 0.001 && fabs (value) < 1e14 && find_decimal (fabs (value), &decimal))) {
    write_decimal (decimal, result.text);
    return result;
  }
#endif
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_ascii_formatd (result.text, sizeof result.text, formats[i], value == 0 ? 0 : value);
    if (g_ascii_strtod (result.text, NULL) == value)
      break;
  }
  return result;
}
