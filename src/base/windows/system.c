#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <locale.h>

#include "base/data-folders.h"
#include "base/windows/wide.h"

#define MAX_LONG_PATH 32768

/* Noto is for Wine, which has no Malgun Gothic. Pango takes a space after a comma for part of a
 * name. */
const char gw_system_text_fonts[] = "Segoe UI,Malgun Gothic,Noto Sans CJK KR,sans-serif";
const char gw_system_code_fonts[] = "Consolas,Malgun Gothic,monospace,Noto Sans CJK KR";
/* Left alone, it would take Gulim for Hangul and Courier New for code. */
const gboolean gw_system_sets_window_fonts = TRUE;

const char *const gw_system_root = NULL;

/* GCC cannot work in a folder whose name its code page lacks. A short name is plain ASCII. */
static void
shorten_temporary_folder (void)
{
  wchar_t path[MAX_PATH + 1];
  DWORD length = GetTempPathW (MAX_PATH, path) > 0 ? GetShortPathNameW (path, path, MAX_PATH) : 0;
  g_autofree char *folder = length > 0 && length < MAX_PATH ? gw_narrow (path) : NULL;

  if (folder != NULL) {
    g_setenv ("TMP", folder, TRUE);
    g_setenv ("TEMP", folder, TRUE);
  }
}

void
gw_system_init (void)
{
  g_autofree char *translations = gw_dup_locale_folder ();
  g_autofree wchar_t *wide = gw_widen (translations);

  (void) setlocale (LC_ALL, "");
  wbindtextdomain (GETTEXT_PACKAGE, wide);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* Or each line feed in a picture would get a carriage return. */
  _setmode (_fileno (stdout), _O_BINARY);
  _setmode (_fileno (stderr), _O_BINARY);

  /* Children inherit these: no dialog for a missing library, and UTF-8 whatever the code page. */
  SetErrorMode (SEM_FAILCRITICALERRORS);
  g_setenv ("PYTHONUTF8", "1", TRUE);
  shorten_temporary_folder ();
}

void
gw_system_init_window (void)
{
  /* The canvas is painted by cairo anyway, and this way no graphics driver has a say. */
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

GStrv
gw_system_dup_arguments (char **argv)
{
  return g_win32_get_command_line ();
}

char *
gw_system_dup_program_path (void)
{
  g_autofree wchar_t *path = g_new (wchar_t, MAX_LONG_PATH);

  return GetModuleFileNameW (NULL, path, MAX_LONG_PATH) > 0 ? gw_narrow (path) : NULL;
}

gboolean
gw_system_print (FILE *stream, const char *text, gsize length)
{
  HANDLE handle = (HANDLE) _get_osfhandle (_fileno (stream));
  DWORD mode, n_written;

  if (!GetConsoleMode (handle, &mode))
    return fwrite (text, 1, length, stream) == length && fflush (stream) == 0;

  /* A console would read bytes in its code page, such as CP949. */
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) length);
  g_autofree wchar_t *wide = gw_widen (valid);

  if (WriteConsoleW (handle, wide, wcslen (wide), &n_written, NULL))
    return TRUE;
  errno = EIO;
  return FALSE;
}

static GMutex interruption_lock;
static GCancellable *interruption;

/* Runs on a thread of its own. Returning FALSE ends the process. */
static BOOL WINAPI
on_interrupted (DWORD event)
{
  g_mutex_lock (&interruption_lock);

  gboolean is_caught = interruption != NULL;

  g_cancellable_cancel (interruption);
  g_mutex_unlock (&interruption_lock);
  return is_caught;
}

void
gw_system_cancel_on_signals (GCancellable *cancellable)
{
  g_mutex_lock (&interruption_lock);
  g_set_object (&interruption, cancellable);
  g_mutex_unlock (&interruption_lock);
  SetConsoleCtrlHandler (on_interrupted, cancellable != NULL);
}

/* Windows keeps them for privileged programs. */
gpointer
gw_system_prefer_huge_pages (gpointer block, gsize size)
{
  return block;
}

void
gw_system_lower_thread_priority (void)
{
  SetThreadPriority (GetCurrentThread (), THREAD_PRIORITY_BELOW_NORMAL);
}
