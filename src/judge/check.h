/* Check my solution: finds the smallest input that a program gets wrong. */
#pragma once

#include "judge/case-generator.h"
#include "judge/submission.h"
#include "judge/test-runner.h"

/* For a plain puzzle. An exercise is tried up to its own largest size. */
#define GW_DEFAULT_CHECK_SIZE 100

typedef struct {
  /* What to check. */
  GwExercise exercise;
  GwSubmission program;
  GFile *against;       /* the source of a program that gives the right answers, or NULL */
  GPtrArray *documents; /* tried before all else */
  guint32 max_size;     /* 0 for the usual one */
  double seconds;       /* 0 for the usual limits */
  guint32 seed;
  gboolean sealed; /* a plain maze may have no way out */

  /* What was found. */
  guint n_tried;
  GPtrArray *caveats; /* a sentence for each thing that a pass does not vouch for */
  GwAttempt fault;    /* its test case is NULL if the program passed */
  char *input;        /* that, as the program got it */
  const char *call;   /* the function that was called, or NULL */
  gboolean is_smallest;
  const char *hint;
} GwCheck;

/* With nothing to check yet. */
GwCheck *gw_check_new (void);

/* Whether the exercise is a plain maze, whose inputs have a way out unless the check is sealed. */
gboolean gw_exercise_can_be_sealed (const GwExercise *exercise);

void gw_check_free (GwCheck *check);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCheck, gw_check_free)

/* Builds and runs the program. Blocks; safe on any thread. A fault that is found is no error. */
gboolean gw_check_run (GwCheck *check, GwProgress *progress, GError **error);

/* "passed", "wrong-answer", "crash" or "timeout". */
const char *gw_check_get_verdict (const GwCheck *check);

/* The fault's board; of several cases, the last. Its towers have no positions. */
GwDocument *gw_check_dup_counterexample (const GwCheck *check);

/* The outcome in a sentence, and the program's answer and error output cut to a readable length. */
char *gw_check_describe (const GwCheck *check);
char *gw_check_dup_excerpt (const char *text);
