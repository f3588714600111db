#include "cli/options.h"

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

GOptionEntry
gw_cli_exercise_option (char **id)
{
  return (GOptionEntry){ .long_name = "exercise",
                         .arg = G_OPTION_ARG_FILENAME,
                         .arg_data = id,
                         .description = N_ ("An exercise, by its id or the path of its file"),
                         .arg_description = "ID" };
}

GOptionEntry
gw_cli_numbering_option (gboolean *from_zero)
{
  return (GOptionEntry){ .long_name = "number-from-zero",
                         .arg = G_OPTION_ARG_NONE,
                         .arg_data = from_zero,
                         .description = N_ ("Show rows, columns and towers numbered from 0") };
}

GOptionEntry
gw_cli_nodes_option (char **name)
{
  return (GOptionEntry){ .long_name = "nodes",
                         .arg = G_OPTION_ARG_FILENAME,
                         .arg_data = name,
                         .description =
                           N_ ("Show and speak of nodes and edges, or towers and wires"),
                         .arg_description = "plain|towers" };
}

gboolean
gw_cli_read_nodes (const char *name, GwNodes *nodes, GError **error)
{
  if (name == NULL)
    *nodes = GW_NODES_USUAL;
  else if (g_str_equal (name, "plain"))
    *nodes = GW_NODES_PLAIN;
  else if (g_str_equal (name, "towers"))
    *nodes = GW_NODES_TOWERS;
  else
    return gw_fail (error, GW_ERROR_USAGE, _ ("--%s takes %s or %s."), "nodes", "plain", "towers");
  return TRUE;
}

static gboolean
parse_number (const char *text, gsize length, gint64 *value)
{
  return gw_parse_integer (text, length, value) && *value >= 0;
}

gboolean
gw_cli_read_size (const char *text, GwRecipe *recipe, GError **error)
{
  if (recipe->generator->board == GW_BOARD_NETWORK) {
    gint64 towers;

    if (!parse_number (text, strlen (text), &towers))
      return gw_fail (error, GW_ERROR_USAGE, _ ("Give the number of towers, as in --size 20."));
    recipe->towers = MIN (towers, G_MAXUINT32);
    return TRUE;
  }

  gsize length = strcspn (text, "xX");
  const char *second = text[length] != '\0' ? text + length + 1 : text;
  gint64 rows, columns;

  if (!parse_number (text, length, &rows) || !parse_number (second, strlen (second), &columns))
    return gw_fail (error, GW_ERROR_USAGE, _ ("Give the rows and columns, as in --size 21x31."));
  if (!gw_maze_check_size (rows, columns, error))
    return FALSE;
  recipe->rows = rows;
  recipe->columns = columns;
  return TRUE;
}

gboolean
gw_cli_read_seed (const char *text, guint32 *seed, GError **error)
{
  gint64 number = 1;

  if (text != NULL && (!parse_number (text, strlen (text), &number) || number > G_MAXUINT32))
    return gw_fail (error, GW_ERROR_USAGE, _ ("--seed takes a whole number from 0 to 4294967295."));
  *seed = number;
  return TRUE;
}
