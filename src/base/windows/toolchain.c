#include "base/toolchain.h"

#include "base/windows/wide.h"

/* After windows.h, which it needs. */
#include <shellapi.h>

/* Unlike GLib's search, this leaves out the current folder, and batch files, which need a shell. */
char *
gw_toolchain_find (const char *name)
{
  g_autofree wchar_t *folders = gw_widen (g_getenv ("PATH")), *wide = gw_widen (name);
  wchar_t path[MAX_PATH];
  DWORD length =
    SearchPathW (folders != NULL ? folders : L";", wide, L".exe", G_N_ELEMENTS (path), path, NULL);

  return length > 0 && length < G_N_ELEMENTS (path) ? gw_narrow (path) : NULL;
}

char *
gw_toolchain_advise (const char *name)
{
  /* GCC, away from a user's folder whose name its linker may not be able to spell. */
  const char *package = "BrechtSanders.WinLibs.POSIX.UCRT --location C:\\winlibs";

  if (g_str_equal (name, "python3"))
    package = "Python.Python.3.13";
  else if (g_str_equal (name, "javac"))
    package = "Microsoft.OpenJDK.21";
  else if (g_str_equal (name, "node"))
    package = "OpenJS.NodeJS.LTS";
  return g_strdup_printf (
    _ ("Get it with “winget install %s” in a terminal, then start Gridwalk again."), package);
}

GStrv
gw_toolchain_split_command (const char *command, GError **error)
{
  g_autofree char *line = g_strstrip (g_strdelimit (g_strdup (command), "\r\n", ' '));
  g_autofree wchar_t *wide = gw_widen (line);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  int n_words = 0;
  wchar_t **split = *line != '\0' ? CommandLineToArgvW (wide, &n_words) : NULL;

  if (split == NULL) {
    gw_fail (error, GW_ERROR_USAGE, _ ("Give a command."));
    return NULL;
  }
  for (int i = 0; i < n_words; i++) {
    g_autofree char *word = gw_narrow (split[i]);

    g_strv_builder_add (words, word);
  }
  LocalFree (split);
  return g_strv_builder_end (words);
}
