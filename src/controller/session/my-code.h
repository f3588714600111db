/* A learner's program: its text, its file, and how it is checked. A counterexample's session shares
 * it with the one that it came from. Nothing here runs it.
 *
 * Signals:
 *   changed   anything below is different
 *   synced    after "changed": the file has been read, or could not be
 *   refused   (GFile *, const GError *) gw_my_code_open () could not read that
 */
#pragma once

#include "controller/jobs/source-job.h"
#include "controller/session/file-watch.h"
#include "judge/language.h"

/* In place of a language: the text is a command line. */
#define GW_LANGUAGE_COMMAND "command"

typedef enum {
  GW_CODE_IN_STEP,  /* or there is no file */
  GW_CODE_CONFLICT, /* both the file and the text have changed */
  GW_CODE_ORPHANED, /* the file is gone, or cannot be read */
} GwCodeState;

/* As in a GwCheck. */
typedef struct {
  GFile *against;
  guint32 max_size, seconds;
  gboolean sealed;
} GwCheckOptions;

/* What comes back after a crash. Any of it may be NULL. */
typedef struct {
  char *text;
  char *choice;
  char *uri, *fingerprint;
  char *filed; /* the text that the file held */
} GwKeptCode;

#define GW_TYPE_MY_CODE (gw_my_code_get_type ())
G_DECLARE_FINAL_TYPE (GwMyCode, gw_my_code, GW, MY_CODE, GObject)

/* Anyone may read these fields, but only my-code.c sets them. */
struct _GwMyCode {
  GObject parent_instance;

  char *text;
  char *choice;               /* a language's extension, or GW_LANGUAGE_COMMAND; NULL to guess */
  const GwLanguage *language; /* chosen or guessed; NULL for a command */
  GwCheckOptions options;

  GFile *file;
  char *uri;
  char *filed; /* the file's text when the two were last in step */
  GwCodeState state;
  GwFileWatch *watch;
  GwJob *opening, *reading;
  gboolean prefers_file, prefers_text; /* how that reading settles a conflict */

  guint n_holders; /* the open sessions that show it */
  gboolean is_given_up;
};

GwMyCode *gw_my_code_new (void);
GwMyCode *gw_my_code_new_restored (const GwKeptCode *kept);

/* Borrows from @self. */
GwKeptCode gw_my_code_keep (GwMyCode *self);

void gw_my_code_set_text (GwMyCode *self, const char *text);
void gw_my_code_choose_language (GwMyCode *self, const char *choice);
void gw_my_code_set_options (GwMyCode *self, GwCheckOptions options);

gboolean gw_my_code_is_blank (GwMyCode *self);

/* Whether it holds work that is in no file. */
gboolean gw_my_code_is_unsaved (GwMyCode *self);

/* Its file's name, or else the one that a compiler's words will use. */
char *gw_my_code_dup_name (GwMyCode *self);

/* Replaces the text by that of @file, and follows it from then on. The caller asks first if the
 * code is unsaved. */
void gw_my_code_open (GwMyCode *self, GFile *file);

/* Keeps the text. */
void gw_my_code_leave_file (GwMyCode *self);

/* Reads the file now, as the system does not report every change. FALSE if there is none. */
gboolean gw_my_code_sync (GwMyCode *self);

/* Ends a conflict. Neither way writes to the file. */
void gw_my_code_settle (GwMyCode *self, gboolean takes_file);

/* For gw_write_source_job. If @spares_changes, it will not replace what another program wrote. */
GwSourceJob *gw_my_code_prepare_save (GwMyCode *self, GFile *file, gboolean spares_changes);
void gw_my_code_record_save (GwMyCode *self, const GwSourceJob *save);

/* A session holds the code until it closes. */
GwMyCode *gw_my_code_hold (GwMyCode *self);
void gw_my_code_let_go (GwMyCode *self);

/* While the window closes, code that was discarded in one tab is no work in the others. */
void gw_my_code_set_given_up (GwMyCode *self, gboolean given_up);
