#include "judge/check.h"
#include "cli/invocation.h"
#include "cli/progress.h"

static void
add_text (GString *out, const char *key, const char *text)
{
  g_string_append_printf (out, ",\"%s\":", key);
  gw_append_json_string (out, text);
}

static void
write_json (const GwCheck *check, GString *out)
{
  g_string_append_printf (out, "{\"verdict\":\"%s\",\"tried\":%u", gw_check_get_verdict (check),
                          check->n_tried);
  if (check->fault.test != NULL) {
    g_autofree char *input = gw_test_case_write (check->fault.test),
                    *got = gw_check_dup_excerpt (check->fault.run.output),
                    *errors = gw_check_dup_excerpt (check->fault.run.errors);

    add_text (out, "input", input);
    add_text (out, "expected", check->fault.expected);
    add_text (out, "got", got);
    add_text (out, "errors", errors);
    g_string_append_printf (out, ",\"smallest\":%s", check->is_smallest ? "true" : "false");
  }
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

  g_autofree char *input = gw_check_dup_test_case (check),
                  *got = gw_check_dup_excerpt (check->fault.run.output),
                  *errors = gw_check_dup_excerpt (check->fault.run.errors);
  g_string_append_printf (out, "\n%s\n%s: %s\n%s: %s\n", input, _ ("Expected"),
                          check->fault.expected, _ ("Got"), got);
  if (*errors != '\0')
    g_string_append_printf (out, "\n%s\n", errors);
  if (check->hint != NULL)
    g_string_append_printf (out, "\n%s\n", check->hint);
}

static gpointer
listen_for_signals (gpointer unused)
{
  g_main_loop_run (g_main_loop_new (NULL, FALSE));
  return NULL;
}

/* The program has a session of its own, so Ctrl+C reaches it only through us. */
static gboolean
run_until_interrupted (GwCheck *check, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GwProgress *progress = gw_meter_start ();

  progress->cancellable = cancellable;
  gw_child_cancel_on_signals (cancellable);
  g_thread_unref (g_thread_new ("signals", listen_for_signals, NULL));

  gboolean ok = gw_check_run (check, progress, error);
  gw_meter_stop ();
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

static GwExit
run_check (char **arguments)
{
  g_autofree char *puzzle = NULL, *seed = NULL;
  g_auto (GStrv) files = NULL;
  g_autoptr (GwCheck) check = gw_check_new (NULL);
  g_autoptr (GError) error = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    gw_cli_puzzle_option (&puzzle, gw_puzzle_is_judged),
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print the verdict as JSON"), NULL },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed,
      N_ ("The same seed gives the same puzzle; 1 by default"), "N" },
    { "max-size", 0, 0, G_OPTION_ARG_INT, &check->plan.max_size,
      N_ ("The most towers, or rows and columns; 100 by default"), "N" },
    { "time-limit", 0, 0, G_OPTION_ARG_DOUBLE, &check->seconds, N_ ("For each input; 3 by default"),
      N_ ("SECONDS") },
    { "sealed", 0, 0, G_OPTION_ARG_NONE, &check->plan.sealed,
      N_ ("Try mazes without a way out too; their answer is -1"), NULL },
    { NULL },
  };

  check->command = take_command (arguments);
  if (!gw_cli_parse (&gw_command_check, entries, NULL, arguments, &files))
    return GW_EXIT_REFUSED;
  check->plan.exercise = gw_exercise_find (puzzle, &error);
  if (check->plan.exercise == NULL || !gw_cli_read_seed (seed, &check->plan.seed, &error))
    return gw_cli_refuse_usage (error->message);
  if ((check->command != NULL) == (files != NULL) || (files != NULL && files[1] != NULL))
    return gw_cli_refuse_usage (_ ("Give one source file, or -- and a command."));
  check->file = files != NULL ? g_file_new_for_path (files[0]) : NULL;
  if (!run_until_interrupted (check, &error))
    return gw_cli_refuse (error, files != NULL ? files[0] : NULL);

  g_autoptr (GString) out = g_string_new (NULL);
  (json ? write_json : write_words) (check, out);
  if (gw_cli_print (out->str, out->len) == GW_EXIT_REFUSED)
    return GW_EXIT_REFUSED;
  return check->fault.test != NULL ? GW_EXIT_DIFFERS : GW_EXIT_ANSWERED;
}

const GwCommand gw_command_check = {
  .name = "check",
  .arguments = "--puzzle NAME (SOURCE-FILE | -- COMMAND…)",
  .summary = N_ ("Find the smallest input that a program gets wrong."),
  .examples = "  gridwalk-cli check --puzzle maze solution.py\n"
              "  gridwalk-cli check --puzzle cut --max-size 2000 -- ./a.out\n",
  .run = run_check,
};
