#include "formats/span.h"

#define HEAD_SIZE 65536

GwSpan
gw_span_trim (GwSpan span)
{
  while (span.begin < span.end && g_ascii_isspace (*span.begin))
    span.begin++;
  while (span.end > span.begin && g_ascii_isspace (span.end[-1]))
    span.end--;
  return span;
}

gboolean
gw_span_take_line (GwSpan *rest, GwSpan *line)
{
  if (rest->begin >= rest->end)
    return FALSE;

  const char *end = memchr (rest->begin, '\n', gw_span_length (*rest));
  *line = (GwSpan){ rest->begin, end != NULL ? end : rest->end };
  rest->begin = end != NULL ? end + 1 : rest->end;
  return TRUE;
}

const char *
gw_span_find (GwSpan span, const char *pattern)
{
  g_autoptr (GRegex) regex =
    g_regex_new (pattern, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int begin;

  if (!g_regex_match_full (regex, span.begin, (gssize) MIN (gw_span_length (span), HEAD_SIZE), 0, 0,
                           &match, NULL))
    return NULL;
  g_match_info_fetch_pos (match, 0, &begin, NULL);
  return span.begin + begin;
}
