#include "model/loads.h"
#include "puzzles/puzzle.h"

void
gw_report_add_fact (GwReport *report, const char *name, const char *value)
{
  g_ptr_array_add (report->facts, g_strdup (name));
  g_ptr_array_add (report->facts, g_strdup (value));
}

/* What is on the board but does not matter would pass for a mistake. */
static void
note_unused (const GwDocument *document, GPtrArray *notes)
{
  const GwNetwork *network = document->network;
  GwUses uses = gw_document_get_uses (document);

  if (network != NULL && network->is_directed && !(uses & GW_USES_ARROWS))
    gw_notes_add (notes,
                  gw_reword (document, _ ("This question takes each arrow for a plain wire.")));
  if (network != NULL && network->lengths != NULL && !(uses & GW_USES_LENGTHS))
    gw_notes_add (notes, _ ("The lengths do not matter to this question."));
  if (network == NULL && !(uses & GW_USES_GROUND) && gw_maze_is_painted (document->maze))
    gw_notes_add (notes, _ ("What is painted on the open cells does not matter to this question."));
}

/* Takes over @result, which may be NULL. */
static GwSolution *
report_result (const GwPuzzle *puzzle, const GwDocument *document, gpointer result)
{
  if (result == NULL)
    return NULL;

  GwSolution *self = g_atomic_rc_box_new (GwSolution);
  *self = (GwSolution){
    .puzzle = puzzle,
    .document = gw_document_ref (document),
    .result = result,
    .report = { .notes = g_ptr_array_new_with_free_func (g_free),
                .facts = g_ptr_array_new_with_free_func (g_free) },
  };
  self->report.replay = puzzle->replay;
  puzzle->report (self, &self->report);
  if (document->question.exercise == NULL)
    note_unused (document, self->report.notes);
  return self;
}

GwSolution *
gw_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  const GwPuzzle *puzzle = gw_question_get_puzzle (&document->question);

  g_return_val_if_fail (
    puzzle != NULL && gw_puzzle_suits (puzzle, gw_document_get_board (document)), NULL);

  return report_result (puzzle, document, puzzle->solve (document, depth, cancellable));
}

gboolean
gw_may_repair (const GwDocument *before, const GwDocument *document)
{
  return gw_question_equal (&before->question, &document->question) &&
         document->question.exercise == NULL &&
         gw_question_get_puzzle (&document->question)->repair != NULL;
}

GwSolution *
gw_solution_repair (const GwSolution *before, const GwDocument *document)
{
  if (!gw_may_repair (before->document, document))
    return NULL;
  return report_result (before->puzzle, document, before->puzzle->repair (before, document));
}

static void
solution_clear (gpointer data)
{
  GwSolution *self = data;

  self->puzzle->free_result (self->result);
  gw_document_unref (self->document);
  g_free (self->report.headline);
  g_free (self->report.sentence);
  g_free (self->report.output);
  g_free (self->report.released_headline);
  g_free (self->report.released_sentence);
  g_ptr_array_unref (self->report.notes);
  g_ptr_array_unref (self->report.facts);
}

GwSolution *
gw_solution_ref (const GwSolution *solution)
{
  return g_atomic_rc_box_acquire ((GwSolution *) solution);
}

void
gw_solution_unref (GwSolution *solution)
{
  g_atomic_rc_box_release_full (solution, solution_clear);
}

char *
gw_solution_dup_answer (const GwSolution *solution)
{
  GString *answer = g_string_new (solution->report.output);

  if (solution->report.output == NULL)
    gw_write_value (solution->report.answer, solution->document, answer);
  return g_string_free (answer, FALSE);
}

static char *
describe (const GwReport *report, gboolean as_released)
{
  return g_strdup_printf (
    "%s: %s. %s", report->heading,
    as_released && report->released_headline != NULL ? report->released_headline : report->headline,
    as_released && report->released_sentence != NULL ? report->released_sentence
                                                     : report->sentence);
}

char *
gw_solution_describe (const GwSolution *solution)
{
  return describe (&solution->report, FALSE);
}

gboolean
gw_solution_agrees (const GwSolution *solution, const char *expected)
{
  g_autofree char *answer = gw_solution_dup_answer (solution);
  g_auto (GStrv) lines = g_strsplit (expected, "\n", -1);
  g_autofree char *joined = g_strjoinv (" ", lines);

  /* An order may be printed down the page. */
  return g_str_equal (joined, answer) ||
         (g_strv_length (lines) > 1 && solution->puzzle->agrees_with_lines != NULL &&
          solution->puzzle->agrees_with_lines (solution, lines));
}

void
gw_solution_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  if (solution->puzzle->list_values != NULL)
    solution->puzzle->list_values (solution, all, values);
}

void
gw_solution_write_table (const GwSolution *solution, GwTableStyle style, GString *out)
{
  const GwTable *table = &solution->report.table;

  gw_write_table (table->rows, table->headings, style, solution->document, out);
}

guint32
gw_solution_count_entries (const GwSolution *solution)
{
  return solution->report.table.titles[0] != NULL ? solution->report.table.rows.n_items : 0;
}

GwEntry
gw_solution_get_entry (const GwSolution *solution, guint32 index)
{
  const GwDocument *document = solution->document;
  const GwTable *table = &solution->report.table;
  GwValue row = gw_value_get_item (&table->rows, index), subject = gw_value_get_item (&row, 0);
  double number = gw_value_get_item (&row, row.n_items - 1).number;
  guint32 column = 1;

  while (subject.kind == GW_VALUE_NUMBER)
    subject = gw_value_get_item (&row, column++);

  GwEntry entry = { subject,
                    .value = table->has_loads ? gw_load_spell (number) : gw_amount (number),
                    .is_best = index < table->n_best,
                    .has_sides = subject.kind == GW_VALUE_WIRE && row.n_items == column + 3 };
  if (entry.has_sides) {
    double first = fabs (gw_value_get_item (&row, column).number),
           both = first + fabs (gw_value_get_item (&row, column + 1).number);

    entry.title = gw_name_wire (document->network, subject.index);
    entry.share = both > 0 ? first / both : 0.5;

    GwMarks marks = gw_solution_mark (solution, (GwFocus){ subject.index });
    if (gw_marks_get_tower (&marks, document->network->graph.wires[subject.index].a).role ==
        GW_ROLE_SIDE_B)
      entry.share = 1 - entry.share;
  } else if (subject.kind == GW_VALUE_WIRE) {
    entry.title = gw_name_wire (document->network, subject.index);
    entry.share = table->greatest > 0 ? MAX (number, 0) / table->greatest : 0;
  } else {
    entry.title = gw_short_text (document->maze != NULL ? _ ("#%u  Cell %s")
                                                        : gw_reword (document, _ ("#%u  Tower %s")),
                                 index + 1, gw_name_place (document, subject.index).text);
    entry.share = number / MAX (table->greatest, 1);
  }
  return entry;
}

GwMarks
gw_solution_mark (const GwSolution *solution, GwFocus focus)
{
  const GwNetwork *network = solution->document->network;
  GwMarks marks = { .source = solution };

  if (solution->puzzle->mark != NULL)
    solution->puzzle->mark (solution, focus, &marks);
  /* These are drawn whatever the question. */
  if (network != NULL)
    gw_marks_add_switch_key (&marks, &network->graph);
  if (network != NULL && network->lengths != NULL && network->graph.n_wires > 0)
    gw_marks_add_key (&marks, GW_KEY_LENGTH, _ ("length"));
  if (network != NULL && solution->document->shows_loads)
    gw_marks_show_loads (&marks, network);
  return marks;
}

GwTrace *
gw_solution_trace (const GwSolution *solution, GCancellable *cancellable)
{
  const GwPuzzle *puzzle = solution->puzzle;
  gpointer record = puzzle->replay != NULL ? puzzle->record (solution, cancellable) : NULL;

  if (puzzle->replay != NULL && record == NULL)
    return NULL;

  GwTrace *trace =
    gw_trace_new (solution->report.replay, solution->document, record, solution->report.n_steps);
  trace->listing = solution->report.listing;
  trace->printed_conclusion = describe (&solution->report, TRUE);
  gw_trace_conclude (trace, describe (&solution->report, FALSE),
                     gw_solution_mark (solution, GW_FOCUS_NONE), gw_solution_ref (solution),
                     (GDestroyNotify) gw_solution_unref);
  return trace;
}
