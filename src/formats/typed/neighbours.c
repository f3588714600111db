/* Reading a sheet as neighbour lists, or as an adjacency matrix. */
#include "formats/typed/read.h"
#include "formats/typed/wiring.h"

/* How rows without keys stand for towers. */
typedef struct {
  guint32 first_row; /* 1 if an empty row 0 only pads the list */
  gint64 lowest;     /* the tower of that row */
  gboolean mutual;   /* both ends list every wire */
} Numbering;

static gboolean
is_mutual (const GwSheet *sheet, gint64 tower_of_row_0)
{
  guint64 sum = 0;
  gint64 other;

  for (guint32 row = 0; row < sheet->rows->len; row++) {
    for (guint32 column = 0; column < gw_sheet_row (sheet, row).n; column++) {
      if (!gw_sheet_integer (sheet, gw_sheet_item (sheet, row, column), &other) ||
          other < tower_of_row_0 || other - tower_of_row_0 >= sheet->rows->len)
        return FALSE;
      sum += gw_wire_fingerprint (row + tower_of_row_0, other);
    }
  }
  return sum == 0;
}

static gboolean
mentions (const GwSheet *sheet, gint64 tower)
{
  gint64 number;

  for (guint32 row = 0; row < sheet->rows->len; row++)
    for (guint32 column = sheet->keyed ? 1 : 0; column < gw_sheet_row (sheet, row).n; column++)
      if (gw_sheet_integer (sheet, gw_sheet_item (sheet, row, column), &number) && number == tower)
        return TRUE;
  return FALSE;
}

static Numbering
find_numbering (const GwSheet *sheet)
{
  if (mentions (sheet, 0))
    return (Numbering){ 0, 0, is_mutual (sheet, 0) };
  if (sheet->rows->len > 0 && gw_sheet_row (sheet, 0).n == 0 && !mentions (sheet, sheet->rows->len))
    return (Numbering){ 1, 1, is_mutual (sheet, 0) };
  if (is_mutual (sheet, 1))
    return (Numbering){ 0, 1, TRUE };
  return (Numbering){ 0, mentions (sheet, sheet->rows->len) ? 1 : 0, FALSE };
}

/* Rows that only list themselves, as [[1, 1], [2, 2]] does, are mutual without being lists. */
static gboolean
lists_another (const GwSheet *sheet, Numbering numbering)
{
  gint64 other;

  for (guint32 row = numbering.first_row; row < sheet->rows->len; row++)
    for (guint32 column = 0; column < gw_sheet_row (sheet, row).n; column++)
      if (gw_sheet_integer (sheet, gw_sheet_item (sheet, row, column), &other) &&
          other != numbering.lowest + row - numbering.first_row)
        return TRUE;
  return FALSE;
}

gboolean
gw_sheet_lists_both_ends (const GwSheet *sheet)
{
  if (sheet->kind != GW_SHEET_LISTS)
    return FALSE;

  Numbering numbering = find_numbering (sheet);
  return numbering.mutual && lists_another (sheet, numbering);
}

static gboolean
list_row (GwWiring *wiring, guint32 tower, guint32 row, guint32 first_column, GError **error)
{
  for (guint32 column = first_column; column < gw_sheet_row (wiring->sheet, row).n; column++)
    if (!gw_wiring_add (wiring, tower, gw_sheet_item (wiring->sheet, row, column), error))
      return FALSE;
  return TRUE;
}

static gboolean
list_numbered_rows (GwWiring *wiring, GError **error)
{
  const GwSheet *sheet = wiring->sheet;
  Numbering numbering = find_numbering (sheet);

  if (!gw_wiring_declare (wiring, sheet->rows->len - numbering.first_row, numbering.lowest, 0,
                          error))
    return FALSE;
  for (guint32 row = numbering.first_row; row < sheet->rows->len; row++)
    if (!list_row (wiring, row - numbering.first_row, row, 0, error))
      return FALSE;
  return TRUE;
}

static gboolean
list_keyed_rows (GwWiring *wiring, GError **error)
{
  const GwSheet *sheet = wiring->sheet;
  gint64 key;
  guint32 tower,
    first = gw_sheet_integers (sheet, 0, 1, &key) && key == 0 && !mentions (sheet, 0) ? 1 : 0;

  for (guint32 row = first; row < sheet->rows->len; row++)
    if (!gw_wiring_find_tower (wiring, gw_sheet_item (sheet, row, 0), &tower, error) ||
        !list_row (wiring, tower, row, 1, error))
      return FALSE;
  return TRUE;
}

static GwCase *
finish_lists (GwWiring *wiring, gboolean search, const char *how, GError **error)
{
  guint32 n_alone = gw_wires_merge_opposites (wiring->wires);
  GwCase *one = gw_wiring_finish (wiring, wiring->sheet->settings.start, search, how, error);

  if (one != NULL)
    gw_note_one_sided_wires (one, n_alone);
  return one;
}

GwCase *
gw_read_neighbours (const GwSheet *sheet, GError **error)
{
  g_auto (GwWiring) wiring = gw_wiring_new (sheet);
  /* On a bare line, the first value is the tower. */
  gboolean keyed = sheet->keyed || sheet->kind != GW_SHEET_LISTS;

  if (!(keyed ? list_keyed_rows (&wiring, error) : list_numbered_rows (&wiring, error)))
    return NULL;
  return finish_lists (&wiring, TRUE, _ ("neighbour lists"), error);
}

/* A row such as 0110 is one item, but four entries. */
static guint32
count_entries (const GwSheet *sheet, guint32 row)
{
  return gw_sheet_row (sheet, row).n == 1 ? gw_sheet_item (sheet, row, 0).length
                                          : gw_sheet_row (sheet, row).n;
}

static GwItem
get_entry (const GwSheet *sheet, guint32 row, guint32 column)
{
  if (gw_sheet_row (sheet, row).n == 1)
    return (GwItem){ gw_sheet_item (sheet, row, 0).offset + column, 1, FALSE };
  return gw_sheet_item (sheet, row, column);
}

static guint32
count_size_lines (const GwSheet *sheet)
{
  gint64 size[2];

  if (sheet->kind != GW_SHEET_LINES ||
      !(gw_sheet_integers (sheet, 0, 1, size) ||
        (gw_sheet_integers (sheet, 0, 2, size) && size[0] == size[1])))
    return 0;
  return size[0] > 0 && size[0] == sheet->rows->len - 1 ? 1 : 0;
}

static guint32
find_unsquare_row (const GwSheet *sheet)
{
  guint32 first = count_size_lines (sheet);

  for (guint32 row = first; row < sheet->rows->len; row++)
    if (count_entries (sheet, row) != sheet->rows->len - first)
      return row;
  return GW_NONE;
}

gboolean
gw_sheet_is_square (const GwSheet *sheet)
{
  return !sheet->keyed && sheet->rows->len - count_size_lines (sheet) > 1 &&
         find_unsquare_row (sheet) == GW_NONE;
}

static gboolean
list_entries (GwWiring *wiring, guint32 first, guint32 n, GError **error)
{
  const GwSheet *sheet = wiring->sheet;
  double value;

  for (GwWire wire = { 0 }; wire.a < n; wire.a++) {
    for (wire.b = 0; wire.b < n; wire.b++) {
      GwSpan entry = gw_sheet_span (sheet, get_entry (sheet, first + wire.a, wire.b));
      GwCell digit = gw_cell_from_word (entry);

      if (digit == GW_CELL_ZERO || digit == GW_CELL_ONE)
        value = digit == GW_CELL_ONE;
      else if (!gw_parse_real (entry.begin, gw_span_length (entry), &value))
        return gw_source_fail (sheet->source, entry.begin, error,
                               _ ("Expected 1 for a wire or 0 for none, but found “%s”."),
                               gw_span_brief (entry).text);
      if (value != 0)
        g_array_append_val (wiring->wires, wire);
    }
  }
  return TRUE;
}

GwCase *
gw_read_matrix (const GwSheet *sheet, GError **error)
{
  g_auto (GwWiring) wiring = gw_wiring_new (sheet);
  guint32 first = count_size_lines (sheet), n = sheet->rows->len - first,
          odd = find_unsquare_row (sheet);

  if (odd != GW_NONE) {
    gw_sheet_fail (sheet, gw_sheet_row (sheet, odd).offset, error,
                   _ ("This row has %u values, but the rows of this table need %u."),
                   count_entries (sheet, odd), n);
    return NULL;
  }
  if (!gw_wiring_declare (&wiring, n, 1, 0, error) || !list_entries (&wiring, first, n, error))
    return NULL;
  return finish_lists (&wiring, FALSE, _ ("an adjacency matrix"), error);
}
