#include "controller/jobs/job.h"

#include "base/system.h"

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GwJob *self = data;
  GError *error = NULL;

  /* One edit starts several jobs, and each may take every core. */
  gw_system_lower_thread_priority ();
  if (self->kind->compute != NULL)
    self->result = self->kind->compute (self->data, self->progress.cancellable);
  if (self->kind->work == NULL || self->kind->work (self->data, &self->progress, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The owner is released here and not by the task, whose last reference the worker may hold. */
static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  GwJob *self = data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  self->done (self, self->data, error, self->owner);
  if (self->observer != NULL)
    self->ended (self, self->data, error, self->observer);
  if (self->kind->free_data != NULL)
    self->kind->free_data (self->data);
  g_clear_pointer (&self->result, self->kind->free_result);
  g_clear_object (&self->observer);
  g_free (self->title);
  g_object_unref (self->progress.cancellable);
  g_object_unref (self->owner);
  g_free (self);
  if (g_application_get_default () != NULL)
    g_application_release (g_application_get_default ());
}

static gboolean
begin (gpointer task)
{
  g_task_run_in_thread (task, work);
  return G_SOURCE_REMOVE;
}

GwJob *
gw_job_start (const GwJobKind *kind, gpointer data, GwJobDone done, gpointer owner)
{
  GwJob *self = GW_NEW (GwJob, kind, data, done, g_object_ref (owner), { g_cancellable_new () });
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finish, self);

  g_task_set_task_data (task, self, NULL);
  if (kind->lets_caller_finish)
    g_idle_add_full (G_PRIORITY_HIGH, begin, g_object_ref (task), g_object_unref);
  else
    begin (task);
  /* Quitting sooner would cut a save short, or leave a learner's program running. */
  if (g_application_get_default () != NULL)
    g_application_hold (g_application_get_default ());
  return self;
}

void
gw_job_observe (GwJob *job, const char *title, GwJobDone ended, gpointer observer)
{
  job->title = g_strdup (title);
  job->ended = ended;
  job->observer = g_object_ref (observer);
}

void
gw_job_cancel (GwJob *job)
{
  if (job != NULL)
    g_cancellable_cancel (job->progress.cancellable);
}

gboolean
gw_job_is_cancelled (const GwJob *job)
{
  return g_cancellable_is_cancelled (job->progress.cancellable);
}

double
gw_job_get_fraction (GwJob *job)
{
  return gw_progress_get_fraction (&job->progress);
}
