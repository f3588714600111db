/* Each test runs out of memory in a process of its own. */
#include <errno.h>
#include <glib/gstdio.h>

#include "base/folder.h"
#include "base/memory.h"

#define WORDS "Out of memory."
#define PLENTY "MemTotal: 9000000 kB\nMemAvailable: 8000000 kB\nSwapFree: 0 kB\n"

static void
check_last_words (void)
{
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stderr ("*" WORDS "\n");
  g_test_trap_assert_stderr_unmatched ("*GLib*");
}

static void
test_failed_allocation (void)
{
  if (g_test_subprocess ()) {
    gw_memory_guard ("/", WORDS, 2);
    g_free (g_malloc (G_MAXSIZE / 4));
    return;
  }
  check_last_words ();
}

static void
test_crash (gconstpointer reason)
{
  if (g_test_subprocess ()) {
    gw_memory_guard ("/", WORDS, 2);
    errno = GPOINTER_TO_INT (reason);
    abort ();
  }
  if (GPOINTER_TO_INT (reason) == ENOMEM) {
    check_last_words ();
    return;
  }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stderr_unmatched ("*" WORDS "*");
}

static void
write_file (const char *root, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (root, name, NULL), *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

/* @scarce is the name of a file, and what it holds on a machine with 100 MB. */
static void
test_scarce (gconstpointer scarce)
{
  const char *const *file = scarce;

  if (g_test_subprocess ()) {
    g_autofree char *block = g_malloc (100 << 20);

    gw_memory_guard (g_getenv ("FAKE_ROOT"), WORDS, 2);
    for (gsize i = 0; i < 100 << 20; i += 4096)
      ((volatile char *) block)[i] = 1;
    g_usleep (60 * G_TIME_SPAN_SECOND);
    return;
  }

  GwFolder *root = gw_folder_new (NULL);
  g_setenv ("FAKE_ROOT", root->path, TRUE);
  write_file (root->path, "proc/meminfo", PLENTY);
  write_file (root->path, "sys/fs/cgroup/memory.max", "max\n");
  write_file (root->path, file[0], file[1]);
  check_last_words ();
  gw_folder_free (root);
}

int
main (int argc, char **argv)
{
  g_setenv ("ASAN_OPTIONS", "allocator_may_return_null=1", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/memory/failed-allocation", test_failed_allocation);
  g_test_add_data_func ("/memory/crash-for-want-of-it", GINT_TO_POINTER (ENOMEM), test_crash);
  g_test_add_data_func ("/memory/other-crash", GINT_TO_POINTER (EINVAL), test_crash);
  g_test_add_data_func ("/memory/machine",
                        (const char *[]){ "proc/meminfo", "MemAvailable:  100000 kB\n" },
                        test_scarce);
  g_test_add_data_func ("/memory/container",
                        (const char *[]){ "sys/fs/cgroup/memory.max", "100000000\n" }, test_scarce);
  g_test_add_data_func (
    "/memory/older-container",
    (const char *[]){ "sys/fs/cgroup/memory/memory.limit_in_bytes", "100000000\n" }, test_scarce);
  return g_test_run ();
}
