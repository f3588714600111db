#include "formats/span.h"

#include "base/swar.h"

#define HEAD_SIZE 65536

/* So many bytes are searched at once. */
#define BLOCK_SIZE (64 * sizeof (GwSixteen))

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

static inline gboolean
is_in_range (char byte, const char *range)
{
  return (guint8) (byte - range[0]) <= (guint8) (range[1] - range[0]);
}

static gsize
count_in_block (const char *block, const char *range)
{
  guint8 lowest = range[0], width = range[1] - range[0];
  GwSixteen counts = { 0 }, bytes;
  gsize n = 0;

#pragma GCC unroll 4
  for (gsize i = 0; i < BLOCK_SIZE; i += sizeof bytes) {
    memcpy (&bytes, block + i, sizeof bytes);
    /* A comparison that holds is −1. */
    counts -= (GwSixteen) (bytes - lowest <= width);
  }
  for (guint lane = 0; lane < sizeof counts; lane++)
    n += counts[lane];
  return n;
}

gsize
gw_span_count_bytes (GwSpan span, const char *range)
{
  gsize n = 0;

  for (; gw_span_length (span) >= BLOCK_SIZE; span.begin += BLOCK_SIZE)
    n += count_in_block (span.begin, range);
  for (; span.begin < span.end; span.begin++)
    n += is_in_range (*span.begin, range);
  return n;
}

static gboolean
block_has_bytes (const char *block, const char *ranges)
{
  for (; *ranges != '\0'; ranges += 2)
    if (count_in_block (block, ranges) > 0)
      return TRUE;
  return FALSE;
}

const char *
gw_span_find_bytes (GwSpan span, const char *ranges)
{
  for (const char *p = span.begin; p < span.end; p++) {
    /* What is sought is often near, so the first few bytes are looked at one by one. */
    if (p - span.begin == 32)
      while ((gsize) (span.end - p) > BLOCK_SIZE && !block_has_bytes (p, ranges))
        p += BLOCK_SIZE;
    for (const char *range = ranges; *range != '\0'; range += 2)
      if (is_in_range (*p, range))
        return p;
  }
  return span.end;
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
