#include "formats/source.h"

#define EXCERPT_BEFORE 48
#define EXCERPT_LENGTH 72

GwSource
gw_source_new (GBytes *bytes, const GwRequest *request, GwProgress *progress)
{
  GwSource self = {
    .request = request,
    .bytes = bytes,
    .size = g_bytes_get_size (bytes),
    .progress = progress,
    .builder = gw_builder_new_for_input (),
    .cases = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_case_free),
    .account = gw_account_new (),
  };

  return self;
}

GwSource
gw_source_new_part (const GwSource *whole, const GwRequest *request, GwSpan text, guint first_line)
{
  GwSource self = gw_source_new (g_bytes_new_static ("", 0), request, whole->progress);

  self.size = self.length = gw_span_length (text);
  self.text = g_strndup (text.begin, self.length);
  self.n_lines_above = first_line - 1;
  return self;
}

void
gw_source_clear (GwSource *source)
{
  g_bytes_unref (source->bytes);
  g_free (source->text);
  gw_builder_free (source->builder);
  g_ptr_array_unref (source->cases);
  gw_account_free (source->account);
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
  for (place->line = source->n_lines_above + 1; (end = memchr (line, '\n', at - line)) != NULL;
       place->line++)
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
  return gw_span_find (gw_source_get_span (source), pattern);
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

gboolean
gw_source_check_room (const GwSource *source, GError **error)
{
  return source->cases->len < GW_MAX_CASES ||
         gw_fail (error, GW_ERROR_LIMIT, _ ("The input holds too many examples: the limit is %s."),
                  gw_count (GW_MAX_CASES).text);
}

void
gw_source_use_for (const GwSource *source, GwCase *one, GwSpan text)
{
  gw_account_use (source->account, text);
  if (source->length > GW_MAX_PROSE_SIZE)
    return;
  text = gw_span_trim (text);
  one->first_line =
    source->n_lines_above + gw_account_find_line (source->account, source->text, text.begin);
  one->last_line =
    source->n_lines_above + gw_account_find_line (source->account, source->text, text.end);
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
