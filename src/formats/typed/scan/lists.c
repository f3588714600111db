/* Text with brackets, in whatever language.
 *
 * Every innermost list is a row, and rows side by side are a table, which is a candidate for the
 * data. Values outside the rows are names, keys, settings, the count before a table or the answer
 * after it. This file follows the brackets; lists-rows.c and lists-values.c say what stands in and
 * between them. */
#include "formats/typed/scan/lexer.h"
#include "formats/typed/scan/lists-private.h"

/* A table costs hundreds of bytes, however little of the text it took. */
#define MAX_CANDIDATES ((gint64) GW_MAX_CASES * 10)

#define MAX_STATEMENT 200

static gboolean
open_bracket (Scanner *self, GwLexeme lexeme, GError **error)
{
  Bracket *parent = &self->brackets[self->depth];
  Bracket bracket = {
    .offset = lexeme.token.offset,
    .closing = strchr ("[]{}()", lexeme.mark)[1],
    .name = parent->name,
    .stray = GW_NONE,
  };

  if (self->depth == GW_MAX_NESTING)
    return gw_source_refuse_nesting (self->source, span_of (self, lexeme.token).begin, error);
  gw_lists_name_bracket (self, &bracket);
  gw_lists_take_loose_values (self);
  /* What seemed a key, in `9 [[1, 2]]`, is a count. */
  if (!parent->has_lists && parent->has_key && is_number (self, parent->key) && self->count.n == 0)
    self->count = (GwSetting){ { parent->key }, 1 };
  parent->has_lists = TRUE;
  self->brackets[++self->depth] = bracket;
  return TRUE;
}

static void
close_outer_bracket (Scanner *self)
{
  GwCandidate *candidate =
    self->candidates->len > 0 ? self->candidates->pdata[self->candidates->len - 1] : NULL;
  const Bracket *bracket = &self->brackets[self->depth];

  gw_lists_take_loose_values (self);
  if (candidate != NULL && candidate->parent == bracket->offset) {
    candidate->stray = MIN (candidate->stray, bracket->stray);
    self->on_line = candidate;
    if (gw_name_is_of_data (span_of (self, candidate->name)))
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
close_bracket (Scanner *self, GwLexeme lexeme, GError **error)
{
  const Bracket *bracket = &self->brackets[self->depth];
  const char *at = span_of (self, lexeme.token).begin;

  /* A lone ) numbers a title, as in "1) Example". */
  if (self->depth == 0)
    return lexeme.mark == ')' ||
           gw_source_fail (
             self->source, at, error,
             _ ("This bracket closes nothing. Remove it, or add the one that opens it."));
  if (lexeme.mark != bracket->closing)
    return gw_source_fail (self->source, at, error, _ ("Expected “%c” here, but found “%c”."),
                           bracket->closing, lexeme.mark);
  if (bracket->has_lists) {
    close_outer_bracket (self);
  } else if (is_wrapped (self, at)) {
    self->brackets[--self->depth].has_lists = FALSE;
  } else {
    self->depth--;
    gw_lists_add_row (self, bracket);
  }
  return TRUE;
}

static void
take_mark (Scanner *self, char mark)
{
  Value *last = last_value (self);

  self->after_comma |= mark == ',' && last == NULL;
  if (last != NULL && last->mark == 0)
    last->mark = mark;
  if (last != NULL && mark == '\n' && self->depth == 0 && !is_label (last))
    gw_lists_take_loose_values (self);
  if (mark == '\n')
    self->on_line = NULL;
}

static gboolean
take_lexeme (Scanner *self, GwLexeme lexeme, GError **error)
{
  Value value = { .token = lexeme.token };

  if (lexeme.kind == GW_LEXEME_OPEN)
    return open_bracket (self, lexeme, error);
  if (lexeme.kind == GW_LEXEME_CLOSE)
    return close_bracket (self, lexeme, error);
  if (lexeme.kind == GW_LEXEME_VALUE)
    g_array_append_val (self->values, value);
  else if (lexeme.kind == GW_LEXEME_MARK)
    take_mark (self, lexeme.mark);
  else if (last_value (self) != NULL)
    last_value (self)->subscript = lexeme.token;
  return TRUE;
}

/* Whether plain lists that follow would be further rows, and leave the scanner as it is. */
static gboolean
has_just_added_row (const Scanner *self)
{
  const Bracket *bracket = &self->brackets[self->depth];

  return self->growing != NULL && self->on_line == self->growing && !self->after_comma &&
         self->values->len == 0 && self->depth > 0 && bracket->has_lists &&
         self->growing->parent == bracket->offset && !self->growing->table->keyed;
}

/* An indented `start = 0` is a variable inside solution(n, wires), not part of the puzzle. */
static void
forget_locals (const Scanner *self, GwSettings *settings)
{
  GwSetting *ends[] = { &settings->start, &settings->exit };

  for (guint end = 0; end < G_N_ELEMENTS (ends); end++) {
    const char *text = self->source->text, *line = text + ends[end]->tokens[0].offset;

    for (guint i = 0; line > text && line[-1] != '\n' && i < MAX_STATEMENT; i++)
      line--;
    if (*line == ' ' || *line == '\t')
      ends[end]->n = 0;
  }
}

gboolean
gw_scan_lists (const GwSource *source, const GwCode *code, GPtrArray *tables, GError **error)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (Value));
  g_autoptr (GPtrArray) candidates =
    g_ptr_array_new_with_free_func ((GDestroyNotify) gw_candidate_free);
  Scanner self = { .source = source,
                   .values = values,
                   .candidates = candidates,
                   .brackets = { { .offset = GW_NONE, .stray = GW_NONE } } };
  GwSpan rest = code->text;
  GwLexeme lexeme;

  for (gsize round = 0; (lexeme = gw_lexeme_take (code, &rest)).kind != GW_LEXEME_END; round++) {
    if (!gw_source_advance_scan (source, lexeme.token.offset, round, error) ||
        !take_lexeme (&self, lexeme, error))
      return FALSE;
    if (lexeme.kind == GW_LEXEME_CLOSE && has_just_added_row (&self))
      gw_scan_plain_lists (self.growing->table, code, &rest);
    if (candidates->len > MAX_CANDIDATES) {
      gw_fail (
        error, GW_ERROR_LIMIT,
        _ (
          "The input holds too many separate lists: the limit is %s. Put the data in one list, and remove the rest."),
        gw_count (MAX_CANDIDATES).text);
      return gw_source_locate (source, source->text + lexeme.token.offset, error);
    }
  }
  if (self.depth > 0)
    return gw_source_fail (source, source->text + self.brackets[self.depth].offset, error,
                           _ ("This bracket is never closed. Is the input cut short?"));
  gw_lists_take_loose_values (&self);
  for (guint i = 0; self.has_solution && i < candidates->len; i++)
    forget_locals (&self, &((GwCandidate *) candidates->pdata[i])->table->settings);
  if (self.has_solution)
    forget_locals (&self, &self.settings);
  if (self.passed_count.n > 0)
    self.settings.count = self.passed_count;
  return gw_candidates_pick (candidates, &self.settings, tables, error);
}
