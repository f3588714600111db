/* Runs the window's jobs, and shows the progress of one that takes a while, with Cancel.
 *
 * Signal "finished": a job has ended, and its owner has been told. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_ACTIVITY (gw_activity_get_type ())
G_DECLARE_FINAL_TYPE (GwActivity, gw_activity, GW, ACTIVITY, AdwBin)

/* gw_job_start () under @title. The process does not end before the job has. */
GwJob *gw_activity_start (GwActivity *self, const char *title, const GwJobKind *kind, gpointer data,
                          GwJobDone done, gpointer owner);

gboolean gw_activity_is_running (GwActivity *self, const GwJobKind *kind);

/* Cancels every job of @kind, or every job if that is NULL. */
void gw_activity_cancel (GwActivity *self, const GwJobKind *kind);
