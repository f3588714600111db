#include "base/folder.h"

#include <glib/gstdio.h>

#include "base/files.h"

#define PREFIX "gridwalk-check-"

GwFolder *
gw_folder_new (GError **error)
{
  /* It gets the name that a sweep looks for only once it is locked. */
  g_autofree char *fresh = g_dir_make_tmp ("gridwalk-new-XXXXXX", error);

  if (fresh == NULL)
    return NULL;

  GwLock *lock = gw_lock_take_folder (fresh);
  g_autofree char *name = g_strconcat (PREFIX, strrchr (fresh, '-') + 1, NULL),
                  *path = g_build_filename (g_get_tmp_dir (), name, NULL);
  gboolean is_renamed = g_rename (fresh, path) == 0;

  return GW_NEW (GwFolder, g_canonicalize_filename (is_renamed ? path : fresh, NULL), lock);
}

void
gw_folder_free (GwFolder *folder)
{
  gw_folder_remove (folder->path);
  g_clear_pointer (&folder->lock, gw_lock_release);
  g_free (folder->path);
  g_free (folder);
}

void
gw_folders_sweep (void)
{
  g_autoptr (GDir) dir = g_dir_open (g_get_tmp_dir (), 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *path = g_build_filename (g_get_tmp_dir (), name, NULL);
    gboolean is_ours = g_str_has_prefix (name, PREFIX) && strlen (name) == strlen (PREFIX "XXXXXX");
    GwLock *lock = is_ours ? gw_lock_take_folder (path) : NULL;

    if (lock != NULL) {
      gw_folder_remove (path);
      gw_lock_release (lock);
    }
  }
}

static void
sweep (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  gw_folders_sweep ();
  g_task_return_boolean (task, TRUE);
}

void
gw_folders_sweep_in_background (void)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_run_in_thread (task, sweep);
}
