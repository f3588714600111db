#include "exercises/generate/generate.h"
#include "cli/invocation.h"
#include "exercises/board.h"
#include "exercises/text/writer.h"

#define USUAL_SIZE 8

/* The shapes of an exercise's input. */
static const char *const styles[GW_N_STYLES + 1] = {
  [GW_STYLE_NATURAL] = "natural", [GW_STYLE_LONG] = "long",     [GW_STYLE_WIDE] = "wide",
  [GW_STYLE_DENSE] = "dense",     [GW_STYLE_SPARSE] = "sparse", [GW_STYLE_WILD] = "wild",
};

/* The command line as it was typed. */
static struct {
  char **kinds;
  char *size, *shape, *seed, *output, *format, *exercise;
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
      g_string_append_printf (help, "\n  %-10s%s", generator->kind, shapes);
    kind = generator->kind;
  }

  g_autofree char *names = g_strjoinv (", ", (char **) styles);
  g_string_append_printf (help, "\n  exercise  %s\n\n", names);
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

static gboolean
read_style (GwStyle *style, GError **error)
{
  g_autofree char *names = g_strjoinv (", ", (char **) styles);

  for (*style = 0; *style < GW_N_STYLES; (*style)++)
    if (options.shape == NULL || g_str_equal (options.shape, styles[*style]))
      return TRUE;
  return gw_fail (error, GW_ERROR_USAGE, _ ("There is no shape “%s”. Choose from: %s."),
                  gw_brief (options.shape, -1).text, names);
}

static gboolean
read_order (const GwExercise *exercise, GwGenerateRequest *order, GError **error)
{
  guint32 least = gw_exercise_get_least_size (exercise),
          most = gw_exercise_get_largest_size (exercise);
  gint64 size = USUAL_SIZE;

  if (options.kinds != NULL || options.sealed)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("An exercise says what to generate, so give neither a kind nor --sealed."));
  if (!read_style (&order->style, error) || !gw_cli_read_seed (options.seed, &order->seed, error))
    return FALSE;
  order->is_full = g_strcmp0 (options.size, "largest") == 0;
  if (order->is_full)
    size = most;
  else if (options.size != NULL &&
           (!gw_parse_integer (options.size, strlen (options.size), &size) || size < 1))
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ (
        "With an exercise, --size takes the towers or the longest side as one number, or largest."));
  order->size = CLAMP (size, least, most);
  if (options.size != NULL && order->size != size) {
    g_autofree char *note =
      g_strdup_printf (_ ("The exercise allows sizes from %s to %s, so this one has %s."),
                       gw_count (least).text, gw_count (most).text, gw_count (order->size).text);

    gw_cli_say (_ ("Note: %s"), note);
  }
  return TRUE;
}

static const GwFormat *
choose_format (GError **error)
{
  gboolean is_printed = options.format == NULL && g_str_equal (options.output, "-");

  return gw_cli_choose_format (is_printed ? "text" : options.format, options.output, error);
}

static GwExit
generate_input (const GwExercise *exercise)
{
  g_autoptr (GError) error = NULL;
  GwGenerateRequest order = { 0 };

  if (!read_order (exercise, &order, &error))
    return gw_cli_refuse_usage (error->message);

  const GwFormat *format = choose_format (&error);
  g_autoptr (GPtrArray) instances =
    format != NULL ? gw_exercise_generate (exercise, &order, &error) : NULL;
  if (instances == NULL)
    return gw_cli_refuse (error, NULL);
  if (format != &gw_format_text) {
    g_autoptr (GwDocument) document = gw_instance_to_document (exercise, instances->pdata[0]);

    return gw_cli_write_document (document, format, options.output);
  }

  /* A document would lose the order of the lines, and all cases but one. */
  char *text = gw_exercise_write (exercise, instances);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  return gw_cli_write (options.output, bytes);
}

static GwExit
run_generate (char **arguments)
{
  g_autoptr (GError) error = NULL;
  GwRecipe recipe = { 0 };
  const GOptionEntry entries[] = {
    gw_cli_exercise_option (&options.exercise),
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
  if (options.output == NULL)
    options.output = g_strdup ("-");
  if (options.exercise != NULL) {
    const GwExercise *exercise = gw_cli_find_exercise (options.exercise);

    return exercise != NULL ? generate_input (exercise) : GW_EXIT_REFUSED;
  }
  if (!read_recipe (&recipe, &error))
    return gw_cli_refuse_usage (error->message);

  const GwFormat *format = choose_format (&error);
  g_autoptr (GwDocument) document = format != NULL ? gw_generate (&recipe, NULL, &error) : NULL;
  return document != NULL ? gw_cli_write_document (document, format, options.output)
                          : gw_cli_refuse (error, NULL);
}

const GwCommand gw_command_generate = {
  .name = "generate",
  .arguments = "(tree|network|maze | --exercise ID) --size N|ROWSxCOLUMNS",
  .summary = N_ ("Make a new puzzle from a seed."),
  .examples = "  gridwalk-cli generate tree --size 20 --seed 7\n"
              "  gridwalk-cli generate maze --size 21x31 --shape rooms -o rooms.gridwalk\n"
              "  gridwalk-cli generate --exercise maze-escape --size largest\n",
  .run = run_generate,
  .describe = describe_shapes,
};
