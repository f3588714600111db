#include "controller/jobs/check-job.h"

#include "exercises/input.h"

static gboolean
check (GwCheckJob *self, GwProgress *progress, GError **error)
{
  if (!gw_check_run (self->check, progress, error))
    return FALSE;
  if (self->check->fault.test != NULL) {
    g_autoptr (GwDocument) document = gw_check_dup_counterexample (self->check);
    self->counterexample = gw_lay_out (document, progress->cancellable);
  }
  return gw_progress_report (progress, 1, error);
}

static void
check_job_free (GwCheckJob *self)
{
  g_clear_pointer (&self->check, gw_check_free);
  gw_document_set (&self->counterexample, NULL);
  g_free (self);
}

const GwJobKind gw_check_job = { (GwJobWork) check, (GDestroyNotify) check_job_free };

static gboolean
compare (GwCompareJob *self, GwProgress *progress, GError **error)
{
  return gw_solution_compare (self->solution, self->printed, &self->difference, error);
}

static void
compare_job_free (GwCompareJob *self)
{
  gw_solution_unref (self->solution);
  g_free (self->printed);
  g_free (self->difference.sentence);
  g_free (self);
}

const GwJobKind gw_compare_job = { (GwJobWork) compare, (GDestroyNotify) compare_job_free };
