/* Spreadsheets with a cell of a maze, or an entry of an adjacency matrix, in each field. */
#include "formats/table/csv-readers.h"
#include "formats/typed/read.h"
#include "formats/wires/arrows.h"
#include "formats/wires/matrix.h"
#include "formats/wires/wire-list.h"

/* Where only walls and ends are filled in, an empty field is an open cell. */
static gboolean
leaves_open_cells_empty (const GwCsvParser *rows, guint first_column)
{
  g_auto (GwCsvParser) parser = gw_csv_parser_new (rows->rest, rows->delimiter);

  while (gw_csv_parser_next (&parser))
    for (guint column = first_column; column < parser.fields->len; column++)
      if (gw_cell_may_be_open (gw_cell_from_word (gw_csv_parser_span (&parser, column))))
        return FALSE;
  return TRUE;
}

static gboolean
add_grid_row (GwTokenTable *table, const GwCsvParser *parser, guint first_column, GError **error)
{
  const GwSource *source = table->source;
  guint32 first = table->tokens->len;

  for (guint column = first_column; column < parser->fields->len; column++) {
    GwSpan text = gw_csv_parser_span (parser, column);
    GwToken token = { text.begin - source->text, gw_span_length (text), FALSE };

    if (text.begin == text.end && !table->padded)
      return gw_source_fail (
        source, text.begin, error,
        _ ("This cell is empty. Use 1 and 0, or # for a wall and . for an open cell."));
    g_array_append_val (table->tokens, token);
  }
  gw_token_table_end_row (table, first, parser->line - source->text);
  return gw_source_advance_scan (source, parser->line - source->text, table->rows->len, error);
}

/* Takes the lines ahead of @parser that are rows of 0 and 1 in a large maze. Counts them. */
static guint32
add_binary_rows (GwTokenTable *table, GwCsvParser *parser)
{
  GwSpan rest = parser->rest, line;
  guint32 n = 0;

  for (; gw_span_take_line (&rest, &line) && gw_span_length (line) > 1 &&
         line.begin[1] == parser->delimiter &&
         gw_token_table_add_binary_row (table, line, line.begin - table->source->text);
       n++)
    parser->rest = rest;
  return n;
}

gboolean
gw_csv_read_grid (GwSource *source, GwCsvParser *parser, const GwColumns *columns, GError **error)
{
  g_autoptr (GwTokenTable) table = gw_token_table_new (source, GW_TABLE_LISTS);
  guint32 n_rows =
    0; /* down to the last that is filled: the empty ones around a maze are a margin */

  table->padded = parser->keeps_empty_rows = leaves_open_cells_empty (parser, columns->ends[0]);
  while (gw_csv_parser_next (parser)) {
    gboolean is_filled = gw_span_length (gw_csv_parser_span (parser, G_MAXUINT)) > 0;

    if ((is_filled || n_rows > 0) && !add_grid_row (table, parser, columns->ends[0], error))
      return FALSE;
    if (!table->padded && columns->ends[0] == 0 && add_binary_rows (table, parser) > 0)
      is_filled = TRUE;
    n_rows = is_filled ? table->rows->len : n_rows;
  }
  g_array_set_size (table->rows, n_rows);

  GwCase *one = columns->has_header ? gw_read_table (table, error) : gw_read_maze (table, error);
  if (one != NULL)
    g_ptr_array_add (source->cases, one);
  return one != NULL;
}

static gboolean
add_matrix_row (const GwSource *source, GwCsvParser *parser, guint32 n_towers, GArray *wires,
                GwSpan *no_wire, GError **error)
{
  GwWire wire = { gw_source_find_tower (source, gw_span_of (gw_csv_parser_get (parser, 0)),
                                        parser->line, error) };

  if (wire.a == GW_NONE)
    return FALSE;
  if (parser->fields->len > n_towers + 1)
    return gw_source_fail (source, parser->line, error,
                           _ ("This row has %u values, but the rows of this table need %u."),
                           parser->fields->len, n_towers + 1);
  for (; wire.b + 1 < parser->fields->len; wire.b++) {
    GwSpan text = gw_span_of (gw_csv_parser_get (parser, wire.b + 1)),
           place = gw_csv_parser_span (parser, wire.b + 1);
    GwMatrixEntry entry = text.begin < text.end ? gw_matrix_parse_entry (text) : GW_ENTRY_ZERO;

    if (entry == GW_ENTRY_UNKNOWN)
      return gw_matrix_refuse_entry (source, text, place.begin, error);
    if (entry == GW_ENTRY_NO_WIRE)
      *no_wire = place;
    if (entry != GW_ENTRY_WIRE)
      continue;
    if (source->request->has_lengths &&
        !gw_source_read_length (source, text, place.begin, source->builder, wires->len, error))
      return FALSE;
    g_array_append_val (wires, wire);
  }
  return TRUE;
}

gboolean
gw_csv_read_matrix (GwSource *source, GwCsvParser *parser, GError **error)
{
  g_autoptr (GArray) wires = g_array_new (FALSE, FALSE, sizeof (GwWire));
  guint32 n_towers = parser->fields->len - 1;
  GwSpan no_wire = { 0 };

  for (guint column = 1; column <= n_towers; column++)
    if (gw_source_list_tower (source, gw_span_of (gw_csv_parser_get (parser, column)),
                              gw_csv_parser_span (parser, column).begin, error) == GW_NONE)
      return FALSE;
  for (gsize round = 0; gw_csv_parser_next (parser); round++)
    if (!gw_source_advance (source, parser->line, round, error) ||
        !add_matrix_row (source, parser, n_towers, wires, &no_wire, error))
      return FALSE;

  guint32 n_alone = gw_wires_merge_listed_ends (wires, source->request);
  gw_wires_add_to_builder (wires, NULL, source->builder);

  GwCase *one = gw_source_add_network (source, _ ("an adjacency matrix"), error);
  if (one == NULL)
    return FALSE;
  gw_note_one_sided_wires (one, n_alone);
  gw_matrix_note_no_wire (one, no_wire);
  return TRUE;
}
