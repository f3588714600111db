/* Runs the fuzzers' seeds and findings, each folder of inputs/ as a test. */
#include "fuzz/attempt.h"

static void
test_folder (gconstpointer reader)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "fuzz", "inputs", reader, NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  guint n = 0;

  for (const char *name; (name = g_dir_read_name (files)) != NULL; n++) {
    g_autofree char *path = g_build_filename (folder, name, NULL), *data = NULL;
    gsize size;

    g_test_message ("%s", name);
    g_assert_true (g_file_get_contents (path, &data, &size, NULL));
    gw_fuzz_attempt (reader, (guint8 *) data, size);
    gw_fuzz_attempt ("detect", (guint8 *) data, size);
  }
  g_assert_cmpuint (n, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *inputs = g_test_build_filename (G_TEST_DIST, "fuzz", "inputs", NULL);
  g_autoptr (GDir) folders = g_dir_open (inputs, 0, NULL);
  for (const char *reader; (reader = g_dir_read_name (folders)) != NULL;) {
    g_autofree char *path = g_strconcat ("/replay/", reader, NULL);
    g_test_add_data_func_full (path, g_strdup (reader), test_folder, g_free);
  }
  return g_test_run ();
}
