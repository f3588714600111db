/* A confined process and all that it starts, as child.c needs them from each system. */
#pragma once

#include "base/child.h"

typedef struct GwProcess GwProcess;

/* Its streams are files, not pipes, so that nothing can block. */
GwProcess *gw_process_start (const char *const *command, const char *folder, const char *input,
                             GwLimits limits, GError **error);

/* Whether it has ended. If not, this takes about @microseconds. */
gboolean gw_process_wait (GwProcess *process, gint64 microseconds);

/* Its processor time; the seconds that have @elapsed where the system does not tell. */
double gw_process_measure_work (const GwProcess *process, double elapsed);

/* The size of its standard output or error, whichever is larger. */
gsize gw_process_measure_output (const GwProcess *process);

/* Ends it and all that it started, and fills in @run. The limits are for the caller to judge. */
void gw_process_finish (GwProcess *process, GwRun *run);

void gw_process_free (GwProcess *process);
