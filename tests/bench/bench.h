/* What the benchmarks share: the clock, peak memory, and a row of the table. */
#pragma once

#include "base/base.h"

typedef struct {
  double milliseconds; /* by the wall clock: the least of several runs */
  double megabytes;    /* the most that the work added to the memory in use */
  double confined;     /* milliseconds on one core without huge pages, or 0 if not measured */
} GwCost;

typedef void (*GwBenchWork) (gpointer data);

/* Runs @work several times, or once if it is slow. */
GwCost gw_bench_measure (GwBenchWork work, gpointer data);

/* The same for a whole process. @printed receives its standard output. */
GwCost gw_bench_run (const char *const *command, char **printed);

/* Gridwalk uses threads and huge pages, and no peer does. These two measure it also without. */
GwCost gw_bench_measure_ours (GwBenchWork work, gpointer data);
GwCost gw_bench_run_ours (const char *const *command, char **printed);

/* Whether @name is among the program's arguments, or there are none. */
gboolean gw_bench_is_chosen (char **argv, const char *name);

/* Prints a Markdown table. What is beside Gridwalk may be a peer, or other work of its own. */
void gw_bench_begin_table (void);
void gw_bench_report (const char *work, GwCost ours, const char *beside, GwCost theirs);
