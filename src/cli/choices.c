#include "cli/choices.h"

#include "formats/format.h"

GOptionEntry
gw_cli_choice_option (const char *option, char **name, const char *help, const char *names)
{
  g_autofree char *description = g_strdup_printf ("%s: %s", help, names);

  return (GOptionEntry){ .long_name = option,
                         .arg = G_OPTION_ARG_FILENAME,
                         .arg_data = name,
                         .description = g_intern_string (description),
                         .arg_description = N_ ("NAME") };
}

GOptionEntry
gw_cli_puzzle_option (char **name, gboolean (*is_offered) (const GwPuzzle *puzzle))
{
  g_autofree char *names = gw_puzzle_list_names (is_offered);

  return gw_cli_choice_option ("puzzle", name, _ ("The question"), names);
}

GOptionEntry
gw_cli_writer_option (char **name)
{
  return gw_cli_choice_option ("to", name, _ ("Its format, if the name does not tell"),
                               gw_format_list_names (TRUE));
}
