/* One open document, with all that belongs to it. Widgets take a session, and it knows no widget.
 *
 * Signals:
 *   changed         the document, its answer, its title or the state of its file is different
 *   view-changed    the camera, the selection or what the pointer is over is; follows "changed" too
 *   job-started     (const char *title, GwJob *) work whose progress is worth showing
 *   told            (const char *) a remark for the user
 *   failed          (const char *title, const GError *)
 *   refused         (const GwReading *) after "failed": what could not be read, perhaps with offers
 *   asked           (GwSessionPrompt) it waits for one of the calls that the prompt names
 *   saved           (GFile *) the document was written there, perhaps as a copy
 *   close-decided   (gboolean closed) the outcome of gw_session_request_close ()
 *   spawned         (GwSession *) another document, which wants a tab of its own
 */
#pragma once

#include "controller/jobs/save-job.h"
#include "controller/session/autosave.h"
#include "controller/session/file-watch.h"
#include "controller/session/runner.h"
#include "controller/tools/tool.h"
#include "render/pair.h"

/* Where a session's first document came from. */
typedef enum {
  GW_SESSION_BLANK,
  GW_SESSION_EXAMPLE,
  GW_SESSION_GENERATED,
  GW_SESSION_COUNTEREXAMPLE,
  GW_SESSION_FILE,
  GW_SESSION_RESTORED,
} GwSessionKind;

/* gw_session_cancel () answers any of them. */
typedef enum {
  GW_ASK_FILE_NAME,    /* gw_session_save_as () */
  GW_ASK_OVERWRITE,    /* the file has changed: gw_session_overwrite () or gw_session_ask_name () */
  GW_ASK_SAVE_CHANGES, /* gw_session_save () or gw_session_discard () */
  GW_ASK_CODE_NAME,    /* gw_session_save_code_as () */
  GW_ASK_OVERWRITE_CODE, /* that, with the code's own file; or gw_session_ask_code_name () */
  GW_ASK_SAVE_CODE,      /* gw_session_save_code () or gw_session_discard_code () */
} GwSessionPrompt;

/* Who chose the puzzle that a session asks. */
typedef enum {
  GW_CHOOSER_NOBODY, /* it came with the document */
  GW_CHOOSER_INPUT,
  GW_CHOOSER_USER,
} GwChooser;

#define GW_TYPE_SESSION (gw_session_get_type ())
G_DECLARE_FINAL_TYPE (GwSession, gw_session, GW, SESSION, GObject)

/* Anyone may read these fields, but only session*.c sets them. */
struct _GwSession {
  GObject parent_instance;
  GwEditor *editor;
  GwReplay *replay;
  GwTool *tool; /* with the selection */
  GwSessionKind kind;
  char *title;

  /* session-code.c */
  GwMyCode *code;
  GwRunner *runner;
  gboolean is_saving_code, discards_code;

  /* session-input.c */
  GwChooser chooser;

  /* session-file.c */
  GFile *origin;     /* that it was opened from or saved to, in any format; or NULL */
  GFile *file;       /* where Save writes: @origin if that is in our own format, else NULL */
  GwDocument *saved; /* the version that can be had again; NULL if there is none */
  char *typed_at_save;
  GwFileWatch *watch;
  GwAutosave *autosave;
  GwSaveJob *next_save;
  gboolean is_saving, is_closing, is_closed;
  gboolean closes_with_others;
  gboolean awaits_check; /* closing waits to hear whether the file is still there */

  /* session-view.c */
  GwCamera camera;
  GwPoint view_size;
  double text_scale; /* the user's size of text, over the usual one */
  gboolean is_presenting, has_chips_beside;
  GwCamera last_fit;
  double fitted_bottom; /* of the room that the legend then left */
  gboolean wants_fit;   /* as soon as there is a size to fit */
  gboolean edited_since_fit;
  GwDocument *viewed;  /* the document as it was at the last change */
  gboolean shows_pair; /* a learner's run beside the right answer; the camera is that of the run */
  GwPairLayout pair;
};

/* Every tower of @document must have a position. @title may be NULL. */
GwSession *gw_session_new (const GwDocument *document, GwSessionKind kind, const char *title);

/* Starts from the first case of @reading, which was read from a file. */
GwSession *gw_session_new_for_file (const GwReading *reading);
GwSession *gw_session_new_restored (const GwRestored *restored);

/* The current step's document, without the preview of a gesture. */
const GwDocument *gw_session_get_document (GwSession *self);
const char *gw_session_get_title (GwSession *self);
void gw_session_set_title (GwSession *self, const char *title);

/* Whether another document may take its tab: it is a blank or an example, was never edited, and
 * has no code. */
gboolean gw_session_is_disposable (GwSession *self);

/* Lays the network out anew, as one step. See GwGenerateJob for @layout. */
void gw_session_arrange (GwSession *self, const char *layout);

/* These emit "job-started", "told" and "failed". The session is the owner of the job. */
void gw_session_run (GwSession *self, const char *title, const GwJobKind *kind, gpointer data,
                     GwJobDone done);
void gw_session_tell (GwSession *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void gw_session_fail (GwSession *self, const GError *error, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* session-input.c */

/* Takes over @reading, reads it, and replaces the document by it as one step. The question
 * stays, with its rules, as far as the input suits them. */
void gw_session_load (GwSession *self, GwReading *reading);
void gw_session_reload (GwSession *self);

/* @puzzle must suit the board. The input is read again if it means something else to that. */
void gw_session_choose_puzzle (GwSession *self, const GwPuzzle *puzzle);
gboolean gw_session_set_option (GwSession *self, const GwOption *option, const char *value,
                                GError **error);

/* Keeps the board, the puzzle and the rules. */
void gw_session_leave_exercise (GwSession *self);
/* The input that was last pasted or opened, even if it has been edited since; or NULL. */
const GwReading *gw_session_get_last_reading (GwSession *self);
/* The documents of that input which the present question can be asked of, as it asks them. */
GPtrArray *gw_session_dup_examples (GwSession *self);
/* The ends that were guessed for a picture stay, and it is not asked for them any longer. */
void gw_session_keep_guessed_ends (GwSession *self);

/* Another example of the input that the document was read from, or another way to read it. */
void gw_session_show_case (GwSession *self, guint index);
void gw_session_reread (GwSession *self, guint offer);

/* Reads that input again, with the question that its examples agree with. */
void gw_session_ask_agreeing (GwSession *self);

/* session-code.c */

gboolean gw_session_has_code (GwSession *self);

/* Runs the code on the document, or checks it. Nothing else ever starts a learner's program. */
void gw_session_run_code (GwSession *self, GwTask task);

/* Asks first if the code has no file yet, or if another program has changed that. */
void gw_session_save_code (GwSession *self);
void gw_session_save_code_as (GwSession *self, GFile *file);
void gw_session_ask_code_name (GwSession *self);
void gw_session_discard_code (GwSession *self);

/* session-file.c */

/* Whether closing would lose something: an edit, or the last copy of a file that is gone. */
gboolean gw_session_is_modified (GwSession *self);

/* The user prefers this version to what another program has made of the file. */
void gw_session_keep_version (GwSession *self);

/* Asks first if there is no file yet, or if that no longer holds what was loaded or last saved. */
void gw_session_save (GwSession *self);
void gw_session_overwrite (GwSession *self);
void gw_session_ask_name (GwSession *self);

/* The extension of @file chooses the format. In any but our own it is only a copy. */
void gw_session_save_as (GwSession *self, GFile *file);

/* Waits for a save that is under way, looks whether the file is still there, and asks if need be.
 */
void gw_session_request_close (GwSession *self);

/* The same while all sessions close, so that code is no safer for being in another one too. */
void gw_session_request_quit (GwSession *self);
void gw_session_discard (GwSession *self);
void gw_session_cancel (GwSession *self);

/* session-view.c */

/* Emits "view-changed", for whoever has changed the tool. */
void gw_session_update_view (GwSession *self);

/* Returns whether that moved the camera. Emits nothing, as it is called during a layout. */
gboolean gw_session_resize_view (GwSession *self, GwPoint size, double text_scale);

/* With both, the replay keeps its step, and a learner's run stays as it was told. */
void gw_session_set_numbering (GwSession *self, GwNumbering numbering);
void gw_session_set_nodes (GwSession *self, GwNodes nodes);
void gw_session_show_loads (GwSession *self, gboolean shows_loads);

/* What the canvas draws: the editor's board as it is numbered, or as a learner's run numbers it. */
GwDocument *gw_session_dup_shown (GwSession *self);

/* @point of the view; or, if that is on the right answer of a pair, the same place on the run. */
GwPoint gw_session_fold_point (GwSession *self, GwPoint point);

/* While presenting, the picture fills the view at any size. */
void gw_session_set_presenting (GwSession *self, gboolean presenting);
void gw_session_fit (GwSession *self);

/* Fits if towers have come to lie out of view, unless the view is far closer than a fit. */
void gw_session_keep_in_view (GwSession *self);

/* The user moves the panel's edge: a picture that is all in view is fitted to what is left. */
void gw_session_expect_new_width (GwSession *self);

/* Zooms about @anchor, or about the centre if that is NULL. */
void gw_session_zoom (GwSession *self, double factor, const GwPoint *anchor);
void gw_session_pan (GwSession *self, GwPoint offset);

/* Both pan to their place if it is out of view. */
void gw_session_reveal (GwSession *self, GwThing thing);
void gw_session_reveal_point (GwSession *self, GwPoint point);

/* From the top of the tools to that of the palette under them. They grow with their text. */
int gw_session_get_bar_pitch (GwSession *self);

/* The part of the view that is drawn on. It begins under the tools, so that they hide nothing. */
GwBox gw_session_get_picture_box (GwSession *self);

/* Draws the legend of @scene in the corner that a fit leaves free for it. */
void gw_session_draw_legend (GwSession *self, GwScene scene, cairo_t *cr);

/* The part of the view that the legend of @marks covers; zeroed if they have none. */
GwBox gw_session_locate_legend (GwSession *self, const GwMarks *marks);

/* The queue or stack and the order, under a picture that stands alone in a presentation. */
void gw_session_draw_collections (GwSession *self, const GwPalette *palette, cairo_t *cr);

/* session-go-to.c. These zoom in if names cannot be read. What is too large for that, such as a
 * long way, is shown whole, and on asking again by each of its ends. */

/* Also selects @thing, and marks it if it is a place. */
void gw_session_go_to (GwSession *self, GwThing thing);
gboolean gw_session_can_go_to_answer (GwSession *self);
void gw_session_go_to_answer (GwSession *self);
