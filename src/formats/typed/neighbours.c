/* Reading a table as neighbour lists, or as an adjacency matrix. */
#include "formats/typed/read.h"
#include "formats/typed/wiring.h"
#include "formats/wires/arrows.h"
#include "formats/wires/doubts.h"
#include "formats/wires/matrix.h"

/* How rows without keys stand for towers. */
typedef struct {
  guint32 first_row; /* 1 if an empty row 0 only pads the list */
  gint64 lowest;     /* the tower of that row */
} Numbering;

/* How many entries name another tower than their row's; -1 unless both ends list every wire. */
static gint64
count_mutual_entries (const GwTokenTable *table, gint64 tower_of_row_0)
{
  guint64 sum = 0;
  gint64 other, n = 0;

  for (guint32 row = 0; row < table->rows->len; row++) {
    for (guint32 column = 0; column < gw_token_table_width (table, row); column++) {
      if (!gw_token_table_integer_at (table, row, column, &other) || other < tower_of_row_0 ||
          other - tower_of_row_0 >= table->rows->len)
        return -1;
      sum += gw_wire_fingerprint (row + tower_of_row_0, other);
      n += other != row + tower_of_row_0;
    }
  }
  return sum == 0 ? n : -1;
}

static gboolean
mentions (const GwTokenTable *table, gint64 tower)
{
  gint64 number;

  for (guint32 row = 0; row < table->rows->len; row++)
    for (guint32 column = table->keyed ? 1 : 0; column < gw_token_table_width (table, row);
         column++)
      if (gw_token_table_integer_at (table, row, column, &number) && number == tower)
        return TRUE;
  return FALSE;
}

static Numbering
find_numbering (const GwTokenTable *table)
{
  if (mentions (table, 0))
    return (Numbering){ 0, 0 };
  if (mentions (table, table->rows->len))
    return (Numbering){ 0, 1 };
  if (table->rows->len > 0 && gw_token_table_width (table, 0) == 0)
    return (Numbering){ 1, 1 };
  return (Numbering){ 0, count_mutual_entries (table, 1) >= 0 ? 1 : 0 };
}

static gboolean
row_lists (const GwTokenTable *table, gint64 row, gint64 tower)
{
  gint64 number;

  for (guint32 column = 0;
       row >= 0 && row < table->rows->len && column < gw_token_table_width (table, row); column++)
    if (gw_token_table_integer_at (table, row, column, &number) && number == tower)
      return TRUE;
  return FALSE;
}

/* Whether the first entries of a few rows are listed back. That rules out most wires at once. */
static gboolean
may_be_mutual (const GwTokenTable *table, gint64 tower_of_row_0)
{
  gint64 other;

  for (guint32 row = 0; row < MIN (table->rows->len, GW_SAMPLE_ROWS); row++)
    if (gw_token_table_width (table, row) > 0 &&
        (!gw_token_table_integer_at (table, row, 0, &other) ||
         !row_lists (table, other - tower_of_row_0, row + tower_of_row_0)))
      return FALSE;
  return TRUE;
}

gboolean
gw_token_table_lists_both_ends (const GwTokenTable *table)
{
  if (!may_be_mutual (table, 0) && !may_be_mutual (table, 1))
    return FALSE;

  Numbering numbering = find_numbering (table);
  /* Rows that only list themselves, as [[1, 1], [2, 2]] does, are mutual without being lists. */
  return count_mutual_entries (table, numbering.lowest - numbering.first_row) > 0;
}

static GwCase *
finish_lists (GwWiring *wiring, gboolean search, const char *how, GError **error)
{
  guint32 n_alone = gw_wires_merge_listed_ends (wiring->wires, wiring->table->source->request);
  GwCase *one = gw_wiring_finish (wiring, wiring->table->settings.start, search, how, error);

  if (one != NULL) {
    gw_note_one_sided_wires (one, n_alone);
    gw_note_odd_name (one);
    if (wiring->table->has_lengths && !wiring->table->source->request->has_lengths)
      gw_offer_lengths (one);
  }
  return one;
}

/* "a: 0 1 0". As neighbours, three such values would list one twice. */
static gboolean
is_keyed_matrix (const GwTokenTable *table)
{
  guint32 n = table->rows->len;
  gint64 entry;

  if (n < 3 || !gw_token_table_has_width (table, 0, n + 1))
    return FALSE;
  for (guint32 row = 0; row < n; row++)
    for (guint32 column = 1; column <= n; column++)
      if (!gw_token_table_integer_at (table, row, column, &entry) || entry < 0 || entry > 1)
        return FALSE;
  return TRUE;
}

static GwCase *
read_keyed_matrix (GwWiring *wiring, GError **error)
{
  const GwTokenTable *table = wiring->table;
  guint32 n = table->rows->len;
  g_autofree guint32 *towers = g_new (guint32, n);
  gint64 entry;

  for (guint32 row = 0; row < n; row++)
    if (!gw_wiring_find_tower (wiring, gw_token_table_get (table, row, 0), &towers[row], error))
      return NULL;
  for (guint32 row = 0; row < n; row++)
    for (guint32 column = 0; column < n; column++)
      if (gw_token_table_integer_at (table, row, column + 1, &entry) && entry == 1)
        g_array_append_val (wiring->wires, ((GwWire){ towers[row], towers[column] }));
  return finish_lists (wiring, TRUE, _ ("an adjacency matrix"), error);
}

/* Of {"a": {"b": 7}}, the 7 is the length. */
static gboolean
add_neighbour (GwWiring *wiring, guint32 tower, guint32 row, guint32 column, GError **error)
{
  const GwTokenTable *table = wiring->table;
  GwToken neighbour = gw_token_table_get (table, row, column);

  if (!gw_wiring_add (wiring, tower, neighbour, error))
    return FALSE;
  if (!table->keyed || table->lengths->len == 0)
    return TRUE;

  GwSpan length =
    gw_token_table_get_length (table, gw_token_table_row (table, row).first + column, neighbour);
  return gw_source_read_length (table->source, length, length.begin, wiring->builder,
                                wiring->wires->len - 1, error);
}

GwCase *
gw_read_neighbours (const GwTokenTable *table, GError **error)
{
  g_auto (GwWiring) wiring = gw_wiring_new (table);
  /* On a bare line, the first value is the tower. */
  gboolean keyed = table->keyed || table->kind != GW_TABLE_LISTS;
  Numbering numbering = keyed ? (Numbering){ 0 } : find_numbering (table);
  gint64 key;

  if (table->keyed && is_keyed_matrix (table))
    return read_keyed_matrix (&wiring, error);
  /* "0: []" only pads a list that counts from 1. */
  if (keyed && gw_token_table_integers (table, 0, 1, &key) && key == 0 && !mentions (table, 0))
    numbering.first_row = 1;
  if (!keyed && !gw_wiring_declare (&wiring, table->rows->len - numbering.first_row,
                                    numbering.lowest, 0, error))
    return NULL;
  for (guint32 row = numbering.first_row; row < table->rows->len; row++) {
    guint32 tower = row - numbering.first_row;

    if (keyed && !gw_wiring_find_tower (&wiring, gw_token_table_get (table, row, 0), &tower, error))
      return NULL;
    for (guint32 column = keyed ? 1 : 0; column < gw_token_table_width (table, row); column++)
      if (!add_neighbour (&wiring, tower, row, column, error))
        return NULL;
  }
  return finish_lists (&wiring, TRUE, _ ("neighbour lists"), error);
}

/* A row such as 0110 is one token, but four entries. */
static guint32
count_entries (const GwTokenTable *table, guint32 row)
{
  return gw_token_table_width (table, row) == 1 ? gw_token_table_get (table, row, 0).length
                                                : gw_token_table_width (table, row);
}

static GwToken
get_entry (const GwTokenTable *table, guint32 row, guint32 column)
{
  if (gw_token_table_width (table, row) == 1)
    return (GwToken){ gw_token_table_get (table, row, 0).offset + column, 1, FALSE };
  return gw_token_table_get (table, row, column);
}

static guint32
count_size_lines (const GwTokenTable *table)
{
  gint64 size[2];

  if (table->kind != GW_TABLE_LINES ||
      !(gw_token_table_integers (table, 0, 1, size) ||
        (gw_token_table_integers (table, 0, 2, size) && size[0] == size[1])))
    return 0;
  return size[0] > 0 && size[0] == table->rows->len - 1 ? 1 : 0;
}

static guint32
find_unsquare_row (const GwTokenTable *table)
{
  guint32 first = count_size_lines (table);

  for (guint32 row = first; row < table->rows->len; row++)
    if (count_entries (table, row) != table->rows->len - first)
      return row;
  return GW_NONE;
}

gboolean
gw_token_table_is_square (const GwTokenTable *table)
{
  return table->rows->len - count_size_lines (table) > 1 && find_unsquare_row (table) == GW_NONE;
}

static gboolean
list_entries (GwWiring *wiring, guint32 first, guint32 n, GwSpan *no_wire, GError **error)
{
  const GwTokenTable *table = wiring->table;

  for (GwWire wire = { 0 }; wire.a < n; wire.a++) {
    for (wire.b = 0; wire.b < n; wire.b++) {
      GwSpan text = gw_token_table_span (table, get_entry (table, first + wire.a, wire.b));
      GwMatrixEntry entry = gw_matrix_parse_entry (text);

      if (entry == GW_ENTRY_UNKNOWN)
        return gw_matrix_refuse_entry (table->source, text, text.begin, error);
      if (entry == GW_ENTRY_NO_WIRE)
        *no_wire = text;
      if (entry != GW_ENTRY_WIRE)
        continue;
      if (table->source->request->has_lengths &&
          !gw_source_read_length (table->source, text, text.begin, wiring->builder,
                                  wiring->wires->len, error))
        return FALSE;
      g_array_append_val (wiring->wires, wire);
    }
  }
  return TRUE;
}

GwCase *
gw_read_matrix (const GwTokenTable *table, GError **error)
{
  g_auto (GwWiring) wiring = gw_wiring_new (table);
  guint32 first = count_size_lines (table), n = table->rows->len - first,
          odd = find_unsquare_row (table);

  if (odd != GW_NONE) {
    gw_token_table_fail (table, gw_token_table_row (table, odd).offset, error,
                         _ ("This row has %u values, but the rows of this table need %u."),
                         count_entries (table, odd), n);
    return NULL;
  }

  GwSpan no_wire = { 0 };
  if (!gw_wiring_declare (&wiring, n, 1, 0, error) ||
      !list_entries (&wiring, first, n, &no_wire, error))
    return NULL;

  GwCase *one = finish_lists (&wiring, FALSE, _ ("an adjacency matrix"), error);
  if (one != NULL)
    gw_matrix_note_no_wire (one, no_wire);
  return one;
}
