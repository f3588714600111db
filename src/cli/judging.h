/* What the commands that run a learner's program share. */
#pragma once

#include "cli/invocation.h"

/* The values of the options that say what the program is to do. */
typedef struct {
  char *exercise, *puzzle, *rules;
  double seconds; /* NaN unless it is given */
} GwAssignment;

GOptionEntry gw_cli_rules_option (GwAssignment *assignment);
GOptionEntry gw_cli_time_limit_option (GwAssignment *assignment);

/* Prints its own error. */
gboolean gw_assignment_choose_exercise (const GwAssignment *assignment, GwExercise *exercise);

/* As the judge takes it: 0 for the usual limit. */
double gw_assignment_get_time_limit (const GwAssignment *assignment);

/* The program has a session of its own, so Ctrl+C reaches it only through us: between these two
 * calls, that cancels @progress. */
void gw_cli_catch_signals (GwProgress *progress);
void gw_cli_release_signals (GwProgress *progress);

/* "Expected: 7". An output of several lines begins on one of its own. */
void gw_cli_append_output (const char *title, const char *output, GString *out);
