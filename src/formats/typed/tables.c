#include "formats/typed/tables.h"

#include "formats/typed/read.h"

#define WIRE_NAMES "wires|wire|edges|edge|edge_list|edgeList|connections|links|pairs|roads|costs"
#define MAZE_NAMES "maps|map|maze|grid|board|miro"
#define LIST_NAMES "adj|adjList|adj_list|adjacency|neighbors|neighbours"

typedef enum {
  RANK_NOT_DATA,
  RANK_WORDS,
  RANK_LITERAL,
  RANK_NAMED,
} Rank;

void
gw_list_table_free (GwListTable *table)
{
  g_clear_pointer (&table->sheet, gw_sheet_free);
  g_free (table);
}

static GwSpan
stem (GwSpan name)
{
  while (name.end > name.begin && (g_ascii_isdigit (name.end[-1]) || name.end[-1] == '_'))
    name.end--;
  return name;
}

gboolean
gw_name_is_of_data (GwSpan name)
{
  return gw_span_is_one_of (stem (name),
                            WIRE_NAMES "|" MAZE_NAMES "|" LIST_NAMES "|graph|tree|matrix|solution");
}

static GwSpan
name_of (const GwListTable *table)
{
  return stem (gw_sheet_span (table->sheet, table->name));
}

static GwShape
hint_of (GwSpan name)
{
  if (gw_span_is_one_of (name, WIRE_NAMES))
    return GW_SHAPE_WIRES;
  if (gw_span_is_one_of (name, MAZE_NAMES))
    return GW_SHAPE_MAZE;
  return gw_span_is_one_of (name, LIST_NAMES) ? GW_SHAPE_NEIGHBOURS : GW_SHAPE_ANY;
}

/* ["110", "010"] is one list, but a row for each string. */
static void
unfold_strings (GwListTable *table)
{
  GwSheet *sheet = table->sheet;
  guint32 first = sheet->keyed ? 1 : 0;

  if (sheet->rows->len != 1 || sheet->items->len <= first + (table->in_calls ? 1 : 0))
    return;
  for (guint32 i = first; i < sheet->items->len; i++)
    if (!gw_sheet_item (sheet, 0, i).quoted)
      return;

  GwSpan top = gw_sheet_span (sheet, gw_sheet_item (sheet, 0, first));
  gboolean is_row_of_cells = gw_span_length (top) == 1 && table->parent != GW_NONE;
  if (is_row_of_cells || !gw_is_cell (g_utf8_get_char (top.begin)) ||
      (sheet->keyed && !gw_sheet_is_number (sheet, gw_sheet_item (sheet, 0, 0))) ||
      (table->parent != GW_NONE && sheet->source->text[table->parent] != '('))
    return;
  g_array_set_size (sheet->rows, 0);
  for (guint32 i = first; i < sheet->items->len; i++) {
    GwRow row = { g_array_index (sheet->items, GwItem, i).offset, i, 1 };
    g_array_append_val (sheet->rows, row);
  }
  sheet->keyed = table->in_calls = FALSE;
  table->parent = top.begin - sheet->source->text;
  table->grandparent = table->stray = GW_NONE;
}

/* add_edge(1, 2) line after line is a table; other calls are a program's own. */
static gboolean
are_wire_calls (const GwSheet *sheet)
{
  return sheet->rows->len > 1 &&
         (gw_sheet_has_width (sheet, 0, 2) || gw_sheet_has_width (sheet, 0, 3));
}

/* [(0, 1), (1, 0), (0, -1), (-1, 0)] are the moves of a search. */
static gboolean
are_moves (const GwSheet *sheet)
{
  gboolean goes_back = FALSE;
  gint64 move[2];

  for (guint32 row = 0; row < sheet->rows->len; row++) {
    if (!gw_sheet_integers (sheet, row, 2, move) || move[0] < -2 || move[0] > 2 || move[1] < -2 ||
        move[1] > 2)
      return FALSE;
    goes_back = goes_back || move[0] < 0 || move[1] < 0;
  }
  return goes_back && sheet->rows->len >= 4;
}

/* [[0] * 5 for _ in range(5)] makes room for data. */
static gboolean
is_blank_table (const GwSheet *sheet)
{
  if (gw_sheet_row (sheet, 0).n != 1)
    return FALSE;

  const char *after = gw_sheet_span (sheet, gw_sheet_item (sheet, 0, 0)).end;
  return g_str_has_prefix (after, "]*") || g_str_has_prefix (after, "] *");
}

static Rank
rank_table (const GwListTable *table)
{
  const GwSheet *sheet = table->sheet;
  char parent = table->parent != GW_NONE ? sheet->source->text[table->parent] : '\0';
  gboolean is_lone_row =
    sheet->rows->len == 1 && (parent == '\0' || (parent == '(' && !table->in_calls));

  if (sheet->items->len == 0 && sheet->rows->len == 1)
    return sheet->settings.count.n > 0 && !table->in_calls &&
               (table->name.length == 0 || gw_name_is_of_data (name_of (table)))
             ? RANK_WORDS
             : RANK_NOT_DATA;
  if (sheet->items->len == 0 || is_lone_row || is_blank_table (sheet) ||
      (are_moves (sheet) && !gw_name_is_of_data (name_of (table))) ||
      (table->in_calls && parent == '\0' && !sheet->keyed && !are_wire_calls (sheet)))
    return RANK_NOT_DATA;
  if (table->has_words)
    return !table->in_calls && (parent != '\0' || sheet->rows->len > 1) ? RANK_WORDS
                                                                        : RANK_NOT_DATA;
  return gw_name_is_of_data (name_of (table)) ? RANK_NAMED : RANK_LITERAL;
}

static GwListTable *
find_likeliest (GPtrArray *tables)
{
  GwListTable *best = NULL;
  Rank best_rank = RANK_NOT_DATA;

  for (guint i = 0; i < tables->len; i++) {
    GwListTable *table = tables->pdata[i];

    unfold_strings (table);
    Rank rank = rank_table (table);
    if (rank > best_rank ||
        (best != NULL && rank == best_rank && table->sheet->items->len > best->sheet->items->len)) {
      best = table;
      best_rank = rank;
    }
  }
  return best;
}

static gboolean
check_table (const GwListTable *table, const GwListTable *best, GError **error)
{
  if (table != best && table->grandparent != GW_NONE && table->grandparent == best->grandparent)
    return gw_sheet_fail (
      table->sheet, MAX (table->parent, best->parent), error,
      _ ("These lists are nested three deep. Write a list of wires, of neighbours or of rows."));
  return TRUE;
}

static void
fill_setting (GwSetting *setting, GwSetting last)
{
  if (setting->n == 0)
    *setting = last;
}

static void
fill_settings (GwSettings *settings, const GwSettings *last)
{
  fill_setting (&settings->count, last->count);
  fill_setting (&settings->start, last->start);
  fill_setting (&settings->exit, last->exit);
  fill_setting (&settings->entrance, last->entrance);
}

static gboolean
take_sheet (GwListTable *table, GPtrArray *sheets, GError **error)
{
  GwSheet *sheet = table->sheet;

  if (table->stray != GW_NONE)
    return gw_sheet_fail (sheet, table->stray, error,
                          _ ("Expected a list in brackets here, like its neighbours."));
  if (sheet->items->len == 0)
    g_array_set_size (sheet->rows, 0);
  sheet->hint = hint_of (name_of (table));
  g_ptr_array_add (sheets, g_steal_pointer (&table->sheet));
  return TRUE;
}

gboolean
gw_tables_pick (GPtrArray *tables, const GwSettings *last, GPtrArray *sheets, GError **error)
{
  GwListTable *best = find_likeliest (tables);
  guint first = sheets->len, n_ignored = 0;

  if (best == NULL)
    return TRUE;

  GwSpan name = name_of (best);
  for (guint i = 0; i < tables->len; i++) {
    GwListTable *table = tables->pdata[i];
    GwSpan other = name_of (table);
    Rank rank = rank_table (table);
    gboolean same_name = gw_span_length (other) == gw_span_length (name) &&
                         memcmp (other.begin, name.begin, gw_span_length (name)) == 0;

    if (!check_table (table, best, error))
      return FALSE;
    if (table == best || (same_name && rank != RANK_NOT_DATA && !table->has_words)) {
      if (!take_sheet (table, sheets, error))
        return FALSE;
    } else {
      n_ignored += !table->has_words && table->sheet->items->len > 1 &&
                   (rank != RANK_NOT_DATA || (!table->in_calls && !are_moves (table->sheet)));
    }
  }

  GwSheet *sheet = sheets->pdata[first];
  sheet->n_ignored = n_ignored;
  if (sheets->len == first + 1)
    fill_settings (&sheet->settings, last);
  return TRUE;
}
