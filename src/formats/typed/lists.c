/* Text with brackets, in whatever language.
 *
 * Every innermost list is a row, and rows side by side are a table. Values outside the rows are
 * names, keys, settings, the count before a table or the answer after it. */
#include "formats/typed/tables.h"
#include "formats/typed/tokens.h"

/* A table costs hundreds of bytes, however little of the text it took. */
#define MAX_TABLES ((gint64) GW_MAX_CASES * 10)

#define MAX_STATEMENT 200
#define APPENDING "append|add|push|push_back|emplace_back"

typedef struct {
  GwItem item;
  char mark;        /* the first that follows it, or 0 */
  GwItem subscript; /* graph[1] */
} Value;

typedef struct {
  guint32 offset;
  char closing;
  gboolean has_lists;
  gboolean is_call;
  gboolean is_assigned; /* the name is its own, not that of a bracket around it */
  gboolean has_key;
  GwItem name, key, callee;
  guint32 stray; /* the offset of a value that stands where a row should, or GW_NONE */
} Bracket;

typedef struct {
  const GwSource *source;
  Bracket brackets[GW_MAX_NESTING + 1]; /* the first stands for the text itself */
  guint depth;
  GArray *values; /* Value: those since the last bracket */
  GPtrArray *tables;
  GwListTable *growing; /* takes the next row if that has the same parent */
  GwListTable *on_line; /* the table that ended on this line */
  GwSettings settings;
  GwSetting count;        /* a bare number that leads up to a table */
  GwSetting passed_count; /* the number in solution(9, wires) */
  gboolean has_solution;  /* a function of that name, which takes neither start nor exit */
  GwItem fetched;         /* the number in the latest graph.get(1) */
  gboolean after_comma;   /* one has come since the last bracket closed */
} Scanner;

static GwSpan
span_of (const Scanner *self, GwItem item)
{
  return (GwSpan){ self->source->text + item.offset,
                   self->source->text + item.offset + item.length };
}

static gboolean
is_word (const Scanner *self, GwItem item)
{
  const char *text = self->source->text + item.offset;
  double number;

  return !item.quoted && !(item.length == 1 && g_ascii_isdigit (*text)) &&
         strspn (text, "0123456789") < item.length && !gw_parse_real (text, item.length, &number);
}

static gboolean
is_number (const Scanner *self, GwItem item)
{
  return !item.quoted && item.length > 0 && !is_word (self, item);
}

static Value *
last_value (const Scanner *self)
{
  return self->values->len > 0 ? &g_array_index (self->values, Value, self->values->len - 1) : NULL;
}

static gboolean
is_label (const Value *value)
{
  return value->mark == '=' || value->mark == ':';
}

static gboolean
store_setting (Scanner *self, GwItem name, GwSetting value)
{
  GwSetting *setting = gw_settings_find (&self->settings, span_of (self, name));

  if (setting == NULL)
    return FALSE;
  *setting = value;
  if (self->on_line != NULL)
    *gw_settings_find (&self->on_line->sheet->settings, span_of (self, name)) = value;
  return TRUE;
}

static void
append_expected (Scanner *self, GwItem item)
{
  GwSheet *sheet = self->on_line->sheet;
  g_autofree char *before = sheet->expected;

  sheet->expected =
    g_strdup_printf ("%s%s%.*s", before != NULL ? before : "", before != NULL ? " " : "",
                     (int) item.length, span_of (self, item).begin);
}

/* An answer is short, or a list; the bound keeps a line of a million numbers linear. */
static gboolean
awaits_answer (const Scanner *self)
{
  return self->depth == 0 && self->on_line != NULL && self->values->len <= 4096;
}

static void
take_bare_value (Scanner *self, const Value *value)
{
  Bracket *bracket = &self->brackets[self->depth];

  if (self->depth > 0 && bracket->stray == GW_NONE &&
      (bracket->closing == ']' ||
       (self->growing != NULL && self->growing->parent == bracket->offset && value->mark == ',')))
    bracket->stray = value->item.offset;
  if (is_word (self, value->item))
    self->count.n = 0;
  else if (awaits_answer (self))
    append_expected (self, value->item);
  else if (!value->item.quoted &&
           (self->count.n == 0 ||
            (bracket->is_call && self->count.items[0].offset < bracket->offset)))
    self->count = (GwSetting){ { value->item }, 1 };
}

/* Deals with the values that stand between lists rather than in one. */
static void
take_loose_values (Scanner *self)
{
  const Value *values = (Value *) self->values->data;

  for (guint i = 0; i < self->values->len; i++) {
    if (i > 0 && values[i - 1].mark == 0 &&
        gw_span_is_one_of (span_of (self, values[i - 1].item), "return"))
      continue;
    if (!is_label (&values[i])) {
      take_bare_value (self, &values[i]);
    } else if (i + 1 < self->values->len && !is_label (&values[i + 1])) {
      if (!store_setting (self, values[i].item, (GwSetting){ { values[i + 1].item }, 1 }) &&
          awaits_answer (self) &&
          gw_span_is_one_of (span_of (self, values[i].item),
                             "result|return|answer|expected|output"))
        append_expected (self, values[i + 1].item);
      /* `n, wires = 9, […]` */
      self->count = (GwSetting){ { values[i + 1].item },
                                 i > 0 && values[i - 1].mark == ',' && values[i + 1].mark == ',' &&
                                   gw_name_is_of_data (span_of (self, values[i].item)) };
      i++;
    }
  }
  if (self->values->len > 0 && self->brackets[self->depth].stray == GW_NONE)
    self->growing = NULL;
  g_array_set_size (self->values, 0);
}

/* Whether @callee, or its part after the last dot, is one of @names. */
static gboolean
calls (const Scanner *self, GwItem callee, const char *names)
{
  GwSpan whole = span_of (self, callee), method = { whole.end, whole.end };

  while (method.begin > whole.begin && method.begin[-1] != '.')
    method.begin--;
  return gw_span_is_one_of (method, names);
}

/* Takes `graph[1].append` or `graph.get(1).add` off the values, as the key of a neighbour list. */
static gboolean
take_appending (Scanner *self, Bracket *bracket)
{
  const Value *last = last_value (self);

  if (last == NULL || last->mark != 0 || last->item.offset == 0 ||
      *span_of (self, last->item).begin != '.' || !calls (self, last->item, APPENDING))
    return FALSE;

  gboolean fetched = span_of (self, last->item).begin[-1] == ')';
  if (!fetched && self->values->len < 2)
    return FALSE;
  bracket->key = fetched ? self->fetched : last[-1].subscript;
  if (!is_number (self, bracket->key))
    return FALSE;
  bracket->has_key = TRUE;
  bracket->callee = last->item;
  bracket->name = fetched ? bracket->name : last[-1].item;
  self->values->len -= fetched ? 1 : 2;
  return TRUE;
}

/* Takes `new int` or `listOf` off the values before @bracket. */
static void
take_callee (Scanner *self, Bracket *bracket)
{
  for (Value *last;
       (last = last_value (self)) != NULL && last->mark == 0 && is_word (self, last->item);
       self->values->len--) {
    if (!bracket->is_call && !gw_name_is_of_data (span_of (self, bracket->name)) &&
        (gw_name_is_of_data (span_of (self, last->item)) || calls (self, last->item, "bfs|dfs")))
      bracket->name = last->item;
    if (!bracket->is_call && bracket->closing == ')')
      bracket->callee = last->item;
    bracket->is_call = bracket->closing == ')';
  }
}

static gboolean
is_known_name (Scanner *self, GwItem name)
{
  return gw_name_is_of_data (span_of (self, name)) ||
         (name.length > 1 && !name.quoted &&
          gw_settings_find (&self->settings, span_of (self, name)) != NULL);
}

/* In `int wires[8][2] =` the subscript is a size, not a tower. */
static gboolean
follows_type (const Scanner *self, const Value *last)
{
  return self->values->len > 1 && last[-1].mark == 0 && is_word (self, last[-1].item);
}

/* Takes `wires =`, `"wires":`, `3:` or `graph[3] =` off the values before @bracket. */
static void
take_label (Scanner *self, Bracket *bracket)
{
  const Value *last = last_value (self);

  if (last == NULL || !(is_label (last) || (last->mark == 0 && !is_word (self, last->item))))
    return;
  if (last->mark == '=' && is_number (self, last->subscript) && !follows_type (self, last)) {
    bracket->has_key = TRUE;
    bracket->key = last->subscript;
    bracket->name = last->item;
  } else if ((last->mark == '=' && is_word (self, last->item)) ||
             is_known_name (self, last->item)) {
    gboolean has_type = self->values->len > 1 && last[-1].mark == ':';
    bracket->is_assigned = TRUE;
    bracket->name = has_type ? last[-1].item : last->item;
    self->count.n = 0;
  } else {
    bracket->has_key = TRUE;
    bracket->key = last->item;
  }
  self->values->len--;
  /* What is left of `int a[2] =` is its type. */
  while (last->mark == '=' && last_value (self) != NULL && last_value (self)->mark == 0 &&
         is_word (self, last_value (self)->item))
    self->values->len--;
}

static gboolean
open_bracket (Scanner *self, GwToken token, GError **error)
{
  Bracket *parent = &self->brackets[self->depth];
  Bracket bracket = {
    .offset = token.item.offset,
    .closing = token.mark == '['   ? ']'
               : token.mark == '{' ? '}'
                                   : ')',
    .name = parent->name,
    .stray = GW_NONE,
  };

  if (self->depth == GW_MAX_NESTING)
    return gw_source_refuse_nesting (self->source, span_of (self, token.item).begin, error);
  if (!take_appending (self, &bracket)) {
    take_callee (self, &bracket);
    take_label (self, &bracket);
  }
  take_loose_values (self);
  /* What seemed a key, in `9 [[1, 2]]`, is a count. */
  if (!parent->has_lists && parent->has_key && is_number (self, parent->key) && self->count.n == 0)
    self->count = (GwSetting){ { parent->key }, 1 };
  parent->has_lists = TRUE;
  self->brackets[++self->depth] = bracket;
  return TRUE;
}

static GwListTable *
start_table (Scanner *self, const Bracket *row)
{
  const Bracket *parent = &self->brackets[self->depth];
  GwListTable *table = g_new (GwListTable, 1);

  *table = (GwListTable){
    .sheet = gw_sheet_new (self->source, GW_SHEET_LISTS),
    .name = row->name,
    .parent = row->is_assigned ? GW_NONE : parent->offset,
    .grandparent = self->depth > 1 && !parent->is_assigned && !row->is_assigned && !row->is_call
                     ? parent[-1].offset
                     : GW_NONE,
    .stray = GW_NONE,
    .callee = row->callee,
    .in_calls = row->is_call,
  };
  table->sheet->keyed = row->has_key;
  table->sheet->settings = self->settings;
  if (self->count.n > 0)
    table->sheet->settings.count = self->count;
  self->count.n = 0;
  g_ptr_array_add (self->tables, table);
  return table;
}

static const Value *
find_labelled (const Scanner *self, const char *labels)
{
  const Value *values = (Value *) self->values->data;

  for (guint i = 0; i + 1 < self->values->len; i++)
    if (is_label (&values[i]) && gw_span_is_one_of (span_of (self, values[i].item), labels))
      return &values[i + 1];
  return NULL;
}

/* Of {"weight": 7, "source": 1, "target": 2} only the ends are left. */
static void
keep_named_ends (Scanner *self)
{
  const Value *from = find_labelled (self, "source|from|src"),
              *to = from != NULL ? find_labelled (self, "target|to|dst|dest") : NULL;

  if (to != NULL) {
    Value ends[] = { { from->item }, { to->item } };
    g_array_append_vals (g_array_set_size (self->values, 0), ends, 2);
  }
}

/* Kotlin's listOf(1 to 2, 2 to 3) is one list, but a row for each pair. */
static gboolean
fill_pairs (Scanner *self, GwListTable *table)
{
  const Value *values = (Value *) self->values->data;
  GwSheet *sheet = table->sheet;

  if (self->values->len == 0 || self->values->len % 3 != 0 || sheet->keyed)
    return FALSE;
  for (guint i = 0; i < self->values->len; i += 3)
    if (values[i].mark != 0 || !gw_span_is_one_of (span_of (self, values[i + 1].item), "to"))
      return FALSE;
  for (guint i = 0; i < self->values->len; i += 3) {
    g_array_append_val (sheet->items, values[i].item);
    g_array_append_val (sheet->items, values[i + 2].item);
    gw_sheet_end_row (sheet, sheet->items->len - 2, values[i].item.offset);
    table->has_words |= is_word (self, values[i].item) || is_word (self, values[i + 2].item);
  }
  return TRUE;
}

/* In addEdge(graph, 1, 2) the first argument is not of the wire. */
static gboolean
begins_with_graph (const Scanner *self, const Bracket *row)
{
  const Value *values = (Value *) self->values->data;

  return self->values->len > 2 && calls (self, row->callee, "addEdge|add_edge") &&
         is_word (self, values[0].item) && !is_word (self, values[1].item);
}

static void
fill_row (Scanner *self, GwListTable *table, const Bracket *row)
{
  GwSheet *sheet = table->sheet;
  guint32 first = sheet->items->len;

  if (row->has_key != sheet->keyed && table->stray == GW_NONE)
    table->stray = row->offset;
  if (fill_pairs (self, table))
    return;
  if (sheet->keyed)
    g_array_append_val (sheet->items, row->key);
  else
    keep_named_ends (self);
  for (guint i = begins_with_graph (self, row) ? 1 : 0; i < self->values->len; i++) {
    const Value *value = &g_array_index (self->values, Value, i);

    /* Of {"from": 1, "to": 2} the values matter; of 1: {2: 0.5} the keys. */
    if (sheet->keyed ? i > 0 && is_label (value - 1) : is_label (value))
      continue;
    table->has_words =
      table->has_words ||
      (is_word (self, value->item) &&
       (row->is_call || !gw_span_is_one_of (span_of (self, value->item), "true|false")));
    g_array_append_val (sheet->items, value->item);
  }
  gw_sheet_end_row (sheet, first, row->offset);
}

/* Whether the innermost list is `start = [0, 0]`, `bfs(graph, 1)` or an expected order. */
static gboolean
take_row_aside (Scanner *self, const Bracket *row)
{
  const Value *values = (Value *) self->values->data;
  guint n = self->values->len;

  if (row->is_call && calls (self, row->name, "bfs|dfs")) {
    for (guint i = 0; i < MIN (n, 2); i++)
      if (!is_word (self, values[i].item) && (n == 1 || is_word (self, values[1 - i].item)))
        self->settings.start = (GwSetting){ { values[i].item }, 1 };
    return TRUE;
  }
  if (n == 1 && calls (self, row->callee, "get")) {
    self->fetched = values[0].item;
    return TRUE;
  }
  if (n == 2 && calls (self, row->callee, "solution") && is_number (self, values[0].item) &&
      is_word (self, values[1].item)) {
    self->passed_count = (GwSetting){ { values[0].item }, 1 };
    return TRUE;
  }
  if (n == 2 && is_number (self, values[0].item) && is_number (self, values[1].item) &&
      (row->is_assigned || (row->has_key && self->growing == NULL)) &&
      store_setting (self, row->is_assigned ? row->name : row->key,
                     (GwSetting){ { values[0].item, values[1].item }, 2 }))
    return TRUE;
  if (self->on_line == NULL || self->on_line->parent == GW_NONE || !awaits_answer (self) ||
      row->is_assigned || row->is_call || n < 3)
    return FALSE;
  for (guint i = 0; i < n; i++)
    append_expected (self, values[i].item);
  return TRUE;
}

/* One statement after another makes a table only if both call the same function. */
static gboolean
continues_table (const Scanner *self, const Bracket *row)
{
  const GwListTable *table = self->growing;

  if (table == NULL || row->is_assigned || table->parent != self->brackets[self->depth].offset)
    return FALSE;
  return self->after_comma || (self->depth > 0 && self->brackets[self->depth].closing != '}') ||
         (row->callee.length == table->callee.length &&
          memcmp (span_of (self, row->callee).begin, span_of (self, table->callee).begin,
                  row->callee.length) == 0);
}

static gboolean
names_an_end (Scanner *self)
{
  for (guint i = 0; i < self->values->len; i++) {
    const GwSetting *setting = gw_settings_find (
      &self->settings, span_of (self, g_array_index (self->values, Value, i).item));

    if (setting != NULL && setting != &self->settings.count)
      return TRUE;
  }
  return FALSE;
}

static void
add_row (Scanner *self, const Bracket *row)
{
  self->has_solution |= calls (self, row->callee, "solution") && !names_an_end (self);
  if (!take_row_aside (self, row)) {
    if (!continues_table (self, row))
      self->growing = start_table (self, row);
    fill_row (self, self->growing, row);
    self->on_line = self->growing;
    if (row->is_assigned)
      self->growing = NULL;
  }
  g_array_set_size (self->values, 0);
  self->after_comma = FALSE;
}

static void
close_outer_bracket (Scanner *self)
{
  GwListTable *table = self->tables->len > 0 ? self->tables->pdata[self->tables->len - 1] : NULL;
  const Bracket *bracket = &self->brackets[self->depth];

  take_loose_values (self);
  if (table != NULL && table->parent == bracket->offset) {
    table->stray = MIN (table->stray, bracket->stray);
    self->on_line = table;
    if (gw_name_is_of_data (span_of (self, table->name)))
      self->settings.count.n = 0;
  }
  self->count.n = 0;
  self->growing = NULL;
  self->depth--;
}

/* set([1, 2]) and edges.append((1, 2)) are one row each, not a list of one row. */
static gboolean
is_wrapped (const Scanner *self, const char *closing)
{
  const Bracket *row = &self->brackets[self->depth], *outer = row - 1;

  return outer->is_call && closing[1] == ')' && outer->offset + 1 == row->offset &&
         calls (self, outer->callee, "set|frozenset|list|tuple|" APPENDING);
}

static gboolean
close_bracket (Scanner *self, GwToken token, GError **error)
{
  const Bracket *bracket = &self->brackets[self->depth];
  const char *at = span_of (self, token.item).begin;

  /* A lone ) numbers a title, as in "1) Example". */
  if (self->depth == 0)
    return token.mark == ')' ||
           gw_source_fail (
             self->source, at, error,
             _ ("This bracket closes nothing. Remove it, or add the one that opens it."));
  if (token.mark != bracket->closing)
    return gw_source_fail (self->source, at, error, _ ("Expected “%c” here, but found “%c”."),
                           bracket->closing, token.mark);
  if (bracket->has_lists) {
    close_outer_bracket (self);
  } else if (is_wrapped (self, at)) {
    self->brackets[--self->depth].has_lists = FALSE;
  } else {
    self->depth--;
    add_row (self, bracket);
  }
  return TRUE;
}

static void
take_mark (Scanner *self, char mark)
{
  self->after_comma |= mark == ',' && self->values->len == 0;
  if (self->values->len > 0) {
    Value *last = last_value (self);

    if (last->mark == 0)
      last->mark = mark;
    if (mark == '\n' && self->depth == 0 && !is_label (last))
      take_loose_values (self);
  }
  if (mark == '\n')
    self->on_line = NULL;
}

static gboolean
take_token (Scanner *self, GwToken token, GError **error)
{
  Value value = { .item = token.item };

  if (token.kind == GW_TOKEN_OPEN)
    return open_bracket (self, token, error);
  if (token.kind == GW_TOKEN_CLOSE)
    return close_bracket (self, token, error);
  if (token.kind == GW_TOKEN_VALUE)
    g_array_append_val (self->values, value);
  else if (token.kind == GW_TOKEN_MARK)
    take_mark (self, token.mark);
  else if (last_value (self) != NULL)
    last_value (self)->subscript = token.item;
  return TRUE;
}

static gboolean
refuse_tables (const GwSource *source, GwToken token, GError **error)
{
  gw_fail (
    error, GW_ERROR_LIMIT,
    _ (
      "The input holds too many separate lists: the limit is %s. Put the data in one list, and remove the rest."),
    gw_count (MAX_TABLES).text);
  return gw_source_locate (source, source->text + token.item.offset, error);
}

static gboolean
is_indented (const Scanner *self, const GwSetting *setting)
{
  const char *text = self->source->text, *line = text + setting->items[0].offset;

  for (guint i = 0; line > text && line[-1] != '\n' && i < MAX_STATEMENT; i++)
    line--;
  return *line == ' ' || *line == '\t';
}

/* A `start = 0` inside solution(n, wires) is the learner's variable, not part of the puzzle. */
static void
forget_locals (const Scanner *self, GwSettings *settings)
{
  if (is_indented (self, &settings->start))
    settings->start.n = 0;
  if (is_indented (self, &settings->exit))
    settings->exit.n = 0;
}

gboolean
gw_scan_lists (const GwSource *source, const GwCode *code, GPtrArray *sheets, GError **error)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (Value));
  g_autoptr (GPtrArray) tables =
    g_ptr_array_new_with_free_func ((GDestroyNotify) gw_list_table_free);
  Scanner self = { .source = source,
                   .values = values,
                   .tables = tables,
                   .brackets = { { .offset = GW_NONE, .stray = GW_NONE } } };
  GwSpan rest = code->text;
  GwToken token;

  for (gsize round = 0; (token = gw_token_take (code, &rest)).kind != GW_TOKEN_END; round++) {
    if (!gw_source_advance (source, source->text + token.item.offset / 2, round, error) ||
        !take_token (&self, token, error))
      return FALSE;
    if (tables->len > MAX_TABLES)
      return refuse_tables (source, token, error);
  }
  if (self.depth > 0)
    return gw_source_fail (source, source->text + self.brackets[self.depth].offset, error,
                           _ ("This bracket is never closed. Is the input cut short?"));
  take_loose_values (&self);
  for (guint i = 0; self.has_solution && i < tables->len; i++)
    forget_locals (&self, &((GwListTable *) tables->pdata[i])->sheet->settings);
  if (self.has_solution)
    forget_locals (&self, &self.settings);
  if (self.passed_count.n > 0)
    self.settings.count = self.passed_count;
  return gw_tables_pick (tables, &self.settings, sheets, error);
}
