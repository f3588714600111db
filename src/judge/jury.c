#include "judge/jury.h"

#define MAX_THREADS 8

void
gw_attempt_clear (GwAttempt *attempt)
{
  g_clear_pointer (&attempt->trial, gw_trial_free);
  g_clear_pointer (&attempt->expected, g_free);
  gw_run_clear (&attempt->run);
}

gboolean
gw_attempt_is_wrong (const GwAttempt *attempt)
{
  return attempt->run.ending != GW_ENDED_WELL ||
         !g_str_equal (attempt->run.output, attempt->expected);
}

GwJury
gw_jury_new (const GwProgram *program, double seconds, GwProgress *progress)
{
  return (GwJury){ program, seconds, progress, G_MAXINT64,
                   g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
}

void
gw_jury_clear (GwJury *jury)
{
  g_hash_table_unref (jury->passed);
  g_clear_error (&jury->error);
}

gboolean
gw_jury_has_stopped (const GwJury *jury)
{
  return jury->error != NULL || g_get_monotonic_time () > jury->deadline;
}

static GwTrial *
copy_from_list (gconstpointer trials, guint index)
{
  return gw_trial_copy (((const GPtrArray *) trials)->pdata[index]);
}

GwDocket
gw_docket_of_list (const GPtrArray *trials)
{
  return (GwDocket){ trials->len, copy_from_list, trials };
}

typedef struct {
  GwJury *jury;
  GwDocket docket;
  gboolean (*is_sought) (const GwAttempt *attempt);

  GMutex lock; /* over the jury, and all that follows */
  guint next, first;
  GwAttempt found;
} Session;

static guint
take_next (Session *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->next >= MIN (self->docket.n, self->first) || gw_jury_has_stopped (self->jury) ||
      !gw_progress_report (self->jury->progress, self->docket.share * self->next / self->docket.n,
                           &self->jury->error))
    return GW_NONE;
  return self->next++;
}

static gboolean
is_known_to_pass (Session *self, const char *checksum)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->is_sought == gw_attempt_is_wrong &&
         g_hash_table_contains (self->jury->passed, checksum);
}

static void
record (Session *self, guint index, const char *checksum, GwAttempt *attempt, const GError *error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (error != NULL) {
    if (self->jury->error == NULL)
      self->jury->error = g_error_copy (error);
    return;
  }
  if (!gw_attempt_is_wrong (attempt))
    g_hash_table_add (self->jury->passed, g_strdup (checksum));
  if (index < self->first && self->is_sought (attempt)) {
    gw_attempt_clear (&self->found);
    self->first = index;
    self->found = *attempt;
    *attempt = (GwAttempt){ 0 };
  }
}

static void
try_one (Session *self, guint index)
{
  g_auto (GwAttempt) attempt = { self->docket.make (self->docket.data, index) };
  g_autoptr (GError) error = NULL;

  if (attempt.trial == NULL)
    return;

  g_autofree char *input = gw_trial_write (attempt.trial),
                  *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, input, -1);
  if (is_known_to_pass (self, checksum))
    return;
  attempt.expected = gw_trial_dup_answer (attempt.trial);
  gw_program_run (self->jury->program, input, self->jury->seconds,
                  gw_progress_get_cancellable (self->jury->progress), &attempt.run, &error);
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
gw_jury_find (GwJury *jury, GwDocket docket, gboolean (*is_sought) (const GwAttempt *attempt),
              GwAttempt *found)
{
  Session self = { jury, docket, is_sought, .first = GW_NONE };
  guint n_threads = MIN (g_get_num_processors (), MAX_THREADS);
  GThread *threads[MAX_THREADS];

  g_mutex_init (&self.lock);
  for (guint i = 0; i < n_threads; i++)
    threads[i] = g_thread_new ("jury", work, &self);
  for (guint i = 0; i < n_threads; i++)
    g_thread_join (threads[i]);
  g_mutex_clear (&self.lock);
  if (self.first != GW_NONE) {
    gw_attempt_clear (found);
    *found = self.found;
  }
  return self.first;
}
