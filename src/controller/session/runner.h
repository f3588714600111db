/* Runs a session's code when the user asks, and keeps what came of it for as long as the board is
 * the same.
 *
 * Signals:
 *   changed   anything below is different
 *   refuted   (GwCheckJob *) a check found a counterexample, for gw_runner_show_counterexample ()
 */
#pragma once

#include "controller/jobs/check-job.h"
#include "controller/session/my-code.h"
#include "controller/session/outcome.h"
#include "controller/session/replay.h"

typedef enum {
  GW_TASK_NONE,
  GW_TASK_RUN, /* on the board */
  GW_TASK_CHECK,
} GwTask;

#define GW_TYPE_RUNNER (gw_runner_get_type ())
G_DECLARE_FINAL_TYPE (GwRunner, gw_runner, GW, RUNNER, GObject)

/* Anyone may read these fields, but only runner.c sets them. */
struct _GwRunner {
  GObject parent_instance;

  GwMyCode *code;
  GwReplay *replay;

  GwDocument *document; /* that the rest is about */
  GwExercise exercise;
  GwSpelling spelling; /* of the last input; it outlasts edits */
  char *refusal;       /* why no program can be given that document; NULL if one can */

  GwTask task; /* that is under way: it waits for the code's file, and then for @job */
  GPtrArray *examples;
  GwJob *job, *fitting;

  char *text;                 /* of the code, as it last ran */
  const GwLanguage *language; /* likewise */
  GwOutcome *outcome;         /* NULL for none */
  GwWatch *watch;             /* likewise */
  GwFitting fit;              /* what the user has chosen */

  /* A counterexample's input says more than its picture: the order of its lines, earlier cases. */
  GwCheck *check;
  GwDocument *counterexample;
  gboolean tells_check; /* the outcome is that of @check */
};

GwRunner *gw_runner_new (GwMyCode *code, GwReplay *replay);

/* Takes over @examples, the documents that a check tries after the board. */
void gw_runner_start (GwRunner *self, GwTask task, GPtrArray *examples);
void gw_runner_cancel (GwRunner *self);

/* Takes over what @job found with that @spelling, once its counterexample is the editor's document.
 */
void gw_runner_show_counterexample (GwRunner *self, GwCheckJob *job, GwSpelling spelling);

/* Takes the last run's numbers for places in another way, without running again. */
void gw_runner_refit (GwRunner *self, GwFitting fit);

/* Whether the code has changed since it ran, so that the outcome's lines may be others now. */
gboolean gw_runner_is_outdated (GwRunner *self);

/* Whether the replay is that of the last run; and the way to make it so. */
gboolean gw_runner_is_on_show (GwRunner *self);
void gw_runner_show_step (GwRunner *self, guint32 step);

/* The lines to mark, from 1. Each is 0 if there is none, or if it could mislead. */
typedef struct {
  guint current, finding, error;
} GwMarkedLines;

GwMarkedLines gw_runner_mark_lines (GwRunner *self);
