/* An input while it is being read: what every reader is given. */
#pragma once

#include "base/progress.h"
#include "formats/case.h"
#include "model/builder.h"

typedef struct {
  const GwRequest *request;
  GBytes *bytes; /* empty once they have become the text */
  gsize size;    /* as they came */
  char *text; /* the bytes as UTF-8 with LF line ends, NUL-terminated; NULL if they are not text */
  gsize length;
  char encoding[32]; /* empty if it was Unicode */
  GwProgress *progress;
  GwBuilder *builder; /* for a reader that finds a single network */
  GPtrArray *cases;   /* GwCase: what the reader found */
} GwSource;

/* A stretch of the text. */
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

static inline GwSpan
gw_source_get_span (const GwSource *source)
{
  return (GwSpan){ source->text, source->text + source->length };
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

/* Sets @error with the place of @at, which points into the text, and returns FALSE. */
gboolean gw_source_fail (const GwSource *source, const char *at, GError **error, const char *format,
                         ...) G_GNUC_PRINTF (4, 5);

/* Gives the place of @at to an @error that is already set, and returns FALSE. */
gboolean gw_source_locate (const GwSource *source, const char *at, GError **error);

/* The place that a library gives as @line and @column, from 1. Clamped to the text. */
const char *gw_source_seek (const GwSource *source, gint64 line, gint64 column);

/* Where the regular expression @pattern first matches in the head of the text, or NULL. */
const char *gw_source_find_opening (const GwSource *source, const char *pattern);

/* Reports that reading has come to @at. FALSE, with @error, if cancelled. @round counts the
 * caller's loop, so that most calls can return at once. */
gboolean gw_source_advance (const GwSource *source, const char *at, gsize round, GError **error);

/* The same for a reader that goes over the text twice: first to scan it, then to interpret it. */
#define gw_source_advance_scan(source, offset, round, error)                                       \
  gw_source_advance (source, (source)->text + (offset) / 2, round, error)
#define gw_source_advance_read(source, offset, round, error)                                       \
  gw_source_advance_scan (source, (source)->length + (offset), round, error)

/* For formats that list their towers before they wire them. The first adds the tower @name, and the
 * second finds it. If it is listed twice, or not at all, they return GW_NONE with @error at @at. */
guint32 gw_source_list_tower (const GwSource *source, GwSpan name, const char *at, GError **error);
guint32 gw_source_find_tower (const GwSource *source, GwSpan name, const char *at, GError **error);

/* Says that the bracket at @at is past GW_MAX_NESTING, and returns FALSE. */
gboolean gw_source_refuse_nesting (const GwSource *source, const char *at, GError **error);

/* Adds @document, which it takes over, as a case. Returns that case, borrowed. */
GwCase *gw_source_add_case (GwSource *source, GwDocument *document, const char *how);

/* The same for a maze, and for the network in the builder, which may fail. */
GwCase *gw_source_add_maze (GwSource *source, GwMaze *maze, const char *how);
GwCase *gw_source_add_network (GwSource *source, const char *how, GError **error);
