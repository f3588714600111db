#include "export/worksheet.h"
#include "cli/invocation.h"
#include "cli/progress.h"

static GBytes *
make_pdf (const GwWorksheetOptions *options, GError **error)
{
  GwProgress *progress = gw_meter_start ();
  g_autoptr (GwWorksheet) sheet = gw_worksheet_new (options, progress, error);
  GString *pdf = sheet != NULL ? gw_pages_to_pdf (&sheet->pages, gw_worksheet_get_title (options),
                                                  progress, error)
                               : NULL;

  gw_meter_stop ();
  return pdf != NULL ? g_string_free_to_bytes (pdf) : NULL;
}

static const GwPuzzle *
find_puzzle (const char *name, GError **error)
{
  const GwPuzzle *puzzle = gw_puzzle_find (name, NULL);
  g_autofree char *names = gw_puzzle_list_names (gw_puzzle_has_worksheet);

  if (puzzle != NULL && gw_puzzle_has_worksheet (puzzle))
    return puzzle;
  gw_fail (error, GW_ERROR_USAGE,
           _ ("There is no worksheet for the puzzle “%s”. Choose one of: %s."),
           gw_brief (name, -1).text, names);
  return NULL;
}

/* Prints its own errors. */
static gboolean
choose_subject (const char *name, const char *id, GwWorksheetOptions *options)
{
  g_autoptr (GError) error = NULL;

  if (id != NULL && name == NULL) {
    const GwExercise *exercise = gw_cli_find_exercise (id);

    if (exercise != NULL)
      *options = gw_worksheet_options_for_exercise (exercise);
    return exercise != NULL;
  }

  const GwPuzzle *puzzle = id == NULL ? find_puzzle (name != NULL ? name : "cut", &error) : NULL;
  if (id != NULL)
    gw_fail (
      &error, GW_ERROR_USAGE,
      _ ("An exercise has its own layout and question, so --%s does not go with --exercise."),
      "puzzle");
  if (puzzle != NULL)
    *options = gw_worksheet_options_for (puzzle);
  else
    gw_cli_refuse_usage (error->message);
  return puzzle != NULL;
}

static GwExit
run_worksheet (char **arguments)
{
  g_autofree char *name = NULL, *id = NULL, *size = NULL, *seed = NULL, *output = NULL;
  g_autoptr (GError) error = NULL;
  int count = GW_DEFAULT_EXERCISES;
  gboolean without_key = FALSE;
  const GOptionEntry entries[] = {
    gw_cli_puzzle_option (&name, gw_puzzle_has_worksheet),
    gw_cli_exercise_option (&id),
    { "count", 0, 0, G_OPTION_ARG_INT, &count, N_ ("How many exercises"), "N" },
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &size,
      N_ ("Towers, or a maze’s rows and columns; N alone is a square"), "N|ROWSxCOLUMNS" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed,
      N_ ("The same seed gives the same puzzle; 1 by default"), "N" },
    { "no-key", 0, 0, G_OPTION_ARG_NONE, &without_key, N_ ("Leave out the answer key"), NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"), "OUT" },
    { NULL },
  };

  if (!gw_cli_parse (&gw_command_worksheet, entries, NULL, arguments, NULL))
    return GW_EXIT_REFUSED;

  GwWorksheetOptions options;
  if (!choose_subject (name, id, &options))
    return GW_EXIT_REFUSED;
  options.count = MAX (count, 0);
  options.without_key = without_key;
  if (!gw_cli_read_seed (seed, &options.recipe.seed, &error) ||
      (size != NULL && !gw_cli_read_size (size, &options.recipe, &error)))
    return gw_cli_refuse_usage (error->message);
  if (output == NULL || !(g_str_equal (output, "-") || gw_name_has_extension (output, "pdf")))
    return gw_cli_refuse_usage (_ ("Name the PDF file to write with -o."));

  g_autoptr (GBytes) pdf = make_pdf (&options, &error);
  return pdf != NULL ? gw_cli_write (output, pdf) : gw_cli_refuse (error, NULL);
}

const GwCommand gw_command_worksheet = {
  .name = "worksheet",
  .arguments = "(--puzzle NAME | --exercise ID) --count N -o OUT.pdf",
  .summary = N_ ("Make exercises to print, with an answer key."),
  .examples = "  gridwalk-cli worksheet --puzzle maze --count 6 --size 7x11 -o mazes.pdf\n",
  .run = run_worksheet,
};
