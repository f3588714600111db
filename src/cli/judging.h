/* What the commands that run a learner's program share. */
#pragma once

#include "cli/invocation.h"

/* The values of the options that say what the program is to do. */
typedef struct {
  char *exercise, *puzzle, *rules;
  double seconds; /* NaN unless it is given */
} GwTask;

GOptionEntry gw_cli_rules_option (GwTask *task);
GOptionEntry gw_cli_time_limit_option (GwTask *task);

/* Prints its own error. */
gboolean gw_task_choose_exercise (const GwTask *task, GwExercise *exercise);

/* As the judge takes it: 0 for the usual limit. */
double gw_task_get_time_limit (const GwTask *task);

/* The program has a session of its own, so Ctrl+C reaches it only through us: between these two
 * calls, that cancels @progress. */
void gw_cli_catch_signals (GwProgress *progress);
void gw_cli_release_signals (GwProgress *progress);

/* "Expected: 7". An output of several lines begins on one of its own. */
void gw_cli_append_output (const char *title, const char *output, GString *out);
