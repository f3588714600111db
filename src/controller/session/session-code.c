/* A session and the learner's code: running it, its counterexamples, and saving it. */
#include "base/files.h"
#include "controller/session/session-private.h"

gboolean
gw_session_has_code (GwSession *self)
{
  return !gw_my_code_is_blank (self->code) || self->code->file != NULL;
}

void
gw_session_run_code (GwSession *self, GwTask task)
{
  gw_tool_abandon (self->tool);
  gw_runner_start (self->runner, task, gw_session_dup_examples (self));
}

/* It goes to a new session, unless this one holds nothing but an earlier counterexample. */
static void
on_refuted (GwSession *self, GwCheckJob *job)
{
  if (self->kind == GW_SESSION_COUNTEREXAMPLE && self->origin == NULL &&
      !gw_session_is_modified (self)) {
    gw_document_set (&self->saved, job->counterexample);
    gw_editor_replace (self->editor, (GwUndoStep){ job->counterexample });
    gw_runner_show_counterexample (self->runner, job, self->runner->spelling);
    return;
  }

  g_autoptr (GwSession) spawned = gw_session_new_counterexample (job->counterexample, self->code);

  gw_runner_show_counterexample (spawned->runner, job, self->runner->spelling);
  g_signal_emit_by_name (self, "spawned", spawned);
}

static void
on_refused (GwSession *self, GFile *file, const GError *error)
{
  g_autofree char *name = gw_file_dup_name (file);

  gw_session_fail (self, error, _ ("Could not open “%s”"), name);
}

void
gw_session_set_up_code (GwSession *self, GwMyCode *code)
{
  self->code = gw_my_code_hold (code);
  self->runner = gw_runner_new (code, self->replay);
  gw_connect (code, "changed", gw_session_keep_work, self);
  gw_connect (code, "refused", on_refused, self);
  gw_connect (self->runner, "refuted", on_refuted, self);
}

static void
on_saved (GwJob *job, const GwSourceJob *save, const GError *error, GwSession *self)
{
  g_autofree char *name = gw_file_dup_name (save->file);

  self->is_saving_code = FALSE;
  if (error == NULL) {
    gw_my_code_record_save (self->code, save);
    gw_session_continue_closing (self);
  } else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    g_signal_emit_by_name (self, "asked", GW_ASK_OVERWRITE_CODE);
  } else {
    gw_session_fail (self, error, _ ("Could not save “%s”"), name);
    gw_session_cancel (self);
  }
}

/* One at a time, so that an older version can never land last. */
static void
save (GwSession *self, GFile *file, gboolean spares_changes)
{
  if (file == NULL) {
    gw_session_ask_code_name (self);
  } else if (!self->is_saving_code) {
    self->is_saving_code = TRUE;
    gw_session_run (self, _ ("Saving…"), &gw_write_source_job,
                    gw_my_code_prepare_save (self->code, file, spares_changes),
                    (GwJobDone) on_saved);
  }
}

void
gw_session_save_code (GwSession *self)
{
  save (self, self->code->file, TRUE);
}

void
gw_session_save_code_as (GwSession *self, GFile *file)
{
  save (self, file, FALSE);
}

void
gw_session_ask_code_name (GwSession *self)
{
  g_signal_emit_by_name (self, "asked", GW_ASK_CODE_NAME);
}

void
gw_session_discard_code (GwSession *self)
{
  self->discards_code = self->is_closing;
  gw_session_continue_closing (self);
}
