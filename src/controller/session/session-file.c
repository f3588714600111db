/* A session and its file: saving and closing, without losing anyone's work. */
#include "base/files.h"
#include "controller/session/session-private.h"

gboolean
gw_session_is_modified (GwSession *self)
{
  const GwUndoStep *step = gw_editor_get_step (self->editor);

  if (self->saved == NULL || gw_file_watch_get_state (self->watch) == GW_FILE_REMOVED)
    return TRUE;
  if (step->typed != NULL && g_strcmp0 (step->typed, self->typed_at_save) != 0)
    return TRUE;
  /* Asking another question of an example, or of another tool's file, is no work to lose. */
  if (self->file == NULL && step->document->network != NULL)
    return step->document->network != self->saved->network;
  return step->document != self->saved;
}

/* Save never writes over another tool's file, which it would replace with something poorer. */
void
gw_session_set_origin (GwSession *self, GFile *file, const GwFormat *format,
                       const char *fingerprint)
{
  g_set_object (&self->origin, file);
  self->file = format == &gw_format_gridwalk ? self->origin : NULL;
  gw_file_watch_follow (self->watch, file, fingerprint);
}

void
gw_session_keep_version (GwSession *self)
{
  gw_file_watch_accept (self->watch);
  gw_document_set (&self->saved, NULL);
  gw_session_announce (self);
}

/* Closing */

static void
decide_closing (GwSession *self, gboolean closes)
{
  if (!self->is_closing)
    return;
  self->is_closing = self->awaits_check = FALSE;
  self->is_closed = closes;
  if (closes) {
    gw_editor_stop_solving (self->editor);
    gw_file_watch_follow (self->watch, NULL, NULL);
    gw_autosave_set (self->autosave, NULL);
    gw_runner_cancel (self->runner);
    gw_my_code_let_go (self->code);
    if (self->discards_code)
      gw_my_code_set_given_up (self->code, TRUE);
  }
  self->discards_code = self->closes_with_others = FALSE;
  g_signal_emit_by_name (self, "close-decided", closes);
}

void
gw_session_discard (GwSession *self)
{
  decide_closing (self, TRUE);
}

void
gw_session_cancel (GwSession *self)
{
  decide_closing (self, FALSE);
}

static gboolean
would_lose_code (GwSession *self)
{
  return gw_my_code_is_unsaved (self->code) && !self->discards_code &&
         (self->code->n_holders == 1 || self->closes_with_others);
}

void
gw_session_continue_closing (GwSession *self)
{
  if (!self->is_closing || self->is_saving || self->is_saving_code || self->awaits_check)
    return;
  if (would_lose_code (self))
    g_signal_emit_by_name (self, "asked", GW_ASK_SAVE_CODE);
  else if (gw_session_is_modified (self))
    g_signal_emit_by_name (self, "asked", GW_ASK_SAVE_CHANGES);
  else
    decide_closing (self, TRUE);
}

void
gw_session_request_close (GwSession *self)
{
  if (self->is_closing || self->is_closed)
    return;
  self->is_closing = TRUE;
  self->awaits_check = self->origin != NULL && !gw_session_is_modified (self);
  if (self->awaits_check)
    gw_file_watch_check (self->watch);
  gw_session_continue_closing (self);
}

void
gw_session_request_quit (GwSession *self)
{
  self->closes_with_others = TRUE;
  gw_session_request_close (self);
}

void
gw_session_on_file_checked (GwSession *self)
{
  gw_session_announce (self);
  if (self->awaits_check) {
    self->awaits_check = FALSE;
    gw_session_continue_closing (self);
  }
}

/* Saving */

static void
record_save (GwSession *self, const GwSaveJob *save, const char *name)
{
  g_signal_emit_by_name (self, "saved", save->file);
  if (save->format != &gw_format_gridwalk) {
    g_autofree char *losses = gw_save_job_dup_losses (save);
    g_autofree char *done = g_strdup_printf (_ ("Saved a copy as “%s”"), name);

    gw_session_tell (self, "%s%s", done, losses);
    return;
  }
  /* By now the document may be some steps further. */
  gw_document_set (&self->saved, save->document);
  g_free (self->typed_at_save);
  self->typed_at_save = g_strdup (gw_editor_get_step (self->editor)->typed);
  gw_session_set_origin (self, save->file, save->format, save->fingerprint);
  gw_session_set_title (self, name);
}

static void start_saving (GwSession *self, GwSaveJob *save);

static void
on_saved (GwJob *job, const GwSaveJob *save, const GError *error, GwSession *self)
{
  g_autofree char *name = gw_file_dup_name (save->file);
  gboolean has_conflict = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);

  self->is_saving = FALSE;
  if (error == NULL)
    record_save (self, save, name);
  if (self->next_save != NULL)
    start_saving (self, g_steal_pointer (&self->next_save));

  /* A save that follows will find the conflict again, and one question is enough. */
  if (error == NULL || (has_conflict && self->is_saving)) {
    gw_session_continue_closing (self);
  } else if (has_conflict) {
    self->awaits_check = FALSE;
    g_signal_emit_by_name (self, "asked", GW_ASK_OVERWRITE);
  } else {
    gw_session_fail (self, error, _ ("Could not save “%s”"), name);
    gw_session_cancel (self);
  }
}

/* One at a time, so that an older version can never land last. */
static void
start_saving (GwSession *self, GwSaveJob *save)
{
  if (self->is_saving) {
    g_clear_pointer (&self->next_save, gw_save_job.free_data);
    self->next_save = save;
    return;
  }
  /* Only now, since the save before it may have changed both. */
  if (save->spares_changes) {
    g_set_object (&save->file, self->origin);
    save->expected = g_strdup (self->watch->known);
  }
  self->is_saving = TRUE;
  gw_session_run (self, _ ("Saving…"), &gw_save_job, save, (GwJobDone) on_saved);
}

static void
save_to_own_file (GwSession *self, gboolean spares_changes)
{
  if (self->file == NULL) {
    gw_session_ask_name (self);
    return;
  }

  GwSaveJob *save =
    gw_save_job_new (gw_session_get_document (self), self->file, &gw_format_gridwalk);
  save->spares_changes = spares_changes;
  start_saving (self, save);
}

void
gw_session_save (GwSession *self)
{
  save_to_own_file (self, TRUE);
}

void
gw_session_overwrite (GwSession *self)
{
  save_to_own_file (self, FALSE);
}

void
gw_session_ask_name (GwSession *self)
{
  g_signal_emit_by_name (self, "asked", GW_ASK_FILE_NAME);
}

void
gw_session_save_as (GwSession *self, GFile *file)
{
  g_autofree char *name = gw_file_dup_name (file);

  start_saving (
    self, gw_save_job_new (gw_session_get_document (self), file, gw_format_find_writer (name)));
}
