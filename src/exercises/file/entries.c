#include "exercises/file/entries.h"

GwSpan
gw_file_get (const GwFileReader *reader, const char *key)
{
  for (guint i = 0; i < reader->entries->len; i++)
    if (gw_span_is_one_of (g_array_index (reader->entries, GwFileEntry, i).key, key))
      return g_array_index (reader->entries, GwFileEntry, i).value;
  return (GwSpan){ 0 };
}

static gboolean
take_until (GwSpan *rest, const char *ends, GwSpan *piece)
{
  while (rest->begin < rest->end) {
    gsize length = MIN (strcspn (rest->begin, ends), gw_span_length (*rest));

    *piece = gw_span_trim ((GwSpan){ rest->begin, rest->begin + length });
    rest->begin += MIN (length + 1, gw_span_length (*rest));
    if (piece->begin < piece->end)
      return TRUE;
  }
  *piece = (GwSpan){ rest->end, rest->end };
  return FALSE;
}

gboolean
gw_take_filled_line (GwSpan *rest, GwSpan *line)
{
  return take_until (rest, "\n", line);
}

gboolean
gw_take_item (GwSpan *rest, GwSpan *item)
{
  return take_until (rest, ",\n", item);
}

gboolean
gw_take_word (GwSpan *rest, GwSpan *word)
{
  if (rest->begin == NULL) {
    *word = *rest;
    return FALSE;
  }
  *rest = gw_span_trim (*rest);

  const char *closing = rest->begin < rest->end && *rest->begin == '"'
                          ? memchr (rest->begin + 1, '"', gw_span_length (*rest) - 1)
                          : NULL;
  if (closing == NULL)
    return take_until (rest, " \t\n", word);
  *word = (GwSpan){ rest->begin, closing + 1 };
  rest->begin = word->end;
  return TRUE;
}

const char *
gw_span_intern (GwSpan span)
{
  g_autofree char *text = g_strndup (span.begin, gw_span_length (span));

  /* The table of g_intern_string () loses memory as it grows, which leak checks report. */
  return g_ref_string_new_intern (text);
}

int
gw_file_choose (const GwFileReader *reader, GwSpan word, const char *choices, GError **error)
{
  g_auto (GStrv) each = g_strsplit (choices, "|", -1);
  g_autofree char *listed = g_strjoinv (", ", each);

  for (int i = 0; each[i] != NULL; i++)
    if (gw_span_is_one_of (word, each[i]))
      return i;
  gw_source_fail (reader->source, word.begin, error,
                  _ ("“%s” has no meaning here. Choose one of: %s."), gw_span_brief (word).text,
                  listed);
  return -1;
}

gboolean
gw_file_expect_end (const GwFileReader *reader, GwSpan rest, GError **error)
{
  GwSpan word;

  return !gw_take_word (&rest, &word) ||
         gw_source_fail (reader->source, word.begin, error,
                         _ ("Nothing more was expected here, but “%s” follows."),
                         gw_span_brief (word).text);
}
