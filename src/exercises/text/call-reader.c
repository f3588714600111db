/* The arguments of a function, as literals: `9, [[1, 3], [2, 3]]`. Each may have its name before
 * it, and all may stand in a call. A table of examples has a row for each, which ends in the
 * result. */
#include "exercises/text/scanner.h"

/* What stands between arguments, in a call, a program or a table. */
#define GAPS " \t,;|`)"

/* Passes over @characters. */
static void
skip (GwScanner *self, const char *characters)
{
  while (self->rest.begin < self->rest.end && strchr (characters, *self->rest.begin) != NULL)
    self->rest.begin++;
}

static gboolean
skip_one (GwScanner *self, const char *characters)
{
  gboolean is_there =
    self->rest.begin < self->rest.end && strchr (characters, *self->rest.begin) != NULL;

  self->rest.begin += is_there;
  return is_there;
}

static GwSpan
peek (const GwScanner *self, const char *ends)
{
  return (GwSpan){ self->rest.begin, self->rest.begin + MIN (strcspn (self->rest.begin, ends),
                                                             gw_span_length (self->rest)) };
}

static GwSpan
peek_token (const GwScanner *self)
{
  GwSpan token = peek (self, GAPS "\n[]{}(");

  if (token.begin == token.end && token.end < self->rest.end)
    token.end = g_utf8_next_char (token.end);
  return token;
}

static GwSpan
take_token (GwScanner *self)
{
  GwSpan token = peek_token (self);

  self->rest.begin = token.end;
  return token;
}

/* Passes over "wires =", "solution(", and lines without a value: a table's header, or a fence. */
static void
skip_to_argument (GwScanner *self)
{
  for (skip (self, GAPS "\n"); self->rest.begin < self->rest.end; skip (self, GAPS "\n")) {
    GwSpan label = peek (self, "=(\n"), words = peek (self, "0123456789[{\"'\n");
    gboolean is_name = g_ascii_isalpha (*label.begin) && label.end < self->rest.end &&
                       *label.end != '\n' && !gw_span_contains (label, ',');

    if (is_name)
      self->rest.begin = label.end + 1;
    else if (words.end == self->rest.end || *words.end == '\n')
      self->rest.begin = words.end;
    else
      return;
  }
}

static gboolean
open_list (GwScanner *self, GError **error)
{
  return skip_one (self, "[{(") ||
         gw_scanner_refuse (self, peek_token (self), _ ("“[” to open a list"), error);
}

/* Whether an item follows; if not, the list is closed, or else the text ends. */
static gboolean
has_item (GwScanner *self)
{
  skip (self, " \t\n,");
  return self->rest.begin < self->rest.end && strchr ("]})", *self->rest.begin) == NULL;
}

static gboolean
close_list (GwScanner *self, GError **error)
{
  has_item (self);
  return skip_one (self, "]})") ||
         gw_scanner_refuse (self, peek_token (self), _ ("“]” to close the list"), error);
}

static gboolean
read_record (GwScanner *self, const GwLayoutLine *line, GError **error)
{
  if (!open_list (self, error))
    return FALSE;
  for (guint i = 0; i < line->n_fields; i++) {
    has_item (self);
    if (!gw_scanner_take (self, line->fields[i], take_token (self), error))
      return FALSE;
  }
  return close_list (self, error);
}

static GwSpan
unquote (GwSpan token)
{
  if (gw_span_length (token) > 2 && strchr ("\"'", *token.begin) != NULL &&
      token.end[-1] == *token.begin)
    return (GwSpan){ token.begin + 1, token.end - 1 };
  return token;
}

/* A row has as many entries as *@width says; the first row sets that if it is GW_NONE. */
static gboolean
read_row (GwScanner *self, const GwLayoutLine *line, guint32 row, guint32 *width, GError **error)
{
  gboolean is_string = line->kind == GW_LINE_CHARACTERS;
  guint32 column = 0;

  if (is_string ? !skip_one (self, "\"'") : !open_list (self, error))
    return is_string && gw_scanner_refuse (self, peek_token (self), _ ("a row in quotes"), error);
  for (; column < *width; column++) {
    gboolean has_more =
      is_string ? self->rest.begin < self->rest.end && strchr ("\"'\n", *self->rest.begin) == NULL
                : has_item (self);
    GwSpan token = peek_token (self);

    if (is_string)
      token.end = has_more ? g_utf8_next_char (token.begin) : token.begin;
    if (!has_more && *width == GW_NONE && column > 0)
      break;
    self->rest.begin = token.end;
    if (!gw_scanner_take_entry (self, line, row, column, is_string ? token : unquote (token),
                                error))
      return FALSE;
  }
  *width = column;
  if (!is_string)
    return close_list (self, error);
  return skip_one (self, "\"'") ||
         gw_scanner_refuse (self, peek_token (self), _ ("the end of the row"), error);
}

static gboolean
read_item (GwScanner *self, const GwLayoutLine *line, guint32 index, guint32 *width, GError **error)
{
  if (line->kind == GW_LINE_PARENTS)
    return gw_scanner_take_entry (self, line, 0, index, take_token (self), error);
  if (line->kind > GW_LINE_PARENTS)
    return read_row (self, line, index, width, error);
  if (line->n_fields == 1)
    return gw_scanner_take (self, line->fields[0], take_token (self), error);
  return read_record (self, line, error);
}

/* Where no argument has given the count, the list does. */
static gboolean
settle_count (GwScanner *self, const GwLayoutLine *line, guint32 n_items, guint32 width,
              const char *at, GError **error)
{
  const GwExercise *exercise = self->exercise;
  gint64 layers =
    line->kind >= GW_LINE_NUMBERS ? gw_instance_get (self->instance, GW_FIELD_LAYERS, 1) : 1;
  gboolean is_square =
    line->kind == GW_LINE_MATRIX || (line->kind >= GW_LINE_NUMBERS && exercise->is_square);
  gint64 found = n_items / layers + line->one_less,
         least = line->count <= GW_FIELD_LAYERS && exercise->board != GW_BOARD_ANY ? 1 : 0;
  gint64 count = gw_instance_get (self->instance, line->count,
                                  MAX (is_square && n_items > 0 ? width : found, least));

  if (count != found || n_items % layers != 0)
    return gw_source_fail (
      self->source, at, error, _ ("This list needs %s items, but the count is %s."),
      gw_count (MAX (count - line->one_less, 0) * layers).text, gw_count (n_items).text);
  gw_instance_set (self->instance, line->count, count);
  if (line->kind < GW_LINE_NUMBERS)
    return TRUE;
  gw_instance_set (self->instance, GW_FIELD_COLUMNS, width);
  return gw_scanner_check_size (self, at, error);
}

static gboolean
read_argument (GwScanner *self, const GwLayoutLine *line, GError **error)
{
  guint32 width = gw_instance_get (
            self->instance, line->kind == GW_LINE_MATRIX ? GW_FIELD_N : GW_FIELD_COLUMNS, GW_NONE),
          n_items = 0;
  const char *at = self->rest.begin;

  if (line->kind == GW_LINE_ONCE) {
    guint field = line->fields[0];
    gint64 counted = gw_instance_get (self->instance, field, -1);
    GwSpan token = take_token (self);

    /* A list before it may have set it. */
    g_array_set_size (self->instance->values[field], 0);
    return gw_scanner_take (self, field, token, error) &&
           (counted < 0 || counted == gw_instance_get (self->instance, field, 0) ||
            gw_scanner_refuse (self, token, gw_count (counted).text, error));
  }
  if (!open_list (self, error))
    return FALSE;
  while (has_item (self))
    if (!read_item (self, line, n_items++, &width, error))
      return FALSE;
  return close_list (self, error) && settle_count (self, line, n_items, width, at, error);
}

static gboolean
read_call (GwScanner *self, GError **error)
{
  if (!gw_scanner_begin_instance (self, error))
    return FALSE;
  for (guint i = 0; i < self->exercise->n_lines; i++) {
    skip_to_argument (self);
    if (!read_argument (self, &self->exercise->lines[i], error))
      return FALSE;
  }
  skip (self, GAPS);

  GwSpan result = peek (self, "|`\n");
  if (result.begin < result.end && strchr ("0123456789-[\"", *result.begin) == NULL)
    return gw_scanner_refuse (self, peek_token (self), _ ("the result, or the end of the line"),
                              error);
  if (result.begin < result.end)
    self->example->expected = g_strchomp (g_strndup (result.begin, gw_span_length (result)));
  self->example->text.end = self->rest.begin = result.end;
  return gw_scanner_end_instance (self, error);
}

gboolean
gw_scanner_read_calls (GwScanner *scanner, GPtrArray *examples, GError **error)
{
  skip_to_argument (scanner);
  do {
    if (examples->len == GW_MAX_CASES)
      return gw_source_fail (scanner->source, scanner->rest.begin, error,
                             _ ("The input holds too many examples: the limit is %s."),
                             gw_count (GW_MAX_CASES).text);
    gw_scanner_begin_example (scanner, examples);
    if (!read_call (scanner, error))
      return FALSE;
    skip_to_argument (scanner);
  } while (scanner->rest.begin < scanner->rest.end);
  return TRUE;
}
