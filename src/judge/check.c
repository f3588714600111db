#include "judge/check.h"

#include "base/files.h"
#include "judge/fault.h"

#define MAX_TOWERS 200000
#define MAX_SIDE 1000
#define MAX_SECONDS 600
#define MAX_SOURCE_SIZE 1048576

/* Shrinking may take this long, and as long as a few runs that time out. */
#define SHRINK_SECONDS 25
#define SHRINK_RUNS 4
#define HINT_SECONDS 15

/* Of the progress bar, for finding the first fault. */
#define SEARCH_SHARE 0.8

/* An excerpt keeps so many characters at each end. */
#define EXCERPT_END 1000L

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

GwCheck *
gw_check_new (const GwExercise *exercise)
{
  GwCheck *self = g_new0 (GwCheck, 1);

  self->plan = (GwTestPlan){ exercise, GW_DEFAULT_CHECK_SIZE, 1 };
  self->seconds = GW_DEFAULT_CHECK_SECONDS;
  return self;
}

void
gw_check_free (GwCheck *check)
{
  g_strfreev (check->command);
  g_clear_object (&check->file);
  g_free (check->source);
  gw_attempt_clear (&check->fault);
  g_free (check);
}

static gboolean
check_limits (const GwCheck *self, GError **error)
{
  guint32 most = self->plan.exercise->input == GW_INPUT_MAZE ? MAX_SIDE : MAX_TOWERS;

  if (self->plan.max_size < 2 || self->plan.max_size > most)
    return gw_fail (error, GW_ERROR_LIMIT, _ ("The largest size must lie between 2 and %s."),
                    gw_count (most).text);
  if (self->plan.sealed && self->plan.exercise->input != GW_INPUT_MAZE)
    return gw_fail (error, GW_ERROR_USAGE, _ ("Only a maze can be sealed."));
  return (self->seconds > 0 && self->seconds <= MAX_SECONDS) ||
         gw_fail (error, GW_ERROR_LIMIT, _ ("The time limit must lie between 0 and %d seconds."),
                  MAX_SECONDS);
}

static char *
load_source (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = gw_file_load (file, cancellable, error);

  if (bytes == NULL)
    return NULL;
  if (g_bytes_get_size (bytes) > 0 && g_bytes_get_size (bytes) <= MAX_SOURCE_SIZE)
    return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  gw_fail (error, GW_ERROR_LIMIT, _ ("A source file must not be empty, nor larger than 1 MiB."));
  return NULL;
}

static GwProgram *
prepare (const GwCheck *self, GCancellable *cancellable, GError **error)
{
  if (self->command != NULL)
    return gw_program_new_for_command ((const char *const *) self->command, error);

  g_autofree char *name = self->file != NULL ? gw_file_dup_name (self->file) : NULL;
  g_autofree char *source =
    self->file != NULL ? load_source (self->file, cancellable, error) : g_strdup (self->source);
  if (source == NULL)
    return NULL;

  const GwLanguage *language = gw_language_guess (name, source);
  /* Editors on Windows begin a file with a mark that javac refuses. */
  const char *text =
    g_str_has_prefix (source, BYTE_ORDER_MARK) ? source + strlen (BYTE_ORDER_MARK) : source;
  if (language != NULL)
    return gw_program_build (language, text, self->plan.exercise, cancellable, error);
  gw_fail (
    error, GW_ERROR_USAGE,
    _ ("A source file must end in .py, .js, .c, .cpp or .java. Run anything else as a command."));
  return NULL;
}

static void
set_deadline (GwTestRunner *runner, double seconds)
{
  runner->deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
}

gboolean
gw_check_run (GwCheck *check, GwProgress *progress, GError **error)
{
  g_autoptr (GwProgram) program = check_limits (check, error)
                                    ? prepare (check, gw_progress_get_cancellable (progress), error)
                                    : NULL;

  if (program == NULL)
    return FALSE;

  g_auto (GwTestRunner) runner = gw_test_runner_new (program, check->seconds, progress);
  g_autoptr (GPtrArray) cases = gw_generate_cases (&check->plan);
  GwCaseSource source = gw_case_source_from_list (cases);
  source.share = SEARCH_SHARE;
  check->was_called = program->is_called;

  guint index = gw_test_runner_find (&runner, source, gw_attempt_is_wrong, &check->fault);
  check->n_tried = index != GW_NONE ? index + 1 : cases->len;
  if (index != GW_NONE && gw_progress_report (progress, SEARCH_SHARE, NULL)) {
    set_deadline (&runner, SHRINK_SECONDS + SHRINK_RUNS * check->seconds);
    check->is_smallest = gw_shrink (&runner, &check->plan, &check->fault);
    set_deadline (&runner, HINT_SECONDS);
    check->hint = gw_find_hint (&runner, &check->plan, &check->fault);
  }
  if (runner.error == NULL)
    return gw_progress_report (progress, 1, error);
  g_propagate_error (error, g_steal_pointer (&runner.error));
  return FALSE;
}

const char *
gw_check_get_verdict (const GwCheck *check)
{
  GwEnding ending = check->fault.run.ending;

  if (check->fault.test == NULL)
    return "passed";
  if (ending == GW_ENDED_WELL)
    return "wrong-answer";
  return ending == GW_ENDED_LATE ? "timeout" : "crash";
}

char *
gw_check_dup_test_case (const GwCheck *check)
{
  return (check->was_called ? gw_test_case_write_call : gw_test_case_write) (check->fault.test);
}

static char *
describe_fault (const GwCheck *self)
{
  const GwRun *run = &self->fault.run;

  switch (run->ending) {
  case GW_ENDED_LATE:
    return g_strdup_printf (_ ("The program was still running after %s s."),
                            gw_amount (self->seconds).text);
  case GW_ENDED_FLOODING:
    return g_strdup (_ ("The program printed far too much, and was stopped."));
  case GW_ENDED_BY_SIGNAL:
    return g_strdup_printf (_ ("The program crashed: %s."), g_strsignal (run->code));
  case GW_ENDED_WITH_STATUS:
    return g_strdup_printf (_ ("The program failed with exit status %d."), run->code);
  default:
    return g_strdup (*run->output == '\0' ? _ ("The program printed nothing.")
                                          : _ ("The program gave a wrong answer."));
  }
}

char *
gw_check_describe (const GwCheck *check)
{
  if (check->fault.test == NULL)
    return g_strdup_printf (
      check->plan.exercise->input == GW_INPUT_MAZE && !check->plan.sealed
        ? _ ("The program passed all %s inputs. Mazes without a way out were not tried.")
        : _ ("The program passed all %s inputs."),
      gw_count (check->n_tried).text);

  g_autofree char *fault = describe_fault (check);
  g_autofree char *call =
    check->was_called && check->fault.run.ending != GW_ENDED_WELL
      ? g_strdup_printf (_ ("It was called as %s. "), check->plan.exercise->function)
      : g_strdup ("");
  return g_strconcat (fault, " ", call,
                      check->is_smallest
                        ? _ ("This counterexample cannot be shrunk further.")
                        : _ ("A smaller input may fail too; the time for shrinking ran out."),
                      NULL);
}

char *
gw_check_dup_excerpt (const char *text)
{
  glong length = g_utf8_strlen (text, -1);

  if (length <= 2 * EXCERPT_END)
    return g_strchomp (g_strdup (text));

  g_autofree char *head = g_utf8_substring (text, 0, EXCERPT_END);
  return g_strchomp (
    g_strconcat (head, " … ", g_utf8_offset_to_pointer (text, length - EXCERPT_END), NULL));
}
