#include "formats/source.h"

#define HEAD_SIZE 65536
#define EXCERPT_BEFORE 48
#define EXCERPT_LENGTH 72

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

/* Quotes the part of @line around the column of @place. */
static void
take_excerpt (GwTextPosition *place, const char *line)
{
  guint skipped = MAX (place->column - 1, EXCERPT_BEFORE) - EXCERPT_BEFORE;
  const char *p = g_utf8_offset_to_pointer (line, skipped);
  GString *excerpt = g_string_new (skipped > 0 ? "…" : "");

  for (guint n = 0; n < EXCERPT_LENGTH && *p != '\0' && *p != '\n'; n++, p = g_utf8_next_char (p))
    g_string_append_unichar (excerpt,
                             g_unichar_iscntrl (g_utf8_get_char (p)) ? ' ' : g_utf8_get_char (p));
  if (*p != '\0' && *p != '\n')
    g_string_append (excerpt, "…");
  g_free (place->excerpt);
  place->excerpt = g_string_free (excerpt, FALSE);
  place->excerpt_column = place->column - 1 - skipped + (skipped > 0);
}

gboolean
gw_source_locate (const GwSource *source, const char *at, GError **error)
{
  GwTextPosition *place = error != NULL ? gw_error_get_position (*error) : NULL;
  const char *line = source->text, *end;

  if (place == NULL)
    return FALSE;
  for (place->line = 1; (end = memchr (line, '\n', at - line)) != NULL; place->line++)
    line = end + 1;
  place->column = g_utf8_strlen (line, at - line) + 1;
  take_excerpt (place, line);
  return FALSE;
}

gboolean
gw_source_fail (const GwSource *source, const char *at, GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (GW_ERROR, GW_ERROR_INPUT, format, args));
  va_end (args);
  return gw_source_locate (source, at, error);
}

const char *
gw_source_seek (const GwSource *source, gint64 line, gint64 column)
{
  GwSpan rest = gw_source_get_span (source), found = { source->text, source->text };

  while (line > 0 && gw_span_take_line (&rest, &found))
    line--;
  for (; column > 1 && found.begin < found.end; column--)
    found.begin = g_utf8_next_char (found.begin);
  return found.begin;
}

const char *
gw_source_find_opening (const GwSource *source, const char *pattern)
{
  g_autoptr (GRegex) regex =
    g_regex_new (pattern, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int begin;

  if (!g_regex_match_full (regex, source->text, (gssize) MIN (source->length, HEAD_SIZE), 0, 0,
                           &match, NULL))
    return NULL;
  g_match_info_fetch_pos (match, 0, &begin, NULL);
  return source->text + begin;
}

gboolean
gw_source_advance (const GwSource *source, const char *at, gsize round, GError **error)
{
  /* The last tenth is left for building the document. */
  return round % 256 != 0 ||
         gw_progress_report (source->progress,
                             0.9 * (double) (at - source->text) / (double) (source->length + 1),
                             error);
}

guint32
gw_source_list_tower (const GwSource *source, GwSpan name, const char *at, GError **error)
{
  gssize length = (gssize) gw_span_length (name);

  if (gw_builder_find_tower (source->builder, name.begin, length) == GW_NONE)
    return gw_builder_add_tower (source->builder, name.begin, length);
  gw_source_fail (source, at, error,
                  _ ("Tower “%s” is listed twice. Give each tower its own name."),
                  gw_span_brief (name).text);
  return GW_NONE;
}

guint32
gw_source_find_tower (const GwSource *source, GwSpan name, const char *at, GError **error)
{
  guint32 tower =
    gw_builder_find_tower (source->builder, name.begin, (gssize) gw_span_length (name));

  if (tower == GW_NONE)
    gw_source_fail (source, at, error, _ ("There is no tower “%s”. Add it to the list of towers."),
                    gw_span_brief (name).text);
  return tower;
}

gboolean
gw_source_refuse_nesting (const GwSource *source, const char *at, GError **error)
{
  return gw_source_fail (source, at, error, _ ("Brackets are nested too deep: the limit is %d."),
                         GW_MAX_NESTING);
}

GwCase *
gw_source_add_case (GwSource *source, GwDocument *document, const char *how)
{
  GwCase *one = gw_case_new (document, how);

  g_ptr_array_add (source->cases, one);
  return one;
}

GwCase *
gw_source_add_network (GwSource *source, const char *how, GError **error)
{
  GwNetwork *network = gw_builder_finish (source->builder, error);

  return network != NULL
           ? gw_source_add_case (source, gw_document_new_network (network, GW_ENDS_NONE), how)
           : NULL;
}

GwCase *
gw_source_add_maze (GwSource *source, GwMaze *maze, const char *how)
{
  return gw_source_add_case (source, gw_document_new_maze (maze, GW_ENDS_BOTH), how);
}
