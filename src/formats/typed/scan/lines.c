/* Text without brackets: a row for each line, or for each wire of a line such as "1-2, 2-3". */
#include "formats/typed/scan/lexer.h"

#define MAX_TITLES 8

typedef struct {
  const GwCode *code;
  GwTokenTable *table;
  GArray *links; /* guint32: the tokens of this line that a dash or an arrow leads to */
  guint n_titles;
  guint32 n_pointing; /* rows that are one name, an arrow, and the rest */
  gboolean points_to_list, has_attributes;
} Scanner;

static gboolean
is_separator (char c)
{
  return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '|' || c == '\f' || c == '\v';
}

/* The length of the dash or arrow at the front of @rest, or 0. A hyphen counts when it stands
 * alone or between digits; elsewhere it is a sign or part of a name. @before is the separator in
 * front of it, '0' for a number or a whole token, or 'a' for a part of a name. */
static gsize
measure_link (GwSpan rest, char before, gboolean *is_arrow)
{
  static const char *const links[] = { "<-->", "<->", "<=>", "↔", "–", "—", "--", "-->",
                                       "->",   "=>",  "<-",  "→", "←", "⟶", "⇒" };
  const guint first_arrow = 7;
  gsize length = 0;

  if (g_ascii_isalnum (*rest.begin))
    return 0;
  for (guint i = 0; i < G_N_ELEMENTS (links); i++) {
    if (*links[i] == *rest.begin && strlen (links[i]) > length &&
        gw_span_has_prefix (rest, links[i])) {
      length = strlen (links[i]);
      *is_arrow = i >= first_arrow;
    }
  }
  if (length > 0 || *rest.begin != '-')
    return length;
  return gw_span_length (rest) == 1 || is_separator (rest.begin[1])
           ? is_separator (before) || g_ascii_isdigit (before)
           : before == '0';
}

static void
add_token (Scanner *self, GwSpan span, gboolean quoted)
{
  GwToken token = gw_code_token (self->code, span, quoted);

  g_array_append_val (self->table->tokens, token);
}

static const char *
find_word_end (GwSpan rest)
{
  gboolean all_digits = TRUE, is_arrow;
  const char *p = rest.begin;

  for (; p < rest.end && !is_separator (*p); p++) {
    if (g_ascii_isdigit (*p))
      continue;
    if (p > rest.begin &&
        measure_link ((GwSpan){ p, rest.end }, all_digits ? '0' : 'a', &is_arrow) > 0)
      break;
    all_digits = FALSE;
  }
  return p;
}

/* NetworkX writes a wire's attributes after it: {'weight': 2, 'open': True}. */
static void
take_attributes (Scanner *self, GwSpan rest)
{
  GwSpan name = { 0 };
  gboolean awaits_value = FALSE;

  self->has_attributes = TRUE;
  for (GwLexeme next; (next = gw_lexeme_take (self->code, &rest)).kind != GW_LEXEME_END;) {
    GwSpan text = gw_token_table_span (self->table, next.token);

    if (awaits_value)
      gw_token_table_add_attribute (self->table, name, text);
    awaits_value = next.mark == ':' && name.begin != NULL;
    if (next.kind == GW_LEXEME_VALUE)
      name = text;
  }
}

static void
split_words (Scanner *self, GwSpan rest)
{
  const char *line_begin = rest.begin;
  char before = ' ';

  while (rest.begin < rest.end) {
    gboolean is_arrow = FALSE;
    const char *end;
    gsize link;

    if (is_separator (*rest.begin)) {
      before = *rest.begin++;
    } else if (*rest.begin == '{' && rest.end[-1] == '}' && rest.begin > line_begin) {
      take_attributes (self, rest);
      break;
    } else if (self->table->has_tuples && *rest.begin == '(') {
      add_token (self, (GwSpan){ rest.begin, end = strchr (rest.begin, ')') + 1 }, TRUE);
      rest.begin = end;
    } else if ((end = gw_find_string_end (rest.begin, rest.end)) != NULL) {
      add_token (self, (GwSpan){ rest.begin + 1, end }, TRUE);
      rest.begin = end + 1;
      before = '0';
    } else if ((link = measure_link (rest, before, &is_arrow)) > 0) {
      g_array_append_val (self->links, self->table->tokens->len);
      self->table->arrows = self->table->arrows || is_arrow;
      rest.begin += link;
      before = ' ';
    } else {
      add_token (self, (GwSpan){ rest.begin, end = find_word_end (rest) }, FALSE);
      rest.begin = end;
      before = '0';
    }
  }
}

/* The only hyphen inside @word, or NULL. */
static const char *
find_hyphen (const Scanner *self, GwToken word)
{
  GwSpan text = gw_token_table_span (self->table, word);
  const char *hyphen = word.length > 2 ? memchr (text.begin + 1, '-', word.length - 2) : NULL;

  return !word.quoted && hyphen != NULL && memchr (hyphen + 1, '-', text.end - hyphen - 1) == NULL
           ? hyphen
           : NULL;
}

/* "a-b" and "a-b, b-c" are wires, where "New-York Saint-Louis" has hyphens in its names. */
static gboolean
split_hyphens (Scanner *self, guint32 first)
{
  GwTokenTable *table = self->table;
  guint32 n = table->tokens->len - first;

  for (guint32 i = first; i < table->tokens->len; i++) {
    GwToken word = g_array_index (table->tokens, GwToken, i);

    if (find_hyphen (self, word) == NULL ||
        (n == 2 &&
         (word.length > 3 || g_ascii_isdigit (gw_token_table_span (table, word).end[-1]))))
      return FALSE;
  }
  table->linked_first = table->linked_first || (table->rows->len == 0 && n > 0);
  for (guint32 i = first; i < first + n; i++) {
    GwToken word = g_array_index (table->tokens, GwToken, i);
    guint32 length = find_hyphen (self, word) - gw_token_table_span (table, word).begin;
    GwToken ends[] = { { word.offset, length },
                       { word.offset + length + 1, word.length - length - 1 } };
    GwRow wire = { word.offset, first + 2 * (i - first), 2 };

    g_array_append_vals (table->tokens, ends, 2);
    g_array_append_val (table->rows, wire);
  }
  g_array_remove_range (table->tokens, first, n);
  return TRUE;
}

/* Makes one token of "New York", the tokens @from to @to; FALSE if they are not plain words. */
static gboolean
join_words (const Scanner *self, guint32 from, guint32 to, GwToken *joined)
{
  const GwToken *tokens = (GwToken *) self->table->tokens->data;

  *joined = tokens[from];
  for (guint32 i = from + 1; i < to; i++) {
    if (tokens[i].quoted || joined->quoted ||
        gw_token_table_is_number (self->table, tokens[from]) ||
        tokens[i].offset != joined->offset + joined->length + 1 ||
        gw_token_table_span (self->table, tokens[i]).begin[-1] != ' ')
      return FALSE;
    joined->length += tokens[i].length + 1;
  }
  return TRUE;
}

static void
join_names (Scanner *self, guint32 first, guint32 link)
{
  GArray *tokens = self->table->tokens;
  GwToken ends[2];

  /* In "a - b 5" the number is a cost. */
  if (gw_token_table_is_number (self->table, g_array_index (tokens, GwToken, tokens->len - 1)) &&
      link == first + 1)
    return;
  if (join_words (self, first, link, &ends[0]) && join_words (self, link, tokens->len, &ends[1]))
    g_array_append_vals (g_array_set_size (tokens, first), ends, 2);
}

/* Whether every token from @first on stands beside a link. */
static gboolean
links_cover_line (const Scanner *self, guint32 first)
{
  guint32 covered = first;

  for (guint i = 0; i < self->links->len; i++) {
    guint32 link = g_array_index (self->links, guint32, i);

    if (link == first || link < covered || link > covered + 1 || link == self->table->tokens->len)
      return FALSE;
    covered = link + 1;
  }
  return covered == self->table->tokens->len;
}

/* "0 -> 1, 2" lists neighbours, where "0 -> 1 2" is a wire and its cost. */
static void
count_pointing_row (Scanner *self, guint32 first)
{
  const GwTokenTable *table = self->table;
  const GwToken *tokens = &g_array_index (table->tokens, GwToken, first);
  guint32 n = table->tokens->len - first;

  if (!table->arrows || self->links->len != 1 ||
      g_array_index (self->links, guint32, 0) != first + 1)
    return;
  self->n_pointing++;
  if (n > 3 || (n == 3 && *gw_token_table_span (table, tokens[1]).end == ','))
    self->points_to_list = TRUE;
}

static void
add_rows (Scanner *self, guint32 first, guint32 offset)
{
  GwTokenTable *table = self->table;
  const guint32 *links = (guint32 *) self->links->data;

  if (table->rows->len == 0)
    table->linked_first = self->links->len > 0 || self->has_attributes;
  if (self->links->len > 1 && links_cover_line (self, first) &&
      table->source->request->shape != GW_SHAPE_NEIGHBOURS) {
    table->n_chains += table->arrows && self->links->len + 1 == table->tokens->len - first;
    for (guint i = 0; i < self->links->len; i++) {
      GwRow wire = { g_array_index (table->tokens, GwToken, links[i] - 1).offset, links[i] - 1, 2 };
      g_array_append_val (table->rows, wire);
    }
    return;
  }
  if (self->links->len == 1 && links[0] > first && links[0] < table->tokens->len)
    join_names (self, first, links[0]);
  else if (table->tokens->len == first || split_hyphens (self, first))
    return;
  count_pointing_row (self, first);
  gw_token_table_end_row (table, first, offset);
}

/* Takes "n = 9" or "start: 2 3". */
static gboolean
take_setting (Scanner *self, GwSpan name, GwSpan value)
{
  GwSetting *setting = gw_settings_find (&self->table->settings, name);
  GArray *tokens = self->table->tokens;
  guint32 first = tokens->len;

  if (setting == NULL)
    return FALSE;
  split_words (self, value);

  gboolean fits = tokens->len == first + 1;
  if (fits)
    *setting = (GwSetting){ { g_array_index (tokens, GwToken, first) }, 1 };
  g_array_set_size (tokens, first);
  return fits;
}

/* The ":" or "=" after the first word of @line, or NULL. */
static const char *
find_key_end (GwSpan line)
{
  const char *quote = gw_find_string_end (line.begin, line.end),
             *p = quote != NULL ? quote + 1 : line.begin;

  while (p < line.end && *p != ':' && *p != '=' && !is_separator (*p))
    p++;
  p = gw_span_trim ((GwSpan){ p, line.end }).begin;
  if (p == line.begin || p == line.end)
    return NULL;
  /* "fe80::1 fe80::2" and "a => b" have no key. */
  if (*p != ':')
    return *p == '=' && p[1] != '>' ? p : NULL;
  if (p + 1 == line.end || is_separator (p[1]))
    return p;
  return g_ascii_isdigit (*line.begin) && !gw_span_contains ((GwSpan){ p + 1, line.end }, ':')
           ? p
           : NULL;
}

static gboolean
has_letter (GwSpan text)
{
  for (const char *p = text.begin; p < text.end; p = g_utf8_next_char (p))
    if (g_unichar_isalpha (g_utf8_get_char (p)))
      return TRUE;
  return FALSE;
}

/* Whether the lines of @rest, after any further titles, hold numbers and no words. */
static gboolean
numbers_follow (GwSpan rest)
{
  guint n_worded = 0, n_numeric = 0;
  GwSpan line;

  while (n_numeric < 16 && n_worded < MAX_TITLES && gw_span_take_line (&rest, &line)) {
    gboolean worded = has_letter (line);

    if (worded && n_numeric > 0)
      return FALSE;
    n_worded += worded;
    n_numeric += !worded && line.begin + strcspn (line.begin, "0123456789\n") < line.end;
  }
  return n_numeric > 0;
}

/* "a:" is a tower without neighbours if the next line has a key of one word too. */
static gboolean
named_keys_follow (GwSpan rest)
{
  GwSpan line;

  rest = gw_span_trim (rest);
  return gw_span_take_line (&rest, &line) && find_key_end (line) != NULL &&
         *find_key_end (line) == ':' && line.end - line.begin > 1;
}

/* "S10", "1x0", "1 2 main" and "NaN,0,1" are rows, mistyped or not, which must not be dropped as
 * titles. */
static gboolean
is_mostly_data (GwSpan line)
{
  guint n_words = 0, n_numbers = 0, n_leading_numbers = 0;
  gsize n_digits = 0, n_others = 0;

  for (const char *p = line.begin; p < line.end; p++) {
    if (is_separator (*p))
      continue;
    if (p == line.begin || is_separator (p[-1])) {
      n_leading_numbers += n_others == 0 && p > line.begin;
      n_numbers += g_ascii_isdigit (p[*p == '-']) != 0;
      n_words++;
    }
    n_digits += g_ascii_isdigit (*p) != 0;
    /* A letter of another script is no slip of the finger: "2178번". */
    if (!g_ascii_isdigit (*p))
      n_others += (guchar) *p < 0x80 ? 1 : 4;
  }
  return n_digits >= n_others || (n_numbers >= 2 && n_numbers + 1 == n_words) ||
         n_leading_numbers >= 2 || (n_leading_numbers == 1 && n_words == 2);
}

static gboolean
is_title (Scanner *self, GwSpan line, GwSpan rest)
{
  if (self->table->rows->len > 0 || self->n_titles == MAX_TITLES || !has_letter (line) ||
      *line.begin == '"')
    return FALSE;
  if ((numbers_follow (rest) && !is_mostly_data (line)) || line.end[-1] == '=' ||
      gw_span_is_one_of ((GwSpan){ line.begin, line.end - (line.end[-1] == ';') },
                         "from to|source target|graph TD|graph LR|flowchart TD|flowchart LR"))
    return TRUE;
  return line.end[-1] == ':' &&
         (find_key_end (line) == NULL || gw_span_length (line) > 3 || !named_keys_follow (rest));
}

/* A rule under a heading, or across a Markdown table. */
static gboolean
is_rule (GwSpan line)
{
  return line.begin + strspn (line.begin, "-=|: \t`") >= line.end;
}

static gboolean
scan_line (Scanner *self, GwSpan line, GwSpan rest, GError **error)
{
  GwTokenTable *table = self->table;
  const char *key_end = find_key_end (line);
  guint32 first = table->tokens->len, offset = gw_code_token (self->code, line, FALSE).offset;

  g_array_set_size (self->links, 0);
  if (key_end != NULL && (*key_end == '=' || (!table->keyed && numbers_follow (rest))) &&
      take_setting (self, gw_span_trim ((GwSpan){ line.begin, key_end }),
                    (GwSpan){ key_end + 1, line.end }))
    return TRUE;
  if (is_title (self, line, rest)) {
    self->n_titles++;
    return TRUE;
  }
  if (key_end != NULL && *key_end == ':') {
    /* Above lines with keys, only the number of towers may stand. */
    if (!table->keyed && table->rows->len > 0) {
      if (table->rows->len > 1 || gw_token_table_width (table, 0) > 1)
        return gw_token_table_fail (
          table, offset, error,
          _ ("This line has a colon, but the lines above have none. Write them all alike."));
      table->settings.count = (GwSetting){ { gw_token_table_get (table, 0, 0) }, 1 };
      g_array_set_size (table->rows, 0);
    }
    table->keyed = TRUE;
    split_words (self, (GwSpan){ line.begin, key_end });
    split_words (self, (GwSpan){ key_end + 1, line.end });
    if (table->tokens->len > first)
      gw_token_table_end_row (table, first, offset);
    return TRUE;
  }
  if (table->keyed)
    return gw_token_table_fail (
      table, offset, error,
      _ ("Expected a tower, a colon and its neighbours, as on the lines above."));
  split_words (self, line);
  add_rows (self, first, offset);
  return TRUE;
}

gboolean
gw_scan_lines (const GwSource *source, const GwCode *code, GPtrArray *tables, GError **error)
{
  g_autoptr (GwTokenTable) table = gw_token_table_new (source, GW_TABLE_LINES);
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (guint32));
  Scanner self = { .code = code, .table = table, .links = links };
  GwSpan rest = code->text, line;

  table->has_tuples = code->has_tuple_names;
  for (gsize round = 0; gw_span_take_line (&rest, &line); round++) {
    line = gw_span_trim (line);
    if (!gw_source_advance_scan (source, gw_code_token (code, line, FALSE).offset, round, error) ||
        (!is_rule (line) && !scan_line (&self, line, rest, error)))
      return FALSE;
    if (table->rows->len > 0 && !table->keyed)
      gw_scan_plain_lines (table, code, &rest);
  }
  if (self.points_to_list && self.n_pointing == table->rows->len)
    table->keyed = TRUE;
  if (table->rows->len > 0)
    g_ptr_array_add (tables, g_steal_pointer (&table));
  return TRUE;
}
