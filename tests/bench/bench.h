/* What the benchmarks share: the clock, peak memory, and a row of the table. */
#pragma once

#include "base/base.h"

typedef struct {
  double milliseconds; /* by the wall clock: the least of several runs */
  double megabytes;    /* the most that the work added to the memory in use */
} GwCost;

/* Runs @work several times, or once if it is slow. */
GwCost gw_bench_measure (void (*work) (gpointer data), gpointer data);

/* The same for a whole process. @printed receives its standard output. */
GwCost gw_bench_run (const char *const *command, char **printed);

/* Prints a row of a Markdown table. @target is the ratio to reach, or 0 for none. */
void gw_bench_begin_table (void);
void gw_bench_report (const char *work, GwCost ours, const char *peer, GwCost theirs,
                      double target);
