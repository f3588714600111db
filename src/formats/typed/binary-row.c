/* Rows of two kinds of cell, many characters at a time. In ASCII, 1 and # are odd while 0 and . are
 * even, so the lowest bit of a character is its cell. */
#include "formats/typed/binary-row.h"

#include "base/swar.h"

/* Whatever its stride, a row's pattern repeats after so many vectors. */
#define N_VECTORS 3
#define PERIOD (N_VECTORS * sizeof (GwSixteen))

/* Whether each byte is one of the two that may stand in its place. */
static gboolean
is_spelt_with (const GwBinaryRow *row, char even, char odd)
{
  guint8 evens[PERIOD], odds[PERIOD];
  GwSixteen right = ~(GwSixteen){ 0 }, bytes, one, other;
  const char *p = row->text.begin;

  for (guint i = 0, place = 0; i < PERIOD; i++, place = place + 1 < row->stride ? place + 1 : 0) {
    evens[i] = place == 0 ? even : p[place];
    odds[i] = place == 0 ? odd : p[place];
  }
  for (; (gsize) (row->text.end - p) >= PERIOD; p += PERIOD) {
#pragma GCC unroll 3
    for (gsize i = 0; i < PERIOD; i += sizeof bytes) {
      memcpy (&bytes, p + i, sizeof bytes);
      memcpy (&one, evens + i, sizeof bytes);
      memcpy (&other, odds + i, sizeof bytes);
      right &= (GwSixteen) ((bytes == one) | (bytes == other));
    }
  }
  for (guint i = 0; p + i < row->text.end; i++)
    if ((guint8) p[i] != evens[i] && (guint8) p[i] != odds[i])
      return FALSE;
  for (guint lane = 0; lane < sizeof right; lane++)
    if (right[lane] == 0)
      return FALSE;
  return TRUE;
}

GwBinaryRow
gw_binary_row_measure (GwSpan text)
{
  gsize length = gw_span_length (text);
  guint stride = 1;

  if (length > 1 && strchr (" \t,;", text.begin[1]) != NULL)
    stride = length > 2 && text.begin[2] == ' ' ? 3 : 2;
  return (GwBinaryRow){ text, (length + stride - 1) / stride, stride, g_ascii_isdigit (*text.begin),
                        text.begin[stride - 1] == ' ' };
}

gboolean
gw_binary_row_parse (GwSpan text, GwBinaryRow *row)
{
  if (text.begin == text.end || strchr ("01.#", *text.begin) == NULL)
    return FALSE;
  *row = gw_binary_row_measure (text);
  return is_spelt_with (row, row->digits ? '0' : '.', row->digits ? '1' : '#');
}

/* Eight bytes hold @step cells, at the bits @cells. Multiplying by @gather brings those to the top.
 */
static inline guint64
gather_64 (const char *p, guint stride, guint step, guint64 cells, guint64 gather)
{
  guint64 bits = 0;

#pragma GCC unroll 22
  for (guint i = 0; i < 64; i += step, p += (gsize) step * stride)
    bits |= (gw_swar_load (p, p + 8) & cells) * gather >> (64 - step) << i;
  return bits;
}

guint64
gw_binary_row_get_bits (const GwBinaryRow *row, gsize first, guint n)
{
  const char *p = row->text.begin + first * row->stride;
  guint64 bits = 0;

  if (n < 64 || row->text.end - p < 64 * row->stride + 8) {
    for (guint i = 0; i < n; i++, p += row->stride)
      bits |= (guint64) (*p & 1) << i;
    return bits;
  }
  if (row->stride == 1)
    return gather_64 (p, 1, 8, 0x0101010101010101, 0x0102040810204080);
  return row->stride == 2 ? gather_64 (p, 2, 4, 0x0001000100010001, 0x1000200040008000)
                          : gather_64 (p, 3, 3, 0x0001000001000001, 0x2000004000008000);
}
