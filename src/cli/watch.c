#include "watch/watch.h"
#include "cli/judging.h"
#include "judge/question.h"
#include "puzzles/asking.h"

/* The command line as it was typed. */
static struct {
  GwAssignment assignment;
  char **files;
  char *output, *axes, *origin, *table, *nodes;
  gboolean json;
} options;

static gboolean
parse (char **arguments)
{
  const GOptionEntry entries[] = {
    gw_cli_exercise_option (&options.assignment.exercise),
    gw_cli_puzzle_option (&options.assignment.puzzle, gw_puzzle_is_judged),
    gw_cli_rules_option (&options.assignment),
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_ ("Print one JSON object for each step"),
      NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
      N_ ("Draw the run too: a GIF, PDF or Markdown of all steps, or a picture of the fault"),
      "OUT" },
    { "axes", 0, 0, G_OPTION_ARG_FILENAME, &options.axes,
      N_ ("Which number of a cell comes first; by default what fits best"), "row|column" },
    { "origin", 0, 0, G_OPTION_ARG_FILENAME, &options.origin,
      N_ ("What the program counts from; by default what fits best"), "0|1" },
    { "table", 0, 0, G_OPTION_ARG_FILENAME, &options.table, N_ ("The program’s table to draw"),
      "NAME" },
    gw_cli_nodes_option (&options.nodes),
    gw_cli_time_limit_option (&options.assignment),
    { NULL },
  };

  return gw_cli_parse (&gw_command_watch, entries, NULL, arguments, &options.files);
}

/* 0 for NULL, 1 for @first, 2 for @second, and else −1. */
static int
choose (const char *typed, const char *first, const char *second)
{
  return typed == NULL ? 0 : g_str_equal (typed, first) ? 1 : g_str_equal (typed, second) ? 2 : -1;
}

static const char *
find_misuse (GwFitting *fitting)
{
  int axes = choose (options.axes, "row", "column"), origin = choose (options.origin, "0", "1");

  if (options.files == NULL || g_strv_length (options.files) != 2)
    return _ ("Give a source file, and then a file with its input.");
  if (axes < 0)
    return _ ("--axes takes row or column.");
  if (origin < 0)
    return _ ("--origin takes 0 or 1.");
  *fitting = (GwFitting){ axes, origin, options.table };
  return NULL;
}

/* A puzzle's drawing brings its kind of board and its own rules. */
static gboolean
follow_document (GwRunRequest *request, GwDocument **document, GError **error)
{
  g_auto (GStrv) rules =
    g_strsplit (options.assignment.rules != NULL ? options.assignment.rules : "", ",", -1);
  GwQuestion question = (*document)->question;

  question.exercise = NULL;
  for (char **rule = rules; *rule != NULL; rule++)
    if (!gw_question_add_rule (&question, gw_document_get_board (*document), *rule, error))
      return FALSE;

  g_autoptr (GwDocument) asked = gw_document_with_question (*document, &question);
  gw_document_set (document, asked);
  return gw_exercise_for_document (asked, &request->exercise, error);
}

/* Text in the program's own layout keeps its order of lines, on which a fault may depend. */
static gboolean
read_input (GwRunRequest *request, GwTestCase **test, GwDocument **document, GError **error)
{
  GwRequest reading = { .name = options.files[1],
                        .exercise = request->exercise.question.exercise,
                        .puzzle = options.assignment.puzzle,
                        .wants_no_exercises = TRUE };
  g_autoptr (GBytes) bytes = gw_cli_load (options.files[1], error);

  if (bytes == NULL)
    return FALSE;
  request->test = *test = gw_exercise_take_instances (&request->exercise, bytes, &reading);
  if (*test != NULL)
    return TRUE;

  g_autoptr (GwInput) input = gw_take_input (g_steal_pointer (&bytes), &reading, NULL, error);
  if (input == NULL)
    return FALSE;
  gw_cli_say_reading (gw_input_get_case (input, 0));
  gw_document_set (document, gw_input_get_case (input, 0)->document);
  if (options.assignment.exercise == NULL && !follow_document (request, document, error))
    return FALSE;
  request->document = *document;
  return TRUE;
}

static void
write_conclusion (const GwWatch *watch, GString *out)
{
  if (!g_str_equal (watch->verdict, "passed") || watch->expected == NULL) {
    g_string_append_c (out, '\n');
    if (watch->expected != NULL)
      gw_cli_append_output (_ ("Expected"), watch->expected, out);
    gw_cli_append_output (_ ("Got"), watch->output, out);
  }
  if (*watch->errors != '\0')
    g_string_append_printf (out, "\n%s\n", watch->errors);
  if (watch->finding.kind != NULL) {
    g_string_append_printf (g_string_append_c (out, '\n'), _ ("It goes wrong at step %u."),
                            watch->finding.step);
    g_string_append_printf (out, "\n%s\n", watch->finding.text);
  }
  for (guint i = 0; i < watch->notes->len; i++)
    g_string_append_printf (out, "%s%s\n", i == 0 ? "\n" : "",
                            (const char *) watch->notes->pdata[i]);
}

static GwExit
print_steps (const GwWatch *watch)
{
  g_autoptr (GString) out = g_string_new (NULL);

  for (guint32 step = 1; step <= watch->trace->n_steps; step++) {
    g_autofree char *sentence = options.json ? NULL : gw_watch_describe_step (watch, step);

    if (options.json)
      gw_watch_write_json (watch, step, out);
    else
      g_string_append_printf (out, "%u. %s", step, sentence);
    g_string_append_c (out, '\n');
    if (step == watch->trace->n_steps && !options.json)
      write_conclusion (watch, out);
    if (gw_cli_print_when_full (out, step == watch->trace->n_steps) == GW_EXIT_REFUSED)
      return GW_EXIT_REFUSED;
  }
  return g_str_equal (watch->verdict, "passed") ? GW_EXIT_ANSWERED : GW_EXIT_DIFFERS;
}

static GwExit
show (const GwWatch *watch, GwExportOptions *picture)
{
  if (options.table != NULL && watch->fitting.table == NULL) {
    g_autofree char *names = g_strjoinv (", ", watch->tables);

    gw_cli_say (_ ("The program has no table “%s” to draw. It has: %s"),
                gw_brief (options.table, -1).text, names);
    return GW_EXIT_REFUSED;
  }

  GwExit status = print_steps (watch);
  picture->trace = watch->trace;
  if (picture->format == GW_PICTURE_PDF) {
    picture->first_step = 1;
    picture->last_step = GW_NONE;
  }
  if (status != GW_EXIT_REFUSED && options.output != NULL &&
      gw_cli_export (watch->trace->document, picture, options.output) == GW_EXIT_REFUSED)
    return GW_EXIT_REFUSED;
  return status;
}

static GwExit
run_watch (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwTestCase) test = NULL;
  g_autoptr (GwDocument) document = NULL;
  GwExportOptions picture = { .focus = GW_FOCUS_NONE };
  GwRunRequest request = { 0 };
  GwFitting fitting = { 0 };

  if (!parse (arguments))
    return GW_EXIT_REFUSED;

  const char *misuse = find_misuse (&fitting);
  if (misuse != NULL)
    return gw_cli_refuse_usage (misuse);
  if (!gw_cli_read_nodes (options.nodes, &request.nodes, &error))
    return gw_cli_refuse_usage (error->message);
  if (options.output == NULL)
    request.nodes = gw_cli_nodes_in_text (request.nodes);
  if (!gw_assignment_choose_exercise (&options.assignment, &request.exercise))
    return GW_EXIT_REFUSED;
  if (options.output != NULL &&
      !gw_picture_format_for_name (options.output, &picture.format, &error))
    return gw_cli_refuse (error, options.output);
  if (!read_input (&request, &test, &document, &error))
    return gw_cli_refuse (error, options.files[1]);

  g_autoptr (GFile) source = g_file_new_for_path (options.files[0]);
  GwProgress progress = { 0 };
  request.program.file = source;
  request.seconds = gw_assignment_get_time_limit (&options.assignment);
  gw_cli_catch_signals (&progress);

  g_autoptr (GwRecording) recording = gw_record (&request, &progress, &error);
  gw_cli_release_signals (&progress);
  if (recording == NULL)
    return gw_cli_refuse (error, options.files[0]);

  g_autoptr (GwWatch) watch = gw_watch_new (recording, fitting);
  return show (watch, &picture);
}

const GwCommand gw_command_watch = {
  .name = "watch",
  .arguments = "SOURCE-FILE INPUT (--exercise ID | --puzzle NAME)",
  .summary = N_ ("Tell a program’s own search step by step, and where it goes wrong."),
  .examples = "  gridwalk-cli watch solution.py maze.txt --exercise maze-escape\n"
              "  gridwalk-cli watch solution.py grid.txt --puzzle cut -o run.gif\n",
  .run = run_watch,
};
