#include "cli/invocation.h"

static struct {
  gboolean json, all, csv, list;
  char *compared; /* the name of a file */
  char *printed;  /* what that holds: the output of a learner's program */
} options;

/* Those on the reading, and then those on the answer. */
static GwValue
get_note (const GwValue *list, guint32 i)
{
  const GPtrArray *const *notes = list->source;

  return gw_value_text (i < notes[0]->len ? notes[0]->pdata[i]
                                          : notes[1]->pdata[i - notes[0]->len]);
}

static GwValue
get_id (const GwValue *list, guint32 i)
{
  return gw_value_text (((const GPtrArray *) list->source)->pdata[i]);
}

/* In JSON an answer is a number, or else the text that a judge would compare. */
static GwValue
read_answer (const GwSolution *solution, const char *answer)
{
  double number;

  if (solution->report.answer.kind != GW_VALUE_LIST &&
      gw_parse_real (answer, strlen (answer), &number))
    return gw_value_number (number);
  return gw_value_text (answer);
}

static gboolean
drain (GString *out)
{
  return gw_cli_print_when_full (out, TRUE) == GW_EXIT_ANSWERED;
}

static gboolean
write_json (const GwCase *one, const GwSolution *solution, GString *out)
{
  g_autofree char *answer = gw_solution_dup_answer (solution);
  g_autofree char *reading = gw_case_describe (one, one->document->nodes);
  const GPtrArray *notes[] = { one->notes, solution->report.notes };
  const GwExercise *exercise = gw_document_get_exercise (one->document);
  g_autoptr (GPtrArray) fitting = gw_cli_list_fitting (one->offers);
  g_auto (GwValues) values = { 0 };

  gw_values_add (&values, "puzzle", gw_value_text (one->document->question.puzzle));
  gw_values_add (&values, "answer", read_answer (solution, answer));
  if (one->expected != NULL)
    gw_values_add (&values, "expected", read_answer (solution, one->expected));
  if (exercise != NULL) {
    gw_values_add (&values, "exercise", gw_value_text (exercise->id));
    gw_values_add (&values, "output", gw_value_text (solution->report.output));
  }
  if (fitting->len > 0)
    gw_values_add (&values, "exercises", gw_value_list (fitting->len, get_id, fitting, 0));
  gw_solution_list_values (solution, options.all, &values);
  gw_values_add (&values, "format", gw_value_text (one->format));
  gw_values_add (&values, "reading", gw_value_text (reading));
  gw_values_add (&values, "notes",
                 gw_value_list (notes[0]->len + notes[1]->len, get_note, notes, 0));
  return gw_stream_json (&values, solution->document, out, drain);
}

static GwExit
compare (const GwSolution *solution)
{
  g_autoptr (GError) error = NULL;
  GwDifference difference;

  if (!gw_solution_compare (solution, options.printed, &difference, &error))
    return gw_cli_refuse (error, NULL);

  g_autofree char *sentence = difference.sentence, *line = g_strconcat (sentence, "\n", NULL);
  if (gw_cli_print (line, strlen (line)) == GW_EXIT_REFUSED)
    return GW_EXIT_REFUSED;
  return difference.differs ? GW_EXIT_DIFFERS : GW_EXIT_ANSWERED;
}

static GwSolveDepth
choose_depth (const GwCase *one)
{
  if (options.all)
    return GW_SOLVE_ALL;
  if (options.csv || options.list)
    return GW_SOLVE_ENTRIES;
  return options.json || options.printed != NULL || one->expected != NULL ? GW_SOLVE_ANSWER
                                                                          : GW_SOLVE_BRIEF;
}

static GwExit
solve_case (const GwInput *input, guint index)
{
  const GwCase *one = gw_input_get_case (input, index);
  gboolean is_table = options.csv || options.list, is_written = TRUE;
  g_autoptr (GwSolution) solution = gw_answer (one->document, choose_depth (one), NULL);
  g_autoptr (GString) out = g_string_new (NULL);

  if (solution->report.output == NULL && gw_document_get_exercise (one->document) != NULL) {
    gw_cli_say_notes (solution->report.notes);
    gw_cli_say ("gridwalk-cli: %s", _ ("The exercise’s output for this input is not known."));
    return GW_EXIT_REFUSED;
  }
  if (options.printed != NULL)
    return compare (solution);
  if (options.json) {
    is_written = write_json (one, solution, out);
  } else {
    /* Standard output holds the answer alone; what explains it goes to standard error. */
    gw_cli_say_reading (one);
    gw_cli_say_notes (solution->report.notes);
    gw_cli_say ("%s", solution->report.released_sentence != NULL
                        ? solution->report.released_sentence
                        : solution->report.sentence);
    if (is_table) {
      is_written = gw_stream_table (solution->report.table.rows, solution->report.table.headings,
                                    options.csv ? GW_TABLE_CSV : GW_TABLE_LIST, solution->document,
                                    out, drain);
    } else if (solution->report.output != NULL) {
      g_string_append (out, solution->report.output);
    } else {
      gw_write_value (solution->report.answer, solution->document, out);
      gw_cli_keep_to_one_line (out);
    }
  }
  g_string_append (out, is_table ? "" : "\n");
  if (!is_written || !drain (out))
    return GW_EXIT_REFUSED;
  if (one->expected == NULL || gw_answer_agrees (solution, one->expected))
    return GW_EXIT_ANSWERED;
  gw_cli_say (_ ("The input expects %s, which is not this answer."),
              gw_brief (one->expected, -1).text);
  return GW_EXIT_DIFFERS;
}

static GwExit
run_solve (char **arguments)
{
  g_autoptr (GError) error = NULL;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_ ("Print one JSON object for each example"),
      NULL },
    { "all", 0, 0, G_OPTION_ARG_NONE, &options.all,
      N_ ("Print JSON with every split, distance or region"), NULL },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &options.csv,
      N_ ("Print the table of splits, distances or regions as CSV"), NULL },
    { "list", 0, 0, G_OPTION_ARG_NONE, &options.list, N_ ("Print that table as a list literal"),
      NULL },
    { "compare", 0, 0, G_OPTION_ARG_FILENAME, &options.compared,
      N_ ("Say where the distances, order or sizes in this file first differ"), "PRINTED" },
    { NULL },
  };

  if (!gw_cli_parse_with_input (&gw_command_solve, entries, arguments))
    return GW_EXIT_REFUSED;
  options.json = options.json || options.all;
  if (options.json + options.csv + options.list > 1)
    return gw_cli_refuse_usage (_ ("Choose one of --json, --csv and --list."));

  if (options.compared != NULL &&
      !g_file_get_contents (options.compared, &options.printed, NULL, &error))
    return gw_cli_refuse (error, NULL);
  return gw_cli_run_cases (solve_case);
}

const GwCommand gw_command_solve = {
  .name = "solve",
  .arguments = "FILE",
  .summary = N_ ("Print the answer."),
  .examples = "  echo '[[1,2],[2,3],[3,4]]' | gridwalk-cli solve -\n"
              "  gridwalk-cli solve city.map --start 3,4 --exit 90,70 --json\n"
              "  gridwalk-cli solve input.txt --exercise maze-escape\n",
  .run = run_solve,
};
