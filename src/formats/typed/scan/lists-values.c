/* The values outside the rows: a bracket's name or key, settings, counts and answers. */
#include "formats/typed/scan/lists-private.h"

gboolean
gw_lists_store_setting (Scanner *self, GwToken name, GwSetting value)
{
  GwSetting *setting = gw_settings_find (&self->settings, span_of (self, name));

  if (setting == NULL)
    return FALSE;
  *setting = value;
  if (self->on_line != NULL)
    *gw_settings_find (&self->on_line->table->settings, span_of (self, name)) = value;
  return TRUE;
}

void
gw_lists_append_expected (Scanner *self, GwToken token)
{
  GwTokenTable *table = self->on_line->table;
  g_autofree char *before = table->expected;

  table->expected =
    g_strdup_printf ("%s%s%.*s", before != NULL ? before : "", before != NULL ? " " : "",
                     (int) token.length, span_of (self, token).begin);
}

/* An answer is short, or a list; the bound keeps a line of a million numbers linear. */
gboolean
gw_lists_awaits_answer (const Scanner *self)
{
  return self->depth == 0 && self->on_line != NULL && self->values->len <= 4096;
}

static void
take_bare_value (Scanner *self, const Value *value)
{
  Bracket *bracket = &self->brackets[self->depth];

  /* In [[1, 2], 3] the 3 stands where a row should. */
  if (self->depth > 0 && bracket->stray == GW_NONE &&
      (bracket->closing == ']' || (bracket->closing == '}' && bracket->is_assigned) ||
       (self->growing != NULL && self->growing->parent == bracket->offset && value->mark == ',')))
    bracket->stray = value->token.offset;
  if (is_word (self, value->token))
    self->count.n = 0;
  else if (gw_lists_awaits_answer (self))
    gw_lists_append_expected (self, value->token);
  else if (!value->token.quoted &&
           (self->count.n == 0 ||
            (bracket->is_call && self->count.tokens[0].offset < bracket->offset)))
    self->count = (GwSetting){ { value->token }, 1 };
}

void
gw_lists_take_loose_values (Scanner *self)
{
  const Value *values = (Value *) self->values->data;

  for (guint i = 0; i < self->values->len; i++) {
    if (i > 0 && values[i - 1].mark == 0 &&
        gw_span_is_one_of (span_of (self, values[i - 1].token), "return"))
      continue;
    if (!is_label (&values[i])) {
      take_bare_value (self, &values[i]);
    } else if (i + 1 < self->values->len && !is_label (&values[i + 1])) {
      if (!gw_lists_store_setting (self, values[i].token,
                                   (GwSetting){ { values[i + 1].token }, 1 }) &&
          gw_lists_awaits_answer (self) &&
          gw_span_is_one_of (span_of (self, values[i].token),
                             "result|return|answer|expected|output"))
        gw_lists_append_expected (self, values[i + 1].token);
      /* In `n, wires = 9, […]` the value after the data's name is the count. */
      gboolean is_count = i > 0 && values[i - 1].mark == ',' && values[i + 1].mark == ',' &&
                          gw_name_is_of_data (span_of (self, values[i].token));
      self->count = (GwSetting){ { values[i + 1].token }, is_count ? 1 : 0 };
      i++;
    }
  }
  if (self->values->len > 0 && self->brackets[self->depth].stray == GW_NONE)
    self->growing = NULL;
  g_array_set_size (self->values, 0);
}

/* Takes `graph[1].append` or `graph.get(1).add` off the values, as the key of a neighbour list. */
static gboolean
take_appending (Scanner *self, Bracket *bracket)
{
  const Value *last = last_value (self);

  if (last == NULL || last->mark != 0 || last->token.offset == 0 ||
      *span_of (self, last->token).begin != '.' || !calls (self, last->token, APPENDING))
    return FALSE;

  gboolean fetched = span_of (self, last->token).begin[-1] == ')';
  if (!fetched && self->values->len < 2)
    return FALSE;
  bracket->key = fetched ? self->fetched : last[-1].subscript;
  if (!is_number (self, bracket->key))
    return FALSE;
  bracket->has_key = TRUE;
  bracket->callee = last->token;
  bracket->name = fetched ? bracket->name : last[-1].token;
  self->values->len -= fetched ? 1 : 2;
  return TRUE;
}

/* Whether the value @back from the end is a word that no mark follows: a type or a callee. */
static gboolean
is_bare_word (const Scanner *self, guint back)
{
  if (self->values->len < back)
    return FALSE;

  const Value *value = &g_array_index (self->values, Value, self->values->len - back);
  return value->mark == 0 && is_word (self, value->token);
}

/* Takes `new int` or `listOf` off the values before @bracket. */
static void
take_callee (Scanner *self, Bracket *bracket)
{
  for (; is_bare_word (self, 1); self->values->len--) {
    const Value *last = last_value (self);

    if (!bracket->is_call && !gw_name_is_of_data (span_of (self, bracket->name)) &&
        (gw_name_is_of_data (span_of (self, last->token)) || calls (self, last->token, "bfs|dfs")))
      bracket->name = last->token;
    if (!bracket->is_call && bracket->closing == ')')
      bracket->callee = last->token;
    bracket->is_call = bracket->closing == ')';
  }
}

static gboolean
is_known_name (Scanner *self, GwToken name)
{
  return gw_name_is_of_data (span_of (self, name)) ||
         (name.length > 1 && !name.quoted &&
          gw_settings_find (&self->settings, span_of (self, name)) != NULL);
}

/* Takes `wires =`, `"wires":`, `3:` or `graph[3] =` off the values before @bracket. */
static void
take_label (Scanner *self, Bracket *bracket)
{
  const Value *last = last_value (self);

  if (last == NULL || !(is_label (last) || (last->mark == 0 && !is_word (self, last->token))))
    return;
  /* In `int wires[8][2] =` the subscript is a size, not a tower. */
  if (last->mark == '=' && is_number (self, last->subscript) && !is_bare_word (self, 2)) {
    bracket->has_key = TRUE;
    bracket->key = last->subscript;
    bracket->name = last->token;
  } else if ((last->mark == '=' && is_word (self, last->token)) ||
             is_known_name (self, last->token)) {
    gboolean has_type = self->values->len > 1 && last[-1].mark == ':';
    bracket->is_assigned = TRUE;
    bracket->name = has_type ? last[-1].token : last->token;
    self->count.n = 0;
  } else {
    bracket->has_key = TRUE;
    bracket->key = last->token;
  }
  self->values->len--;
  /* What is left of `int a[2] =` is its type. */
  while (last->mark == '=' && is_bare_word (self, 1))
    self->values->len--;
}

void
gw_lists_name_bracket (Scanner *self, Bracket *bracket)
{
  if (!take_appending (self, bracket)) {
    take_callee (self, bracket);
    take_label (self, bracket);
  }
}
