#include "formats/wires/matrix.h"

#include "formats/typed/cell-kind.h"

/* The lowest of the usual stand-ins for infinity, beside rows of nines. */
#define HUGE_COST 987654321

GwMatrixEntry
gw_matrix_parse_entry (GwSpan text)
{
  GwCell digit = gw_cell_from_word (text);
  gsize length = gw_span_length (text);
  char number[32];
  double value;

  if (digit == GW_CELL_ZERO || digit == GW_CELL_ONE)
    return digit == GW_CELL_ONE ? GW_ENTRY_WIRE : GW_ENTRY_ZERO;
  if (gw_span_is_one_of (text, "inf|infinity|∞|-|none|null|nan|na"))
    return GW_ENTRY_NO_WIRE;
  g_snprintf (number, sizeof number, "%.*s", (int) MIN (length, sizeof number), text.begin);
  /* Half of the world's spreadsheets write 1,5. */
  if (!gw_parse_real (text.begin, length, &value) &&
      !gw_parse_real (g_strdelimit (number, ",", '.'), strlen (number), &value))
    return GW_ENTRY_UNKNOWN;
  if (value == -1 || value >= HUGE_COST || (length >= 4 && strspn (number, "9") == length))
    return GW_ENTRY_NO_WIRE;
  return value != 0 ? GW_ENTRY_WIRE : GW_ENTRY_ZERO;
}

gboolean
gw_matrix_refuse_entry (const GwSource *source, GwSpan text, const char *at, GError **error)
{
  return gw_source_fail (source, at, error,
                         _ ("Expected 1 for a wire or 0 for none, but found “%s”."),
                         gw_span_brief (text).text);
}

void
gw_matrix_note_no_wire (GwCase *one, GwSpan text)
{
  if (text.begin != NULL)
    gw_notes_add (one->notes, _ ("An entry such as “%s” was read as no wire."),
                  gw_span_brief (text).text);
}
