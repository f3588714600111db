/* A stretch of text, and taking it apart. */
#pragma once

#include "base/words.h"

typedef struct {
  const char *begin, *end;
} GwSpan;

static inline GwSpan
gw_span_of (const char *text)
{
  return (GwSpan){ text, text + strlen (text) };
}

static inline gsize
gw_span_length (GwSpan span)
{
  return span.end - span.begin;
}

static inline gboolean
gw_span_has_prefix (GwSpan span, const char *prefix)
{
  return gw_span_length (span) >= strlen (prefix) &&
         g_ascii_strncasecmp (span.begin, prefix, strlen (prefix)) == 0;
}

/* Takes @prefix off the front of @span, if it stands there. */
static inline gboolean
gw_span_skip (GwSpan *span, const char *prefix)
{
  if (!gw_span_has_prefix (*span, prefix))
    return FALSE;
  span->begin += strlen (prefix);
  return TRUE;
}

static inline gboolean
gw_span_is_one_of (GwSpan span, const char *choices)
{
  return gw_is_one_of (span.begin, gw_span_length (span), choices);
}

static inline GwShortText
gw_span_brief (GwSpan span)
{
  return gw_brief (span.begin, (gssize) gw_span_length (span));
}

static inline gboolean
gw_span_contains (GwSpan span, char c)
{
  return memchr (span.begin, c, gw_span_length (span)) != NULL;
}

static inline gboolean
gw_span_parse_integer (GwSpan span, gint64 *value)
{
  return gw_parse_integer (span.begin, gw_span_length (span), value);
}

GwSpan gw_span_trim (GwSpan span);

/* Takes the next line, without its end, off the front of @rest. FALSE when nothing is left. */
gboolean gw_span_take_line (GwSpan *rest, GwSpan *line);

/* These two take bytes as pairs of a lowest and a highest, such as "AZaz", and pass 16 at a time.
 * The first gives the end of @span if none is there. */
const char *gw_span_find_bytes (GwSpan span, const char *ranges);
gsize gw_span_count_bytes (GwSpan span, const char *range);

/* Where the regular expression @pattern first matches in the first 64 KiB of @span, or NULL. Case
 * is ignored, and ^ and $ match at every line. */
const char *gw_span_find (GwSpan span, const char *pattern);
