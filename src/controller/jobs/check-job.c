#include "controller/jobs/check-job.h"

#include "exercises/input.h"

static GwWatch *
watch_run (const GwCheckJob *self, const GwDocument *document, GwTestCase *test,
           GwProgress *progress, GError **error)
{
  const GwCheck *check = self->check;
  GwRunRequest request = { .exercise = check->exercise,
                           .program = check->program,
                           .document = document,
                           .test = test,
                           .seconds = check->seconds,
                           .nodes = self->nodes };
  g_autoptr (GwRecording) recording = gw_record (&request, progress, error);

  return recording != NULL ? gw_watch_new (recording, (GwFitting){ 0 }) : NULL;
}

static gboolean
run (GwCheckJob *self, GwProgress *progress, GError **error)
{
  self->watch = watch_run (self, self->test == NULL ? self->check->documents->pdata[0] : NULL,
                           self->test, progress, error);
  return self->watch != NULL && gw_progress_report (progress, 1, error);
}

static gboolean
check (GwCheckJob *self, GwProgress *progress, GError **error)
{
  if (!gw_check_run (self->check, progress, error))
    return FALSE;
  if (self->check->fault.test == NULL)
    return TRUE;

  self->watch = watch_run (self, NULL, self->check->fault.test, progress, &self->unwatched);
  if (self->watch != NULL) {
    self->counterexample =
      gw_document_with_numbering (self->watch->trace->document, GW_NUMBERING_OWN);
  } else {
    g_autoptr (GwDocument) document = gw_check_dup_counterexample (self->check);
    self->counterexample = gw_lay_out (document, progress->cancellable);
  }
  return gw_progress_report (progress, 1, error);
}

static void
check_job_free (GwCheckJob *self)
{
  g_clear_pointer (&self->check, gw_check_free);
  g_clear_pointer (&self->test, g_ptr_array_unref);
  g_clear_pointer (&self->watch, gw_watch_free);
  g_clear_error (&self->unwatched);
  gw_document_set (&self->counterexample, NULL);
  g_free (self);
}

const GwJobKind gw_check_job = { (GwJobWork) check, (GDestroyNotify) check_job_free };
const GwJobKind gw_run_job = { (GwJobWork) run, (GDestroyNotify) check_job_free };

static GwWatch *
fit (const GwFitJob *self, GCancellable *cancellable)
{
  return gw_watch_new (self->recording, self->fitting);
}

static void
fit_job_free (GwFitJob *self)
{
  gw_recording_unref (self->recording);
  g_free ((char *) self->fitting.table);
  g_free (self);
}

const GwJobKind gw_fit_job = { .compute = (GwJobCompute) fit,
                               .free_data = (GDestroyNotify) fit_job_free,
                               .free_result = (GDestroyNotify) gw_watch_free };
