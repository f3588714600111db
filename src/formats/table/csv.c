/* Spreadsheets: a wire on each row, or a maze with a cell in each field. */
#include "formats/encoding.h"
#include "formats/format.h"
#include "formats/table/csv-readers.h"
#include "formats/typed/read.h"
#include "formats/wires/wire-list.h"

static gboolean
csv_detect (const GwSource *source)
{
  GwColumns columns;

  /* If the columns that were asked for are missing, the reader says so. */
  return gw_columns_find (source, &columns) ? columns.delimiter != '\t'
                                            : source->request->columns != NULL;
}

static gboolean
tsv_detect (const GwSource *source)
{
  GwColumns columns;

  return memchr (source->text, '\t', MIN (source->length, GW_CSV_SAMPLE_SIZE)) != NULL &&
         gw_columns_find (source, &columns);
}

static gboolean
csv_read (GwSource *source, GError **error)
{
  GwColumns columns;

  if (!gw_columns_find (source, &columns) && source->request->columns != NULL)
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ ("The table has no two columns “%s”. Give their headings or their numbers, such as 2,3."),
      gw_brief (source->request->columns, -1).text);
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
  if (columns.kind == GW_COLUMNS_MATRIX ? !gw_csv_read_matrix (source, &parser, error)
      : columns.kind == GW_COLUMNS_GRID ? !gw_csv_read_grid (source, &parser, &columns, error)
                                        : !gw_csv_read_wires (source, &parser, &columns, error))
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
  g_autoptr (GArray) pairs = gw_network_list_pairs (network),
                     lengths = gw_network_list_lengths (network);
  gw_note_lone_towers (network, pairs, notes);
  gw_note_lost_question (document, FALSE, notes);
  if (n_towers > 0 &&
      memchr (network->names.characters, '\r', network->names.offsets[n_towers]) != NULL)
    gw_notes_add (notes, _ ("A carriage return in a name becomes a line break."));
  g_string_append_printf (out, "\"Source\"%s\"Target\"", (const char *) delimiter);
  g_string_append_printf (out, lengths != NULL ? "%s\"Length\"\n" : "\n", (const char *) delimiter);
  for (guint i = 0; i < pairs->len; i++) {
    GwWire wire = g_array_index (pairs, GwWire, i);

    gw_append_field (out, gw_network_get_name (network, wire.a));
    g_string_append (out, delimiter);
    gw_append_field (out, gw_network_get_name (network, wire.b));
    if (lengths != NULL)
      g_string_append (g_string_append (out, delimiter),
                       gw_real (g_array_index (lengths, double, i)).text);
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
