#include "formats/typed/scan/candidates.h"

#define WIRE_NAMES "wires|wire|edges|edge|edge_list|edgeList|connections|links|pairs|roads|costs"
#define MAZE_NAMES "maps|map|maze|grid|board|miro"
#define LIST_NAMES "adj|adjList|adj_list|adjacency|neighbors|neighbours"

/* A name that stands further from its list is that of something around it. */
#define MAX_DECLARATION 40

/* Any further lists are only counted. */
#define MAX_ASIDES 50

/* How likely a candidate is to be the data, from least to most. */
typedef enum {
  RANK_NOT_DATA,
  RANK_WORDS,   /* it holds bare words, which may be variables, or is empty beside a count */
  RANK_LITERAL, /* only numbers and strings */
  RANK_NAMED,   /* the same, under a name such as "wires" */
} Rank;

void
gw_candidate_free (GwCandidate *candidate)
{
  g_clear_pointer (&candidate->table, gw_token_table_free);
  g_free (candidate);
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
name_of (const GwCandidate *candidate)
{
  return stem (gw_token_table_span (candidate->table, candidate->name));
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
split_strings (GwCandidate *candidate)
{
  GwTokenTable *table = candidate->table;
  guint32 first = table->keyed ? 1 : 0;

  if (table->rows->len != 1 || table->tokens->len <= first + (candidate->in_calls ? 1 : 0))
    return;
  for (guint32 i = first; i < table->tokens->len; i++)
    if (!gw_token_table_get (table, 0, i).quoted)
      return;

  GwSpan top = gw_token_table_span (table, gw_token_table_get (table, 0, first));
  gboolean is_row_of_cells = gw_span_length (top) == 1 && candidate->parent != GW_NONE;
  if (is_row_of_cells || !gw_is_cell (g_utf8_get_char (top.begin)) ||
      (table->keyed && !gw_token_table_is_number (table, gw_token_table_get (table, 0, 0))) ||
      (candidate->parent != GW_NONE && table->source->text[candidate->parent] != '('))
    return;
  g_array_set_size (table->rows, 0);
  for (guint32 i = first; i < table->tokens->len; i++) {
    GwRow row = { g_array_index (table->tokens, GwToken, i).offset, i, 1 };
    g_array_append_val (table->rows, row);
  }
  table->keyed = candidate->in_calls = FALSE;
  candidate->parent = top.begin - table->source->text;
  candidate->grandparent = candidate->stray = GW_NONE;
}

/* add_edge(1, 2) line after line is a table; other calls are a program's own. */
static gboolean
are_wire_calls (const GwTokenTable *table)
{
  return table->rows->len > 1 &&
         (gw_token_table_has_width (table, 0, 2) || gw_token_table_has_width (table, 0, 3));
}

/* [(0, 1), (1, 0), (0, -1), (-1, 0)] are the moves of a search. */
static gboolean
are_moves (const GwTokenTable *table)
{
  gboolean goes_back = FALSE;
  gint64 move[2];

  for (guint32 row = 0; row < table->rows->len; row++) {
    if (!gw_token_table_integers (table, row, 2, move) || move[0] < -2 || move[0] > 2 ||
        move[1] < -2 || move[1] > 2)
      return FALSE;
    goes_back = goes_back || move[0] < 0 || move[1] < 0;
  }
  return goes_back && table->rows->len >= 4;
}

/* [[0] * 5 for _ in range(5)] makes room for data. */
static gboolean
is_blank_candidate (const GwTokenTable *table)
{
  if (gw_token_table_width (table, 0) != 1)
    return FALSE;

  const char *after = gw_token_table_span (table, gw_token_table_get (table, 0, 0)).end;
  return g_str_has_prefix (after, "]*") || g_str_has_prefix (after, "] *");
}

static Rank
rank_candidate (const GwCandidate *candidate)
{
  const GwTokenTable *table = candidate->table;
  char parent = candidate->parent != GW_NONE ? table->source->text[candidate->parent] : '\0';
  gboolean is_named = gw_name_is_of_data (name_of (candidate));
  gboolean is_lone_row =
    table->rows->len == 1 && (parent == '\0' || (parent == '(' && !candidate->in_calls));

  if (table->tokens->len == 0 && table->rows->len == 1 && table->settings.count.n > 0 &&
      !candidate->in_calls && (candidate->name.length == 0 || is_named))
    return RANK_WORDS;
  if (table->tokens->len == 0 || is_lone_row || is_blank_candidate (table) ||
      (are_moves (table) && !is_named) ||
      (candidate->in_calls && (parent == '\0' || (parent == '{' && table->tokens->len == 1)) &&
       !table->keyed && !are_wire_calls (table)))
    return RANK_NOT_DATA;
  if (candidate->has_words)
    return !candidate->in_calls && (parent != '\0' || table->rows->len > 1) ? RANK_WORDS
                                                                            : RANK_NOT_DATA;
  return is_named ? RANK_NAMED : RANK_LITERAL;
}

static GwCandidate *
find_likeliest (GPtrArray *candidates)
{
  GwCandidate *best = NULL;
  Rank best_rank = RANK_NOT_DATA;

  for (guint i = 0; i < candidates->len; i++) {
    GwCandidate *candidate = candidates->pdata[i];

    split_strings (candidate);
    Rank rank = rank_candidate (candidate);
    if (rank > best_rank || (best != NULL && rank == best_rank &&
                             candidate->table->tokens->len > best->table->tokens->len)) {
      best = candidate;
      best_rank = rank;
    }
  }
  return best;
}

static GwSetting
either (GwSetting own, GwSetting last)
{
  return own.n > 0 ? own : last;
}

static gboolean
take_table (GwCandidate *candidate, GPtrArray *tables, GError **error)
{
  GwTokenTable *table = candidate->table;

  if (candidate->stray != GW_NONE)
    return gw_token_table_fail (table, candidate->stray, error,
                                _ ("Expected a list in brackets here, like its neighbours."));
  table->opening = MIN (candidate->parent, gw_token_table_row (table, 0).offset);
  /* The braces of a function, and its name, are no part of the calls in it. */
  if (candidate->in_calls && candidate->parent != GW_NONE &&
      table->source->text[candidate->parent] == '{')
    table->opening = GW_NONE;
  else if (candidate->name.length > 0 && table->opening - candidate->name.offset < MAX_DECLARATION)
    table->opening = candidate->name.offset;
  if (table->tokens->len == 0)
    g_array_set_size (table->rows, 0);
  table->hint = hint_of (name_of (candidate));
  g_ptr_array_add (tables, g_steal_pointer (&candidate->table));
  return TRUE;
}

static gboolean
may_stand_aside (const GwCandidate *candidate, Rank rank)
{
  return rank >= RANK_LITERAL && candidate->stray == GW_NONE && candidate->table->rows->len > 1 &&
         candidate->table->source->length <= GW_MAX_PROSE_SIZE;
}

gboolean
gw_candidates_pick (GPtrArray *candidates, const GwSettings *last, GPtrArray *tables,
                    GError **error)
{
  GwCandidate *best = find_likeliest (candidates);
  g_autoptr (GPtrArray) asides =
    g_ptr_array_new_with_free_func ((GDestroyNotify) gw_token_table_free);
  guint first = tables->len, n_ignored = 0;

  if (best == NULL)
    return TRUE;

  GwSpan name = name_of (best);
  for (guint i = 0; i < candidates->len; i++) {
    GwCandidate *candidate = candidates->pdata[i];
    GwSpan other = name_of (candidate);
    Rank rank = rank_candidate (candidate);
    gboolean same_name = gw_span_length (other) == gw_span_length (name) &&
                         memcmp (other.begin, name.begin, gw_span_length (name)) == 0;

    if (candidate != best && candidate->grandparent != GW_NONE &&
        candidate->grandparent == best->grandparent)
      return gw_token_table_fail (
        candidate->table, MAX (candidate->parent, best->parent), error,
        _ ("These lists are nested three deep. Write a list of wires, of neighbours or of rows."));
    if (candidate == best || (same_name && rank != RANK_NOT_DATA && !candidate->has_words)) {
      if (!take_table (candidate, tables, error))
        return FALSE;
    } else if (may_stand_aside (candidate, rank) && asides->len < MAX_ASIDES) {
      candidate->table->is_aside = TRUE;
      take_table (candidate, asides, NULL);
    } else {
      n_ignored +=
        !candidate->has_words && candidate->table->tokens->len > 1 &&
        (rank != RANK_NOT_DATA || (!candidate->in_calls && !are_moves (candidate->table)));
    }
  }

  GwTokenTable *table = tables->pdata[first];
  table->n_ignored = n_ignored;
  /* With one example only, a setting may also stand below the data. */
  GwSettings own = table->settings;
  if (tables->len == first + 1)
    table->settings =
      (GwSettings){ either (own.count, last->count), either (own.start, last->start),
                    either (own.exit, last->exit), either (own.entrance, last->entrance) };
  g_ptr_array_extend_and_steal (tables, g_steal_pointer (&asides));
  return TRUE;
}
