/* Long work on a worker thread, so that the main loop never waits. */
#pragma once

#include "base/progress.h"
#include "controller/objects.h"

typedef struct GwJob GwJob;

/* Runs on the worker, and leaves its result in @data. */
typedef gboolean (*GwJobWork) (gpointer data, GwProgress *progress, GError **error);

/* The same for work that cannot fail, and that returns its one result. */
typedef gpointer (*GwJobCompute) (gpointer data, GCancellable *cancellable);

typedef struct {
  GwJobWork work;           /* NULL if there is @compute */
  GDestroyNotify free_data; /* may be NULL */
  GwJobCompute compute;
  GDestroyNotify free_result;
  /* It begins once the main loop turns. Work that takes every core and much fresh memory would
   * make the rest of this turn, such as building a tab, twice as long. */
  gboolean lets_caller_finish;
} GwJobKind;

/* Runs on the main loop, always: with NULL for success, and G_IO_ERROR_CANCELLED if the work gave
 * up. A GwJobCompute never gives an error, so ask gw_job_is_cancelled (). */
typedef void (*GwJobDone) (GwJob *job, gpointer data, const GError *error, gpointer owner);

struct GwJob {
  const GwJobKind *kind;
  gpointer data;
  GwJobDone done;
  gpointer owner;
  GwProgress progress;
  gpointer result; /* of the kind's @compute; @done may steal it */

  /* See gw_job_observe (). */
  char *title;
  GwJobDone ended;
  gpointer observer;
};

/* Takes over @data, which owns all that it points to, and keeps @owner, a GObject, alive. The job
 * frees itself after @done, and the process does not end before that. */
GwJob *gw_job_start (const GwJobKind *kind, gpointer data, GwJobDone done, gpointer owner);

/* Calls @ended after the job's own callback, for the one @observer that shows its progress. */
void gw_job_observe (GwJob *job, const char *title, GwJobDone ended, gpointer observer);

/* @job may be NULL. */
void gw_job_cancel (GwJob *job);
gboolean gw_job_is_cancelled (const GwJob *job);
double gw_job_get_fraction (GwJob *job);
