#include "base/system.h"

#include <errno.h>
#include <gio/gfiledescriptorbased.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#define MAX_LINKS 40
/* A third of the usual share of a busy core: enough to get on beside other programs. */
#define WORKER_NICENESS 5
#define HUGE_PAGE ((gsize) 2 << 20)

void
gw_system_init (void)
{
  g_autofree char *built = gw_system_find_beside_program ("po");

  /* A locale that is named but not generated would otherwise leave us in ASCII. */
  if (setlocale (LC_ALL, "") == NULL)
    (void) setlocale (LC_ALL, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, built != NULL ? built : GW_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* Past a file size quota, let the write fail so that it can be reported. */
  (void) signal (SIGXFSZ, SIG_IGN);
}

char *
gw_system_find_beside_program (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  if (program == NULL)
    return NULL;

  g_autofree char *folder = g_path_get_dirname (program);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  return g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&path) : NULL;
}

GInputStream *
gw_system_open_standard_input (void)
{
  return g_unix_input_stream_new (STDIN_FILENO, FALSE);
}

gboolean
gw_system_read_at (GInputStream *stream, char *buffer, gsize size, gsize offset)
{
  return G_IS_FILE_INPUT_STREAM (stream) && G_IS_FILE_DESCRIPTOR_BASED (stream) &&
         pread (g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream)), buffer, size,
                (off_t) offset) == (gssize) size;
}

gpointer
gw_system_alloc_large (gsize size)
{
  return gw_system_prefer_huge_pages (g_malloc (size), size);
}

gpointer
gw_system_prefer_huge_pages (gpointer block, gsize size)
{
  char *memory = block;

#ifdef MADV_HUGEPAGE
  /* Only whole huge pages inside the block: the rest may belong to someone else. */
  gsize skip = -(guintptr) memory % HUGE_PAGE;

  if (size >= skip + HUGE_PAGE)
    (void) madvise (memory + skip, (size - skip) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
  return memory;
}

void
gw_system_lower_thread_priority (void)
{
  /* Elsewhere niceness belongs to the whole process. */
#ifdef __linux__
  (void) setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, getpid ()) + WORKER_NICENESS);
#endif
}

/* @path with its folder spelt without links. */
static char *
resolve_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path), *name = g_path_get_basename (path);
  g_autofree char *real = realpath (folder, NULL);

  return g_build_filename (real != NULL ? real : folder, name, NULL);
}

gboolean
gw_system_names_descriptor (const char *path)
{
  return g_pattern_match_simple ("/proc/*/fd/*", path) || g_str_has_prefix (path, "/dev/fd/");
}

GFile *
gw_system_follow_links (GFile *file)
{
  if (!g_file_is_native (file))
    return g_object_ref (file);

  g_autofree char *found = resolve_folder (g_file_peek_path (file));

  for (guint n = 0; n < MAX_LINKS && !gw_system_names_descriptor (found); n++) {
    g_autofree char *target = g_file_read_link (found, NULL);
    if (target == NULL)
      break;

    g_autofree char *folder = g_path_get_dirname (found);
    g_autofree char *next =
      g_build_filename (g_path_is_absolute (target) ? "" : folder, target, NULL);
    g_free (found);
    found = resolve_folder (next);
  }
  return g_file_new_for_path (found);
}

GOutputStream *
gw_system_open_own_descriptor (const char *path)
{
  g_autofree char *prefix = g_strdup_printf ("/proc/%d/fd/", getpid ());
  guint64 descriptor;

  if ((g_str_has_prefix (path, prefix) || g_str_has_prefix (path, "/dev/fd/")) &&
      g_ascii_string_to_unsigned (strrchr (path, '/') + 1, 10, 0, G_MAXINT, &descriptor, NULL))
    return g_unix_output_stream_new ((int) descriptor, FALSE);
  return NULL;
}

gboolean
gw_system_sync (GOutputStream *stream, GError **error)
{
  if (g_fsync (g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream))) == 0)
    return TRUE;

  int code = errno;
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}
