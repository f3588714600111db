#include "base/memory.h"
#include "base/system.h"
#include "cli/invocation.h"

static const GwCommand *const commands[] = { &gw_command_solve,    &gw_command_trace,
                                             &gw_command_export,   &gw_command_convert,
                                             &gw_command_generate, &gw_command_worksheet,
                                             &gw_command_check,    &gw_command_watch,
                                             &gw_command_exercises };

static GwExit
show_help (void)
{
  g_autoptr (GString) help = g_string_new (NULL);

  g_string_append_printf (help, "%s\n\n", _ ("Solves power grids and mazes, and draws them."));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (help, "  gridwalk-cli %s %s\n      %s\n", commands[i]->name,
                            commands[i]->arguments, _ (commands[i]->summary));
  g_string_append_printf (help, "\n%s\n", _ ("Examples:"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append (help, commands[i]->examples);
  g_string_append_printf (
    help, "\n%s\n%s\n",
    _ (
      "FILE and OUT may be - for standard input and output. “gridwalk-cli COMMAND --help” lists the options."),
    _ (
      "Exit status: 0 answered, 1 an answer differs from the expected one or check found a fault, 2 bad input or usage."));
  return gw_cli_print (help->str, help->len);
}

int
main (int argc, char **argv)
{
  static const char version[] = "gridwalk-cli " GW_VERSION "\n";

  /* Local files need no session bus and none of its daemons. */
  g_setenv ("GIO_USE_VFS", "local", FALSE);
  gw_system_init ();
  g_set_prgname ("gridwalk-cli");
  gw_memory_guard (
    gw_system_root,
    _ (
      "gridwalk-cli: There is not enough memory for this document. Close other programs, or try a smaller one."),
    GW_EXIT_REFUSED);

  g_auto (GStrv) words = gw_system_dup_arguments (argv);
  if (words[0] == NULL || words[1] == NULL)
    return gw_cli_refuse_usage (_ ("Give a command."));
  if (gw_is_one_of (words[1], strlen (words[1]), "--help|-h|help"))
    return show_help ();
  if (g_str_equal (words[1], "--version"))
    return gw_cli_print (version, strlen (version));

  /* A command may cut this list short. */
  g_autofree char **arguments = g_memdup2 (words + 1, g_strv_length (words) * sizeof (char *));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (words[1], commands[i]->name))
      return commands[i]->run (arguments);
  g_autofree char *message =
    g_strdup_printf (_ ("There is no command “%s”."), gw_brief (words[1], -1).text);
  return gw_cli_refuse_usage (message);
}
