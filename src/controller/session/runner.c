#include "controller/session/runner.h"

#include "base/toolchain.h"
#include "judge/question.h"

#define LAST_STEP G_MAXUINT32

G_DEFINE_FINAL_TYPE (GwRunner, gw_runner, G_TYPE_OBJECT)

static void
announce (GwRunner *self)
{
  g_signal_emit_by_name (self, "changed");
}

gboolean
gw_runner_is_outdated (GwRunner *self)
{
  return g_strcmp0 (self->text, self->code->text) != 0 || self->language != self->code->language;
}

gboolean
gw_runner_is_on_show (GwRunner *self)
{
  return self->watch != NULL && self->replay->trace == self->watch->trace;
}

void
gw_runner_show_step (GwRunner *self, guint32 step)
{
  if (self->watch != NULL)
    gw_replay_show_run (self->replay, self->watch->trace, MAX (step, 1));
}

GwMarkedLines
gw_runner_mark_lines (GwRunner *self)
{
  GwMarkedLines lines = { 0 };

  if (self->outcome == NULL || gw_runner_is_outdated (self))
    return lines;
  lines.finding = self->outcome->line;
  lines.error = self->outcome->error_line;
  if (gw_runner_is_on_show (self)) {
    g_auto (GwStepText) told = gw_trace_tell (self->watch->trace, self->replay->step);
    lines.current = told.line;
  }
  return lines;
}

static void
set_fit (GwRunner *self, GwFitting fit)
{
  fit.table = g_strdup (fit.table);
  g_free ((char *) self->fit.table);
  self->fit = fit;
}

static void
stop (GwRunner *self)
{
  self->task = GW_TASK_NONE;
  g_clear_pointer (&self->examples, g_ptr_array_unref);
  g_clear_pointer (&self->job, gw_job_cancel);
  g_clear_pointer (&self->fitting, gw_job_cancel);
}

static void
forget (GwRunner *self)
{
  g_clear_pointer (&self->outcome, gw_outcome_free);
  g_clear_pointer (&self->watch, gw_watch_free);
  self->tells_check = FALSE;
  set_fit (self, (GwFitting){ 0 });
}

void
gw_runner_cancel (GwRunner *self)
{
  stop (self);
  announce (self);
}

static void
note_code (GwRunner *self)
{
  g_free (self->text);
  self->text = g_strdup (self->code->text);
  self->language = self->code->language;
}

/* Takes over @watch, which may be NULL for a counterexample. Without a finding, it goes to @step.
 */
static void
show_watch (GwRunner *self, GwWatch *watch, guint32 step)
{
  g_clear_pointer (&self->watch, gw_watch_free);
  g_clear_pointer (&self->outcome, gw_outcome_free);
  self->watch = watch;
  self->outcome = self->tells_check ? gw_outcome_new_for_check (self->check, watch)
                                    : gw_outcome_new_for_run (watch);
  gw_runner_show_step (self, self->outcome->step != 0 ? self->outcome->step : step);
}

void
gw_runner_show_counterexample (GwRunner *self, GwCheckJob *job, GwSpelling spelling)
{
  if (spelling != self->spelling)
    gw_exercise_respell (&self->exercise, spelling);
  self->spelling = spelling;
  stop (self);
  forget (self);
  note_code (self);
  g_clear_pointer (&self->check, gw_check_free);
  self->check = g_steal_pointer (&job->check);
  self->tells_check = TRUE;
  gw_document_set (&self->counterexample, job->counterexample);
  show_watch (self, g_steal_pointer (&job->watch), LAST_STEP);
  if (job->unwatched != NULL)
    gw_notes_add (self->outcome->notes, _ ("Its steps could not be recorded: %s"),
                  job->unwatched->message);
  announce (self);
}

static void
on_finished (GwJob *job, GwCheckJob *result, const GError *error, GwRunner *self)
{
  if (job != self->job)
    return;
  self->job = NULL;
  self->task = GW_TASK_NONE;
  if (error != NULL)
    self->outcome = gw_outcome_new_for_error (error);
  else if (result->counterexample != NULL)
    g_signal_emit_by_name (self, "refuted", result);
  else if (result->watch != NULL)
    show_watch (self, g_steal_pointer (&result->watch), LAST_STEP);
  else
    self->outcome = gw_outcome_new_for_check (result->check, NULL);
  announce (self);
}

static GwCheck *
describe_check (GwRunner *self, GError **error)
{
  g_autoptr (GwCheck) check = gw_check_new ();
  GwMyCode *code = self->code;
  gboolean has_board = self->document->maze != NULL || self->document->network->graph.n_towers > 0;

  if (gw_my_code_is_blank (code)) {
    gw_fail (error, GW_ERROR_USAGE, "%s",
             code->language != NULL ? _ ("Paste a program, or choose its file.")
                                    : _ ("Type the command that runs your program."));
    return NULL;
  }
  if (self->task == GW_TASK_RUN && !has_board) {
    gw_fail (error, GW_ERROR_USAGE, _ ("Draw or paste an input first."));
    return NULL;
  }
  check->exercise = self->exercise;
  check->max_size = code->options.max_size;
  check->seconds = code->options.seconds;
  check->sealed = code->options.sealed && gw_exercise_can_be_sealed (&self->exercise);
  g_set_object (&check->against, code->options.against);
  if (has_board)
    g_ptr_array_add (check->documents,
                     gw_document_ref (gw_editor_get_document (self->replay->editor)));
  g_ptr_array_extend_and_steal (check->documents, g_steal_pointer (&self->examples));
  check->program.source = g_strdup (code->text);
  check->program.language = code->language;
  if (code->language == NULL &&
      (check->program.command = gw_toolchain_split_command (code->text, error)) == NULL)
    return NULL;
  return g_steal_pointer (&check);
}

/* Goes on with the task that was asked for, if there is one. */
static void
start_job (GwRunner *self)
{
  g_autoptr (GError) error = NULL;

  if (self->task == GW_TASK_NONE || self->job != NULL)
    return;
  note_code (self);

  GwCheck *check = describe_check (self, &error);
  gboolean has_test =
    self->check != NULL && gw_document_asks_the_same (self->counterexample, self->document);

  if (check != NULL) {
    self->job = gw_job_start (self->task == GW_TASK_RUN ? &gw_run_job : &gw_check_job,
                              GW_NEW (GwCheckJob, check,
                                      has_test ? g_ptr_array_ref (self->check->fault.test) : NULL,
                                      self->replay->editor->nodes),
                              (GwJobDone) on_finished, self);
  } else {
    stop (self);
    self->outcome = gw_outcome_new_for_error (error);
  }
  announce (self);
}

void
gw_runner_start (GwRunner *self, GwTask task, GPtrArray *examples)
{
  if (self->refusal != NULL) {
    g_ptr_array_unref (examples);
    return;
  }
  stop (self);
  if (gw_runner_is_on_show (self))
    gw_replay_show_run (self->replay, NULL, 0);
  forget (self);
  self->task = task;
  self->examples = examples;
  /* The learner may have saved in their own editor a moment ago. */
  if (gw_my_code_sync (self->code))
    announce (self);
  else
    start_job (self);
}

static void
on_fitted (GwJob *job, gpointer data, const GError *error, GwRunner *self)
{
  if (job != self->fitting)
    return;
  self->fitting = NULL;
  show_watch (self, g_steal_pointer (&job->result),
              gw_runner_is_on_show (self) ? self->replay->step : LAST_STEP);
  announce (self);
}

void
gw_runner_refit (GwRunner *self, GwFitting fit)
{
  if (self->watch == NULL)
    return;
  set_fit (self, fit);
  fit.table = g_strdup (self->fit.table);
  gw_job_cancel (self->fitting);
  self->fitting =
    gw_job_start (&gw_fit_job, GW_NEW (GwFitJob, gw_recording_ref (self->watch->recording), fit),
                  (GwJobDone) on_fitted, self);
}

/* A fault stays on show while it is being mended, but a pass says nothing of another program. */
static void
on_code_changed (GwRunner *self)
{
  if (gw_runner_is_outdated (self) && self->job != NULL)
    stop (self);
  if (gw_runner_is_outdated (self) && self->outcome != NULL && self->watch == NULL &&
      (self->outcome->kind != GW_OUTCOME_FAILED ||
       self->text[strspn (self->text, " \t\r\n")] == '\0'))
    forget (self);
  announce (self);
}

/* An outcome is about one document. Moving its towers makes no other of it. */
static void
follow_editor (GwRunner *self)
{
  const GwDocument *document = gw_editor_get_document (self->replay->editor);
  const GwReading *reading = gw_editor_get_step (self->replay->editor)->reading;
  GwSpelling spelling = reading != NULL ? reading->spelling : self->spelling;
  g_autoptr (GError) error = NULL;

  if (self->document != NULL && gw_document_asks_the_same (self->document, document) &&
      spelling == self->spelling)
    return;
  self->spelling = spelling;
  gw_document_set (&self->document, document);
  g_clear_pointer (&self->refusal, g_free);
  if (!gw_exercise_for_document (document, &self->exercise, &error))
    self->refusal = g_strdup (error->message);
  else
    gw_exercise_respell (&self->exercise, spelling);
  stop (self);
  forget (self);
  announce (self);
}

GwRunner *
gw_runner_new (GwMyCode *code, GwReplay *replay)
{
  GwRunner *self = g_object_new (GW_TYPE_RUNNER, NULL);

  self->code = g_object_ref (code);
  self->replay = g_object_ref (replay);
  gw_connect (code, "changed", on_code_changed, self);
  gw_connect (code, "synced", start_job, self);
  gw_connect (replay->editor, "changed", follow_editor, self);
  follow_editor (self);
  return self;
}

static void
gw_runner_finalize (GObject *object)
{
  GwRunner *self = GW_RUNNER (object);

  stop (self);
  forget (self);
  g_clear_pointer (&self->check, gw_check_free);
  gw_document_set (&self->counterexample, NULL);
  gw_document_set (&self->document, NULL);
  g_free (self->refusal);
  g_free (self->text);
  g_object_unref (self->replay);
  g_object_unref (self->code);
  G_OBJECT_CLASS (gw_runner_parent_class)->finalize (object);
}

static void
gw_runner_class_init (GwRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_runner_finalize;
  gw_add_signal (klass, "changed", 0);
  gw_add_signal (klass, "refuted", 1, G_TYPE_POINTER);
}

static void
gw_runner_init (GwRunner *self)
{
}
