#include "controller/checking.h"

#include "puzzles/placing.h"

GwChecking *
gw_checking_new (GwCheck *check)
{
  return g_memdup2 (&(GwChecking){ check }, sizeof (GwChecking));
}

static gboolean
check (gpointer data, GwProgress *progress, GError **error)
{
  GwChecking *self = data;

  if (!gw_check_run (self->check, progress, error))
    return FALSE;
  if (self->check->fault.trial != NULL) {
    g_autoptr (GwDocument) document = gw_trial_to_document (self->check->fault.trial);
    self->counterexample = gw_layout_document (document, progress->cancellable);
  }
  return gw_progress_report (progress, 1, error);
}

static void
checking_free (gpointer data)
{
  GwChecking *self = data;

  gw_check_free (self->check);
  gw_document_set (&self->counterexample, NULL);
  g_free (self);
}

const GwJobKind gw_checking_job = { check, checking_free };

GwComparing *
gw_comparing_new (const GwSolution *solution, const char *printed)
{
  return g_memdup2 (&(GwComparing){ gw_solution_ref (solution), g_strdup (printed) },
                    sizeof (GwComparing));
}

static gboolean
compare (gpointer data, GwProgress *progress, GError **error)
{
  GwComparing *self = data;

  return gw_solution_compare (self->solution, self->printed, &self->difference, error);
}

static void
comparing_free (gpointer data)
{
  GwComparing *self = data;

  gw_solution_unref (self->solution);
  g_free (self->printed);
  g_free (self);
}

const GwJobKind gw_comparing_job = { compare, comparing_free };
