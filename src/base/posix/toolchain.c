#include "base/toolchain.h"

char *
gw_toolchain_find (const char *name)
{
  return g_find_program_in_path (name);
}

char *
gw_toolchain_advise (const char *name)
{
  const char *package = name;

  if (g_str_equal (name, "javac"))
    package = "default-jdk-headless";
  else if (g_str_equal (name, "node"))
    package = "nodejs";
  return g_strdup_printf (_ ("On Debian or Ubuntu, get it with “sudo apt install %s”."), package);
}

GStrv
gw_toolchain_split_command (const char *command, GError **error)
{
  GStrv words = NULL;

  return g_shell_parse_argv (command, NULL, &words, error) ? words : NULL;
}
