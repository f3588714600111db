#include "exercises/answer.h"

#include "exercises/board.h"
#include "exercises/catalogue.h"
#include "exercises/named-values.h"
#include "exercises/promises.h"
#include "formats/span.h"

/* About two lines of the headline. */
#define HEADLINE_LENGTH 36

typedef struct {
  const GwExercise *exercise;
  const GwOutputLine *line;
  const GwDocument *document;
  GString *out;
} Printer;

static gboolean
is_list (GwValue value)
{
  return value.kind == GW_VALUE_LIST || value.kind == GW_VALUE_RECORD;
}

static gboolean
is_json (const Printer *self)
{
  return self->exercise->signature != NULL;
}

/* What is no list, or one that is nested deeper than rows of values. */
static void
print_item (const Printer *self, GwValue value)
{
  const GwMaze *maze = self->document->maze;

  if (value.kind == GW_VALUE_NONE && self->line->otherwise != NULL)
    g_string_append (self->out, self->line->otherwise);
  else if (value.kind == GW_VALUE_TEXT && is_json (self))
    gw_append_json_string (self->out, value.text);
  else if (value.kind == GW_VALUE_PLACE && maze != NULL)
    g_string_append_printf (self->out, is_json (self) ? "[%u, %u]" : "%u %u",
                            value.index / maze->grid.columns + self->exercise->first,
                            value.index % maze->grid.columns + self->exercise->first);
  else
    gw_write_value (value, self->document, self->out);
}

static void
print_row (const Printer *self, GwValue row)
{
  if (!is_list (row)) {
    print_item (self, row);
    return;
  }
  g_string_append (self->out, is_json (self) ? "[" : "");
  for (guint32 i = 0; i < row.n_items; i++) {
    if (i > 0)
      g_string_append (self->out, is_json (self) ? ", " : " ");
    print_item (self, gw_value_get_item (&row, i));
  }
  g_string_append (self->out, is_json (self) ? "]" : "");
}

static void
print_value (const Printer *self, GwValue value)
{
  if (!is_list (value) || value.n_items == 0 ||
      (!self->line->one_each && !is_list (gw_value_get_item (&value, 0)))) {
    print_row (self, value);
    return;
  }
  g_string_append (self->out, is_json (self) ? "[" : "");
  for (guint32 i = 0; i < value.n_items; i++) {
    if (i > 0)
      g_string_append (self->out, is_json (self) ? ", " : "\n");
    print_row (self, gw_value_get_item (&value, i));
  }
  g_string_append (self->out, is_json (self) ? "]" : "");
}

static gboolean
is_missing (GwValue value)
{
  return value.kind == GW_VALUE_NONE || (is_list (value) && value.n_items == 0);
}

static gboolean
holds (GwValue value)
{
  return !is_missing (value) && !(value.kind == GW_VALUE_NUMBER && value.number == 0) &&
         !(value.kind == GW_VALUE_TEXT && g_str_equal (value.text, "NO"));
}

/* An empty list on one line is an empty line, but nothing else leaves one. */
static void
print_line (const Printer *self, GwNamedValues *values)
{
  const GwOutputLine *line = self->line;
  gsize before = self->out->len;
  gboolean applies =
    line->condition.name == NULL || holds (gw_named_values_get (values, &line->condition));

  for (guint i = 0; applies && i < line->n_terms; i++) {
    GwValue value = gw_named_values_get (values, &line->terms[i]);

    applies = line->otherwise == NULL || line->n_terms > 1 || !is_missing (value);
    g_string_append (self->out, i > 0 ? " " : "");
    if (applies && line->terms[i].word != NULL)
      g_string_append (self->out, line->terms[i].word);
    else if (applies)
      print_value (self, value);
  }
  if (!applies && line->otherwise != NULL)
    g_string_append (self->out, line->otherwise);
  if (self->out->len > before || (applies && !line->one_each))
    g_string_append_c (self->out, '\n');
}

/* NULL if the exercise has no output, or if that takes too long. */
static char *
write_output (const GwExercise *exercise, const GwSolution *solution, GCancellable *cancellable)
{
  g_auto (GwNamedValues) values = { solution, cancellable };
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < exercise->n_outputs; i++)
    print_line (&(Printer){ exercise, &exercise->outputs[i], solution->document, out }, &values);
  g_string_truncate (out, MAX (out->len, 1) - 1);
  return g_string_free (out, values.gave_up || exercise->n_outputs == 0);
}

/* Its lines on one, as far as a headline has room for them. */
static char *
spell_headline (const char *output)
{
  GString *line = g_string_new (NULL);
  const char *p = output;

  for (; *p != '\0' && (line->len < HEADLINE_LENGTH ||
                        (!g_ascii_isspace (*p) && line->len < 2 * HEADLINE_LENGTH));
       p = g_utf8_next_char (p)) {
    if (*p == '\n')
      g_string_append (line, " / ");
    else
      g_string_append_unichar (line, g_utf8_get_char (p));
  }
  return g_string_free (g_string_append (line, *p != '\0' ? " …" : ""), FALSE);
}

static gboolean
prints_answer (const GwExercise *exercise)
{
  for (const GwOutputLine *line = exercise->outputs; line < exercise->outputs + exercise->n_outputs;
       line++)
    for (guint i = 0; i < line->n_terms; i++)
      if (g_strcmp0 (line->terms[i].name, "answer") == 0)
        return TRUE;
  return FALSE;
}

/* What the puzzle says of its own question would be taken to explain the output. */
static void
set_puzzle_aside (GwReport *report)
{
  g_autofree char *sentence = report->sentence;

  report->sentence = g_strdup_printf (_ ("In the picture — %s"), sentence);
  g_ptr_array_set_size (report->notes, 0);
}

/* Where the output has more than the puzzle's own answer, that stays as the first fact. */
static void
lead_with_output (const GwExercise *exercise, GwReport *report)
{
  g_autofree char *own = report->headline;

  report->headline = report->output != NULL ? spell_headline (report->output) : g_strdup ("?");
  if (!prints_answer (exercise)) {
    set_puzzle_aside (report);
  } else if (report->answer.kind != GW_VALUE_LIST &&
             (exercise->n_outputs > 1 || exercise->outputs->n_terms > 1)) {
    g_ptr_array_insert (report->facts, 0, g_steal_pointer (&own));
    g_ptr_array_insert (report->facts, 0, g_strdup (report->heading));
  }
  report->heading = gw_bilingual_get (exercise->title);
  report->hint = NULL;
}

static void
note_input (const GwExercise *exercise, const GwSolution *solution, GPtrArray *notes)
{
  g_autoptr (GwInstance) instance = gw_instance_from_document (exercise, solution->document);

  if (exercise->n_outputs == 0)
    gw_notes_add (notes,
                  _ ("This exercise names no puzzle, so only another program knows its answers."));
  else if (solution->report.output == NULL)
    gw_notes_add (
      notes,
      _ ("This is far larger than the exercise allows, and its output would take too long."));
  if (!gw_instance_says_all (exercise, instance, solution->document))
    gw_notes_add (
      notes,
      _ ("The exercise’s input cannot say all that is drawn here. The answer is for the drawing."));
  else if (exercise->board != GW_BOARD_ANY)
    gw_instance_keeps_promises (exercise, instance, solution, notes);
}

GwSolution *
gw_answer (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  const GwExercise *exercise = gw_document_get_exercise (document);
  g_autoptr (GwSolution) solution =
    gw_solve (document, exercise != NULL ? MAX (depth, GW_SOLVE_ANSWER) : depth, cancellable);

  if (solution == NULL || exercise == NULL)
    return g_steal_pointer (&solution);
  /* Nobody else has the solution yet. */
  solution->report.output = write_output (exercise, solution, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;
  lead_with_output (exercise, &solution->report);
  note_input (exercise, solution, solution->report.notes);
  return g_steal_pointer (&solution);
}

/* Takes the next word off the front of *@text. It is empty at the end. */
static GwSpan
take_word (const GwExercise *exercise, const char **text)
{
  /* How a language spells a list is no part of a function's result. */
  const char *gaps = exercise->signature != NULL ? " \t\r\n[],\"'" : " \t\r\n";
  const char *begin = *text + strspn (*text, gaps);

  *text = begin + strcspn (begin, gaps);
  return (GwSpan){ begin, *text };
}

/* Whether both words are right values of one term. */
static gboolean
are_both_right (const GwExercise *exercise, const GwSolution *solution, GwSpan expected,
                GwSpan printed)
{
  g_autofree char *ours = g_strndup (expected.begin, gw_span_length (expected)),
                  *theirs = g_strndup (printed.begin, gw_span_length (printed));

  for (const GwOutputLine *line = exercise->outputs; line < exercise->outputs + exercise->n_outputs;
       line++)
    for (guint i = 0; i < line->n_terms; i++)
      if (gw_term_allows (&line->terms[i], solution, ours) &&
          gw_term_allows (&line->terms[i], solution, theirs))
        return TRUE;
  return FALSE;
}

/* Takes as many words off *@printed as @expected has. @solution may be NULL. */
static gboolean
take_agreeing (const GwExercise *exercise, const GwSolution *solution, const char *expected,
               const char **printed)
{
  for (GwSpan ours; gw_span_length (ours = take_word (exercise, &expected)) > 0;) {
    GwSpan theirs = take_word (exercise, printed);
    gboolean is_same = gw_span_length (ours) == gw_span_length (theirs) &&
                       memcmp (ours.begin, theirs.begin, gw_span_length (ours)) == 0;

    if (!is_same && (solution == NULL || !are_both_right (exercise, solution, ours, theirs)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_used_up (const GwExercise *exercise, const char *printed)
{
  return gw_span_length (take_word (exercise, &printed)) == 0;
}

gboolean
gw_outputs_agree (const GwExercise *exercise, const char *expected, const char *printed)
{
  return take_agreeing (exercise, NULL, expected, &printed) && is_used_up (exercise, printed);
}

gboolean
gw_answer_agrees (const GwSolution *solution, const char *expected)
{
  const GwExercise *exercise = gw_document_get_exercise (solution->document);

  if (exercise == NULL)
    return gw_solution_agrees (solution, expected);
  return solution->report.output != NULL &&
         take_agreeing (exercise, solution, solution->report.output, &expected) &&
         is_used_up (exercise, expected);
}

GwAnswers *
gw_answers_new (const GwExercise *exercise, const GPtrArray *instances, GCancellable *cancellable)
{
  GwAnswers *self = GW_NEW (GwAnswers, exercise,
                            g_ptr_array_new_with_free_func ((GDestroyNotify) gw_solution_unref));
  g_autoptr (GString) output = g_string_new (NULL);

  for (guint i = 0; i < instances->len; i++) {
    g_autoptr (GwDocument) document = gw_instance_to_document (exercise, instances->pdata[i]);
    GwSolution *solution = gw_solve (document, GW_SOLVE_ANSWER, cancellable);

    if (solution == NULL)
      return self;
    g_ptr_array_add (self->solutions, solution);
    if ((solution->report.output = write_output (exercise, solution, cancellable)) == NULL)
      return self;
    g_string_append (g_string_append (output, i > 0 ? "\n" : ""), solution->report.output);
  }
  self->output = g_string_free (g_steal_pointer (&output), FALSE);
  return self;
}

void
gw_answers_free (GwAnswers *answers)
{
  g_ptr_array_unref (answers->solutions);
  g_free (answers->output);
  g_free (answers);
}

gboolean
gw_answers_accept (const GwAnswers *answers, const char *printed)
{
  for (guint i = 0; answers->output != NULL && i < answers->solutions->len; i++) {
    const GwSolution *solution = answers->solutions->pdata[i];

    if (!take_agreeing (answers->exercise, solution, solution->report.output, &printed))
      return FALSE;
  }
  return answers->output != NULL && is_used_up (answers->exercise, printed);
}
