#include "judge/check.h"
#include "cli/judging.h"
#include "cli/progress.h"
#include "exercises/input.h"
#include "exercises/text/writer.h"
#include "judge/question.h"

/* The command line as it was typed. */
static struct {
  GwAssignment assignment;
  char **files;
  char *against, *input, *seed;
  int max_size;
  gboolean json, sealed;
} options = { .max_size = G_MININT };

static void
add_text (GString *out, const char *key, const char *text)
{
  g_string_append_printf (out, ",\"%s\":", key);
  gw_append_json_string (out, text);
}

static void
write_json (const GwCheck *check, GString *out)
{
  g_autofree char *message = gw_check_describe (check);

  g_string_append_printf (out, "{\"verdict\":\"%s\",\"tried\":%u", gw_check_get_verdict (check),
                          check->n_tried);
  if (check->fault.test != NULL) {
    g_autofree char *input = gw_exercise_write (&check->exercise, check->fault.test),
                    *got = gw_check_dup_excerpt (check->fault.run.output),
                    *errors = gw_check_dup_excerpt (check->fault.run.errors);

    add_text (out, "input", input);
    add_text (out, "expected", check->fault.expected);
    add_text (out, "got", got);
    add_text (out, "errors", errors);
    g_string_append_printf (out, ",\"smallest\":%s", check->is_smallest ? "true" : "false");
  }
  for (guint i = 0; check->fault.test == NULL && i < check->caveats->len; i++) {
    gw_append_json_string (g_string_append (out, i == 0 ? ",\"caveats\":[" : ","),
                           check->caveats->pdata[i]);
    g_string_append (out, i + 1 == check->caveats->len ? "]" : "");
  }
  add_text (out, "message", message);
  if (check->hint != NULL)
    add_text (out, "hint", check->hint);
  g_string_append (out, "}\n");
}

static void
write_words (const GwCheck *check, GString *out)
{
  g_autofree char *outcome = gw_check_describe (check);

  g_string_append_printf (out, "%s\n", outcome);
  if (check->fault.test == NULL)
    return;

  g_autofree char *errors = gw_check_dup_excerpt (check->fault.run.errors);
  g_string_append_printf (out, "\n%s\n", check->input);
  gw_cli_append_output (_ ("Expected"), check->fault.expected, out);
  gw_cli_append_output (_ ("Got"), check->fault.run.output, out);
  if (*errors != '\0')
    g_string_append_printf (out, "\n%s\n", errors);
  if (check->hint != NULL)
    g_string_append_printf (out, "\n%s\n", check->hint);
}

static gboolean
run_until_interrupted (GwCheck *check, GError **error)
{
  GwProgress *progress = gw_meter_start ();

  gw_cli_catch_signals (progress);

  gboolean ok = gw_check_run (check, progress, error);
  gw_meter_stop ();
  gw_cli_release_signals (progress);
  return ok;
}

/* Ends @arguments at "--", and returns a copy of what follows; NULL if nothing does. */
static GStrv
take_command (char **arguments)
{
  while (*arguments != NULL && !g_str_equal (*arguments, "--"))
    arguments++;
  if (*arguments == NULL || arguments[1] == NULL)
    return NULL;
  *arguments = NULL;
  return g_strdupv (arguments + 1);
}

static gboolean
add_examples (GwCheck *check, GError **error)
{
  const GwQuestion *question = &check->exercise.question;
  GwRequest request = { .name = options.input,
                        .exercise = question->exercise,
                        .puzzle = options.assignment.puzzle,
                        .wants_no_exercises = TRUE };
  g_autoptr (GFile) file = g_file_new_for_path (options.input);
  GBytes *bytes = gw_file_load (file, NULL, error);
  g_autoptr (GwInput) input = bytes != NULL ? gw_take_input (bytes, &request, NULL, error) : NULL;

  for (guint i = 0; input != NULL && i < input->cases->len; i++)
    g_ptr_array_add (check->documents, gw_document_ref (gw_input_get_case (input, i)->document));
  return input != NULL;
}

static gboolean
parse (char **arguments)
{
  const GOptionEntry entries[] = {
    gw_cli_exercise_option (&options.assignment.exercise),
    gw_cli_puzzle_option (&options.assignment.puzzle, gw_puzzle_is_judged),
    gw_cli_rules_option (&options.assignment),
    { "against", 0, 0, G_OPTION_ARG_FILENAME, &options.against,
      N_ ("Take the right answers from this source file"), "FILE" },
    { "input", 0, 0, G_OPTION_ARG_FILENAME, &options.input,
      N_ ("Try the examples in this file first"), "FILE" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_ ("Print the verdict as JSON"), NULL },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &options.seed,
      N_ ("The same seed gives the same puzzle; 1 by default"), "N" },
    { "max-size", 0, 0, G_OPTION_ARG_INT, &options.max_size,
      N_ ("The most towers, or rows and columns; by default the exercise’s, or 100"), "N" },
    gw_cli_time_limit_option (&options.assignment),
    { "sealed", 0, 0, G_OPTION_ARG_NONE, &options.sealed,
      N_ ("Try mazes without a way out too; their answer is -1"), NULL },
    { NULL },
  };

  return gw_cli_parse (&gw_command_check, entries, NULL, arguments, &options.files);
}

/* To a check, 0 means the usual limit. One that was typed as 0 must be refused. */
static void
set_limits (GwCheck *check)
{
  if (options.max_size != G_MININT)
    check->max_size = MAX (options.max_size, 1);
  check->seconds = gw_assignment_get_time_limit (&options.assignment);
  check->sealed = options.sealed;
}

static GwExit
run_check (char **arguments)
{
  g_autoptr (GwCheck) check = gw_check_new ();
  g_autoptr (GError) error = NULL;

  check->program.command = take_command (arguments);
  if (!parse (arguments) || !gw_assignment_choose_exercise (&options.assignment, &check->exercise))
    return GW_EXIT_REFUSED;
  if (!gw_cli_read_seed (options.seed, &check->seed, &error))
    return gw_cli_refuse_usage (error->message);
  if ((check->program.command != NULL) == (options.files != NULL) ||
      (options.files != NULL && options.files[1] != NULL))
    return gw_cli_refuse_usage (_ ("Give one source file, or -- and a command."));
  if (options.input != NULL && !add_examples (check, &error))
    return gw_cli_refuse (error, options.input);

  const char *source = options.files != NULL ? options.files[0] : NULL;
  check->program.file = source != NULL ? g_file_new_for_path (source) : NULL;
  check->against = options.against != NULL ? g_file_new_for_path (options.against) : NULL;
  set_limits (check);
  if (!run_until_interrupted (check, &error))
    return gw_cli_refuse (error, source);

  g_autoptr (GString) out = g_string_new (NULL);
  (options.json ? write_json : write_words) (check, out);
  if (gw_cli_print (out->str, out->len) == GW_EXIT_REFUSED)
    return GW_EXIT_REFUSED;
  return check->fault.test != NULL ? GW_EXIT_DIFFERS : GW_EXIT_ANSWERED;
}

const GwCommand gw_command_check = {
  .name = "check",
  .arguments = "(--exercise ID | --puzzle NAME) (SOURCE-FILE | -- COMMAND…)",
  .summary = N_ ("Find the smallest input that a program gets wrong."),
  .examples = "  gridwalk-cli check --exercise maze-escape solution.py\n"
              "  gridwalk-cli check --puzzle cut --max-size 2000 -- ./a.out\n",
  .run = run_check,
};
