#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_LINKS 40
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
gw_system_errors_go_to_terminal (void)
{
  return isatty (STDERR_FILENO);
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

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Cannot write the file: %s."),
               g_strerror (code));
  return FALSE;
}

static gboolean
write_and_close (int fd, const char *data, gsize size, GError **error)
{
  gboolean ok = TRUE;

  while (ok && size > 0) {
    gssize written = write (fd, data, size);

    ok = written >= 0 || errno == EINTR;
    data += MAX (written, 0);
    size -= MAX (written, 0);
  }
  /* EINVAL: a device or a pipe has nothing to flush. */
  ok = (ok && (fsync (fd) == 0 || errno == EINVAL)) || fail_with_errno (error);
  if (close (fd) != 0 && ok)
    return fail_with_errno (error);
  return ok;
}

static gboolean
write_and_rename (const char *path, const GStatBuf *old, const char *data, gsize size,
                  GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".gridwalk-XXXXXX", NULL);
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);

  if (fd < 0)
    return fail_with_errno (error);
  if (old != NULL)
    fchmod (fd, old->st_mode & 0777);
  if (write_and_close (fd, data, size, error) &&
      (g_rename (temporary, path) == 0 || fail_with_errno (error)))
    return TRUE;
  g_unlink (temporary);
  return FALSE;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  char *found = g_strdup (path);

  for (guint n = 0; n < MAX_LINKS; n++) {
    g_autofree char *target = g_file_read_link (found, NULL);
    if (target == NULL)
      break;

    g_autofree char *folder = g_path_get_dirname (found);
    g_free (found);
    found = g_build_filename (g_path_is_absolute (target) ? "" : folder, target, NULL);
  }
  return found;
}

gboolean
gw_system_replace_file (const char *path, const char *data, gsize size, GError **error)
{
  g_autofree char *target = follow_links (path);
  GStatBuf old;

  if (g_stat (path, &old) != 0)
    return errno == ENOENT ? write_and_rename (target, NULL, data, size, error)
                           : fail_with_errno (error);
  if (!S_ISREG (old.st_mode)) {
    int fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);
    return fd >= 0 ? write_and_close (fd, data, size, error) : fail_with_errno (error);
  }
  if (g_access (target, W_OK) != 0)
    return fail_with_errno (error);
  return write_and_rename (target, &old, data, size, error);
}
