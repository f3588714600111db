#include "cli/judging.h"

#include "base/system.h"
#include "judge/check.h"
#include "judge/question.h"

GOptionEntry
gw_cli_rules_option (GwAssignment *assignment)
{
  return (GOptionEntry){ "rules",
                         0,
                         0,
                         G_OPTION_ARG_FILENAME,
                         &assignment->rules,
                         N_ ("The puzzle’s rules, such as diagonal,count=moves"),
                         N_ ("RULES") };
}

GOptionEntry
gw_cli_time_limit_option (GwAssignment *assignment)
{
  assignment->seconds = NAN;
  return (
    GOptionEntry){ "time-limit",
                   0,
                   0,
                   G_OPTION_ARG_DOUBLE,
                   &assignment->seconds,
                   N_ ("Processor time for each input; by default 3, and more for large ones"),
                   N_ ("SECONDS") };
}

static gboolean
choose_exercise (const GwAssignment *assignment, GwExercise *exercise, GError **error)
{
  if (assignment->exercise == NULL)
    return gw_exercise_for_puzzle (assignment->puzzle, assignment->rules, exercise, error);
  if (assignment->puzzle != NULL || assignment->rules != NULL)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("An exercise has its own puzzle and rules, so give neither with it."));

  const GwExercise *found = gw_exercise_find (assignment->exercise, error);
  if (found != NULL)
    *exercise = *found;
  return found != NULL;
}

gboolean
gw_assignment_choose_exercise (const GwAssignment *assignment, GwExercise *exercise)
{
  g_autoptr (GError) error = NULL;

  if (choose_exercise (assignment, exercise, &error))
    return TRUE;
  if (g_error_matches (error, GW_ERROR, GW_ERROR_USAGE) && gw_error_get_position (error) == NULL)
    gw_cli_refuse_usage (error->message);
  else
    gw_cli_refuse (error, assignment->exercise);
  return FALSE;
}

/* To the judge 0 means that none was given, so a typed 0 becomes -1, which it refuses. */
double
gw_assignment_get_time_limit (const GwAssignment *assignment)
{
  if (isnan (assignment->seconds))
    return 0;
  return assignment->seconds > 0 ? assignment->seconds : -1;
}

static gpointer
run_main_loop (gpointer unused)
{
  g_main_loop_run (g_main_loop_new (NULL, FALSE));
  return NULL;
}

void
gw_cli_catch_signals (GwProgress *progress)
{
  progress->cancellable = g_cancellable_new ();
  gw_system_cancel_on_signals (progress->cancellable);
  g_thread_unref (g_thread_new ("signals", run_main_loop, NULL));
}

void
gw_cli_release_signals (GwProgress *progress)
{
  gw_system_cancel_on_signals (NULL);
  g_clear_object (&progress->cancellable);
}

void
gw_cli_append_output (const char *title, const char *output, GString *out)
{
  g_autofree char *excerpt = gw_check_dup_excerpt (output);

  g_string_append_printf (out, "%s:%s%s\n", title, strchr (excerpt, '\n') != NULL ? "\n" : " ",
                          excerpt);
}
