#include "formats/typed/sheet.h"

#include "formats/typed/read.h"

GwSheet *
gw_sheet_new (const GwSource *source, GwSheetKind kind)
{
  GwSheet *self = g_new0 (GwSheet, 1);

  self->source = source;
  self->kind = kind;
  self->items = g_array_new (FALSE, FALSE, sizeof (GwItem));
  self->rows = g_array_new (FALSE, FALSE, sizeof (GwRow));
  self->scratch = g_string_new (NULL);
  return self;
}

void
gw_sheet_free (GwSheet *sheet)
{
  g_array_unref (sheet->items);
  g_array_unref (sheet->rows);
  g_string_free (sheet->scratch, TRUE);
  g_free (sheet->pairs.numbers);
  g_free (sheet->expected);
  g_free (sheet);
}

gboolean
gw_sheet_is_number (const GwSheet *sheet, GwItem item)
{
  gint64 whole;
  double real;

  return gw_sheet_integer (sheet, item, &whole) ||
         gw_parse_real (sheet->source->text + item.offset, item.length, &real);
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
gw_sheet_name (const GwSheet *sheet, GwItem item)
{
  GwSpan text = gw_sheet_span (sheet, item);
  GString *name = sheet->scratch;

  if (!item.quoted)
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

gboolean
gw_sheet_integers (const GwSheet *sheet, guint32 row, guint n, gint64 *values)
{
  if (row >= sheet->rows->len || gw_sheet_row (sheet, row).n != n)
    return FALSE;
  for (guint column = 0; column < n; column++)
    if (!gw_sheet_integer (sheet, gw_sheet_item (sheet, row, column), &values[column]))
      return FALSE;
  return TRUE;
}

/* Whether the items from @first on can only be cells, and their text alone tells them apart. The
 * sample rows keep their items, since it is those that decide what the sheet is. */
static gboolean
is_row_of_large_maze (const GwSheet *sheet, guint32 first)
{
  const GwItem *items = (GwItem *) sheet->items->data;
  const GwRequest *request = sheet->source->request;

  if (sheet->items->len - first <= GW_MAX_MATRIX_ROWS || sheet->rows->len < GW_SAMPLE_ROWS ||
      sheet->keyed || request->shape > GW_SHAPE_MAZE ||
      gw_request_get_board (request) == GW_BOARD_NETWORK)
    return FALSE;
  for (guint32 i = first; i < sheet->items->len; i++) {
    GwSpan cell = gw_sheet_span (sheet, items[i]);

    if (items[i].quoted || items[i].length != 1 || !gw_is_cell ((guchar) *cell.begin) ||
        (i + 1 < sheet->items->len &&
         cell.end + strspn (cell.end, " \t,;") != gw_sheet_span (sheet, items[i + 1]).begin))
      return FALSE;
  }
  return TRUE;
}

void
gw_sheet_end_row (GwSheet *sheet, guint32 first, guint32 offset)
{
  /* An item for each cell would take more memory than solving the maze does. */
  if (is_row_of_large_maze (sheet, first)) {
    GwItem *items = (GwItem *) sheet->items->data;

    items[first].length = items[sheet->items->len - 1].offset + 1 - items[first].offset;
    g_array_set_size (sheet->items, first + 1);
  }

  GwRow row = { offset, first, sheet->items->len - first };
  g_array_append_val (sheet->rows, row);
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
