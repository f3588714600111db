#include "formats/table/csv-parser.h"

#include "base/swar.h"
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

/* The top bit of the first byte that is 0, and perhaps of later ones. */
static inline guint64
find_zeros (guint64 eight)
{
  return (eight - GW_SWAR_REPEAT (1)) & ~eight & GW_SWAR_REPEAT (0x80);
}

/* Passes digits, letters and the like. Stops at the delimiter, at every byte below "0", such as a
 * line's end, a quote or a point, and at those that are not ASCII. */
static inline const char *
skip_ordinary (const GwCsvParser *self, const char *p)
{
  for (;; p += 8) {
    guint64 eight = gw_swar_load (p, self->rest.end);
    guint64 stops = (eight | (eight - GW_SWAR_REPEAT ('0')) |
                     find_zeros (eight ^ GW_SWAR_REPEAT (self->delimiter))) &
                    GW_SWAR_REPEAT (0x80);

    if (stops != 0)
      return p + __builtin_ctzll (stops) / 8;
  }
}

static inline gboolean
ends_field (const GwCsvParser *self, const char *p)
{
  return p == self->rest.end || *p == '\n' || *p == self->delimiter;
}

/* The first of @one and @other from @p on, or @end. */
static inline const char *
find_either (const char *p, const char *end, char one, char other)
{
  for (; p < end; p += 8) {
    guint64 eight = gw_swar_load (p, end);
    guint64 found =
      find_zeros (eight ^ GW_SWAR_REPEAT (one)) | find_zeros (eight ^ GW_SWAR_REPEAT (other));

    if (found != 0)
      return p + __builtin_ctzll (found) / 8;
  }
  return end;
}

static inline const char *
find_field_end (const GwCsvParser *self, const char *p)
{
  return find_either (p, self->rest.end, '\n', self->delimiter);
}

/* Whether spell_bare () may have work to do. Beyond ASCII it has none in U+00C0 to U+05FF, nor in
 * Chinese and Hangul; a character's first byte tells those. */
static gboolean
may_be_respelt (GwSpan text)
{
  enum {
    ALWAYS = 1,
    IN_NUMBER = 2
  };
  static const guint8 doubts[256] = {
    ['+'] = ALWAYS,  ['"'] = ALWAYS,           ['\''] = ALWAYS,          ['.'] = IN_NUMBER,
    [0xc2] = ALWAYS, [0xd8 ... 0xe3] = ALWAYS, [0xee ... 0xff] = ALWAYS,
  };
  guint found = 0;

  for (const char *p = text.begin; p < text.end; p++)
    found |= doubts[(guint8) *p];
  return found != 0 && (found != IN_NUMBER || !g_ascii_isalpha (*text.begin));
}

static GwField
field_in_quotes (GwSpan text)
{
  return (GwField){ text, TRUE,
                    *text.begin != '\'' && *text.begin != ' ' && text.end[-1] != ' ' &&
                      find_either (text.begin, text.end, '"', '"') == text.end };
}

static const char *
find_closing_quote (const char *p, const char *end)
{
  while ((p = find_either (p + 1, end, '"', '"')) < end)
    if (++p == end || *p != '"') /* a doubled quote stands for one */
      return p - 1;
  return NULL;
}

static inline GwSpan
trim (GwSpan text)
{
  return text.begin < text.end && MIN ((guchar) *text.begin, (guchar) text.end[-1]) <= ' '
           ? gw_span_trim (text)
           : text;
}

/* Leaves the rest at the delimiter or the line's end. */
static inline GwField
take_field (GwCsvParser *self)
{
  const char *begin = self->rest.begin, *closing;

  while (begin < self->rest.end && (*begin == ' ' || *begin == '\t') &&
         (*begin != self->delimiter || *begin == ' '))
    begin++;
  if (begin < self->rest.end && *begin == '"' && self->unclosed == NULL) {
    closing = find_closing_quote (begin, self->rest.end);
    self->rest.begin = find_field_end (self, closing != NULL ? closing + 1 : begin);
    if (closing != NULL && gw_span_length (trim ((GwSpan){ closing + 1, self->rest.begin })) == 0)
      return field_in_quotes ((GwSpan){ begin + 1, closing });
    self->unclosed = begin;
  }
  self->rest.begin = find_field_end (self, begin);

  GwSpan text = trim ((GwSpan){ begin, self->rest.begin });
  return (GwField){ text, FALSE, !may_be_respelt (text) };
}

/* The same, and quick for a word or a number, bare or in quotes. */
static inline void
add_field (GwCsvParser *self)
{
  GArray *fields = self->fields;
  guint n = fields->len;
  gboolean quoted = *self->rest.begin == '"' && self->rest.begin < self->rest.end;
  GwSpan text = { self->rest.begin + quoted, skip_ordinary (self, self->rest.begin + quoted) };

  if (n == self->room)
    g_array_set_size (fields, self->room = 2 * n + 8);
  fields->len = n + 1;
  if ((quoted ? self->unclosed == NULL && text.end < self->rest.end && *text.end == '"'
              : text.begin < text.end) &&
      ends_field (self, text.end + quoted)) {
    self->rest.begin = text.end + quoted;
    g_array_index (fields, GwField, n) = (GwField){ text, quoted, TRUE };
  } else {
    g_array_index (fields, GwField, n) = take_field (self);
  }
}

/* The line under the header of a Markdown table. */
static gboolean
is_rule (GwSpan rest)
{
  const char *end = rest.begin + strspn (rest.begin, "|-: ");

  return *rest.begin == '|' && (*end == '\n' || *end == '\0');
}

static inline gboolean
is_comment (GwSpan rest, char delimiter)
{
  while (rest.begin < rest.end && *rest.begin == ' ')
    rest.begin++;
  if (g_ascii_isalnum (*rest.begin))
    return gw_span_length (rest) > 3 && rest.begin[3] == '=' && gw_span_has_prefix (rest, "sep=");
  if (*rest.begin == '"' || (guchar) *rest.begin >= 0x80)
    return FALSE;
  /* "#,.,#" and "# , . , #" are rows of a maze, and "#1,#2" is a wire. */
  if (gw_span_has_prefix (rest, "# "))
    return rest.begin[1 + strspn (rest.begin + 1, " ")] != delimiter;
  return gw_span_has_prefix (rest, "#\n") || gw_span_has_prefix (rest, "//") ||
         gw_span_has_prefix (rest, "```") || is_rule (rest);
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
  parser->fields->len = 0;
  while (parser->fields->len == 0 && parser->rest.begin < parser->rest.end) {
    parser->line = parser->rest.begin;
    if (is_comment (parser->rest, parser->delimiter)) {
      skip_comment (parser);
      continue;
    }
    do
      add_field (parser);
    while (parser->rest.begin < parser->rest.end && *parser->rest.begin++ != '\n');

    guint n_kept = parser->keeps_empty_rows && parser->fields->len > 1 ? 1 : 0;
    while (parser->fields->len > n_kept && !gw_csv_parser_has (parser, parser->fields->len - 1))
      parser->fields->len--;
  }
  return parser->fields->len > 0;
}

gint64
gw_csv_parser_skip (GwCsvParser *parser, gint64 limit)
{
  gboolean has_quotes = gw_span_contains (parser->rest, '"');
  gint64 n = 0;
  GwSpan line;

  /* Where no field goes on past its line, one that begins with a digit is a row. */
  while (n < limit && (!has_quotes && g_ascii_isdigit (*parser->rest.begin)
                         ? gw_span_take_line (&parser->rest, &line)
                         : gw_csv_parser_next (parser)))
    n++;
  return n;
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
