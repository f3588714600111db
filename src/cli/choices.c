#include "cli/choices.h"

#include "puzzles/puzzle.h"

static GOptionEntry
offer (const char *option, char **name, const char *help, const char *names)
{
  return (GOptionEntry){ .long_name = option,
                         .arg = G_OPTION_ARG_FILENAME,
                         .arg_data = name,
                         .description = g_intern_string (gw_phrase ("%s: %s", help, names).text),
                         .arg_description = N_ ("NAME") };
}

GOptionEntry
gw_cli_puzzle_option (char **name)
{
  return offer ("puzzle", name, _ ("The question"), gw_puzzle_list_names ().text);
}

GOptionEntry
gw_cli_reader_option (char **name)
{
  return offer ("format", name, _ ("Use this reader instead of detecting one"),
                gw_format_list_names (FALSE));
}

GOptionEntry
gw_cli_reading_option (char **name)
{
  return offer ("as", name, _ ("What typed text is read as"), gw_shape_list_names ().text);
}

GOptionEntry
gw_cli_writer_option (char **name)
{
  return offer ("to", name, _ ("Its format, if the name does not tell"),
                gw_format_list_names (TRUE));
}
