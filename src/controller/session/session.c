/* A session's life, its title, and what it tells the window. */
#include "controller/jobs/generate-job.h"
#include "controller/session/session-private.h"
#include "exercises/catalogue.h"

G_DEFINE_FINAL_TYPE (GwSession, gw_session, G_TYPE_OBJECT)

const GwDocument *
gw_session_get_document (GwSession *self)
{
  return gw_editor_get_step (self->editor)->document;
}

static gboolean
is_titled_by_exercise (GwSession *self)
{
  const GwExercise *exercise = gw_document_get_exercise (gw_session_get_document (self));

  return exercise != NULL && self->title != NULL &&
         g_str_has_prefix (self->title, gw_bilingual_get (exercise->title));
}

const char *
gw_session_get_title (GwSession *self)
{
  /* An example's title does not fit what was pasted over it. */
  gboolean is_outdated = self->kind == GW_SESSION_EXAMPLE && self->origin == NULL &&
                         gw_editor_get_step (self->editor)->follows_a_load &&
                         !is_titled_by_exercise (self);

  return self->title != NULL && !is_outdated ? self->title : _ ("Untitled");
}

void
gw_session_set_title (GwSession *self, const char *title)
{
  g_free (self->title);
  self->title = g_strdup (title);
  gw_session_announce (self);
}

gboolean
gw_session_is_disposable (GwSession *self)
{
  return (self->kind == GW_SESSION_BLANK || self->kind == GW_SESSION_EXAMPLE) &&
         self->origin == NULL && !gw_session_has_code (self) &&
         !gw_editor_can_travel (self->editor, -1) && !gw_editor_can_travel (self->editor, 1);
}

void
gw_session_keep_work (GwSession *self)
{
  gboolean is_modified = gw_session_is_modified (self);

  if (self->is_closed || !(is_modified || gw_my_code_is_unsaved (self->code))) {
    gw_autosave_set (self->autosave, NULL);
    return;
  }

  const GwUndoStep *step = gw_editor_get_step (self->editor);
  g_autofree char *uri = self->file != NULL ? g_file_get_uri (self->file) : NULL;
  GwWork work = { step->document,     (char *) gw_session_get_title (self), step->typed, uri,
                  self->watch->known, gw_my_code_keep (self->code),         !is_modified };

  gw_autosave_set (self->autosave, &work);
}

void
gw_session_announce (GwSession *self)
{
  gw_session_keep_work (self);
  g_signal_emit_by_name (self, "changed");
  gw_session_update_view (self);
}

void
gw_session_run (GwSession *self, const char *title, const GwJobKind *kind, gpointer data,
                GwJobDone done)
{
  g_signal_emit_by_name (self, "job-started", title, gw_job_start (kind, data, done, self));
}

void
gw_session_tell (GwSession *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit_by_name (self, "told", text);
}

void
gw_session_fail (GwSession *self, const GError *error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *title = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit_by_name (self, "failed", title, error);
}

static void
on_arranged (GwJob *job, const GwGenerateJob *layout, const GError *error, GwSession *self)
{
  const GwUndoStep *step = gw_editor_get_step (self->editor);
  const GwNetwork *now = step->document->network;

  if (self->is_closed || gw_job_is_cancelled (job))
    return;
  if (error != NULL) {
    gw_session_fail (
      self, error,
      gw_reword (gw_editor_get_shown (self->editor), _ ("Could not lay out the network")));
  } else if (now == NULL || now->names.offsets != layout->document->network->names.offsets) {
    gw_session_tell (self,
                     gw_reword (gw_editor_get_shown (self->editor),
                                _ ("The towers changed meanwhile, so the layout was dropped")));
  } else {
    g_autoptr (GwDocument) arranged = gw_document_with_network (
      step->document, gw_network_with_positions (now, layout->result->network->positions));

    gw_editor_replace (self->editor, (GwUndoStep){ arranged, step->reading, step->case_index });
  }
}

void
gw_session_arrange (GwSession *self, const char *layout)
{
  gw_session_run (
    self, _ ("Laying out…"), &gw_generate_job,
    GW_NEW (GwGenerateJob, gw_document_ref (gw_session_get_document (self)), g_strdup (layout)),
    (GwJobDone) on_arranged);
}

static void
on_edit_dropped (GwSession *self)
{
  gw_session_tell (self, _ ("The document changed meanwhile, so the last edit was dropped"));
}

static void
on_autosave_failed (GwSession *self, const GError *error)
{
  gw_session_fail (self, error, _ ("Could not keep a copy of unsaved work"));
}

/* Takes over @autosave. That and @code may be NULL. The parts hear of an edit in the order in
 * which they are made here, so that each finds those before it up to date. */
static GwSession *
session_new (GwUndoStep first, GwSessionKind kind, const char *title, GwAutosave *autosave,
             GwMyCode *code)
{
  GwSession *self = g_object_new (GW_TYPE_SESSION, NULL);
  g_autoptr (GwMyCode) blank = code == NULL ? gw_my_code_new () : NULL;

  self->kind = kind;
  self->title = g_strdup (title);
  self->editor = gw_editor_new (first);
  self->tool = gw_tool_new (self->editor, &self->camera);
  self->tool->replay = self->replay = gw_replay_new (self->editor);
  self->autosave = autosave != NULL ? autosave : g_object_new (GW_TYPE_AUTOSAVE, NULL);
  if (kind != GW_SESSION_RESTORED)
    self->saved = gw_document_ref (first.document);
  self->watch = g_object_new (GW_TYPE_FILE_WATCH, NULL);
  gw_session_set_up_view (self);
  gw_session_set_up_code (self, code != NULL ? code : blank);
  gw_connect (self->editor, "changed", gw_session_announce, self);
  gw_connect (self->editor, "edit-dropped", on_edit_dropped, self);
  gw_connect (self->watch, "checked", gw_session_on_file_checked, self);
  gw_connect (self->autosave, "failed", on_autosave_failed, self);
  return self;
}

GwSession *
gw_session_new (const GwDocument *document, GwSessionKind kind, const char *title)
{
  return session_new ((GwUndoStep){ (GwDocument *) document }, kind, title, NULL, NULL);
}

GwSession *
gw_session_new_counterexample (const GwDocument *document, GwMyCode *code)
{
  GwSession *self = session_new ((GwUndoStep){ (GwDocument *) document }, GW_SESSION_COUNTEREXAMPLE,
                                 _ ("Counterexample"), NULL, code);

  gw_session_keep_work (self);
  return self;
}

GwSession *
gw_session_new_for_file (const GwReading *reading)
{
  GwSession *self =
    session_new (gw_undo_step_for_case (reading, 0), GW_SESSION_FILE, reading->name, NULL, NULL);

  if (!(reading->input->format->holds & GW_HOLDS_RULES))
    self->chooser = GW_CHOOSER_INPUT;
  gw_session_set_origin (self, reading->file, reading->input->format, reading->fingerprint);
  return self;
}

GwSession *
gw_session_new_restored (const GwRestored *restored)
{
  const GwWork *work = &restored->work;
  GwSession *self = session_new ((GwUndoStep){ work->document }, GW_SESSION_RESTORED, work->title,
                                 g_object_ref (restored->autosave), restored->code);
  g_autoptr (GFile) file = work->uri != NULL ? g_file_new_for_uri (work->uri) : NULL;

  if (work->is_only_code)
    gw_document_set (&self->saved, work->document);
  if (file != NULL)
    gw_session_set_origin (self, file, &gw_format_gridwalk,
                           work->fingerprint != NULL ? work->fingerprint : GW_FINGERPRINT_UNKNOWN);
  if (work->typed != NULL)
    gw_editor_keep_typed (self->editor, work->typed);
  gw_session_keep_work (self);
  return self;
}

static void
gw_session_finalize (GObject *object)
{
  GwSession *self = GW_SESSION (object);

  gw_editor_stop_solving (self->editor);
  gw_runner_cancel (self->runner);
  if (!self->is_closed)
    gw_my_code_let_go (self->code);
  g_object_unref (self->runner);
  g_object_unref (self->code);
  gw_tool_free (self->tool);
  g_object_unref (self->replay);
  g_object_unref (self->editor);
  g_object_unref (self->watch);
  g_object_unref (self->autosave);
  g_clear_object (&self->origin);
  gw_document_set (&self->saved, NULL);
  gw_document_set (&self->viewed, NULL);
  g_free (self->typed_at_save);
  g_free (self->title);
  G_OBJECT_CLASS (gw_session_parent_class)->finalize (object);
}

static void
gw_session_class_init (GwSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_session_finalize;
  gw_add_signal (klass, "changed", 0);
  gw_add_signal (klass, "view-changed", 0);
  gw_add_signal (klass, "job-started", 2, G_TYPE_STRING, G_TYPE_POINTER);
  gw_add_signal (klass, "told", 1, G_TYPE_STRING);
  gw_add_signal (klass, "failed", 2, G_TYPE_STRING, G_TYPE_POINTER);
  gw_add_signal (klass, "refused", 1, G_TYPE_POINTER);
  gw_add_signal (klass, "asked", 1, G_TYPE_UINT);
  gw_add_signal (klass, "saved", 1, G_TYPE_FILE);
  gw_add_signal (klass, "close-decided", 1, G_TYPE_BOOLEAN);
  gw_add_signal (klass, "spawned", 1, GW_TYPE_SESSION);
}

static void
gw_session_init (GwSession *self)
{
}
