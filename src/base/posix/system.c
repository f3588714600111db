#include "base/system.h"

#include <glib-unix.h>
#include <locale.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "base/data-folders.h"

/* A third of the usual share of a busy core: enough to get on beside other programs. */
#define WORKER_NICENESS 5
#define HUGE_PAGE ((gsize) 2 << 20)

const char gw_system_text_fonts[] = "Cantarell, Noto Sans CJK KR, sans-serif";
const char gw_system_code_fonts[] = "Monospace";
const gboolean gw_system_sets_window_fonts = FALSE;

const char *const gw_system_root = "/";

void
gw_system_init (void)
{
  g_autofree char *translations = gw_dup_locale_folder ();

  /* A locale that is named but not generated would otherwise leave us in ASCII. */
  if (setlocale (LC_ALL, "") == NULL)
    (void) setlocale (LC_ALL, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* Past a file size quota, let the write fail so that it can be reported. */
  (void) signal (SIGXFSZ, SIG_IGN);
}

void
gw_system_init_window (void)
{
}

GStrv
gw_system_dup_arguments (char **argv)
{
  return g_strdupv (argv);
}

char *
gw_system_dup_program_path (void)
{
#ifdef __APPLE__
  char path[PATH_MAX];

  return _NSGetExecutablePath (path, &(uint32_t){ sizeof path }) == 0 ? realpath (path, NULL)
                                                                      : NULL;
#else
  return g_file_read_link ("/proc/self/exe", NULL);
#endif
}

gboolean
gw_system_print (FILE *stream, const char *text, gsize length)
{
  return fwrite (text, 1, length, stream) == length && fflush (stream) == 0;
}

static gboolean
cancel (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

void
gw_system_cancel_on_signals (GCancellable *cancellable)
{
  static const int signals[] = { SIGINT, SIGTERM, SIGHUP };
  static guint sources[G_N_ELEMENTS (signals)];

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++) {
    g_clear_handle_id (sources + i, g_source_remove);
    if (cancellable != NULL)
      sources[i] = g_unix_signal_add_full (G_PRIORITY_DEFAULT, signals[i], cancel,
                                           g_object_ref (cancellable), g_object_unref);
  }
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
