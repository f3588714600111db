/* Keeps unsaved work in the user's state folder, so that a crash loses seconds at most.
 *
 * An autosave is three files: NAME.gridwalk holds the document, NAME.ini the rest of GwWork, and
 * NAME.lock is locked for as long as a running program owns them.
 *
 * Signal "failed" (GError *): the work could not be stored. */
#pragma once

#include "controller/jobs/job.h"
#include "controller/session/my-code.h"
#include "model/document.h"

/* What comes back after a crash. All but the document may be NULL. */
typedef struct {
  GwDocument *document;
  char *title;
  char *typed;       /* text that cannot be read yet */
  char *uri;         /* where Save writes */
  char *fingerprint; /* of what that file was known to hold */
  GwKeptCode code;
  gboolean is_only_code; /* the document is no work to lose */
} GwWork;

#define GW_TYPE_AUTOSAVE (gw_autosave_get_type ())
G_DECLARE_FINAL_TYPE (GwAutosave, gw_autosave, GW, AUTOSAVE, GObject)

/* Stores a copy of @work soon. NULL, for work that was saved or given up, removes it at once. */
void gw_autosave_set (GwAutosave *self, const GwWork *work);

typedef struct {
  GwWork work;
  GwAutosave *autosave; /* which carries on in the same files */
  GwMyCode *code;       /* see gw_restore_job_make_codes () */
} GwRestored;

typedef struct {
  GArray *restored; /* GwRestored */
  GString *damage;  /* a line for each file that could not be read, and was set aside */
} GwRestoreJob;

GwRestoreJob *gw_restore_job_new (void);

/* Takes over the autosaves that no running program owns, and reads them. */
extern const GwJobKind gw_restore_job;

/* Gives each of them its code; those that shared one do so again. For the main loop, since code may
 * follow a file. */
void gw_restore_job_make_codes (GwRestoreJob *job);
