/* From an innermost list to a row of a table, unless it is a setting or an answer. */
#include "formats/typed/scan/lists-private.h"

#define WIRING "addEdge|add_edge"

static GwCandidate *
start_candidate (Scanner *self, const Bracket *row)
{
  const Bracket *parent = &self->brackets[self->depth];
  GwCandidate *candidate = g_new (GwCandidate, 1);

  *candidate = (GwCandidate){
    .table = gw_token_table_new (self->source, GW_TABLE_LISTS),
    .name = row->name,
    .parent = row->is_assigned ? GW_NONE : parent->offset,
    .grandparent = self->depth > 1 && !parent->is_assigned && !row->is_assigned && !row->is_call
                     ? parent[-1].offset
                     : GW_NONE,
    .stray = GW_NONE,
    .callee = row->callee,
    .in_calls = row->is_call,
  };
  candidate->table->keyed = row->has_key;
  candidate->table->settings = self->settings;
  if (self->count.n > 0)
    candidate->table->settings.count = self->count;
  self->count.n = 0;
  g_ptr_array_add (self->candidates, candidate);
  return candidate;
}

static const Value *
find_labelled (const Scanner *self, const char *labels)
{
  const Value *values = (Value *) self->values->data;

  for (guint i = 0; i + 1 < self->values->len; i++)
    if (is_label (&values[i]) && gw_span_is_one_of (span_of (self, values[i].token), labels))
      return &values[i + 1];
  return NULL;
}

/* Of {"weight": 7, "source": 1, "target": 2} the ends are the row, and the rest its attributes. */
static void
keep_named_ends (Scanner *self, GwTokenTable *table)
{
  const Value *values = (Value *) self->values->data,
              *from = find_labelled (self, "source|from|src"),
              *to = from != NULL ? find_labelled (self, "target|to|dst|dest") : NULL;

  if (to == NULL)
    return;
  for (const Value *value = values + 1; value < values + self->values->len; value++)
    if (is_label (value - 1) && value != from && value != to)
      gw_token_table_add_attribute (table, span_of (self, value[-1].token),
                                    span_of (self, value->token));

  Value ends[] = { { from->token }, { to->token } };
  g_array_append_vals (g_array_set_size (self->values, 0), ends, 2);
}

/* Kotlin's listOf(1 to 2, 2 to 3) is one list, but a row for each pair. */
static gboolean
fill_pairs (Scanner *self, GwCandidate *candidate)
{
  const Value *values = (Value *) self->values->data;
  GwTokenTable *table = candidate->table;

  if (self->values->len == 0 || self->values->len % 3 != 0 || table->keyed)
    return FALSE;
  for (guint i = 0; i < self->values->len; i += 3)
    if (values[i].mark != 0 || !gw_span_is_one_of (span_of (self, values[i + 1].token), "to"))
      return FALSE;
  for (guint i = 0; i < self->values->len; i += 3) {
    g_array_append_val (table->tokens, values[i].token);
    g_array_append_val (table->tokens, values[i + 2].token);
    gw_token_table_end_row (table, table->tokens->len - 2, values[i].token.offset);
    candidate->has_words |= is_word (self, values[i].token) || is_word (self, values[i + 2].token);
  }
  return TRUE;
}

/* In addEdge(graph, 1, 2) the first argument is not of the wire. */
static gboolean
begins_with_graph (const Scanner *self, const Bracket *row)
{
  const Value *values = (Value *) self->values->data;

  return self->values->len > 2 && calls (self, row->callee, WIRING) &&
         is_word (self, values[0].token) && !is_word (self, values[1].token);
}

static void
fill_row (Scanner *self, GwCandidate *candidate, const Bracket *row)
{
  GwTokenTable *table = candidate->table;
  guint32 first = table->tokens->len;

  if (row->has_key != table->keyed && candidate->stray == GW_NONE)
    candidate->stray = row->offset;
  if (fill_pairs (self, candidate))
    return;
  if (table->keyed)
    g_array_append_val (table->tokens, row->key);
  else
    keep_named_ends (self, table);
  for (guint i = begins_with_graph (self, row) ? 1 : 0; i < self->values->len; i++) {
    const Value *value = &g_array_index (self->values, Value, i);

    if (table->keyed && i > 0 && is_label (value - 1))
      gw_token_table_add_length (table, table->tokens->len - 1, span_of (self, value->token));
    /* Of {"from": 1, "to": 2} the values matter; of 1: {2: 0.5} the keys. */
    if (table->keyed ? i > 0 && is_label (value - 1) : is_label (value))
      continue;
    candidate->has_words =
      candidate->has_words ||
      (is_word (self, value->token) &&
       (row->is_call || !gw_span_is_one_of (span_of (self, value->token), "true|false")));
    g_array_append_val (table->tokens, value->token);
  }
  gw_token_table_end_row (table, first, row->offset);
}

/* Whether the innermost list is `start = [0, 0]`, `bfs(graph, 1)` or an expected order. */
static gboolean
take_row_aside (Scanner *self, const Bracket *row)
{
  const Value *values = (Value *) self->values->data;
  guint n = self->values->len;

  if (row->is_call && calls (self, row->name, "bfs|dfs")) {
    for (guint i = 0; i < MIN (n, 2); i++)
      if (!is_word (self, values[i].token) && (n == 1 || is_word (self, values[1 - i].token)))
        self->settings.start = (GwSetting){ { values[i].token }, 1 };
    return TRUE;
  }
  if (n == 1 && calls (self, row->callee, "get")) {
    self->fetched = values[0].token;
    return TRUE;
  }
  if (n == 2 && calls (self, row->callee, "solution") && is_number (self, values[0].token) &&
      is_word (self, values[1].token)) {
    self->passed_count = (GwSetting){ { values[0].token }, 1 };
    return TRUE;
  }
  if (n == 2 && is_number (self, values[0].token) && is_number (self, values[1].token) &&
      (row->is_assigned || (row->has_key && self->growing == NULL)) &&
      gw_lists_store_setting (self, row->is_assigned ? row->name : row->key,
                              (GwSetting){ { values[0].token, values[1].token }, 2 }))
    return TRUE;
  if (self->on_line == NULL || self->on_line->parent == GW_NONE || !gw_lists_awaits_answer (self) ||
      row->is_assigned || row->is_call || n < 3)
    return FALSE;
  for (guint i = 0; i < n; i++)
    gw_lists_append_expected (self, values[i].token);
  return TRUE;
}

static gboolean
have_one_callee (const Scanner *self, const GwCandidate *candidate, const Bracket *row)
{
  return row->callee.length == candidate->callee.length &&
         memcmp (span_of (self, row->callee).begin, span_of (self, candidate->callee).begin,
                 row->callee.length) == 0;
}

/* One statement after another makes a table only if both call the same function. */
static gboolean
continues_candidate (const Scanner *self, const Bracket *row)
{
  const GwCandidate *candidate = self->growing;

  if (candidate == NULL || row->is_assigned ||
      candidate->parent != self->brackets[self->depth].offset)
    return FALSE;
  return self->after_comma || (self->depth > 0 && self->brackets[self->depth].closing != '}') ||
         have_one_callee (self, candidate, row);
}

/* A print between two calls of g.add_edge does not begin another graph; `g = Graph()` does. */
static gboolean
resumes_wiring (const Scanner *self, const Bracket *row)
{
  const GwCandidate *candidate = self->wiring;

  if (candidate == NULL || candidate->parent != self->brackets[self->depth].offset ||
      !have_one_callee (self, candidate, row))
    return FALSE;

  const char *text = self->source->text;
  GwRow last = gw_token_table_row (candidate->table, candidate->table->rows->len - 1);
  return gw_span_find ((GwSpan){ text + last.offset, text + row->offset },
                       "Graph\\h*+[(<]|\\bclear\\b|\\w\\h*+=\\h*+(?:[[{]|new\\b|defaultdict)") ==
         NULL;
}

static gboolean
names_an_end (Scanner *self)
{
  for (guint i = 0; i < self->values->len; i++) {
    const GwSetting *setting = gw_settings_find (
      &self->settings, span_of (self, g_array_index (self->values, Value, i).token));

    if (setting != NULL && setting != &self->settings.count)
      return TRUE;
  }
  return FALSE;
}

void
gw_lists_add_row (Scanner *self, const Bracket *row)
{
  self->has_solution |= calls (self, row->callee, "solution") && !names_an_end (self);
  if (!take_row_aside (self, row)) {
    if (!continues_candidate (self, row)) {
      self->growing = resumes_wiring (self, row) ? self->wiring : start_candidate (self, row);
      self->growing->table->has_statements = self->growing == self->wiring;
    }
    if (calls (self, row->callee, WIRING))
      self->wiring = self->growing;
    fill_row (self, self->growing, row);
    self->on_line = self->growing;
    if (row->is_assigned)
      self->growing = NULL;
  }
  g_array_set_size (self->values, 0);
  self->after_comma = FALSE;
}
