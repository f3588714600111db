#include "judge/test-runner.h"

#include "exercises/text/writer.h"

#define MAX_THREADS 8
#define MAX_SECONDS 600

/* An input with more places and entries than this is large. */
#define MAX_SMALL_MEASURE 2000

/* On a large input, a program may take so many times what a judge allows before it has failed. This
 * machine may be slower, and the judge may have a faster Python. */
#define PATIENCE 5

/* A host is given this share of the limit, so that what passes there would pass anywhere. Under a
 * limit of less than a second, the time that a process takes to start might decide. */
#define HOSTED_SHARE (1.0 / 3)
#define MIN_HOSTED_LIMIT 1

void
gw_attempt_clear (GwAttempt *attempt)
{
  g_clear_pointer (&attempt->test, g_ptr_array_unref);
  g_clear_pointer (&attempt->expected, g_free);
  gw_run_clear (&attempt->run);
}

gboolean
gw_attempt_is_wrong (const GwAttempt *attempt)
{
  return attempt->is_wrong;
}

void
gw_attempt_judge (GwAttempt *attempt, const GwAnswers *answers)
{
  const char *expected = attempt->expected, *output = attempt->run.output;
  /* Where several answers are right, two programs may differ and both be right. */
  gboolean agrees = expected == NULL || gw_outputs_agree (answers->exercise, expected, output) ||
                    (gw_answers_accept (answers, expected) && gw_answers_accept (answers, output));

  attempt->is_wrong = attempt->run.ending != GW_ENDED_WELL || !agrees;
}

/* What a host is given for a run, or 0 if none is to be used. */
static double
get_hosted_seconds (const GwProgram *program, double given)
{
  double limit = given > 0 ? given : GW_DEFAULT_CHECK_SECONDS;

  return program->hosts != NULL && limit >= MIN_HOSTED_LIMIT ? HOSTED_SHARE * limit : 0;
}

GwTestRunner
gw_test_runner_new (const GwExercise *exercise, const GwProgram *program, double seconds,
                    GwProgress *progress)
{
  guint n_threads = MIN (g_get_num_processors (), MAX_THREADS);

  if (get_hosted_seconds (program, seconds) > 0)
    gw_hosts_start (program->hosts, n_threads);
  return (GwTestRunner){
    .exercise = exercise,
    .program = program,
    .seconds = seconds,
    .n_threads = n_threads,
    .progress = progress,
    .deadline = G_MAXINT64,
    .passed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };
}

void
gw_test_runner_clear (GwTestRunner *runner)
{
  g_hash_table_unref (runner->passed);
  g_clear_error (&runner->error);
}

gboolean
gw_test_runner_has_stopped (const GwTestRunner *runner)
{
  return runner->error != NULL || g_get_monotonic_time () > runner->deadline;
}

static GwTestCase *
take_from_list (gconstpointer cases, guint index)
{
  return g_ptr_array_ref (((const GPtrArray *) cases)->pdata[index]);
}

GwCaseSource
gw_case_source_from_list (const GPtrArray *cases)
{
  return (GwCaseSource){ cases->len, take_from_list, cases };
}

typedef struct {
  GwTestRunner *runner;
  GwCaseSource source;
  gboolean (*is_sought) (const GwAttempt *attempt);

  GMutex lock; /* over the runner, and all that follows */
  guint next;  /* the index that the next free thread takes */
  guint first; /* the lowest that was found so far; none beyond it is begun */
  GwAttempt found;
} Search;

static guint
take_next (Search *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->next >= MIN (self->source.n, self->first) ||
      gw_test_runner_has_stopped (self->runner) ||
      !gw_progress_report (self->runner->progress, self->source.share * self->next / self->source.n,
                           &self->runner->error))
    return GW_NONE;
  return self->next++;
}

static gboolean
is_known_to_pass (Search *self, const char *checksum)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->is_sought == gw_attempt_is_wrong &&
         g_hash_table_contains (self->runner->passed, checksum);
}

static double
get_judges_seconds (const GwExercise *exercise, const GwLanguage *language)
{
  double seconds = MAX (exercise->seconds, 1);

  return language != NULL ? seconds * language->factor + language->bonus : seconds;
}

static void
record (Search *self, guint index, const char *checksum, GwAttempt *attempt, const GError *error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (error != NULL) {
    if (self->runner->error == NULL)
      self->runner->error = g_error_copy (error);
    return;
  }
  if (attempt->expected == NULL) {
    self->runner->n_unanswered++;
    return;
  }
  if (attempt->run.seconds >
      get_judges_seconds (self->runner->exercise, self->runner->program->language))
    self->runner->overtime = MAX (self->runner->overtime, attempt->run.seconds);
  if (!gw_attempt_is_wrong (attempt))
    g_hash_table_add (self->runner->passed, g_strdup (checksum));
  if (index < self->first && self->is_sought (attempt)) {
    gw_attempt_clear (&self->found);
    self->first = index;
    self->found = *attempt;
    *attempt = (GwAttempt){ 0 };
  }
}

gboolean
gw_check_time_limit (double seconds, GError **error)
{
  return (seconds >= 0 && seconds <= MAX_SECONDS) ||
         gw_fail (error, GW_ERROR_LIMIT, _ ("The time limit must lie between 0 and %d seconds."),
                  MAX_SECONDS);
}

double
gw_choose_time_limit (const GwProgram *program, const GwTestCase *test, double given)
{
  if (given > 0)
    return given;
  if (gw_test_case_measure (program->exercise, test) <= MAX_SMALL_MEASURE)
    return GW_DEFAULT_CHECK_SECONDS;
  return PATIENCE * get_judges_seconds (program->exercise, program->language);
}

static gboolean
run_hosted (const GwTestRunner *runner, GwAttempt *attempt)
{
  double seconds = get_hosted_seconds (runner->program, runner->seconds);
  char *output = seconds > 0
                   ? gw_program_run_hosted (runner->program, attempt->test, attempt->expected,
                                            seconds, gw_progress_get_cancellable (runner->progress))
                   : NULL;

  if (output != NULL)
    attempt->run = (GwRun){ GW_ENDED_WELL, .output = output, .errors = g_strdup ("") };
  return output != NULL;
}

/* NULL if it is not known. @ours may be NULL. */
static char *
find_expected (const GwTestRunner *runner, const GwTestCase *test, const char *ours, GError **error)
{
  g_auto (GwRun) run = { 0 };

  if (runner->against == NULL)
    return g_strdup (ours);
  if (!gw_program_run (runner->against, test, ours != NULL ? ours : "",
                       gw_choose_time_limit (runner->against, test, runner->seconds),
                       gw_progress_get_cancellable (runner->progress), &run, error))
    return NULL;
  return run.ending == GW_ENDED_WELL ? g_steal_pointer (&run.output) : NULL;
}

static void
judge (const GwTestRunner *runner, GwAttempt *attempt, GError **error)
{
  GCancellable *cancellable = gw_progress_get_cancellable (runner->progress);
  g_autoptr (GwAnswers) answers = gw_answers_new (runner->exercise, attempt->test, cancellable);

  attempt->seconds = gw_choose_time_limit (runner->program, attempt->test, runner->seconds);
  attempt->expected = find_expected (runner, attempt->test, answers->output, error);
  if (attempt->expected == NULL)
    return;
  if (run_hosted (runner, attempt)) {
    gw_attempt_judge (attempt, answers);
    if (!attempt->is_wrong)
      return;
    gw_run_clear (&attempt->run);
  }
  if (gw_program_run (runner->program, attempt->test, attempt->expected, attempt->seconds,
                      cancellable, &attempt->run, error))
    gw_attempt_judge (attempt, answers);
}

static void
try_one (Search *self, guint index)
{
  g_auto (GwAttempt) attempt = { self->source.make (self->source.data, index) };
  g_autoptr (GError) error = NULL;

  if (attempt.test == NULL)
    return;

  g_autofree char *input = gw_exercise_write (self->runner->exercise, attempt.test),
                  *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, input, -1);
  if (is_known_to_pass (self, checksum))
    return;
  judge (self->runner, &attempt, &error);
  record (self, index, checksum, &attempt, error);
}

static gpointer
work (gpointer self)
{
  for (guint index; (index = take_next (self)) != GW_NONE;)
    try_one (self, index);
  return NULL;
}

guint
gw_test_runner_find (GwTestRunner *runner, GwCaseSource source,
                     gboolean (*is_sought) (const GwAttempt *attempt), GwAttempt *found)
{
  Search self = { runner, source, is_sought, .first = GW_NONE };
  g_autofree GThread **threads = g_new (GThread *, runner->n_threads);

  g_mutex_init (&self.lock);
  for (guint i = 0; i < runner->n_threads; i++)
    threads[i] = g_thread_new ("test-runner", work, &self);
  for (guint i = 0; i < runner->n_threads; i++)
    g_thread_join (threads[i]);
  g_mutex_clear (&self.lock);
  if (self.first != GW_NONE) {
    gw_attempt_clear (found);
    *found = self.found;
  }
  return self.first;
}
