#include "controller/session/autosave.h"

#include <glib/gstdio.h>

#include "base/files.h"

#define DELAY_MS 1500
#define GROUP "Draft"

struct _GwAutosave {
  GObject parent_instance;

  GwEditor *editor; /* NULL once discarded */
  char *stem;       /* the path without its extension */
  GwDocument *stored;
  char *stored_typed;
  guint timer;
  gboolean busy, has_failed;
};

G_DEFINE_FINAL_TYPE (GwAutosave, gw_autosave, G_TYPE_OBJECT)

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "gridwalk", "drafts", NULL);
}

static GFile *
file_with (const char *stem, const char *extension)
{
  g_autofree char *path = g_strconcat (stem, extension, NULL);

  return g_file_new_for_path (path);
}

typedef struct {
  char *stem;
  GwDocument *document; /* NULL to remove the autosave */
  GBytes *details;
} Storing;

static gboolean
store (gpointer data, GwProgress *progress, GError **error)
{
  const Storing *storing = data;
  g_autoptr (GFile) file = file_with (storing->stem, ".gridwalk"),
                    details = file_with (storing->stem, ".ini");
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = dup_folder ();

  if (storing->document == NULL) {
    g_file_delete (file, NULL, NULL);
    g_file_delete (details, NULL, NULL);
    return TRUE;
  }

  g_autoptr (GBytes) bytes = gw_format_write (&gw_format_gridwalk, storing->document, losses, NULL);
  g_mkdir_with_parents (folder, 0700);
  return gw_file_store (details, storing->details, error) && gw_file_store (file, bytes, error);
}

static void
storing_free (gpointer data)
{
  Storing *storing = data;

  gw_document_set (&storing->document, NULL);
  g_clear_pointer (&storing->details, g_bytes_unref);
  g_free (storing->stem);
  g_free (storing);
}

static GBytes *
write_details (GwEditor *editor)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *uri =
    gw_editor_get_file (editor) != NULL ? g_file_get_uri (gw_editor_get_file (editor)) : NULL;
  gsize length;

  g_key_file_set_string (keys, GROUP, "Title", gw_editor_get_title (editor));
  if (uri != NULL)
    g_key_file_set_string (keys, GROUP, "File", uri);
  if (gw_editor_get_step (editor)->typed != NULL)
    g_key_file_set_string (keys, GROUP, "Typed", gw_editor_get_step (editor)->typed);

  char *text = g_key_file_to_data (keys, &length, NULL);
  return g_bytes_new_take (text, length);
}

static const GwDocument *
find_unsaved (GwAutosave *self)
{
  return self->editor != NULL && gw_editor_is_modified (self->editor)
           ? gw_editor_get_step (self->editor)->document
           : NULL;
}

static const char *
find_typed (GwAutosave *self)
{
  return find_unsaved (self) != NULL ? gw_editor_get_step (self->editor)->typed : NULL;
}

static void follow (GwAutosave *self);

static void
on_stored (GwJob *job, gpointer data, const GError *error, gpointer owner)
{
  GwAutosave *self = owner;

  self->busy = FALSE;
  if (error != NULL && !self->has_failed)
    g_signal_emit_by_name (self, "failed", error);
  self->has_failed = error != NULL;
  follow (self);
  if (g_application_get_default () != NULL)
    g_application_release (g_application_get_default ());
}

static gboolean
start_storing (gpointer data)
{
  static const GwJobKind kind = { store, storing_free };
  GwAutosave *self = data;
  Storing storing = { g_strdup (self->stem), NULL,
                      self->editor != NULL ? write_details (self->editor) : NULL };

  gw_document_set (&self->stored, find_unsaved (self));
  gw_document_set (&storing.document, self->stored);
  g_free (self->stored_typed);
  self->stored_typed = g_strdup (find_typed (self));
  self->timer = 0;
  self->busy = TRUE;
  gw_job_start (&kind, g_memdup2 (&storing, sizeof storing), on_stored, self);
  /* Quitting before a removal is done would bring discarded work back. */
  if (g_application_get_default () != NULL)
    g_application_hold (g_application_get_default ());
  return G_SOURCE_REMOVE;
}

/* The timer is not restarted by further edits, or steady drawing would never be stored. */
static void
follow (GwAutosave *self)
{
  const GwDocument *unsaved = find_unsaved (self);

  if (unsaved == NULL)
    g_clear_handle_id (&self->timer, g_source_remove);
  if (self->busy || self->timer != 0 ||
      (unsaved == self->stored && g_strcmp0 (find_typed (self), self->stored_typed) == 0))
    return;
  if (unsaved == NULL)
    start_storing (self);
  else
    self->timer = g_timeout_add (DELAY_MS, start_storing, self);
}

static void
restore_details (GwAutosave *self)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GFile) details = file_with (self->stem, ".ini");

  g_key_file_load_from_file (keys, g_file_peek_path (details), G_KEY_FILE_NONE, NULL);

  g_autofree char *title = g_key_file_get_string (keys, GROUP, "Title", NULL),
                  *uri = g_key_file_get_string (keys, GROUP, "File", NULL),
                  *typed = g_key_file_get_string (keys, GROUP, "Typed", NULL);
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  gw_editor_mark_saved (self->editor, NULL, file);
  gw_editor_set_title (self->editor, title);
  if (typed != NULL)
    gw_editor_keep_typed (self->editor, typed);
  gw_document_set (&self->stored, find_unsaved (self));
}

GwAutosave *
gw_autosave_new (GwEditor *editor, GFile *stored)
{
  GwAutosave *self = g_object_new (GW_TYPE_AUTOSAVE, NULL);
  g_autofree char *folder = dup_folder (), *name = g_uuid_string_random ();

  self->editor = g_object_ref (editor);
  self->stem = stored != NULL ? gw_name_dup_stem (g_file_peek_path (stored))
                              : g_build_filename (folder, name, NULL);
  if (stored != NULL)
    restore_details (self);
  g_signal_connect_object (editor, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  return self;
}

void
gw_autosave_discard (GwAutosave *self)
{
  g_clear_object (&self->editor);
  follow (self);
}

GPtrArray *
gw_autosaves_list (void)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *folder = dup_folder ();
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    if (gw_name_has_extension (name, "gridwalk"))
      g_ptr_array_add (files, g_file_new_build_filename (folder, name, NULL));
  return files;
}

void
gw_autosaves_set_aside (GFile *stored)
{
  g_autoptr (GFile) aside = file_with (g_file_peek_path (stored), ".unreadable");

  g_file_move (stored, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL);
}

static void
gw_autosave_finalize (GObject *object)
{
  GwAutosave *self = GW_AUTOSAVE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->editor);
  gw_document_set (&self->stored, NULL);
  g_free (self->stored_typed);
  g_free (self->stem);
  G_OBJECT_CLASS (gw_autosave_parent_class)->finalize (object);
}

static void
gw_autosave_class_init (GwAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_autosave_finalize;
  g_signal_new ("failed", GW_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
gw_autosave_init (GwAutosave *self)
{
}
