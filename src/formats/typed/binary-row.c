/* Rows of two kinds of cell, eight characters at a time. In ASCII, 1 and # are odd while 0, . and
 * the space are even, so the lowest bit of a character is its cell. */
#include "formats/typed/binary-row.h"

#include "base/swar.h"

#define EVERY_SECOND_BYTE G_GUINT64_CONSTANT (0x00ff00ff00ff00ff)

/* Multiplying by these brings the lowest bit of each byte, or of every second, to the top. */
#define GATHER_EIGHT G_GUINT64_CONSTANT (0x0102040810204080)
#define GATHER_FOUR G_GUINT64_CONSTANT (0x1000200040008000)

static gboolean
is_spelt_with (GwSpan text, char even, char odd, gboolean spaced)
{
  guint64 cells = spaced ? EVERY_SECOND_BYTE : G_MAXUINT64;
  guint64 all_even = (GW_SWAR_REPEAT (even) & cells) | (GW_SWAR_REPEAT (' ') & ~cells);

  for (const char *p = text.begin;; p += 8) {
    guint64 eight = gw_swar_load (p, text.end);
    /* Each byte against the character that its lowest bit stands for; 0 where they agree. */
    guint64 wrong = eight ^ all_even ^ (eight & cells & GW_SWAR_REPEAT (1)) * (guint8) (even ^ odd);

    if (text.end - p <= 8)
      return wrong << 8 * (8 - (text.end - p)) == 0;
    if (wrong != 0)
      return FALSE;
  }
}

gboolean
gw_binary_row_parse (GwSpan text, GwBinaryRow *row)
{
  gsize length = gw_span_length (text);

  if (length == 0)
    return FALSE;
  row->text = text;
  row->digits = g_ascii_isdigit (*text.begin);
  row->spaced = length > 1 && text.begin[1] == ' ';
  row->n_cells = row->spaced ? (length + 1) / 2 : length;
  return is_spelt_with (text, row->digits ? '0' : '.', row->digits ? '1' : '#', row->spaced);
}

guint64
gw_binary_row_get_bits (const GwBinaryRow *row, gsize first, guint n)
{
  guint stride = row->spaced ? 2 : 1, step = 8 / stride;
  guint64 gather = row->spaced ? GATHER_FOUR : GATHER_EIGHT, bits = 0;

  for (guint i = 0; i < n; i += step) {
    guint64 eight = gw_swar_load (row->text.begin + (first + i) * stride, row->text.end);

    bits |= (eight & GW_SWAR_REPEAT (1)) * gather >> (64 - step) << i;
  }
  return n < 64 ? bits & ~(G_MAXUINT64 << n) : bits;
}
