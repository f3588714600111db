#include "cli/invocation.h"

/* The command line as it was typed. */
static struct {
  char **kinds;
  char *size, *shape, *seed, *output, *format;
  gboolean sealed;
} options;

/* Empty if there is no such @kind. */
static char *
list_shapes (const char *kind)
{
  GString *shapes = g_string_new (NULL);

  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++)
    if (g_str_equal (generator->kind, kind))
      g_string_append_printf (shapes, "%s%s", shapes->len > 0 ? ", " : "", generator->shape);
  return g_string_free (shapes, FALSE);
}

static void
describe_shapes (GString *help)
{
  const char *kind = "";

  g_string_append (help, _ ("Shapes, with the default first:"));
  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++) {
    g_autofree char *shapes = list_shapes (generator->kind);

    if (!g_str_equal (generator->kind, kind))
      g_string_append_printf (help, "\n  %-9s%s", generator->kind, shapes);
    kind = generator->kind;
  }
  g_string_append (help, "\n\n");
}

static const GwGenerator *
find_generator (GError **error)
{
  const char *kind = options.kinds != NULL && options.kinds[1] == NULL ? options.kinds[0] : "";
  g_autofree char *shapes = list_shapes (kind);

  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++)
    if (g_str_equal (generator->kind, kind) &&
        (options.shape == NULL || g_str_equal (generator->shape, options.shape)))
      return generator;
  if (*shapes == '\0')
    gw_fail (error, GW_ERROR_USAGE, _ ("Say what to generate: tree, network or maze."));
  else
    gw_fail (error, GW_ERROR_USAGE, _ ("There is no shape “%s”. Choose from: %s."),
             gw_brief (options.shape, -1).text, shapes);
  return NULL;
}

static gboolean
read_recipe (GwRecipe *recipe, GError **error)
{
  recipe->generator = find_generator (error);
  recipe->sealed = options.sealed;
  if (recipe->generator == NULL || !gw_cli_read_seed (options.seed, &recipe->seed, error))
    return FALSE;
  if (recipe->sealed && recipe->generator->board != GW_BOARD_MAZE)
    return gw_fail (error, GW_ERROR_USAGE, _ ("Only a maze can be sealed."));
  return gw_cli_read_size (options.size != NULL ? options.size : "", recipe, error);
}

static GwExit
run_generate (char **arguments)
{
  g_autoptr (GError) error = NULL;
  GwRecipe recipe = { 0 };
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &options.size,
      N_ ("Towers, or a maze’s rows and columns; N alone is a square"), "N|ROWSxCOLUMNS" },
    { "shape", 0, 0, G_OPTION_ARG_FILENAME, &options.shape, N_ ("One of the shapes below"),
      N_ ("NAME") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &options.seed,
      N_ ("The same seed gives the same puzzle; 1 by default"), "N" },
    { "sealed", 0, 0, G_OPTION_ARG_NONE, &options.sealed, N_ ("Leave the maze no way out"), NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output, N_ ("The file to write"), "OUT" },
    gw_cli_writer_option (&options.format),
    { NULL },
  };

  if (!gw_cli_parse (&gw_command_generate, entries, NULL, arguments, &options.kinds))
    return GW_EXIT_REFUSED;
  if (!read_recipe (&recipe, &error))
    return gw_cli_refuse_usage (error->message);

  const char *output = options.output != NULL ? options.output : "-";
  const char *name = options.format == NULL && g_str_equal (output, "-") ? "text" : options.format;
  const GwFormat *format = gw_cli_choose_format (name, output, &error);
  g_autoptr (GwDocument) document = format != NULL ? gw_generate (&recipe, NULL, &error) : NULL;
  return document != NULL ? gw_cli_write_document (document, format, output)
                          : gw_cli_refuse (error, NULL);
}

const GwCommand gw_command_generate = {
  .name = "generate",
  .arguments = "tree|network|maze --size N|ROWSxCOLUMNS",
  .summary = N_ ("Make a new puzzle from a seed."),
  .examples = "  gridwalk-cli generate tree --size 20 --seed 7\n"
              "  gridwalk-cli generate maze --size 21x31 --shape rooms -o rooms.gridwalk\n",
  .run = run_generate,
  .describe = describe_shapes,
};
