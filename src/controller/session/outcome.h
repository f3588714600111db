/* What a run or a check has come to, in the words of the verdict card. */
#pragma once

#include "watch/watch.h"

typedef enum {
  GW_OUTCOME_FAILED,
  GW_OUTCOME_IN_PART, /* nothing is wrong, but not all was tried or could be told */
  GW_OUTCOME_PASSED,
} GwOutcomeKind;

/* Every text is plain, and all but the heading may be NULL. */
typedef struct {
  GwOutcomeKind kind;
  const char *heading;
  char *figures;        /* "expected 8, got 10" */
  char *expected, *got; /* in place of that, if they are long */
  char *reason;         /* the finding, or else the verdict in a sentence */
  guint line;           /* of the finding; 0 for none */
  guint32 step;         /* likewise */
  const char *hint;
  char *errors; /* the words of the compiler or of the program */
  guint error_line;
  gboolean was_stopped; /* there, and did not crash */
  GPtrArray *notes;
  char *input, *about_input; /* of a counterexample, as the program got it */
} GwOutcome;

/* The program did not get to run. */
GwOutcome *gw_outcome_new_for_error (const GError *error);

GwOutcome *gw_outcome_new_for_run (const GwWatch *watch);

/* @watch is the run on the counterexample, or NULL. */
GwOutcome *gw_outcome_new_for_check (const GwCheck *check, const GwWatch *watch);

void gw_outcome_free (GwOutcome *outcome);
