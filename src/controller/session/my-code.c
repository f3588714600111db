#include "controller/session/my-code.h"

#include "base/files.h"

G_DEFINE_FINAL_TYPE (GwMyCode, gw_my_code, G_TYPE_OBJECT)

static void
set_string (char **slot, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*slot);
  *slot = copy;
}

static const GwLanguage *
find_language (GwMyCode *self)
{
  if (g_strcmp0 (self->choice, GW_LANGUAGE_COMMAND) == 0)
    return NULL;

  g_autofree char *name = self->choice != NULL ? g_strconcat (".", self->choice, NULL)
                          : self->file != NULL ? gw_file_dup_name (self->file)
                                               : NULL;
  const GwLanguage *named = name != NULL ? gw_language_guess (name, "") : NULL;

  return named != NULL ? named : gw_language_guess (NULL, self->text);
}

static void
announce (GwMyCode *self)
{
  self->language = find_language (self);
  g_signal_emit_by_name (self, "changed");
}

void
gw_my_code_set_text (GwMyCode *self, const char *text)
{
  if (g_str_equal (self->text, text))
    return;
  set_string (&self->text, text);
  self->is_given_up = FALSE;
  announce (self);
}

void
gw_my_code_choose_language (GwMyCode *self, const char *choice)
{
  set_string (&self->choice, choice);
  announce (self);
}

void
gw_my_code_set_options (GwMyCode *self, GwCheckOptions options)
{
  g_set_object (&self->options.against, options.against);
  self->options = options;
  announce (self);
}

gboolean
gw_my_code_is_blank (GwMyCode *self)
{
  return self->text[strspn (self->text, " \t\r\n")] == '\0';
}

static gboolean
is_edited (GwMyCode *self)
{
  return g_strcmp0 (self->text, self->filed) != 0;
}

gboolean
gw_my_code_is_unsaved (GwMyCode *self)
{
  /* A command's one line only names the program, which is in a file of its own. */
  gboolean is_command = self->language == NULL && strchr (self->text, '\n') == NULL;

  return !self->is_given_up && !gw_my_code_is_blank (self) && !is_command &&
         (is_edited (self) || self->state == GW_CODE_ORPHANED);
}

char *
gw_my_code_dup_name (GwMyCode *self)
{
  if (self->file != NULL)
    return gw_file_dup_name (self->file);
  return self->language != NULL ? gw_language_name_file (self->language, self->text)
                                : g_strdup ("command.txt");
}

/* Records that @file holds @text. */
static void
follow (GwMyCode *self, GFile *file, const char *text, const char *fingerprint)
{
  g_clear_pointer (&self->reading, gw_job_cancel);
  g_set_object (&self->file, file);
  g_free (self->uri);
  self->uri = file != NULL ? g_file_get_uri (file) : NULL;
  set_string (&self->filed, text);
  self->state = GW_CODE_IN_STEP;
  self->prefers_file = self->prefers_text = FALSE;
  gw_file_watch_follow (self->watch, file, fingerprint);
}

/* Whoever waits for a reading that was dropped must not wait for ever. */
static void
announce_file (GwMyCode *self)
{
  announce (self);
  g_signal_emit_by_name (self, "synced");
}

static void
on_opened (GwJob *job, const GwSourceJob *read, const GError *error, GwMyCode *self)
{
  if (job != self->opening)
    return;
  self->opening = NULL;
  if (error != NULL) {
    g_signal_emit_by_name (self, "refused", read->file, error);
    return;
  }
  set_string (&self->text, read->text);
  g_clear_pointer (&self->choice, g_free);
  follow (self, read->file, read->text, read->fingerprint);
  announce_file (self);
}

static GwJob *
start_reading (GwMyCode *self, GFile *file, GwJobDone done)
{
  return gw_job_start (&gw_read_source_job, GW_NEW (GwSourceJob, g_object_ref (file)), done, self);
}

void
gw_my_code_open (GwMyCode *self, GFile *file)
{
  gw_job_cancel (self->opening);
  self->opening = start_reading (self, file, (GwJobDone) on_opened);
}

void
gw_my_code_leave_file (GwMyCode *self)
{
  follow (self, NULL, NULL, NULL);
  announce_file (self);
}

static void
on_read (GwJob *job, const GwSourceJob *read, const GError *error, GwMyCode *self)
{
  if (job != self->reading)
    return;
  self->reading = NULL;
  if (error != NULL) {
    self->state = GW_CODE_ORPHANED;
    self->prefers_file = self->prefers_text = FALSE;
  } else if (self->prefers_file || (!is_edited (self) && !self->prefers_text)) {
    set_string (&self->text, read->text);
    follow (self, read->file, read->text, read->fingerprint);
  } else if (self->prefers_text || g_str_equal (read->text, self->text) ||
             g_strcmp0 (read->text, self->filed) == 0) {
    follow (self, read->file, read->text, read->fingerprint);
  } else {
    self->state = GW_CODE_CONFLICT;
  }
  announce_file (self);
}

gboolean
gw_my_code_sync (GwMyCode *self)
{
  if (self->file == NULL)
    return FALSE;
  gw_job_cancel (self->reading);
  self->reading = start_reading (self, self->file, (GwJobDone) on_read);
  return TRUE;
}

static void
on_file_checked (GwMyCode *self)
{
  if (self->state != GW_CODE_IN_STEP || g_strcmp0 (self->watch->known, self->watch->seen) != 0)
    gw_my_code_sync (self);
}

void
gw_my_code_settle (GwMyCode *self, gboolean takes_file)
{
  if (!gw_my_code_sync (self))
    return;
  self->prefers_file = takes_file;
  self->prefers_text = !takes_file;
}

GwSourceJob *
gw_my_code_prepare_save (GwMyCode *self, GFile *file, gboolean spares_changes)
{
  return GW_NEW (GwSourceJob, g_object_ref (file), g_strdup (self->text),
                 .expected = spares_changes ? g_strdup (self->watch->known) : NULL);
}

void
gw_my_code_record_save (GwMyCode *self, const GwSourceJob *save)
{
  follow (self, save->file, save->text, save->fingerprint);
  announce_file (self);
}

GwMyCode *
gw_my_code_hold (GwMyCode *self)
{
  self->n_holders++;
  return g_object_ref (self);
}

void
gw_my_code_let_go (GwMyCode *self)
{
  if (--self->n_holders > 0)
    return;
  g_clear_pointer (&self->opening, gw_job_cancel);
  g_clear_pointer (&self->reading, gw_job_cancel);
  gw_file_watch_follow (self->watch, NULL, NULL);
}

void
gw_my_code_set_given_up (GwMyCode *self, gboolean given_up)
{
  if (self->is_given_up == given_up)
    return;
  self->is_given_up = given_up;
  announce (self);
}

GwKeptCode
gw_my_code_keep (GwMyCode *self)
{
  if (gw_my_code_is_blank (self))
    return (GwKeptCode){ 0 };
  return (GwKeptCode){ self->text, self->choice, self->uri, self->watch->known,
                       self->state != GW_CODE_ORPHANED ? self->filed : NULL };
}

GwMyCode *
gw_my_code_new (void)
{
  GwMyCode *self = g_object_new (GW_TYPE_MY_CODE, NULL);

  self->language = find_language (self);
  return self;
}

GwMyCode *
gw_my_code_new_restored (const GwKeptCode *kept)
{
  GwMyCode *self = gw_my_code_new ();
  g_autoptr (GFile) file = kept->uri != NULL ? g_file_new_for_uri (kept->uri) : NULL;

  if (kept->text == NULL)
    return self;
  set_string (&self->text, kept->text);
  set_string (&self->choice, kept->choice);
  if (file != NULL)
    follow (self, file, kept->filed,
            kept->fingerprint != NULL ? kept->fingerprint : GW_FINGERPRINT_UNKNOWN);
  announce (self);
  return self;
}

static void
gw_my_code_finalize (GObject *object)
{
  GwMyCode *self = GW_MY_CODE (object);

  follow (self, NULL, NULL, NULL);
  g_object_unref (self->watch);
  g_clear_object (&self->options.against);
  g_free (self->choice);
  g_free (self->text);
  G_OBJECT_CLASS (gw_my_code_parent_class)->finalize (object);
}

static void
gw_my_code_class_init (GwMyCodeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_my_code_finalize;
  gw_add_signal (klass, "changed", 0);
  gw_add_signal (klass, "synced", 0);
  gw_add_signal (klass, "refused", 2, G_TYPE_FILE, G_TYPE_POINTER);
}

static void
gw_my_code_init (GwMyCode *self)
{
  self->text = g_strdup ("");
  self->watch = g_object_new (GW_TYPE_FILE_WATCH, NULL);
  gw_connect (self->watch, "checked", on_file_checked, self);
}
