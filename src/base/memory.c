/* Memory runs out in two ways. An allocation fails, which GLib and the other libraries answer by
 * aborting. Or Linux promises more than it has and later kills the process, so a thread looks out
 * for that. */
#include "base/memory.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

#define LOOK_EVERY 10000 /* microseconds */

/* What a process may take between two looks, and what the system needs besides. */
#define MARGIN ((guint64) 48 << 20)

static char *last_words;
static int exit_status;
static guint64 at_hand;

/* It allocates nothing, and may run in a signal's handler. */
static void
give_up (void)
{
  (void) !write (STDERR_FILENO, last_words, strlen (last_words));
  _exit (exit_status);
}

static void
on_glib_error (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (strstr (message, "failed to allocate") != NULL ||
      g_str_has_prefix (message, "creating thread"))
    give_up ();
  g_log_default_handler (domain, level, message, data);
}

/* A crash just after a failed allocation is taken for its consequence. Any other goes on. */
static void
on_crash (int number)
{
  if (errno == ENOMEM) /* NOLINT(bugprone-signal-handler,cert-sig30-c): it is only read */
    give_up ();
  (void) signal (number, SIG_DFL);
  (void) raise (number);
}

/* The number after @key in a file, or @otherwise. */
static guint64
read_number (const char *folder, const char *name, const char *key, guint64 otherwise)
{
  g_autofree char *path = g_build_filename (folder, name, NULL), *text = NULL;
  const char *found = g_file_get_contents (path, &text, NULL, NULL) ? strstr (text, key) : NULL;
  guint64 number = found != NULL ? g_ascii_strtoull (found + strlen (key), NULL, 10) : 0;

  return number > 0 ? number : otherwise;
}

/* In bytes; G_MAXUINT64 without the files of Linux. A container sees its own control group at the
 * top, in one of two layouts. */
static guint64
find_at_hand (const char *root)
{
  guint64 kilobytes = read_number (root, "proc/meminfo", "MemAvailable:", 0);
  guint64 swap = read_number (root, "proc/meminfo", "SwapFree:", 0) * 1024;
  guint64 least = kilobytes > 0 ? kilobytes * 1024 : G_MAXUINT64;

  least = MIN (least, read_number (root, "sys/fs/cgroup/memory.max", "", least));
  least = MIN (least, read_number (root, "sys/fs/cgroup/memory/memory.limit_in_bytes", "", least));
  return least < G_MAXUINT64 ? least + swap : least;
}

static gpointer
look_out (gpointer unused)
{
  for (;;) {
    g_usleep (LOOK_EVERY);

    guint64 used = (read_number ("/proc/self", "status", "RssAnon:", 0) +
                    read_number ("/proc/self", "status", "VmSwap:", 0)) *
                   1024;
    if (used > MAX (at_hand, 2 * MARGIN) - MARGIN)
      give_up ();
  }
  return NULL;
}

void
gw_memory_guard (const char *root, const char *words, int status)
{
  last_words = g_strconcat (words, "\n", NULL);
  exit_status = status;
  g_log_set_handler ("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_glib_error, NULL);
  (void) signal (SIGABRT, on_crash);
#ifndef __SANITIZE_ADDRESS__ /* which has more to say of it */
  (void) signal (SIGSEGV, on_crash);
#endif
  at_hand = root != NULL ? find_at_hand (root) : G_MAXUINT64;
  if (at_hand == G_MAXUINT64)
    return;

  GThread *thread = g_thread_try_new ("memory", look_out, NULL, NULL);
  g_clear_pointer (&thread, g_thread_unref);
}
