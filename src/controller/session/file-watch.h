/* Notices when a file no longer holds what it is known to hold.
 *
 * Signal "checked": the file has been looked at, and the state is up to date. */
#pragma once

#include "controller/jobs/fingerprint.h"
#include "controller/jobs/job.h"

typedef enum {
  GW_FILE_SAME, /* or there is no telling */
  GW_FILE_CHANGED,
  GW_FILE_REMOVED,
} GwFileState;

#define GW_TYPE_FILE_WATCH (gw_file_watch_get_type ())
G_DECLARE_FINAL_TYPE (GwFileWatch, gw_file_watch, GW, FILE_WATCH, GObject)

/* Anyone may read these fields, but only file-watch.c sets them. */
struct _GwFileWatch {
  GObject parent_instance;
  GFile *file, *target; /* the same, unless the first is a symbolic link */
  GFileMonitor *file_monitor, *target_monitor;
  char *known, *seen; /* fingerprints; NULL for a file that is absent */
  GwJob *job;
  guint timer;
};

/* Watches @file, which is known to have @fingerprint. NULL for both stops watching. */
void gw_file_watch_follow (GwFileWatch *self, GFile *file, const char *fingerprint);

/* Looks at the file now. The system does not report every change, on a network drive for one. */
void gw_file_watch_check (GwFileWatch *self);
GwFileState gw_file_watch_get_state (GwFileWatch *self);

/* Takes the file as it was last seen for the one that is known. */
void gw_file_watch_accept (GwFileWatch *self);
