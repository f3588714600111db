#include "judge/test-runner.h"

#define MAX_THREADS 8

void
gw_attempt_clear (GwAttempt *attempt)
{
  g_clear_pointer (&attempt->test, gw_test_case_free);
  g_clear_pointer (&attempt->expected, g_free);
  gw_run_clear (&attempt->run);
}

gboolean
gw_attempt_is_wrong (const GwAttempt *attempt)
{
  return attempt->run.ending != GW_ENDED_WELL ||
         !g_str_equal (attempt->run.output, attempt->expected);
}

GwTestRunner
gw_test_runner_new (const GwProgram *program, double seconds, GwProgress *progress)
{
  return (GwTestRunner){
    program,  seconds,    MIN (g_get_num_processors (), MAX_THREADS),
    progress, G_MAXINT64, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL)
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
copy_from_list (gconstpointer cases, guint index)
{
  return gw_test_case_copy (((const GPtrArray *) cases)->pdata[index]);
}

GwCaseSource
gw_case_source_from_list (const GPtrArray *cases)
{
  return (GwCaseSource){ cases->len, copy_from_list, cases };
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

static void
record (Search *self, guint index, const char *checksum, GwAttempt *attempt, const GError *error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (error != NULL) {
    if (self->runner->error == NULL)
      self->runner->error = g_error_copy (error);
    return;
  }
  if (!gw_attempt_is_wrong (attempt))
    g_hash_table_add (self->runner->passed, g_strdup (checksum));
  if (index < self->first && self->is_sought (attempt)) {
    gw_attempt_clear (&self->found);
    self->first = index;
    self->found = *attempt;
    *attempt = (GwAttempt){ 0 };
  }
}

static void
try_one (Search *self, guint index)
{
  g_auto (GwAttempt) attempt = { self->source.make (self->source.data, index) };
  g_autoptr (GError) error = NULL;

  if (attempt.test == NULL)
    return;

  g_autofree char *input = gw_test_case_write (attempt.test),
                  *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, input, -1);
  if (is_known_to_pass (self, checksum))
    return;
  attempt.expected = gw_test_case_dup_answer (attempt.test);
  gw_program_run (self->runner->program, input, self->runner->seconds,
                  gw_progress_get_cancellable (self->runner->progress), &attempt.run, &error);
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
