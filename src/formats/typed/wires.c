/* Reading a sheet as wires, one a row, under the headers that judges use. */
#include "formats/typed/read.h"
#include "formats/typed/wiring.h"
#include "solver/search.h"

typedef struct {
  guint32 n_lines;
  GwSetting count, start;
  const char *doubt; /* a note on a first line that could be read either way */
} Header;

/* What the ends of the wires are, from some row on. */
typedef struct {
  gint64 lowest, highest;
  guint32 n_numbers, n_names;
  GwItem name; /* the first that is not a number */
} Ends;

static Ends
survey_ends (const GwSheet *sheet, guint32 first)
{
  Ends ends = { .lowest = G_MAXINT64, .highest = G_MININT64 };
  guint32 n_rows = sheet->rows->len;
  gint64 number;

  if (sheet->pairs.n > 0) {
    n_rows = GW_MAX_HEADER_LINES;
    ends = (Ends){ sheet->pairs.lowest, sheet->pairs.highest,
                   2 * (gw_sheet_count_rows (sheet) - n_rows) };
  }
  for (guint32 row = first; row < n_rows; row++) {
    for (guint32 column = 0; column < MIN (gw_sheet_row (sheet, row).n, 2); column++) {
      if (gw_sheet_integer (sheet, gw_sheet_item (sheet, row, column), &number)) {
        ends.lowest = MIN (ends.lowest, number);
        ends.highest = MAX (ends.highest, number);
        ends.n_numbers++;
      } else if (ends.n_names++ == 0) {
        ends.name = gw_sheet_item (sheet, row, column);
      }
    }
  }
  return ends;
}

static GwSetting
setting_at (const GwSheet *sheet, guint32 row, guint32 column)
{
  return (GwSetting){ { gw_sheet_item (sheet, row, column) }, 1 };
}

static guint32
width_of (const GwSheet *sheet, guint32 row)
{
  return row < sheet->rows->len ? gw_sheet_row (sheet, row).n : 0;
}

static gboolean
towers_fit (const GwSheet *sheet, guint32 first, gint64 count)
{
  Ends ends = survey_ends (sheet, first);

  if (ends.n_numbers == 0)
    return count > 0;
  return ends.lowest >= 0 && ends.highest - (ends.lowest > 0) < count;
}

static gboolean
check_wire_count (const GwSheet *sheet, const Header *header, gint64 promised, GError **error)
{
  guint32 found = gw_sheet_count_rows (sheet) - header->n_lines,
          offset = gw_sheet_row (sheet, 0).offset;

  if (!gw_network_check_size (0, promised, error))
    return gw_sheet_locate (sheet, offset, error);
  return promised == found ||
         gw_sheet_fail (
           sheet, offset, error,
           _ ("The header promises %s wires, but %s follow. Correct it, or remove it."),
           gw_count (promised).text, gw_count (found).text);
}

/* "n", then perhaps "m" and "start", each on a line of its own. */
static gboolean
take_stacked_header (const GwSheet *sheet, Header *header, GError **error)
{
  gint64 n_wires;

  *header = (Header){ 1, setting_at (sheet, 0, 0), header->start, NULL };
  if (!gw_sheet_integers (sheet, 1, 1, &n_wires))
    return TRUE;
  header->n_lines = 2;
  if (width_of (sheet, 2) == 1 && n_wires == gw_sheet_count_rows (sheet) - 3)
    header->start = setting_at (sheet, header->n_lines++, 0);
  return check_wire_count (sheet, header, n_wires, error);
}

/* "n m" or "n m start", which may as well be a wire if the lines below are as wide. */
static gboolean
take_header_line (const GwSheet *sheet, const gint64 *numbers, Header *header, GError **error)
{
  guint32 width = width_of (sheet, 0);
  gboolean start_below =
    width == 2 && width_of (sheet, 1) == 1 && numbers[1] == gw_sheet_count_rows (sheet) - 2;
  Header read = { start_below ? 2 : 1, setting_at (sheet, 0, 0), header->start, NULL };
  gboolean could_be_wire =
    gw_sheet_count_rows (sheet) == 1 ? width == 2 : width_of (sheet, 1) == width;
  gboolean wires_fit = numbers[1] == gw_sheet_count_rows (sheet) - read.n_lines,
           count_fits = towers_fit (sheet, read.n_lines, numbers[0]);

  if (width == 3 || start_below)
    read.start = start_below ? setting_at (sheet, 1, 0) : setting_at (sheet, 0, 2);
  if (!could_be_wire || (wires_fit && count_fits)) {
    *header = read;
    return check_wire_count (sheet, header, numbers[1], error);
  }
  if (wires_fit != count_fits && gw_sheet_count_rows (sheet) > 1)
    header->doubt = _ (
      "The first line was read as a wire. If it is a header, a line below it is missing or mistyped.");
  return TRUE;
}

static gboolean
find_header (const GwSheet *sheet, gboolean bare, Header *header, GError **error)
{
  gint64 numbers[3];

  *header = (Header){ 0, sheet->settings.count, sheet->settings.start, NULL };
  if (header->count.n != 1 || !gw_sheet_integer (sheet, header->count.items[0], numbers) ||
      numbers[0] == 0)
    header->count.n = 0;
  if (bare || sheet->kind != GW_SHEET_LINES || header->count.n > 0)
    return TRUE;
  if (gw_sheet_integers (sheet, 0, 1, numbers))
    return take_stacked_header (sheet, header, error);
  /* "3-2" and "3 -> 2" are wires whatever their numbers. */
  if (sheet->linked_first ||
      !(gw_sheet_integers (sheet, 0, 2, numbers) || gw_sheet_integers (sheet, 0, 3, numbers)))
    return TRUE;
  return take_header_line (sheet, numbers, header, error);
}

static gboolean
check_row (const GwSheet *sheet, guint32 row, guint32 width, GError **error)
{
  GwRow found = gw_sheet_row (sheet, row);

  if (found.n < 2 || (found.n > width && width == 2))
    return gw_sheet_fail (
      sheet, found.n > 2 ? gw_sheet_item (sheet, row, 2).offset : found.offset, error,
      ngettext ("A wire has two ends, such as “1 2”, but here is %u value.",
                "A wire has two ends, such as “1 2”, but here are %u values.", found.n),
      found.n);
  if (found.n != width)
    return gw_sheet_fail (sheet, found.offset, error,
                          _ ("This row has %u values, but the rows of this table need %u."),
                          found.n, width);
  if (width == 3 && !gw_sheet_is_number (sheet, gw_sheet_item (sheet, row, 2)))
    return gw_sheet_fail (
      sheet, gw_sheet_item (sheet, row, 2).offset, error,
      _ (
        "Expected the end of the line or a cost, but found “%s”. Put a name with spaces in quotes."),
      gw_span_brief (gw_sheet_span (sheet, gw_sheet_item (sheet, row, 2))).text);
  return TRUE;
}

/* Whether a number stands third on most rows. */
static gboolean
has_costs (const GwSheet *sheet, guint32 first)
{
  guint32 n = 0;

  for (guint32 row = first; row < sheet->rows->len; row++)
    n += width_of (sheet, row) == 3;
  return 2 * (guint64) n > gw_sheet_count_rows (sheet) - first;
}

static gboolean
declare_towers (GwWiring *wiring, const Header *header, const Ends *ends, GError **error)
{
  gint64 count, start = 1;

  if (header->count.n == 0)
    return TRUE;
  gw_sheet_integer (wiring->sheet, header->count.items[0], &count);
  if (header->start.n == 1)
    gw_sheet_integer (wiring->sheet, header->start.items[0], &start);
  return gw_wiring_declare (wiring, count,
                            ends->n_names > ends->n_numbers   ? -1
                            : ends->lowest == 0 || start == 0 ? 0
                                                              : 1,
                            header->count.items[0].offset, error);
}

static gboolean
list_wires (GwWiring *wiring, const Ends *ends, guint32 first, guint32 width, GError **error)
{
  const GwSheet *sheet = wiring->sheet;
  guint32 from;

  if (sheet->pairs.n > 0)
    return gw_wiring_borrow_pairs (wiring, first, ends->lowest, ends->highest);
  for (guint32 row = first; row < sheet->rows->len; row++)
    if (!check_row (sheet, row, width, error) ||
        !gw_wiring_find_tower (wiring, gw_sheet_item (sheet, row, 0), &from, error) ||
        !gw_wiring_add (wiring, from, gw_sheet_item (sheet, row, 1), error))
      return FALSE;
  return TRUE;
}

static void
add_notes (const GwSheet *sheet, const Header *header, const Ends *ends, GwCase *one)
{
  if (header->doubt != NULL)
    gw_notes_add (one->notes, "%s", header->doubt);
  if (sheet->arrows)
    gw_notes_add (one->notes, _ ("Arrows were read as plain wires, which have no direction."));
  if (ends->n_names > 0 && ends->n_numbers > 2 * ends->n_names)
    gw_notes_add (one->notes,
                  _ ("Most towers have numbers, but one is called “%s”. Is that a typing error?"),
                  gw_span_brief (gw_sheet_span (sheet, ends->name)).text);
}

static GwCase *
read_under_header (const GwSheet *sheet, const Header *header, GError **error)
{
  g_auto (GwWiring) wiring = gw_wiring_new (sheet);
  Ends ends = survey_ends (sheet, header->n_lines);
  gboolean costs = has_costs (sheet, header->n_lines);

  if (!declare_towers (&wiring, header, &ends, error) ||
      !list_wires (&wiring, &ends, header->n_lines, costs ? 3 : 2, error))
    return NULL;

  gboolean mirrored = gw_wiring_merge_if_mirrored (&wiring);
  GwCase *one = gw_wiring_finish (&wiring, header->start, FALSE,
                                  header->n_lines > 0 ? _ ("a wire on each line under a header")
                                  : sheet->kind == GW_SHEET_LINES ? _ ("a wire on each line")
                                                                  : _ ("a list of pairs"),
                                  error);
  if (one == NULL)
    return NULL;
  if (mirrored)
    gw_notes_add (
      one->notes,
      _ ("Every wire is listed in both directions; each such pair was read as one wire."));
  if (costs)
    gw_notes_add (one->notes,
                  _ ("The third value of each wire was taken for a cost, and is ignored."));
  add_notes (sheet, header, &ends, one);
  return one;
}

/* The header "n m" over n − 2 wires: read as a wire, it may be the one that a tree lacks. */
static void
weigh_header_as_wire (const GwSheet *sheet, const Header *header, GwCase *one)
{
  const GwGraph *graph = &one->document->network->graph;
  const Header none = { .start = sheet->settings.start };

  if (header->n_lines != 1 || width_of (sheet, 0) != 2 || width_of (sheet, 1) == 3)
    return;
  gw_case_offer (one, _ ("Read the First Line as a Wire"), GW_SHAPE_BARE_WIRES, 0);

  g_autoptr (GwCase) bare =
    graph->n_wires + 2 <= graph->n_towers ? read_under_header (sheet, &none, NULL) : NULL;
  if (bare != NULL && gw_graph_is_tree (&bare->document->network->graph))
    gw_notes_add (
      one->notes,
      _ (
        "The first line was read as a header. As a wire it would complete a tree (--as bare-wires)."));
}

GwCase *
gw_read_wires (const GwSheet *sheet, gboolean bare, GError **error)
{
  Header header;
  GwCase *one =
    find_header (sheet, bare, &header, error) ? read_under_header (sheet, &header, error) : NULL;

  if (one != NULL)
    weigh_header_as_wire (sheet, &header, one);
  return one;
}
