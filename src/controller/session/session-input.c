/* What is pasted or loaded into a session, and the question that is then asked of it. */
#include "controller/session/session-private.h"
#include "controller/tools/commands.h"
#include "exercises/catalogue.h"
#include "puzzles/asking.h"

/* If @is_saved, the case is what the file holds, and so no work to lose. */
static void
load_case (GwSession *self, const GwReading *reading, guint index, gboolean is_saved)
{
  GwUndoStep step = gw_undo_step_for_case (reading, index);

  if (reading->question.puzzle != NULL && gw_question_get_puzzle (&step.document->question) !=
                                            gw_question_get_puzzle (&reading->question))
    self->chooser =
      reading->input->format->holds & GW_HOLDS_RULES ? GW_CHOOSER_NOBODY : GW_CHOOSER_INPUT;
  step.follows_a_load = TRUE;
  if (is_saved)
    gw_document_set (&self->saved, step.document);
  gw_editor_replace (self->editor, step);
}

/* Another reading of the same input stays on the same puzzle, though that may have changed places.
 */
static guint
find_same_case (const GwUndoStep *step, const GwReading *reading)
{
  const GPtrArray *cases = reading->input->cases;

  if (!reading->is_again || step->reading == NULL)
    return 0;

  const GwCase *shown = gw_input_get_case (step->reading->input, step->case_index);
  for (guint i = 0; i < cases->len && shown->is_piece; i++)
    if (gw_input_get_case (reading->input, i)->first_line <= shown->last_line &&
        gw_input_get_case (reading->input, i)->last_line >= shown->first_line)
      return i;
  return step->case_index < cases->len ? step->case_index : 0;
}

static void
on_loaded (GwJob *job, const GwReading *reading, const GError *error, GwSession *self)
{
  if (self->is_closed || gw_job_is_cancelled (job))
    return;
  if (error != NULL) {
    g_autofree char *title = gw_reading_describe_failure (reading);

    gw_session_fail (self, error, "%s", title);
    g_signal_emit_by_name (self, "refused", reading);
    return;
  }

  /* What is still as it was pasted can be pasted again. */
  if (gw_editor_get_step (self->editor)->reading == NULL && gw_session_is_modified (self))
    gw_session_tell (self, "%s", _ ("Your drawing was replaced. Undo brings it back"));

  gboolean is_reload =
    reading->file != NULL && self->origin != NULL && g_file_equal (reading->file, self->origin);
  if (is_reload)
    gw_session_set_origin (self, reading->file, reading->input->format, reading->fingerprint);
  load_case (self, reading, find_same_case (gw_editor_get_step (self->editor), reading), is_reload);
}

static void
load (GwSession *self, GwReading *reading, const GwQuestion *question, GwHold hold)
{
  g_autofree char *title = gw_reading_describe_work (reading);

  reading->question = *question;
  reading->hold = hold;
  gw_session_run (self, title, &gw_open_job, reading, (GwJobDone) on_loaded);
}

void
gw_session_load (GwSession *self, GwReading *reading)
{
  const GwDocument *document = gw_session_get_document (self);
  GwQuestion question = document->question;

  if (!reading->has_chosen_exercise)
    reading->choices.exercise =
      gw_document_get_exercise (document) != NULL ? question.exercise : NULL;
  /* An exercise's puzzle and rules are not for input that is read without it. */
  if (question.exercise != NULL) {
    question = (GwQuestion){ 0 };
    self->chooser = GW_CHOOSER_INPUT;
  }
  /* That the last input spread, or had a start, says nothing of the next. */
  if (self->chooser == GW_CHOOSER_INPUT) {
    GwQuestion usual = gw_question_usual (gw_document_get_board (document),
                                          document->maze != NULL ? GW_ENDS_BOTH : GW_ENDS_NONE);

    gw_question_set_puzzle (&question, gw_question_get_puzzle (&usual));
    question.ends = usual.ends;
  }
  load (self, reading, &question,
        self->chooser == GW_CHOOSER_USER ? GW_HOLD_FIRMLY : GW_HOLD_LOOSELY);
}

void
gw_session_reload (GwSession *self)
{
  const GwReading *shown = gw_editor_get_step (self->editor)->reading;

  if (self->origin == NULL)
    return;

  GwReading *reading = gw_reading_new_for_file (self->origin);
  if (shown != NULL && g_strcmp0 (shown->name, reading->name) == 0)
    reading->choices = shown->choices;
  gw_session_load (self, reading);
}

void
gw_session_show_case (GwSession *self, guint index)
{
  const GwUndoStep *step = gw_editor_get_step (self->editor);

  if (step->reading == NULL || index >= step->reading->input->cases->len ||
      index == step->case_index)
    return;
  /* Another example of the file that is open is no change to that file. */
  load_case (self, step->reading, index, self->file == NULL && step->document == self->saved);
}

void
gw_session_reread (GwSession *self, guint offer)
{
  const GwUndoStep *step = gw_editor_get_step (self->editor);
  const GwCase *one =
    step->reading != NULL ? gw_input_get_case (step->reading->input, step->case_index) : NULL;

  if (one != NULL && offer < one->offers->len)
    gw_session_load (self, gw_reading_new_again (step->reading, one, one->offers->pdata[offer]));
}

void
gw_session_keep_guessed_ends (GwSession *self)
{
  if (self->tool->n_awaited_ends == 0)
    return;
  self->tool->n_awaited_ends = 0;
  gw_session_announce (self);
}

/* What the digits mean, and whether the examples agree, was settled for another question. */
static gboolean
must_read_again (const GwUndoStep *step, const GwDocument *asked)
{
  const GwReading *reading = step->reading;

  if (reading == NULL || reading->bytes == NULL || asked->question.exercise != NULL ||
      gw_input_get_case (reading->input, step->case_index)->document->question.exercise != NULL)
    return FALSE;
  return reading->verdicts[step->case_index] != GW_VERDICT_NONE ||
         (asked->maze != NULL && asked->question.ends != step->document->question.ends);
}

void
gw_session_leave_exercise (GwSession *self)
{
  gw_tool_abandon (self->tool);

  const GwDocument *document = gw_session_get_document (self);
  GwQuestion question = document->question;
  if (question.exercise == NULL)
    return;
  question.exercise = NULL;
  self->chooser = GW_CHOOSER_INPUT;
  gw_editor_apply (self->editor, gw_document_with_question (document, &question));
}

const GwReading *
gw_session_get_last_reading (GwSession *self)
{
  const GwUndoStep *step = gw_editor_get_step (self->editor);

  for (int back = 1; step != NULL && step->reading == NULL; back++)
    step = gw_history_peek (self->editor->history, -back);
  return step != NULL ? step->reading : NULL;
}

GPtrArray *
gw_session_dup_examples (GwSession *self)
{
  GPtrArray *examples = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_document_unref);
  const GwReading *reading = gw_session_get_last_reading (self);
  const GwDocument *shown = gw_session_get_document (self);

  for (guint i = 0; reading != NULL && i < reading->input->cases->len; i++) {
    const GwDocument *example = gw_input_get_case (reading->input, i)->document;

    if (example->question.exercise != shown->question.exercise ||
        gw_document_get_board (example) != gw_document_get_board (shown))
      continue;
    g_ptr_array_add (
      examples, example->question.exercise != NULL
                  ? gw_document_ref (example)
                  : gw_document_with_rules_of (example, gw_question_get_puzzle (&shown->question),
                                               &shown->question));
  }
  return examples;
}

void
gw_session_choose_puzzle (GwSession *self, const GwPuzzle *puzzle)
{
  gw_tool_abandon (self->tool);

  const GwUndoStep *step = gw_editor_get_step (self->editor);
  g_autoptr (GwDocument) asked = gw_document_with_puzzle (step->document, puzzle);

  self->chooser = GW_CHOOSER_USER;
  if (must_read_again (step, asked))
    load (self, gw_reading_new_again (step->reading, NULL, NULL), &asked->question, GW_HOLD_ALWAYS);
  else
    gw_editor_apply (self->editor, g_steal_pointer (&asked));
}

gboolean
gw_session_set_option (GwSession *self, const GwOption *option, const char *value, GError **error)
{
  const GwPuzzle *puzzle = gw_option_find_puzzle (option, value);

  if (puzzle != NULL) {
    gw_session_choose_puzzle (self, puzzle);
    return TRUE;
  }

  const GwUndoStep *step = gw_editor_get_step (self->editor);
  g_autoptr (GwDocument) asked = step->reading != NULL && option->kind != GW_OPTION_TOWER
                                   ? gw_document_with_option (step->document, option, value, NULL)
                                   : NULL;

  if (asked == NULL || !must_read_again (step, asked))
    return gw_tool_set_option (self->tool, option, value, error);
  gw_tool_abandon (self->tool);
  load (self, gw_reading_new_again (step->reading, NULL, NULL), &asked->question, GW_HOLD_ALWAYS);
  return TRUE;
}

void
gw_session_ask_agreeing (GwSession *self)
{
  const GwUndoStep *step = gw_editor_get_step (self->editor);

  if (step->reading == NULL || step->reading->agreeing.puzzle == NULL)
    return;

  GwAgreeingQuestion agreeing = step->reading->agreeing;
  g_autoptr (GwDocument) asked = gw_document_with_puzzle (step->document, agreeing.puzzle);
  GwQuestion question = asked->question;

  question.n_rules = 0;
  if (agreeing.option != NULL)
    gw_question_set_rule (&question, agreeing.option->name, gw_agreeing_get_value (agreeing));
  self->chooser = GW_CHOOSER_INPUT;
  load (self, gw_reading_new_again (step->reading, NULL, NULL), &question, GW_HOLD_ALWAYS);
}
