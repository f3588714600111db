/* Spreadsheets: a wire on each row, or a maze with a cell in each field. */
#include "formats/encoding.h"
#include "formats/format.h"
#include "formats/table/csv-columns.h"
#include "formats/typed/read.h"
#include "formats/wire-list.h"

static gboolean
csv_detect (const GwSource *source)
{
  GwColumns columns;

  return gw_columns_find (source, &columns) && columns.delimiter != '\t';
}

static gboolean
tsv_detect (const GwSource *source)
{
  GwColumns columns;

  return memchr (source->text, '\t', source->length) != NULL && gw_columns_find (source, &columns);
}

static gboolean
read_wire (const GwSource *source, GwCsvParser *parser, const GwColumns *columns, GArray *wires,
           GError **error)
{
  guint32 ends[2];

  if (parser->unclosed != NULL)
    return gw_source_fail (
      source, parser->unclosed, error,
      _ (
        "This quote is not closed at the end of its field. Inside a quoted field, write a quote twice."));
  for (guint end = 0; end < 2; end++) {
    if (!gw_csv_parser_has (parser, columns->ends[end]))
      return gw_source_fail (
        source, gw_csv_parser_span (parser, columns->ends[end]).end, error,
        _ ("A wire needs a tower in column %u of this row. Fill it in, or remove the row."),
        columns->ends[end] + 1);
    ends[end] =
      gw_builder_add_tower (source->builder, gw_csv_parser_get (parser, columns->ends[end]), -1);
  }
  g_array_append_val (wires, ((GwWire){ ends[0], ends[1] }));
  return TRUE;
}

/* Whether the first wire has words for ends, which no other wire touches. */
static gboolean
may_be_header (const GwNetwork *network)
{
  const GwWire *wires = network->graph.wires;

  for (guint32 i = 1; i < network->graph.n_wires; i++)
    if (wires[i].a == wires[0].a || wires[i].a == wires[0].b || wires[i].b == wires[0].a ||
        wires[i].b == wires[0].b)
      return FALSE;
  return network->graph.n_wires > 1 && !gw_is_number (gw_network_get_name (network, wires[0].a));
}

/* "n/a" or "#REF!" among numbered towers. */
static void
note_odd_name (const GwNetwork *network, GPtrArray *notes)
{
  guint32 n_names = 0, first = 0;

  for (guint32 tower = network->graph.n_towers; tower-- > 0;) {
    if (!gw_is_number (gw_network_get_name (network, tower))) {
      first = tower;
      n_names++;
    }
  }
  if (n_names > 0 && network->graph.n_towers > 3 * n_names)
    gw_notes_add (notes,
                  _ ("Most towers have numbers, but one is called “%s”. Is that a typing error?"),
                  gw_brief (gw_network_get_name (network, first), -1).text);
}

/* Without a header, nothing says what the first row and the further columns are. */
static void
note_guesses (const GwColumns *columns, GwCase *one)
{
  if (may_be_header (one->document->network))
    gw_notes_add (
      one->notes,
      _ (
        "The first row was read as a wire. If it is a header, name its columns Source and Target."));
  if (columns->has_costs)
    gw_notes_add (one->notes,
                  _ ("The third value of each wire was taken for a cost, and is ignored."));
  if (columns->is_ragged)
    gw_case_name_rival (one, GW_SHAPE_NEIGHBOURS);
}

static gboolean
read_wires (GwSource *source, GwCsvParser *parser, const GwColumns *columns, GError **error)
{
  g_autoptr (GArray) wires = g_array_new (FALSE, FALSE, sizeof (GwWire));
  g_autofree char *header =
    columns->has_header ? g_strndup (parser->line, parser->rest.begin - parser->line) : NULL;

  while (gw_csv_parser_next (parser)) {
    /* Tables that were joined end to end repeat their header. */
    if (header != NULL && strncmp (parser->line, header, strlen (header)) == 0 &&
        !gw_is_number (gw_csv_parser_get (parser, columns->ends[0])))
      continue;
    if (!gw_source_advance (source, parser->line, wires->len, error) ||
        !read_wire (source, parser, columns, wires, error))
      return FALSE;
  }
  if (wires->len == 0 && !columns->has_header)
    return gw_source_fail (
      source, source->text, error,
      _ ("There is no data here. Give wires such as “1 2”, or the rows of a maze such as “110”."));

  GwOpposites opposites =
    gw_wires_settle_opposites (wires, NULL, source->request->shape == GW_SHAPE_ARROWS);
  gw_wires_add_to_builder (wires, NULL, source->builder);

  GwCase *one = gw_source_add_network (
    source, columns->has_header ? _ ("a table under a header") : _ ("a table without a header"),
    error);
  if (one == NULL)
    return FALSE;
  gw_note_opposites (one, opposites);
  if (!columns->has_header)
    note_guesses (columns, one);
  note_odd_name (one->document->network, one->notes);
  return TRUE;
}

static gboolean
read_grid (GwSource *source, GwCsvParser *parser, const GwColumns *columns, GError **error)
{
  g_autoptr (GwTokenTable) table = gw_token_table_new (source, GW_TABLE_LISTS);

  while (gw_csv_parser_next (parser)) {
    guint32 first = table->tokens->len;

    for (guint column = columns->ends[0]; column < parser->fields->len; column++) {
      GwSpan text = gw_csv_parser_span (parser, column);
      GwToken token = { text.begin - source->text, gw_span_length (text), FALSE };

      if (text.begin == text.end)
        return gw_source_fail (
          source, text.begin, error,
          _ ("This cell is empty. Use 1 and 0, or # for a wall and . for an open cell."));
      g_array_append_val (table->tokens, token);
    }
    gw_token_table_end_row (table, first, parser->line - source->text);
    if (!gw_source_advance_scan (source, parser->line - source->text, table->rows->len, error))
      return FALSE;
  }

  GwCase *one = columns->has_header ? gw_read_table (table, error) : gw_read_maze (table, error);
  if (one != NULL)
    g_ptr_array_add (source->cases, one);
  return one != NULL;
}

static gboolean
add_matrix_row (const GwSource *source, GwCsvParser *parser, guint32 n_towers, GArray *wires,
                GError **error)
{
  GwWire wire = { gw_source_find_tower (source, gw_span_of (gw_csv_parser_get (parser, 0)),
                                        parser->line, error) };
  double value;

  if (wire.a == GW_NONE)
    return FALSE;
  if (parser->fields->len > n_towers + 1)
    return gw_source_fail (source, parser->line, error,
                           _ ("This row has %u values, but the rows of this table need %u."),
                           parser->fields->len, n_towers + 1);
  for (; wire.b + 1 < parser->fields->len; wire.b++) {
    const char *entry = gw_csv_parser_get (parser, wire.b + 1);

    if (*entry == '\0')
      continue;
    if (!gw_parse_real (entry, strlen (entry), &value))
      return gw_source_fail (source, gw_csv_parser_span (parser, wire.b + 1).begin, error,
                             _ ("Expected 1 for a wire or 0 for none, but found “%s”."),
                             gw_brief (entry, -1).text);
    if (value != 0)
      g_array_append_val (wires, wire);
  }
  return TRUE;
}

static gboolean
read_matrix (GwSource *source, GwCsvParser *parser, GError **error)
{
  g_autoptr (GArray) wires = g_array_new (FALSE, FALSE, sizeof (GwWire));
  guint32 n_towers = parser->fields->len - 1;

  for (guint column = 1; column <= n_towers; column++)
    if (gw_source_list_tower (source, gw_span_of (gw_csv_parser_get (parser, column)),
                              gw_csv_parser_span (parser, column).begin, error) == GW_NONE)
      return FALSE;
  for (gsize round = 0; gw_csv_parser_next (parser); round++)
    if (!gw_source_advance (source, parser->line, round, error) ||
        !add_matrix_row (source, parser, n_towers, wires, error))
      return FALSE;

  guint32 n_alone = gw_wires_merge_opposites (wires, NULL);
  gw_wires_add_to_builder (wires, NULL, source->builder);

  GwCase *one = gw_source_add_network (source, _ ("an adjacency matrix"), error);
  if (one != NULL)
    gw_note_one_sided_wires (one, n_alone);
  return one != NULL;
}

static gboolean
csv_read (GwSource *source, GError **error)
{
  GwColumns columns;

  gw_columns_find (source, &columns);
  if (columns.kind == GW_COLUMNS_GRID)
    source->length = gw_text_fold (source->text, source->length);

  g_auto (GwCsvParser) parser = gw_csv_parser_new (gw_source_get_span (source), columns.delimiter);
  for (guint row = 0; row < columns.n_skipped; row++)
    gw_csv_parser_next (&parser);
  if (columns.kind == GW_COLUMNS_TOWERS)
    return gw_source_fail (
      source, parser.line, error,
      _ (
        "This table lists towers, not wires. Export the table of edges, with the columns Source and Target."));

  GwSpan table = { columns.has_header ? parser.line : parser.rest.begin, parser.rest.end };
  if (columns.kind == GW_COLUMNS_MATRIX ? !read_matrix (source, &parser, error)
      : columns.kind == GW_COLUMNS_GRID ? !read_grid (source, &parser, &columns, error)
                                        : !read_wires (source, &parser, &columns, error))
    return FALSE;
  gw_source_use_for (source, source->cases->pdata[0], table);
  return TRUE;
}

static void
write_grid (const GwMaze *maze, const char *delimiter, GString *out, GPtrArray *notes)
{
  /* Digits would be read as wires in two columns, and the other way round between two walls. */
  gboolean digits = maze->grid.columns > 2 &&
                    (!gw_grid_is_wall (&maze->grid, 0) ||
                     !gw_grid_is_wall (&maze->grid, gw_grid_count_cells (&maze->grid) - 1));

  for (guint32 row = 0; row < maze->grid.rows; row++) {
    gw_maze_append_row (maze, row, digits ? "10" : ".#", delimiter, out);
    g_string_append_c (out, '\n');
  }
  if ((!digits && maze->ends[GW_END_START].n > 0) || !gw_maze_needs_no_marks (maze))
    gw_notes_add (notes, _ ("The start and the exit are left out."));
}

static void
csv_write (const GwDocument *document, gconstpointer delimiter, GString *out, GPtrArray *notes)
{
  if (document->maze != NULL) {
    write_grid (document->maze, delimiter, out, notes);
    return;
  }

  const GwNetwork *network = document->network;
  guint32 n_towers = network->graph.n_towers;
  g_autoptr (GArray) pairs = gw_network_list_pairs (network);
  gw_note_lone_towers (network, pairs, notes);
  gw_note_lost_question (document, FALSE, notes);
  if (n_towers > 0 &&
      memchr (network->names.characters, '\r', network->names.offsets[n_towers]) != NULL)
    gw_notes_add (notes, _ ("A carriage return in a name becomes a line break."));
  g_string_append_printf (out, "\"Source\"%s\"Target\"\n", (const char *) delimiter);
  for (guint i = 0; i < pairs->len; i++) {
    GwWire wire = g_array_index (pairs, GwWire, i);

    gw_append_field (out, gw_network_get_name (network, wire.a));
    g_string_append (out, delimiter);
    gw_append_field (out, gw_network_get_name (network, wire.b));
    g_string_append_c (out, '\n');
  }
}

const GwFormat gw_format_csv = {
  .name = "csv",
  .title = N_ ("CSV Table"),
  .extensions = "csv",
  .detect = csv_detect,
  .is_loose = TRUE,
  .read = csv_read,
  .write = csv_write,
  .dialect = ",",
  .holds = GW_HOLDS_NETWORK | GW_HOLDS_MAZE,
};

const GwFormat gw_format_tsv = {
  .name = "tsv",
  .title = N_ ("Tab-Separated Table"),
  .extensions = "tsv",
  .detect = tsv_detect,
  .is_loose = TRUE,
  .read = csv_read,
  .write = csv_write,
  .dialect = "\t",
  .holds = GW_HOLDS_NETWORK | GW_HOLDS_MAZE,
};
