#include "export/worksheet.h"
#include "cli/invocation.h"
#include "cli/progress.h"

static struct {
  char **puzzles;
  char *exercise, *from, *count, *size, *seed, *title, *output;
} typed;

static GwExit
write_pdf (const GwWorksheetOptions *options)
{
  GwProgress *progress = gw_meter_start ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GwWorksheet) sheet = gw_worksheet_new (options, progress, &error);
  GString *pdf =
    sheet != NULL ? gw_pages_to_pdf (&sheet->pages, sheet->title, progress, &error) : NULL;

  gw_meter_stop ();
  if (pdf == NULL)
    return gw_cli_refuse (error, typed.from);

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (pdf);
  gw_cli_say_notes (sheet->notes);
  return gw_cli_write (typed.output, bytes);
}

static gboolean
add_puzzle (GwWorksheetOptions *options, const char *name, GError **error)
{
  const GwPuzzle *puzzle = gw_puzzle_find (name, NULL);
  g_autofree char *names =
    gw_puzzle_list_names (typed.from != NULL ? NULL : gw_puzzle_has_worksheet);

  if (puzzle == NULL || (typed.from == NULL && !gw_puzzle_has_worksheet (puzzle)))
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("There is no worksheet for the puzzle “%s”. Choose one of: %s."),
                    gw_brief (name, -1).text, names);
  for (guint i = 0; i < options->n_puzzles; i++)
    if (options->puzzles[i] == puzzle)
      return TRUE;
  options->puzzles[options->n_puzzles++] = puzzle;
  return TRUE;
}

static gboolean
read_puzzles (GwWorksheetOptions *options, GError **error)
{
  if (typed.puzzles == NULL)
    return typed.exercise != NULL || typed.from != NULL || add_puzzle (options, "cut", error);
  if (typed.exercise != NULL)
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ ("An exercise has its own layout and question, so --%s does not go with --exercise."),
      "puzzle");

  g_autofree char *all = g_strjoinv (",", typed.puzzles);
  g_auto (GStrv) names = g_strsplit (all, ",", -1);
  for (guint i = 0; names[i] != NULL; i++)
    if (!add_puzzle (options, g_strstrip (names[i]), error))
      return FALSE;
  return options->n_puzzles > 0 || add_puzzle (options, "", error);
}

static gboolean
read_one_size (GwWorksheetOptions *options, const char *text, GwBoard board, GError **error)
{
  GwRecipe recipe = { &(GwGenerator){ .board = board }, options->towers, options->rows,
                      options->columns };

  if (!gw_cli_read_size (text, &recipe, error))
    return FALSE;
  options->towers = recipe.towers;
  options->rows = recipe.rows;
  options->columns = recipe.columns;
  return TRUE;
}

/* Where grids are mixed with networks, "9,7x11" gives the sizes of both. */
static gboolean
read_size (GwWorksheetOptions *options, GError **error)
{
  g_auto (GStrv) sizes = g_strsplit (typed.size, ",", 2);
  gboolean networks = gw_worksheet_generates (options, GW_BOARD_NETWORK),
           grids = gw_worksheet_generates (options, GW_BOARD_MAZE);

  options->varies_size = FALSE;
  if (networks && grids && g_strv_length (sizes) == 2) {
    guint of_grid = strpbrk (sizes[0], "xX") == NULL;

    return read_one_size (options, sizes[!of_grid], GW_BOARD_NETWORK, error) &&
           read_one_size (options, sizes[of_grid], GW_BOARD_MAZE, error);
  }
  if (grids && strpbrk (typed.size, "xX") != NULL)
    networks = FALSE;
  return (!networks || read_one_size (options, typed.size, GW_BOARD_NETWORK, error)) &&
         (!grids || read_one_size (options, typed.size, GW_BOARD_MAZE, error));
}

static gboolean
read_options (GwWorksheetOptions *options, GError **error)
{
  if (!read_puzzles (options, error) || !gw_cli_read_seed (typed.seed, &options->seed, error))
    return FALSE;

  gint64 count = MAX (options->n_puzzles, typed.from != NULL ? 1 : GW_DEFAULT_EXERCISES);
  if (typed.count != NULL && !gw_parse_integer (typed.count, strlen (typed.count), &count))
    count = 0;
  options->count = CLAMP (count, 0, G_MAXINT);
  options->title = typed.title;
  if (typed.output == NULL ||
      !(g_str_equal (typed.output, "-") || gw_name_has_extension (typed.output, "pdf")))
    return gw_fail (error, GW_ERROR_USAGE, _ ("Name the PDF file to write with -o."));
  if (typed.from != NULL)
    return typed.size == NULL ||
           gw_fail (error, GW_ERROR_USAGE,
                    _ ("A drawing has its own size, so --size does not go with --from."));
  return gw_cli_forgo_input (&options->nodes, error) &&
         (typed.size == NULL || read_size (options, error));
}

/* The drawing is read for the question that has most use for --start and --exit. */
static GwExit
write_from_drawing (GwWorksheetOptions options)
{
  const GwPuzzle *first = NULL;

  for (guint i = 0; i < options.n_puzzles; i++)
    if (first == NULL || (options.puzzles[i]->ends > first->ends &&
                          gw_puzzle_suits (first, options.puzzles[i]->board)))
      first = options.puzzles[i];
  if (!gw_cli_take_input (typed.from, first != NULL ? first->name : NULL, typed.exercise))
    return GW_EXIT_REFUSED;

  g_autoptr (GwDocument) drawing = gw_cli_read_document ();
  options.drawing = drawing;
  return drawing != NULL ? write_pdf (&options) : GW_EXIT_REFUSED;
}

static GwExit
run_worksheet (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *names = gw_puzzle_list_names (gw_puzzle_has_worksheet);
  GwWorksheetOptions options = GW_WORKSHEET_USUAL;
  GOptionEntry entries[] = {
    gw_cli_choice_option ("puzzle", (char **) &typed.puzzles,
                          _ ("The question, or several with commas between them"), names),
    gw_cli_exercise_option (&typed.exercise),
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &typed.from,
      N_ ("Ask about this drawing; further exercises start elsewhere in it"), N_ ("FILE") },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &typed.count, N_ ("How many exercises"), "N" },
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &typed.size,
      N_ ("Towers, or a maze’s rows and columns; N alone is a square"), "N|ROWSxCOLUMNS" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &typed.seed,
      N_ ("The same seed gives the same puzzle; 1 by default"), "N" },
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &typed.title, N_ ("Write this title at the top"),
      N_ ("TEXT") },
    { "no-key", 0, 0, G_OPTION_ARG_NONE, &options.without_key, N_ ("Leave out the answer key"),
      NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &typed.output, N_ ("The file to write"), "OUT" },
    { NULL },
  };

  entries[0].arg = G_OPTION_ARG_FILENAME_ARRAY;
  if (!gw_cli_parse_with_optional_input (&gw_command_worksheet, entries, arguments))
    return GW_EXIT_REFUSED;
  if (typed.exercise != NULL && typed.from == NULL && typed.puzzles == NULL &&
      (options.exercise = gw_cli_find_exercise (typed.exercise)) == NULL)
    return GW_EXIT_REFUSED;
  if (!read_options (&options, &error))
    return gw_cli_refuse_usage (error->message);
  return typed.from != NULL ? write_from_drawing (options) : write_pdf (&options);
}

const GwCommand gw_command_worksheet = {
  .name = "worksheet",
  .arguments = "(--puzzle NAME | --exercise ID) [--from FILE] --count N -o OUT.pdf",
  .summary = N_ ("Make exercises to print, with an answer key."),
  .examples = "  gridwalk-cli worksheet --puzzle maze --count 6 --size 7x11 -o mazes.pdf\n"
              "  gridwalk-cli worksheet --from lesson.gridwalk --puzzle bfs,dfs -o handout.pdf\n",
  .run = run_worksheet,
};
