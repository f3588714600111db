/* Tries a program on many inputs at once, each from a fresh state. A host may find that it
 * passes; all else is settled in a process of its own, as a judge would. */
#pragma once

#include "base/progress.h"
#include "exercises/answer.h"
#include "judge/program.h"

/* The time limit, if none is given and the input is not large. */
#define GW_DEFAULT_CHECK_SECONDS 3

/* A limit that the user has given, where 0 stands for the usual one. */
gboolean gw_check_time_limit (double seconds, GError **error);
double gw_choose_time_limit (const GwProgram *program, const GwTestCase *test, double given);

/* A test case, and what the program made of it. */
typedef struct {
  GwTestCase *test; /* NULL for none */
  char *expected;
  GwRun run;
  double seconds; /* that it was given */
  gboolean is_wrong;
} GwAttempt;

void gw_attempt_clear (GwAttempt *attempt);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwAttempt, gw_attempt_clear)

/* Settles whether a finished attempt is wrong. With nothing expected, only a bad ending is. */
void gw_attempt_judge (GwAttempt *attempt, const GwAnswers *answers);

gboolean gw_attempt_is_wrong (const GwAttempt *attempt);

/* verdict.c: "passed", "wrong-answer", "crash" or "timeout"; and a wrong one in a sentence. */
const char *gw_attempt_get_verdict (const GwAttempt *attempt);
char *gw_attempt_describe (const GwAttempt *attempt);

typedef struct {
  const GwExercise *exercise;
  const GwProgram *program;
  const GwProgram *against; /* gives the right answers; NULL if the exercise does */
  double seconds;           /* for each run; 0 for the usual limits */
  guint n_threads;
  GwProgress *progress;
  gint64 deadline;    /* on the monotonic clock: nothing is begun after it */
  GHashTable *passed; /* the checksums of the inputs that were answered rightly */
  guint n_unanswered; /* the inputs whose right answer was not known */
  double overtime;    /* the longest run that a judge might have stopped, or 0 */
  GError *error;      /* once this is set, nothing more is run */
} GwTestRunner;

GwTestRunner gw_test_runner_new (const GwExercise *exercise, const GwProgram *program,
                                 double seconds, GwProgress *progress);
void gw_test_runner_clear (GwTestRunner *runner);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwTestRunner, gw_test_runner_clear)

/* Whether the runner has failed or run out of time, so that finding nothing proves nothing. */
gboolean gw_test_runner_has_stopped (const GwTestRunner *runner);

/* The inputs of one search. @make runs on any thread, and may return NULL to skip an index. */
typedef struct {
  guint n;
  GwTestCase *(*make) (gconstpointer data, guint index);
  gconstpointer data;
  double share; /* of the progress bar that they fill; 0 for none */
} GwCaseSource;

GwCaseSource gw_case_source_from_list (const GPtrArray *cases);

/* The first index whose attempt @is_sought, with that in @found; or GW_NONE. It is the same however
 * the threads run. */
guint gw_test_runner_find (GwTestRunner *runner, GwCaseSource source,
                           gboolean (*is_sought) (const GwAttempt *attempt), GwAttempt *found);
