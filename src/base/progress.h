/* How far a piece of long work has come, and whether it should stop. */
#pragma once

#include "base/base.h"

/* Shared between the worker and whoever watches it. Work that nobody watches gets NULL. */
typedef struct {
  GCancellable *cancellable;
  int permille; /* atomic */
} GwProgress;

static inline GCancellable *
gw_progress_get_cancellable (const GwProgress *progress)
{
  return progress != NULL ? progress->cancellable : NULL;
}

static inline double
gw_progress_get_fraction (GwProgress *progress)
{
  return g_atomic_int_get (&progress->permille) / 1000.0;
}

/* Records @fraction, which never moves back. Returns FALSE, with @error, once cancelled. */
static inline gboolean
gw_progress_report (GwProgress *progress, double fraction, GError **error)
{
  if (progress == NULL)
    return TRUE;
  if (fraction > gw_progress_get_fraction (progress))
    g_atomic_int_set (&progress->permille, (int) (fraction * 1000));
  return !g_cancellable_set_error_if_cancelled (progress->cancellable, error);
}
