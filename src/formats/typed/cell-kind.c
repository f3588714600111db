#include "formats/typed/cell-kind.h"

GwCell
gw_cell_from_character (gunichar c)
{
  static const guint8 ascii[128] = {
    ['0'] = GW_CELL_ZERO,  ['1'] = GW_CELL_ONE,   ['#'] = GW_CELL_WALL, ['X'] = GW_CELL_WALL,
    ['+'] = GW_CELL_WALL,  ['.'] = GW_CELL_OPEN,  ['O'] = GW_CELL_OPEN, [' '] = GW_CELL_OPEN,
    ['S'] = GW_CELL_START, ['A'] = GW_CELL_START, ['E'] = GW_CELL_EXIT, ['G'] = GW_CELL_EXIT,
    ['B'] = GW_CELL_EXIT,
  };

  if (c < G_N_ELEMENTS (ascii))
    return ascii[c];
  if (c == 0x2588 || c == 0x25a0 || c == 0x2b1b) /* █ ■ ⬛ */
    return GW_CELL_WALL;
  return c == 0x25a1 || c == 0x2b1c ? GW_CELL_OPEN : GW_CELL_UNKNOWN; /* □ ⬜ */
}

GwCell
gw_cell_from_word (GwSpan word)
{
  const char *tail = g_utf8_next_char (word.begin);

  if (word.begin == word.end)
    return GW_CELL_UNKNOWN;
  if (g_ascii_isdigit (*word.begin) && tail < word.end && *tail == '.')
    tail += 1 + strspn (tail + 1, "0");
  if (g_ascii_isdigit (*word.begin) && tail < word.end &&
      gw_span_is_one_of ((GwSpan){ tail, word.end }, "e+00"))
    tail = word.end;
  if (tail >= word.end)
    return gw_cell_from_character (g_utf8_get_char (word.begin));
  if (gw_span_is_one_of (word, "-1|-1.0"))
    return GW_CELL_MINUS_ONE;
  if (gw_span_is_one_of (word, "true"))
    return GW_CELL_ONE;
  return gw_span_is_one_of (word, "false") ? GW_CELL_ZERO : GW_CELL_UNKNOWN;
}
