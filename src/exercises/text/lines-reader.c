/* The input of a program that reads it. Lines must be as the layout has them, so that a missing
 * value is found where it is missing. Blank lines and code fences are passed over. */
#include "exercises/text/scanner.h"
#include "formats/prose/prose.h"

/* At the end, @line is empty and stands behind the last one. */
static gboolean
take_line (GwScanner *self, GwSpan *line)
{
  const char *behind = self->rest.begin;

  while (gw_span_take_line (&self->rest, line)) {
    *line = gw_span_trim (*line);
    if (line->begin < line->end &&
        !((*line->begin == '`' || *line->begin == '~') && gw_line_is_fence (*line)))
      return TRUE;
  }
  behind -= behind > self->source->text && behind[-1] == '\n';
  *line = (GwSpan){ behind, behind };
  return FALSE;
}

static GwSpan
take_token (GwSpan *line)
{
  while (line->begin < line->end && g_ascii_isspace (*line->begin))
    line->begin++;

  GwSpan token = { line->begin, line->begin };
  while (token.end < line->end && !g_ascii_isspace (*token.end))
    token.end++;
  line->begin = token.end;
  return token;
}

static GwSpan
take_character (GwSpan *line)
{
  GwSpan token = { line->begin,
                   line->begin < line->end ? g_utf8_next_char (line->begin) : line->end };

  line->begin = token.end;
  return token;
}

static gboolean
expect_end (const GwScanner *self, GwSpan line, GError **error)
{
  GwSpan token = take_token (&line);

  return token.begin == token.end ||
         gw_scanner_refuse (self, token, _ ("the end of the line"), error);
}

static gboolean
read_fields (GwScanner *self, const GwLayoutLine *layout, gint64 n_times, GwSpan line,
             GError **error)
{
  for (gint64 i = 0; i < n_times * layout->n_fields; i++)
    if (!gw_scanner_take (self, layout->fields[i % layout->n_fields], take_token (&line), error))
      return FALSE;
  return expect_end (self, line, error);
}

static gboolean
read_entries (GwScanner *self, const GwLayoutLine *layout, guint32 row, GwSpan line, GError **error)
{
  guint32 n = gw_instance_get (self->instance,
                               layout->kind >= GW_LINE_NUMBERS ? GW_FIELD_COLUMNS : GW_FIELD_N, 0);

  for (guint32 column = 0; column < n; column++)
    if (!gw_scanner_take_entry (
          self, layout, row, column,
          layout->kind == GW_LINE_CHARACTERS ? take_character (&line) : take_token (&line), error))
      return FALSE;
  return expect_end (self, line, error);
}

/* A tower, its neighbours with their lengths, and -1. @is_listed has a byte for each tower. */
static gboolean
read_neighbours (GwScanner *self, GwSpan line, guint8 *is_listed, GError **error)
{
  GwSpan token = take_token (&line);
  gint64 tower;

  if (!gw_scanner_parse (self, GW_FIELD_LISTER, token, &tower, error))
    return FALSE;
  if (is_listed[tower]++ > 0)
    return gw_scanner_refuse (self, token, _ ("a tower that has no line yet"), error);
  gw_instance_add (self->instance, GW_FIELD_LISTER, tower);
  while (!gw_span_is_one_of (token = take_token (&line), "-1")) {
    if (token.begin == token.end)
      return gw_scanner_refuse (self, token, _ ("a neighbour, or -1"), error);
    gw_instance_add (self->instance, GW_FIELD_FROM, tower);
    if (!gw_scanner_take (self, GW_FIELD_TO, token, error) ||
        (gw_exercise_has (self->exercise, GW_FIELD_LENGTH) &&
         !gw_scanner_take (self, GW_FIELD_LENGTH, take_token (&line), error)))
      return FALSE;
  }
  return expect_end (self, line, error);
}

static gboolean
refuse_end (const GwScanner *self, const GwLayoutLine *layout, GwSpan end, gint64 n_read,
            gint64 n_lines, GError **error)
{
  if (n_lines == 1)
    return gw_source_fail (self->source, end.begin, error,
                           _ ("The input ends here, but a line “%s” must follow."),
                           layout->spelling);
  return gw_source_fail (self->source, end.begin, error,
                         _ ("The input ends here, after %s of the %s lines that “%s” promises."),
                         gw_count (n_read).text, gw_count (n_lines).text,
                         self->exercise->fields[layout->count].name);
}

static gboolean
read_layout_line (GwScanner *self, const GwLayoutLine *layout, GError **error)
{
  gint64 count = layout->kind != GW_LINE_ONCE
                   ? MAX (gw_instance_get (self->instance, layout->count, 0) - layout->one_less, 0)
                   : 1;
  gboolean is_one_line = layout->kind == GW_LINE_LIST || layout->kind == GW_LINE_PARENTS;
  gint64 n_lines = is_one_line ? MIN (count, 1) : count;
  g_autofree guint8 *is_listed =
    layout->kind == GW_LINE_NEIGHBOURS ? g_new0 (guint8, count + 1) : NULL;
  gboolean ok = TRUE;
  GwSpan line;

  if (layout->kind >= GW_LINE_NUMBERS)
    n_lines *= gw_instance_get (self->instance, GW_FIELD_LAYERS, 1);
  for (gint64 i = 0; ok && i < n_lines; i++) {
    if (!take_line (self, &line))
      return refuse_end (self, layout, line, i, n_lines, error);
    if (layout->kind <= GW_LINE_LIST)
      ok = read_fields (self, layout, is_one_line ? count : 1, line, error);
    else if (is_listed != NULL)
      ok = read_neighbours (self, line, is_listed, error);
    else
      ok = read_entries (self, layout, i, line, error);
  }
  return ok;
}

static gboolean
read_instance (GwScanner *self, GError **error)
{
  if (!gw_scanner_begin_instance (self, error))
    return FALSE;
  for (guint i = 0; i < self->exercise->n_lines; i++)
    if (!read_layout_line (self, &self->exercise->lines[i], error))
      return FALSE;
  return gw_scanner_end_instance (self, error);
}

static gboolean
read_counted (GwScanner *self, GError **error)
{
  GwSpan line;
  gint64 n;

  take_line (self, &line);
  if (!gw_scanner_parse (self, GW_FIELD_CASES, take_token (&line), &n, error) ||
      !expect_end (self, line, error))
    return FALSE;
  for (gint64 i = 0; i < n; i++)
    if (!read_instance (self, error))
      return FALSE;
  return TRUE;
}

static gboolean
is_zeros (const GwScanner *self, GwSpan line)
{
  for (guint i = 0; i < MAX (self->exercise->lines[0].n_fields, 1); i++)
    if (!gw_span_is_one_of (take_token (&line), "0"))
      return FALSE;
  return line.begin == line.end;
}

static gboolean
read_until_zeros (GwScanner *self, GError **error)
{
  for (;;) {
    GwScanner ahead = *self;
    GwSpan line;
    gboolean has_more = take_line (&ahead, &line);

    if (self->example->instances->len > 0 && (!has_more || is_zeros (self, line))) {
      if (!has_more)
        gw_scanner_note_flaw (self, _ ("The line of zeros that ends the input is missing."));
      self->rest = ahead.rest;
      return TRUE;
    }
    if (!read_instance (self, error))
      return FALSE;
  }
}

gboolean
gw_scanner_read_lines (GwScanner *scanner, GPtrArray *examples, GError **error)
{
  static gboolean (*const read[]) (GwScanner *,
                                   GError **) = { [GW_CASES_ONE] = read_instance,
                                                  [GW_CASES_COUNTED] = read_counted,
                                                  [GW_CASES_UNTIL_ZEROS] = read_until_zeros };
  GwSpan line;

  gw_scanner_begin_example (scanner, examples);
  if (!read[scanner->exercise->cases](scanner, error))
    return FALSE;
  return !take_line (scanner, &line) ||
         gw_source_fail (
           scanner->source, line.begin, error,
           _ (
             "The input is complete above this line, but more follows. Correct the counts, or remove it."));
}
