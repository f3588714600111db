/* Shows the progress of a job that takes a while, with Cancel.
 *
 * Signal "finished": a job has ended, and its owner has been told. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_ACTIVITY (gw_activity_get_type ())
G_DECLARE_FINAL_TYPE (GwActivity, gw_activity, GW, ACTIVITY, AdwBin)

void gw_activity_show (GwActivity *self, const char *title, GwJob *job);

gboolean gw_activity_is_running (GwActivity *self, const GwJobKind *kind);

void gw_activity_cancel_all (GwActivity *self);
