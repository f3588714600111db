/* Check my solution: finds the smallest input that a program gets wrong. */
#pragma once

#include "judge/case-generator.h"
#include "judge/test-runner.h"

#define GW_DEFAULT_CHECK_SIZE 100
#define GW_DEFAULT_CHECK_SECONDS 3

typedef struct {
  /* What to check: the first of these three that is set. */
  GStrv command;
  GFile *file;
  char *source;
  GwTestPlan plan;
  double seconds;

  /* What was found. */
  guint n_tried;
  GwAttempt fault; /* its test case is NULL if the program passed */
  gboolean is_smallest, was_called;
  const char *hint;
} GwCheck;

/* With the usual plan, and nothing to check yet. */
GwCheck *gw_check_new (const GwExercise *exercise);
void gw_check_free (GwCheck *check);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCheck, gw_check_free)

/* Builds and runs the program. Blocks; safe on any thread. A fault that is found is no error. */
gboolean gw_check_run (GwCheck *check, GwProgress *progress, GError **error);

/* "passed", "wrong-answer", "crash" or "timeout". */
const char *gw_check_get_verdict (const GwCheck *check);

/* The input of the fault, in the form that the program took it. */
char *gw_check_dup_test_case (const GwCheck *check);

/* The outcome in a sentence, and the program's answer and error output cut to a readable length. */
char *gw_check_describe (const GwCheck *check);
char *gw_check_dup_excerpt (const char *text);
