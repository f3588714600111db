#include "formats/typed/token-table.h"

#include "formats/typed/binary-row.h"
#include "formats/wires/arrows.h"
#include "formats/wires/wire-state.h"

GwTokenTable *
gw_token_table_new (const GwSource *source, GwTokenTableKind kind)
{
  GwTokenTable *self = g_new0 (GwTokenTable, 1);

  self->source = source;
  self->kind = kind;
  self->opening = GW_NONE;
  self->tokens = g_array_new (FALSE, FALSE, sizeof (GwToken));
  self->rows = g_array_new (FALSE, FALSE, sizeof (GwRow));
  self->traits = gw_wire_traits_new ();
  self->lengths = g_array_new (FALSE, TRUE, sizeof (GwSpan));
  self->scratch = g_string_new (NULL);
  return self;
}

void
gw_token_table_free (GwTokenTable *table)
{
  g_array_unref (table->tokens);
  g_array_unref (table->rows);
  g_array_unref (table->traits);
  g_array_unref (table->lengths);
  g_string_free (table->scratch, TRUE);
  g_free (table->pairs.numbers);
  g_free (table->expected);
  g_free (table);
}

gboolean
gw_token_table_is_number (const GwTokenTable *table, GwToken token)
{
  gint64 whole;
  double real;

  return gw_token_table_integer (table, token, &whole) ||
         gw_parse_real (table->source->text + token.offset, token.length, &real);
}

/* The four hex digits of a \u escape at the front of @text, or 0. */
static gunichar
take_code_unit (GwSpan *text)
{
  gunichar unit = 0;

  if (gw_span_length (*text) < 6 || text->begin[0] != '\\' || text->begin[1] != 'u')
    return 0;
  for (guint i = 2; i < 6; i++) {
    if (!g_ascii_isxdigit (text->begin[i]))
      return 0;
    unit = unit * 16 + g_ascii_xdigit_value (text->begin[i]);
  }
  text->begin += unit != 0 ? 6 : 0;
  return unit;
}

static void
take_escape (GwSpan *text, GString *out)
{
  gunichar c = take_code_unit (text);
  GwSpan after = *text;
  gunichar low = take_code_unit (&after);

  /* A surrogate pair is one character. */
  if (c >= 0xd800 && c < 0xdc00 && low >= 0xdc00 && low < 0xe000) {
    c = 0x10000 + ((c - 0xd800) << 10) + (low - 0xdc00);
    *text = after;
  }
  if (c != 0) {
    g_string_append_unichar (out, g_unichar_validate (c) ? c : 0xfffd);
    return;
  }

  static const char escapes[] = "\\\"'ntr", meanings[] = "\\\"'\n\t\r";
  const char *known = gw_span_length (*text) > 1 ? strchr (escapes, text->begin[1]) : NULL;
  g_string_append_c (out, known != NULL ? meanings[known - escapes] : '\\');
  text->begin += known != NULL ? 2 : 1;
}

GwSpan
gw_token_table_name (const GwTokenTable *table, GwToken token)
{
  GwSpan text = gw_token_table_span (table, token);
  GString *name = table->scratch;

  if (!token.quoted || !gw_span_contains (text, '\\'))
    return text;
  g_string_truncate (name, 0);
  while (text.begin < text.end) {
    if (*text.begin == '\\')
      take_escape (&text, name);
    else
      g_string_append_c (name, *text.begin++);
  }
  return (GwSpan){ name->str, name->str + name->len };
}

guint32
gw_token_table_count_width (const GwTokenTable *table, guint32 first, guint32 width)
{
  guint32 n = 0;

  for (guint32 row = first; row < table->rows->len; row++)
    n += gw_token_table_width (table, row) == width;
  return n;
}

gboolean
gw_token_table_has_width (const GwTokenTable *table, guint32 first, guint32 width)
{
  for (guint32 row = first; row < table->rows->len; row++)
    if (gw_token_table_width (table, row) != width)
      return FALSE;
  return TRUE;
}

gboolean
gw_token_table_integers (const GwTokenTable *table, guint32 row, guint n, gint64 *values)
{
  if (gw_token_table_width (table, row) != n)
    return FALSE;
  for (guint column = 0; column < n; column++)
    if (!gw_token_table_integer_at (table, row, column, &values[column]))
      return FALSE;
  return TRUE;
}

/* Whether a next row of @n values can only be cells. The sample rows keep their tokens, since it is
 * those that decide what the table is. */
static gboolean
awaits_cells (const GwTokenTable *table, gsize n)
{
  const GwRequest *request = table->source->request;

  return n > GW_MAX_MATRIX_ROWS && table->rows->len >= GW_SAMPLE_ROWS && !table->keyed &&
         request->shape <= GW_SHAPE_MAZE && gw_request_get_board (request) != GW_BOARD_NETWORK;
}

/* Whether the tokens from @first on are such, and their text alone tells them apart. */
static gboolean
is_row_of_large_maze (const GwTokenTable *table, guint32 first)
{
  const GwToken *tokens = (GwToken *) table->tokens->data;

  if (!awaits_cells (table, table->tokens->len - first))
    return FALSE;
  for (guint32 i = first; i < table->tokens->len; i++) {
    GwSpan cell = gw_token_table_span (table, tokens[i]);

    if (tokens[i].quoted || tokens[i].length != 1 || !gw_is_cell ((guchar) *cell.begin) ||
        (i + 1 < table->tokens->len &&
         cell.end + strspn (cell.end, " \t,;") != gw_token_table_span (table, tokens[i + 1]).begin))
      return FALSE;
  }
  return TRUE;
}

void
gw_token_table_end_row (GwTokenTable *table, guint32 first, guint32 offset)
{
  /* A token for each cell would take more memory than solving the maze does. */
  if (is_row_of_large_maze (table, first)) {
    GwToken *tokens = (GwToken *) table->tokens->data;

    tokens[first].length = tokens[table->tokens->len - 1].offset + 1 - tokens[first].offset;
    g_array_set_size (table->tokens, first + 1);
  }

  GwRow row = { offset, first, table->tokens->len - first };
  g_array_append_val (table->rows, row);
}

gboolean
gw_token_table_add_binary_row (GwTokenTable *table, GwSpan cells, guint32 offset)
{
  GwBinaryRow row;

  if (!awaits_cells (table, gw_span_length (cells)) || !gw_binary_row_parse (cells, &row) ||
      !row.digits || row.stride == 1 || !awaits_cells (table, row.n_cells) ||
      !gw_source_advance_scan (table->source, offset, table->rows->len, NULL))
    return FALSE;

  GwToken token = { cells.begin - table->source->text, (row.n_cells - 1) * row.stride + 1, FALSE };
  g_array_append_val (table->tokens, token);
  gw_token_table_end_row (table, table->tokens->len - 1, offset);
  return TRUE;
}

void
gw_token_table_add_length (GwTokenTable *table, guint32 index, GwSpan value)
{
  table->has_lengths = TRUE;
  if (table->source->request->has_lengths)
    g_array_index (g_array_set_size (table->lengths, MAX (table->lengths->len, index + 1)), GwSpan,
                   index) = value;
}

GwSpan
gw_token_table_get_length (const GwTokenTable *table, guint32 index, GwToken fallback)
{
  const char *at = gw_token_table_span (table, fallback).begin;

  if (index < table->lengths->len && g_array_index (table->lengths, GwSpan, index).begin != NULL)
    return g_array_index (table->lengths, GwSpan, index);
  return (GwSpan){ at, at };
}

void
gw_token_table_add_attribute (GwTokenTable *table, GwSpan name, GwSpan value)
{
  guint32 row = table->rows->len;

  /* The first such name of a row has its length; a label is seldom one. */
  if (gw_name_rate_as_length (name) > 1 && table->lengths->len <= row) {
    gw_token_table_add_length (table, row, value);
    if (table->source->request->has_lengths)
      return;
  }
  if (gw_source_read_wire_attribute (table->source, name, value))
    g_array_index (g_array_set_size (table->traits, row + 1), guint8, row) = GW_WIRE_OPEN;
}

static void
use_setting (const GwTokenTable *table, GwSetting setting, guint n_wanted)
{
  if (setting.n != n_wanted)
    return;

  GwSpan text = gw_token_table_span (table, setting.tokens[setting.n - 1]);
  gw_account_use (table->source->account, text);
  gw_account_leave_trailer (table->source->account, text.end);
}

void
gw_token_table_use (const GwTokenTable *table, GwCase *one)
{
  const GwSettings *settings = &table->settings;
  const char *text = table->source->text;
  gboolean is_maze = one->document->maze != NULL;

  use_setting (table, settings->count, 1);
  use_setting (table, settings->start, is_maze ? 2 : 1);
  if (is_maze) {
    use_setting (table, settings->exit, 2);
    use_setting (table, settings->entrance, 2);
  } else if (settings->exit.n == 1 &&
             (settings->exit.tokens[0].quoted ||
              gw_token_table_is_number (table, settings->exit.tokens[0]))) {
    use_setting (table, settings->exit, 1);
    gw_notes_add (one->notes, _ ("The goal “%s” was left out: a search of a network has none."),
                  gw_span_brief (gw_token_table_span (table, settings->exit.tokens[0])).text);
  }

  guint32 n = table->rows->len, first = table->opening, last_row = first;
  if (n > 0) {
    first = MIN (first, gw_token_table_row (table, 0).offset);
    last_row = gw_token_table_row (table, n - 1).offset;
  }
  if (first == GW_NONE)
    return;

  GwSpan rows = { text + first, text + last_row + 1 };
  if (gw_token_table_width (table, n - 1) > 0)
    rows.end = MAX (
      rows.end, gw_token_table_span (
                  table, gw_token_table_get (table, n - 1, gw_token_table_width (table, n - 1) - 1))
                  .end);
  gw_source_use_for (table->source, one, rows);
  if (table->expected == NULL)
    gw_account_leave_trailer (table->source->account, rows.end);
}

GwSetting *
gw_settings_find (GwSettings *settings, GwSpan name)
{
  /* "n2" goes with "wires2". */
  while (name.end > name.begin && g_ascii_isdigit (name.end[-1]))
    name.end--;
  if (gw_span_is_one_of (
        name, "n|towers|vertices|num_nodes|numNodes|node_count|nodeCount|num_vertices|numVertices"))
    return &settings->count;
  if (gw_span_is_one_of (name, "start|source|src|start_node|startNode|시작"))
    return &settings->start;
  if (gw_span_is_one_of (name, "exit|end|goal|destination|dest|target|출구"))
    return &settings->exit;
  return gw_span_is_one_of (name, "entrance") ? &settings->entrance : NULL;
}
