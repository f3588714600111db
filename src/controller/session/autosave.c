#include "controller/session/autosave.h"

#include <glib/gstdio.h>

#include "base/files.h"
#include "base/lock.h"
#include "controller/jobs/open-job.h"

#define DELAY_MS 1500
#define GROUP "Draft" /* as in released files, which also lie in "drafts" */

/* What the first two files hold. Zeroed, there are none. */
typedef struct {
  GwDocument *document;
  char *details;
} Content;

struct _GwAutosave {
  GObject parent_instance;
  Content wanted;
  guint timer;
  gboolean busy, has_failed;

  /* While busy, these belong to the worker. */
  Content stored;
  gboolean has_document; /* it is in its file already, so typing code need not write it again */
  char *stem;            /* the files' path without an extension; NULL while there are none */
  GwLock *lock;
};

G_DEFINE_FINAL_TYPE (GwAutosave, gw_autosave, G_TYPE_OBJECT)

static void
content_set (Content *content, const GwDocument *document, const char *details)
{
  gw_document_set (&content->document, document);
  g_free (content->details);
  content->details = g_strdup (details);
}

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "gridwalk", "drafts", NULL);
}

static GFile *
dup_file (const GwAutosave *self, const char *extension)
{
  g_autofree char *path = g_strconcat (self->stem, extension, NULL);

  return g_file_new_for_path (path);
}

static gboolean
take_lock (GwAutosave *self)
{
  g_autofree char *path = g_strconcat (self->stem, ".lock", NULL);

  self->lock = gw_lock_take (path);
  return self->lock != NULL;
}

static void
delete_file (const GwAutosave *self, const char *extension)
{
  g_autoptr (GFile) file = dup_file (self, extension);

  g_file_delete (file, NULL, NULL);
}

/* The lock goes last and its name is never used again, so whoever gets it next finds no work. */
static gboolean
remove_files (GwAutosave *self, GwProgress *progress, GError **error)
{
  delete_file (self, ".gridwalk");
  delete_file (self, ".ini");
  delete_file (self, ".lock");
  g_clear_pointer (&self->lock, gw_lock_release);
  g_clear_pointer (&self->stem, g_free);
  return TRUE;
}

static gboolean
write_files (GwAutosave *self, GwProgress *progress, GError **error)
{
  g_autofree char *folder = dup_folder (), *name = g_uuid_string_random ();

  g_mkdir_with_parents (folder, 0700);
  if (self->stem == NULL) {
    self->stem = g_build_filename (folder, name, NULL);
    take_lock (self);
  }

  g_autoptr (GFile) file = dup_file (self, ".gridwalk"), details_file = dup_file (self, ".ini");
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes =
    self->has_document ? NULL
                       : gw_format_write (&gw_format_gridwalk, self->stored.document, losses, NULL);
  g_autoptr (GBytes) details = g_bytes_new (self->stored.details, strlen (self->stored.details));

  /* In this order, a crash between the two never pairs an old document with a new fingerprint. */
  self->has_document = self->has_document || gw_file_store (file, bytes, error);
  return self->has_document && gw_file_store (details_file, details, error);
}

static void catch_up (GwAutosave *self);

static void
on_stored (GwJob *job, gpointer data, const GError *error, GwAutosave *self)
{
  self->busy = FALSE;
  if (error != NULL && !self->has_failed)
    g_signal_emit_by_name (self, "failed", error);
  self->has_failed = error != NULL;
  catch_up (self);
}

static void
start_storing (gpointer data)
{
  static const GwJobKind writing = { (GwJobWork) write_files },
                         removing = { (GwJobWork) remove_files };
  GwAutosave *self = data;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->has_document = self->has_document && self->stored.document == self->wanted.document;
  content_set (&self->stored, self->wanted.document, self->wanted.details);
  self->busy = TRUE;
  gw_job_start (self->stored.document != NULL ? &writing : &removing, self, (GwJobDone) on_stored,
                self);
}

/* The timer is not restarted by further edits, or steady drawing would never be stored. */
static void
catch_up (GwAutosave *self)
{
  if (self->busy)
    return;
  if (self->wanted.document == self->stored.document &&
      g_strcmp0 (self->wanted.details, self->stored.details) == 0)
    g_clear_handle_id (&self->timer, g_source_remove);
  else if (self->wanted.document == NULL)
    start_storing (self);
  else if (self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, start_storing, self);
}

static const struct {
  const char *key;
  gsize offset;
} DETAILS[] = {
  { "Title", offsetof (GwWork, title) },
  { "File", offsetof (GwWork, uri) },
  { "Fingerprint", offsetof (GwWork, fingerprint) },
  { "Typed", offsetof (GwWork, typed) },
  { "Code", offsetof (GwWork, code.text) },
  { "CodeLanguage", offsetof (GwWork, code.choice) },
  { "CodeFile", offsetof (GwWork, code.uri) },
  { "CodeFingerprint", offsetof (GwWork, code.fingerprint) },
  { "CodeInFile", offsetof (GwWork, code.filed) },
};

void
gw_autosave_set (GwAutosave *self, const GwWork *work)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  for (guint i = 0; work != NULL && i < G_N_ELEMENTS (DETAILS); i++) {
    const char *value = G_STRUCT_MEMBER (const char *, work, DETAILS[i].offset);

    if (value != NULL)
      g_key_file_set_string (keys, GROUP, DETAILS[i].key, value);
  }

  if (work != NULL && work->is_only_code)
    g_key_file_set_boolean (keys, GROUP, "OnlyCode", TRUE);

  g_autofree char *details = work != NULL ? g_key_file_to_data (keys, NULL, NULL) : NULL;
  content_set (&self->wanted, work != NULL ? work->document : NULL, details);
  catch_up (self);
}

/* Keeps a damaged file under a name that the next start passes over, and says where. */
static void
set_aside (GwRestoreJob *job, GFile *file)
{
  g_autofree char *path = g_strconcat (g_file_peek_path (file), ".unreadable", NULL);
  g_autoptr (GFile) aside = g_file_new_for_path (path);
  gboolean moved = g_file_move (file, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL);
  g_autofree char *shown = g_file_get_parse_name (moved ? aside : file);

  if (job->damage->len > 0)
    g_string_append_c (job->damage, '\n');
  g_string_append_printf (job->damage, _ ("This copy is damaged, and has been kept: %s"), shown);
}

/* Without its details the document is still worth having. */
static void
read_details (GwRestoreJob *job, const GwAutosave *autosave, GwWork *work)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GFile) file = dup_file (autosave, ".ini");

  g_key_file_load_from_file (keys, g_file_peek_path (file), G_KEY_FILE_NONE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (DETAILS); i++)
    G_STRUCT_MEMBER (char *, work, DETAILS[i].offset) =
      g_key_file_get_string (keys, GROUP, DETAILS[i].key, NULL);
  work->is_only_code = g_key_file_get_boolean (keys, GROUP, "OnlyCode", NULL);
  if (work->title == NULL && g_file_query_exists (file, NULL))
    set_aside (job, file);
}

static void
restore_one (GwRestoreJob *job, const char *path, GwProgress *progress)
{
  g_autoptr (GwAutosave) autosave = g_object_new (GW_TYPE_AUTOSAVE, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GwReading) reading = gw_reading_new_for_file (file);

  autosave->stem = gw_name_dup_stem (path);
  if (!take_lock (autosave))
    return;
  if (gw_open_job.work (reading, progress, NULL) && reading->input->format == &gw_format_gridwalk) {
    GwRestored restored = { { gw_document_ref (gw_input_get_case (reading->input, 0)->document) },
                            g_object_ref (autosave) };

    content_set (&autosave->stored, restored.work.document, NULL);
    read_details (job, autosave, &restored.work);
    g_array_append_val (job->restored, restored);
  } else if (!g_cancellable_is_cancelled (progress->cancellable)) {
    /* Its owner may have removed it since the folder was listed. */
    if (g_file_query_exists (file, NULL))
      set_aside (job, file);
    delete_file (autosave, ".lock");
  }
}

static gboolean
restore_all (GwRestoreJob *job, GwProgress *progress, GError **error)
{
  g_autofree char *folder = dup_folder ();
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (gw_name_has_extension (name, "gridwalk"))
      restore_one (job, path, progress);
  }
  return TRUE;
}

static void
restored_clear (gpointer data)
{
  GwRestored *restored = data;

  gw_document_unref (restored->work.document);
  for (guint i = 0; i < G_N_ELEMENTS (DETAILS); i++)
    g_free (G_STRUCT_MEMBER (char *, &restored->work, DETAILS[i].offset));
  g_object_unref (restored->autosave);
  g_clear_object (&restored->code);
}

GwRestoreJob *
gw_restore_job_new (void)
{
  GArray *restored = g_array_new (FALSE, FALSE, sizeof (GwRestored));

  g_array_set_clear_func (restored, restored_clear);
  return GW_NEW (GwRestoreJob, restored, g_string_new (NULL));
}

static void
restore_job_free (GwRestoreJob *job)
{
  g_array_unref (job->restored);
  g_string_free (job->damage, TRUE);
  g_free (job);
}

const GwJobKind gw_restore_job = { (GwJobWork) restore_all, (GDestroyNotify) restore_job_free };

void
gw_restore_job_make_codes (GwRestoreJob *job)
{
  GwRestored *all = (GwRestored *) job->restored->data;

  for (guint i = 0; i < job->restored->len; i++) {
    const GwKeptCode *kept = &all[i].work.code;

    for (guint j = 0; j < i && kept->text != NULL && all[i].code == NULL; j++)
      if (g_strcmp0 (kept->text, all[j].work.code.text) == 0 &&
          g_strcmp0 (kept->uri, all[j].work.code.uri) == 0)
        all[i].code = g_object_ref (all[j].code);
    if (all[i].code == NULL)
      all[i].code = gw_my_code_new_restored (kept);
  }
}

static void
gw_autosave_finalize (GObject *object)
{
  GwAutosave *self = GW_AUTOSAVE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  content_set (&self->wanted, NULL, NULL);
  content_set (&self->stored, NULL, NULL);
  g_clear_pointer (&self->lock, gw_lock_release);
  g_free (self->stem);
  G_OBJECT_CLASS (gw_autosave_parent_class)->finalize (object);
}

static void
gw_autosave_class_init (GwAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_autosave_finalize;
  gw_add_signal (klass, "failed", 1, G_TYPE_POINTER);
}

static void
gw_autosave_init (GwAutosave *self)
{
}
