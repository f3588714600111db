/* The lists of wires that NetworkX writes. They have brackets, but are lines rather than code. */
#include "formats/typed/scan/scan.h"

/* So many lines are searched for a name that stands twice. */
#define MAX_COMPARED 4096

/* Takes "(0, 1)" and the spaces after it. */
static gboolean
take_tuple (GwSpan *line, GwSpan *tuple)
{
  const char *closing = memchr (line->begin, ')', gw_span_length (*line));

  if (closing == NULL || *line->begin != '(')
    return FALSE;
  *tuple = (GwSpan){ line->begin, closing + 1 };
  *line = gw_span_trim ((GwSpan){ closing + 1, line->end });
  return TRUE;
}

gboolean
gw_text_has_tuple_names (GwSpan text)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean recurs = FALSE;
  GwSpan line, tuple;

  while (gw_span_take_line (&text, &line)) {
    line = gw_span_trim (line);
    if (line.begin == line.end)
      continue;
    for (guint end = 0; end < 2; end++) {
      if (!take_tuple (&line, &tuple))
        return FALSE;
      if (!recurs && g_hash_table_size (seen) < MAX_COMPARED)
        recurs = !g_hash_table_add (seen, g_strndup (tuple.begin, gw_span_length (tuple)));
    }
    if (line.begin < line.end && !(*line.begin == '{' && line.end[-1] == '}') &&
        !gw_parse_real (line.begin, gw_span_length (line), &(double){ 0 }))
      return FALSE;
  }
  /* Pairs that never stand twice may as well be wires, two to a line. */
  return recurs;
}

gboolean
gw_text_has_wire_attributes (GwSpan text)
{
  GwSpan line;

  while (gw_span_take_line (&text, &line)) {
    line = gw_span_trim (line);

    const char *brace = line.begin + strcspn (line.begin, "{=:\n");
    if (line.begin < line.end && (brace == line.begin || brace >= line.end || line.end[-1] != '}' ||
                                  *brace != '{' || (brace[1] != '}' && brace[1] != '\'')))
      return FALSE;
  }
  return TRUE;
}
