/* Reading a table as wires, one a row, under the headers that judges use. */
#include "base/arrays.h"
#include "base/parallel-for.h"
#include "formats/typed/read.h"
#include "formats/typed/wiring.h"
#include "formats/wires/arrows.h"
#include "formats/wires/doubts.h"
#include "solver/network/bridges.h"

/* The processors share the measuring of a long table in batches of so many rows. */
#define BATCH_ROWS 32768

typedef struct {
  guint32 n_lines;
  GwSetting count, start;
  const char *doubt; /* a note on a first line that could be read either way */
} Header;

/* What the ends of the wires are, from some row on. */
typedef struct {
  gint64 lowest, highest;
  guint32 n_numbers, n_names;
  GwToken name; /* the first that is not a number */
} Ends;

typedef struct {
  const GwTokenTable *table;
  guint32 first_row;
  Ends *batches;
} Measuring;

static void
measure_batch (gpointer data, guint32 first, guint32 end)
{
  const Measuring *self = data;
  const GwTokenTable *table = self->table;
  Ends ends = { .lowest = G_MAXINT64, .highest = G_MININT64 };
  gint64 number;

  for (guint32 row = self->first_row + first; row < self->first_row + end; row++) {
    for (guint32 column = 0; column < MIN (gw_token_table_width (table, row), 2); column++) {
      if (gw_token_table_integer_at (table, row, column, &number)) {
        ends.lowest = MIN (ends.lowest, number);
        ends.highest = MAX (ends.highest, number);
        ends.n_numbers++;
      } else if (ends.n_names++ == 0) {
        ends.name = gw_token_table_get (table, row, column);
      }
    }
  }
  self->batches[first / BATCH_ROWS] = ends;
}

static Ends
measure_ends (const GwTokenTable *table, guint32 first)
{
  Ends ends = { .lowest = G_MAXINT64, .highest = G_MININT64 };
  guint32 end = table->pairs.n > 0 ? GW_MAX_HEADER_LINES : table->rows->len;
  guint32 n_rows = end - MIN (first, end), n_batches = (n_rows + BATCH_ROWS - 1) / BATCH_ROWS;
  g_autofree Ends *batches = g_new0 (Ends, n_batches + 1);

  if (table->pairs.n > 0)
    ends = (Ends){ table->pairs.lowest, table->pairs.highest,
                   2 * (gw_token_table_count_rows (table) - end) };
  gw_parallel_for (measure_batch, &(Measuring){ table, first, batches }, n_rows, BATCH_ROWS, NULL);
  for (const Ends *next = batches; next < batches + n_batches; next++)
    ends = (Ends){ MIN (ends.lowest, next->lowest), MAX (ends.highest, next->highest),
                   ends.n_numbers + next->n_numbers, ends.n_names + next->n_names,
                   ends.n_names > 0 ? ends.name : next->name };
  return ends;
}

static GwSetting
setting_at (const GwTokenTable *table, guint32 row, guint32 column)
{
  return (GwSetting){ { gw_token_table_get (table, row, column) }, 1 };
}

static gboolean
check_wire_count (const GwTokenTable *table, const Header *header, gint64 promised, GError **error)
{
  guint32 found = gw_token_table_count_rows (table) - header->n_lines,
          offset = gw_token_table_row (table, 0).offset;

  if (!gw_network_check_size (0, promised, error))
    return gw_token_table_locate (table, offset, error);
  return promised == found ||
         gw_token_table_fail (
           table, offset, error,
           ngettext ("The header promises %s wire, but the count is %s. Correct it, or remove it.",
                     "The header promises %s wires, but the count is %s. Correct it, or remove it.",
                     promised),
           gw_count (promised).text, gw_count (found).text);
}

/* "n", then perhaps "m" and "start", each on a line of its own. */
static gboolean
take_stacked_header (const GwTokenTable *table, Header *header, GError **error)
{
  gint64 n_wires;

  *header = (Header){ 1, setting_at (table, 0, 0), header->start, NULL };
  if (!gw_token_table_integers (table, 1, 1, &n_wires))
    return TRUE;
  header->n_lines = 2;
  if (gw_token_table_width (table, 2) == 1 && n_wires == gw_token_table_count_rows (table) - 3)
    header->start = setting_at (table, header->n_lines++, 0);
  return check_wire_count (table, header, n_wires, error);
}

/* "n m" or "n m start", which may as well be a wire if the lines below are as wide. */
static gboolean
take_header_line (const GwTokenTable *table, const gint64 *numbers, Header *header, GError **error)
{
  guint32 width = gw_token_table_width (table, 0), below = gw_token_table_width (table, 1);
  guint32 n_rows = gw_token_table_count_rows (table);
  gboolean start_below = width == 2 && below == 1 && numbers[1] == n_rows - 2;
  Header read = { start_below ? 2 : 1, setting_at (table, 0, 0), header->start, NULL };
  gboolean could_be_wire = n_rows == 1 ? width == 2 : below == width;
  gboolean wires_fit = numbers[1] == n_rows - read.n_lines;
  Ends ends = measure_ends (table, read.n_lines);
  gboolean count_fits = ends.n_numbers == 0
                          ? numbers[0] > 0
                          : ends.lowest >= 0 && ends.highest - (ends.lowest > 0) < numbers[0];

  if (width == 3 || start_below)
    read.start = start_below ? setting_at (table, 1, 0) : setting_at (table, 0, 2);
  if (!could_be_wire || (wires_fit && count_fits)) {
    *header = read;
    return check_wire_count (table, header, numbers[1], error);
  }
  if (wires_fit != count_fits && n_rows > 1 && numbers[0] > 1)
    header->doubt = _ (
      "The first line was read as a wire. If it is a header, a line below it is missing or mistyped.");
  return TRUE;
}

static gboolean
find_header (const GwTokenTable *table, gboolean bare, Header *header, GError **error)
{
  gint64 numbers[3];

  *header = (Header){ 0, table->settings.count, table->settings.start, NULL };
  if (header->count.n != 1 || !gw_token_table_integer (table, header->count.tokens[0], numbers) ||
      numbers[0] == 0)
    header->count.n = 0;
  if (bare || table->kind != GW_TABLE_LINES || header->count.n > 0)
    return TRUE;
  if (gw_token_table_integers (table, 0, 1, numbers))
    return take_stacked_header (table, header, error);
  /* "3-2" and "3 -> 2" are wires whatever their numbers. */
  if (table->linked_first || !(gw_token_table_integers (table, 0, 2, numbers) ||
                               gw_token_table_integers (table, 0, 3, numbers)))
    return TRUE;
  return take_header_line (table, numbers, header, error);
}

static gboolean
check_row (const GwTokenTable *table, guint32 row, guint32 width, GError **error)
{
  GwRow found = gw_token_table_row (table, row);

  if (found.n < 2 || (found.n > width && width == 2))
    return gw_token_table_fail (
      table, found.n > 2 ? gw_token_table_get (table, row, 2).offset : found.offset, error,
      ngettext ("A wire has two ends, such as “1 2”, but here is %u value.",
                "A wire has two ends, such as “1 2”, but here are %u values.", found.n),
      found.n);
  if (found.n != width)
    return gw_token_table_fail (table, found.offset, error,
                                _ ("This row has %u values, but the rows of this table need %u."),
                                found.n, width);
  if (width == 2)
    return TRUE;

  GwToken cost = gw_token_table_get (table, row, 2);
  return gw_token_table_is_number (table, cost) ||
         gw_token_table_fail (
           table, cost.offset, error,
           _ (
             "Expected the end of the line or a cost, but found “%s”. Put a name with spaces in quotes."),
           gw_span_brief (gw_token_table_span (table, cost)).text);
}

static gboolean
declare_towers (GwWiring *wiring, const Header *header, const Ends *ends, GError **error)
{
  gint64 count, start = 1, lowest = -1;

  if (header->count.n == 0)
    return TRUE;
  gw_token_table_integer (wiring->table, header->count.tokens[0], &count);
  if (header->start.n == 1)
    gw_token_table_integer (wiring->table, header->start.tokens[0], &start);
  if (ends->n_names <= ends->n_numbers)
    lowest = ends->lowest == 0 || start == 0 ? 0 : 1;
  return gw_wiring_declare (wiring, count, lowest, header->count.tokens[0].offset, error);
}

/* A row has its length as a third value, or as an attribute. */
static gboolean
read_length (GwWiring *wiring, guint32 row, guint32 wire, guint32 width, GError **error)
{
  const GwTokenTable *table = wiring->table;

  if (!table->source->request->has_lengths || (width < 3 && !table->has_lengths))
    return TRUE;

  GwSpan length = width == 3
                    ? gw_token_table_span (table, gw_token_table_get (table, row, 2))
                    : gw_token_table_get_length (table, row, gw_token_table_get (table, row, 1));
  return gw_source_read_length (table->source, length, length.begin, wiring->builder, wire, error);
}

static gboolean
list_wires (GwWiring *wiring, const Ends *ends, guint32 first, guint32 width, GError **error)
{
  const GwTokenTable *table = wiring->table;

  if (table->pairs.n > 0)
    return gw_wiring_borrow_pairs (wiring, first, ends->lowest, ends->highest);
  if (table->traits->len > first)
    g_array_append_vals (wiring->traits, table->traits->data + first, table->traits->len - first);
  gw_array_reserve (wiring->wires, table->rows->len);
  for (guint32 row = first; row < table->rows->len; row++)
    if (!check_row (table, row, width, error) || !gw_wiring_add_pair (wiring, row, error) ||
        !read_length (wiring, row, row - first, width, error))
      return FALSE;
  gw_wiring_flush (wiring);
  return TRUE;
}

/* In "L1 4 5" the first value is more likely the name of the wire than one of its ends. */
static gboolean
check_columns (const GwWiring *wiring, const Ends *ends, GError **error)
{
  const GwTokenTable *table = wiring->table;
  gint64 number;

  if (table->kind != GW_TABLE_LINES || table->source->request->shape != GW_SHAPE_ANY ||
      table->linked_first || ends->n_names != ends->n_numbers || wiring->wires->len < 2 ||
      gw_wires_ends_meet ((GwWire *) wiring->wires->data, wiring->wires->len))
    return TRUE;
  for (guint32 row = table->rows->len - wiring->wires->len; row < table->rows->len; row++)
    if (!gw_token_table_integer_at (table, row, 1, &number) ||
        !gw_token_table_integer_at (table, row, 2, &number))
      return TRUE;
  gw_token_table_fail (
    table, ends->name.offset, error,
    _ (
      "Each row has a name and two numbers. Say which two are the ends of its wire (--columns 2,3)."));
  gw_error_offer_columns (error, 1, 2);
  return gw_error_offer_columns (error, 0, 1);
}

static GwCase *
read_under_header (const GwTokenTable *table, const Header *header, GError **error)
{
  g_auto (GwWiring) wiring = gw_wiring_new (table);
  Ends ends = measure_ends (table, header->n_lines);
  /* Most rows have a third value. */
  gboolean costs = 2 * (guint64) gw_token_table_count_width (table, header->n_lines, 3) >
                   gw_token_table_count_rows (table) - header->n_lines;

  if (!declare_towers (&wiring, header, &ends, error) ||
      !list_wires (&wiring, &ends, header->n_lines, costs ? 3 : 2, error))
    return NULL;

  if (costs && !check_columns (&wiring, &ends, error))
    return NULL;

  GwOpposites opposites = gw_wiring_settle_opposites (&wiring);
  const char *how =
    table->kind == GW_TABLE_LINES ? _ ("a wire on each line") : _ ("a list of pairs");
  if (header->n_lines > 0)
    how = _ ("a wire on each line under a header");

  GwCase *one = gw_wiring_finish (&wiring, header->start, FALSE, how, error);
  if (one == NULL)
    return NULL;
  gw_note_opposites (one, opposites);
  if (costs && !table->source->request->has_lengths)
    gw_note_ignored_costs (one);
  else if (table->has_lengths && !table->source->request->has_lengths)
    gw_offer_lengths (one);
  if (header->doubt != NULL)
    gw_notes_add (one->notes, "%s", header->doubt);
  if (table->has_tuples) {
    gw_offers_add (one->offers, "as", gw_shape_get_name (GW_SHAPE_WIRES),
                   _ ("Read Each Pair as a Wire"));
    gw_notes_add (
      one->notes,
      _ ("Each pair in brackets was read as the name of a tower, not as a wire (--as wires)."));
  }
  if (table->arrows && !table->source->request->is_directed)
    gw_note_ignored_arrows (one);
  if (ends.n_names > 0)
    gw_note_odd_name (one);
  if (ends.n_names > 0 && table->kind == GW_TABLE_LINES && !table->linked_first)
    gw_note_stray_wire (one, 0);
  if (table->kind == GW_TABLE_LINES && header->n_lines == 0)
    gw_note_closing_wire (one);
  if (table->n_chains > 1)
    gw_case_name_rival (one, GW_SHAPE_NEIGHBOURS);
  return one;
}

/* The header "n m" over n − 2 wires: read as a wire, it may be the one that a tree lacks. */
static void
offer_header_as_wire (const GwTokenTable *table, const Header *header, GwCase *one)
{
  const GwGraph *graph = &one->document->network->graph;
  const Header none = { .start = table->settings.start };

  if (header->n_lines != 1 || gw_token_table_width (table, 0) != 2 ||
      gw_token_table_width (table, 1) == 3)
    return;
  gw_offers_add (one->offers, "as", gw_shape_get_name (GW_SHAPE_BARE_WIRES),
                 _ ("Read the First Line as a Wire"));

  g_autoptr (GwCase) bare =
    graph->n_wires + 2 <= graph->n_towers ? read_under_header (table, &none, NULL) : NULL;
  if (bare != NULL && gw_graph_is_tree (&bare->document->network->graph))
    gw_notes_add (
      one->notes,
      _ (
        "The first line was read as a header. As a wire it would complete a tree (--as bare-wires)."));
}

GwCase *
gw_read_wires (const GwTokenTable *table, gboolean bare, GError **error)
{
  Header header;
  GwCase *one =
    find_header (table, bare, &header, error) ? read_under_header (table, &header, error) : NULL;

  if (one != NULL)
    offer_header_as_wire (table, &header, one);
  return one;
}
