#include "formats/table/csv-parser.h"

#include "formats/encoding.h"

GwCsvParser
gw_csv_parser_new (GwSpan text, char delimiter)
{
  return (GwCsvParser){ .rest = text,
                        .delimiter = delimiter,
                        .fields = g_array_new (FALSE, FALSE, sizeof (GwField)),
                        .scratch = g_string_new (NULL) };
}

void
gw_csv_parser_clear (GwCsvParser *parser)
{
  g_array_unref (parser->fields);
  g_string_free (parser->scratch, TRUE);
}

static const char *
find_field_end (const GwCsvParser *self, const char *p)
{
  while (p < self->rest.end && *p != '\n' && *p != self->delimiter)
    p++;
  return p;
}

static const char *
find_closing_quote (const char *p, const char *end)
{
  for (p++; p < end; p++)
    if (*p == '"' && (++p == end || *p != '"')) /* a doubled quote stands for one */
      return p - 1;
  return NULL;
}

/* Leaves the rest at the delimiter or the line's end. */
static GwField
take_field (GwCsvParser *self)
{
  const char *begin = self->rest.begin, *closing;

  while (begin < self->rest.end && (*begin == ' ' || *begin == '\t') &&
         (*begin != self->delimiter || *begin == ' '))
    begin++;
  if (begin < self->rest.end && *begin == '"' && self->unclosed == NULL) {
    closing = find_closing_quote (begin, self->rest.end);
    self->rest.begin = find_field_end (self, closing != NULL ? closing + 1 : begin);
    if (closing != NULL &&
        gw_span_length (gw_span_trim ((GwSpan){ closing + 1, self->rest.begin })) == 0)
      return (GwField){ { begin + 1, closing }, TRUE };
    self->unclosed = begin;
  }
  self->rest.begin = find_field_end (self, begin);
  return (GwField){ gw_span_trim ((GwSpan){ begin, self->rest.begin }), FALSE };
}

/* The line under the header of a Markdown table. */
static gboolean
is_rule (GwSpan rest)
{
  const char *end = rest.begin + strspn (rest.begin, "|-: ");

  return *rest.begin == '|' && (*end == '\n' || *end == '\0');
}

static gboolean
is_comment (GwSpan rest, char delimiter)
{
  while (rest.begin < rest.end && *rest.begin == ' ')
    rest.begin++;
  /* "#,.,#" and "# , . , #" are rows of a maze, and "#1,#2" is a wire. */
  if (gw_span_has_prefix (rest, "# "))
    return rest.begin[1 + strspn (rest.begin + 1, " ")] != delimiter;
  return gw_span_has_prefix (rest, "#\n") || gw_span_has_prefix (rest, "//") ||
         gw_span_has_prefix (rest, "```") || gw_span_has_prefix (rest, "sep=") || is_rule (rest);
}

static void
skip_comment (GwCsvParser *self)
{
  guint width = 1;
  GwSpan line;

  gw_span_take_line (&self->rest, &line);
  for (const char *p = line.begin; p < line.end; p++)
    width += *p == self->delimiter;
  if (self->account != NULL && width >= self->width && self->delimiter != ' ' &&
      strchr ("#/", *gw_span_trim (line).begin) != NULL)
    gw_account_leave (self->account, GW_LEFT_COMMENTED_ROW, line);
}

gboolean
gw_csv_parser_next (GwCsvParser *parser)
{
  g_array_set_size (parser->fields, 0);
  while (parser->fields->len == 0 && parser->rest.begin < parser->rest.end) {
    parser->line = parser->rest.begin;
    if (is_comment (parser->rest, parser->delimiter)) {
      skip_comment (parser);
      continue;
    }
    do {
      GwField field = take_field (parser);
      g_array_append_val (parser->fields, field);
    } while (parser->rest.begin < parser->rest.end && *parser->rest.begin++ != '\n');

    guint n_kept = parser->keeps_empty_rows && parser->fields->len > 1 ? 1 : 0;
    while (parser->fields->len > n_kept && !gw_csv_parser_has (parser, parser->fields->len - 1))
      parser->fields->len--;
  }
  return parser->fields->len > 0;
}

/* Whether @text is written behind an apostrophe: as a formula, or to keep its outer spaces,
 * or since it would seem missing. */
static gboolean
needs_apostrophe (const char *text)
{
  if (g_str_has_suffix (text, " "))
    return TRUE;
  text += strspn (text, "'");
  return strchr ("=+-@ \t\r", *text) != NULL && !gw_is_number (text);
}

/* The length of @text without a tail ".0", which a spreadsheet may add in one column only. */
static gsize
measure_whole_part (const char *text)
{
  gsize n_digits = strspn (text, "0123456789");

  return n_digits > 0 && text[n_digits] == '.' &&
             text[n_digits + 1 + strspn (text + n_digits + 1, "0")] == '\0'
           ? n_digits
           : strlen (text);
}

/* Spreadsheets and NumPy may write 12 as 1.2E+01. */
static void
drop_exponent (GString *field)
{
  double number;

  if (strchr (field->str, '+') != NULL && *field->str != '+' &&
      gw_parse_real (field->str, field->len, &number) && number == floor (number) &&
      fabs (number) < 1e9)
    g_string_printf (field, "%d", (int) number);
}

static void
spell_bare (GwCsvParser *self, GwSpan text)
{
  GString *out = self->scratch;

  g_string_append_len (out, text.begin, (gssize) gw_span_length (text));
  gw_text_fold (out->str, out->len);
  g_string_truncate (out, strlen (g_strstrip (out->str)));
  if (!self->keeps_zeros && measure_whole_part (out->str) < out->len) {
    g_string_truncate (out, measure_whole_part (out->str));
    self->has_dropped_zeros = TRUE;
  }
  drop_exponent (out);
  /* Curly quotes have just become straight ones. */
  if (out->len >= 2 && out->str[0] == '"' && out->str[out->len - 1] == '"')
    g_string_erase (g_string_truncate (out, out->len - 1), 0, 1);
}

const char *
gw_csv_parser_get (GwCsvParser *parser, guint column)
{
  GString *out = g_string_truncate (parser->scratch, 0);

  if (column >= parser->fields->len)
    return "";

  GwField field = g_array_index (parser->fields, GwField, column);
  if (!field.quoted)
    spell_bare (parser, field.text);
  for (const char *p = field.text.begin; field.quoted && p < field.text.end; p += *p == '"' ? 2 : 1)
    g_string_append_c (out, *p);
  if (out->str[0] == '\'' && needs_apostrophe (out->str))
    return out->str + 1;
  while (out->len > 0 && out->str[out->len - 1] == ' ')
    g_string_truncate (out, out->len - 1);
  return out->str + strspn (out->str, " ");
}

gboolean
gw_csv_parser_has (GwCsvParser *parser, guint column)
{
  gw_csv_parser_get (parser, column);
  return parser->scratch->len > 0;
}

void
gw_append_field (GString *out, const char *text)
{
  gboolean is_bare = measure_whole_part (text) == strlen (text) && !needs_apostrophe (text);

  for (const char *p = text; *p != '\0' && is_bare; p = g_utf8_next_char (p))
    is_bare = *p == '_' || *p == '-' || *p == '.' ||
              (g_unichar_isalnum (g_utf8_get_char (p)) && g_utf8_get_char (p) < 0xff00);
  if (is_bare) {
    g_string_append (out, text);
    return;
  }
  g_string_append (out, needs_apostrophe (text) ? "\"'" : "\"");
  for (; *text != '\0'; text++) {
    if (*text == '"')
      g_string_append_c (out, '"');
    g_string_append_c (out, *text);
  }
  g_string_append_c (out, '"');
}
