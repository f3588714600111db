#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/files.h"
#include "support/support.h"

/* A new working directory, removed with its files at the end of the scope. */
typedef char *Folder;

static Folder
folder_enter (void)
{
  char *path = g_dir_make_tmp ("gridwalk-XXXXXX", NULL);

  g_assert_no_errno (g_chdir (path));
  return path;
}

static void
folder_remove (Folder path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    g_assert_no_errno (g_remove (name));
  g_assert_no_errno (g_chdir (g_get_tmp_dir ()));
  g_assert_no_errno (g_rmdir (path));
  g_free (path);
}

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (Folder, folder_remove, NULL)

static guint
count_files (void)
{
  g_autoptr (GDir) dir = g_dir_open (".", 0, NULL);
  guint n = 0;

  while (g_dir_read_name (dir) != NULL)
    n++;
  return n;
}

static gboolean
store (const char *path, const char *text, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return gw_file_store (file, bytes, error);
}

static char *
load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = gw_file_load (file, NULL, error);

  return bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                       : NULL;
}

static void
test_store_and_load (void)
{
  g_auto (Folder) folder = folder_enter ();
  g_autofree char *several_chunks = g_strnfill (3000000, 'x');
  const char *texts[] = { "first", several_chunks, "last" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_assert_true (store ("전력망", texts[i], NULL));
    gw_assert_spelled (load ("전력망", NULL), texts[i]);
  }
  g_assert_cmpuint (count_files (), ==, 1);
}

static void
test_store_nothing (void)
{
  g_auto (Folder) folder = folder_enter ();
  GStatBuf status;

  g_assert_true (store ("file", "old", NULL));
  g_assert_true (store ("file", "", NULL));
  g_assert_no_errno (g_stat ("file", &status));
  g_assert_cmpint (status.st_size, ==, 0);
}

static void
test_store_keeps_mode (void)
{
  g_auto (Folder) folder = folder_enter ();
  GStatBuf status;

  g_assert_true (store ("file", "old", NULL));
  g_assert_no_errno (g_chmod ("file", 0740));
  g_assert_true (store ("file", "new", NULL));
  g_assert_no_errno (g_stat ("file", &status));
  g_assert_cmphex (status.st_mode & 0777, ==, 0740);
}

static void
test_store_keeps_links (void)
{
  g_auto (Folder) folder = folder_enter ();
  const char *texts[] = { "the target is new", "the target exists" };

  g_assert_no_errno (symlink ("target", "near"));
  g_assert_no_errno (symlink ("near", "far"));
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_assert_true (store ("far", texts[i], NULL));
    gw_assert_spelled (g_file_read_link ("far", NULL), "near");
    gw_assert_spelled (load ("target", NULL), texts[i]);
  }
}

static void
test_failed_store_keeps_old_file (void)
{
  g_auto (Folder) folder = folder_enter ();
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  g_assert_true (store ("file", "old", NULL));
  /* A quota makes the write fail half way, even for root. */
  (void) signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max }));
  gboolean stored = store ("file", "more than four bytes", &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_false (stored);
  g_assert_nonnull (error);
  gw_assert_spelled (load ("file", NULL), "old");
  g_assert_cmpuint (count_files (), ==, 1);
}

static void
test_cancelled_series_keeps_old_file (void)
{
  g_auto (Folder) folder = folder_enter ();
  g_autoptr (GFile) beside = g_file_new_for_path ("series");
  g_autoptr (GPtrArray) outputs = gw_outputs_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (store ("first", "old", NULL));
  gw_outputs_add (outputs, "first", g_string_new ("new"));
  gw_outputs_add (outputs, "second", g_string_new ("new"));
  g_cancellable_cancel (cancellable);
  g_assert_false (gw_outputs_store (outputs, beside, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  gw_assert_spelled (load ("first", NULL), "old");
  g_assert_cmpuint (count_files (), ==, 1);
}

static void
test_missing_folder (void)
{
  g_auto (Folder) folder = folder_enter ();
  g_autoptr (GError) storing = NULL;
  g_autoptr (GError) loading = NULL;

  g_assert_false (store ("missing/file", "text", &storing));
  g_assert_error (storing, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  gw_assert_spelled (load ("missing/file", &loading), NULL);
  g_assert_error (loading, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
test_size_limit (void)
{
  g_auto (Folder) folder = folder_enter ();
  g_autoptr (GError) error = NULL;

  g_assert_true (store ("sparse", "", NULL));
  g_assert_no_errno (truncate ("sparse", GW_MAX_FILE_SIZE + 1));
  gw_assert_spelled (load ("sparse", &error), NULL);
  g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);
}

static void
test_names (void)
{
  g_assert_true (gw_name_has_extension ("a.b.IN", "txt|in"));
  g_assert_false (gw_name_has_extension ("a.map", "m"));
  g_assert_false (gw_name_has_extension ("txt", "txt"));
  g_assert_false (gw_name_has_extension (NULL, "txt"));
  gw_assert_spelled (gw_name_dup_stem ("a.b.txt"), "a.b");
  gw_assert_spelled (gw_name_dup_stem (".hidden"), ".hidden");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/files/store-and-load", test_store_and_load);
  g_test_add_func ("/files/store-nothing", test_store_nothing);
  g_test_add_func ("/files/store-keeps-mode", test_store_keeps_mode);
  g_test_add_func ("/files/store-keeps-links", test_store_keeps_links);
  g_test_add_func ("/files/failed-store-keeps-old-file", test_failed_store_keeps_old_file);
  g_test_add_func ("/files/cancelled-series-keeps-old-file", test_cancelled_series_keeps_old_file);
  g_test_add_func ("/files/missing-folder", test_missing_folder);
  g_test_add_func ("/files/size-limit", test_size_limit);
  g_test_add_func ("/files/names", test_names);
  return g_test_run ();
}
