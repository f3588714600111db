#define _GNU_SOURCE /* NOLINT: for sched_setaffinity() */

#include "bench/bench.h"

#include <malloc.h>
#include <sched.h>
#include <sys/prctl.h>

#include "base/system.h"

#define MAX_RUNS 7
#define ENOUGH_MS 2500

static double
read_clock (void)
{
  return (double) g_get_monotonic_time () / 1e3;
}

static double
read_megabytes (const char *key)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, key) + strlen (key), NULL) / 1024;
}

static void
forget_peak (void)
{
  malloc_trim (0);
  g_file_set_contents_full ("/proc/self/clear_refs", "5", 1, G_FILE_SET_CONTENTS_NONE, 0, NULL);
}

GwCost
gw_bench_measure (GwBenchWork work, gpointer data)
{
  GwCost cost = { INFINITY, 0 };

  forget_peak ();

  double before = read_megabytes ("VmRSS:"), first = read_clock ();
  for (guint run = 0; run < MAX_RUNS && read_clock () - first < ENOUGH_MS; run++) {
    double start = read_clock ();

    work (data);
    cost.milliseconds = fmin (cost.milliseconds, read_clock () - start);
    if (run == 0)
      cost.megabytes = read_megabytes ("VmHWM:") - before;
  }
  return cost;
}

/* GNU time stands between, or the child's peak would begin at this process's own size. */
GwCost
gw_bench_run (const char *const *command, char **printed)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  GwCost cost = { INFINITY, 0 };
  double first = read_clock ();

  g_strv_builder_add_many (builder, "time", "--format=peak %M", NULL);
  g_strv_builder_addv (builder, (const char **) command);

  g_auto (GStrv) timed = g_strv_builder_end (builder);
  *printed = NULL;
  for (guint run = 0; run < MAX_RUNS && read_clock () - first < ENOUGH_MS; run++) {
    g_autofree char *said = NULL;
    double start = read_clock ();
    int status;

    g_clear_pointer (printed, g_free);
    g_assert_true (g_spawn_sync (NULL, timed, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, printed, &said,
                                 &status, NULL));
    g_assert_cmpint (status, ==, 0);
    cost.milliseconds = fmin (cost.milliseconds, read_clock () - start);
    cost.megabytes = g_ascii_strtod (g_strrstr (said, "peak ") + strlen ("peak "), NULL) / 1024;
  }
  return cost;
}

/* Threads and children that start afterwards inherit both limits. */
static void
confine (gboolean confined)
{
  static cpu_set_t all;
  cpu_set_t one;

  CPU_ZERO (&one);
  CPU_SET (sched_getcpu (), &one);
  if (confined)
    g_assert_no_errno (sched_getaffinity (0, sizeof all, &all));
  g_assert_no_errno (sched_setaffinity (0, sizeof all, confined ? &one : &all));
  g_assert_no_errno (prctl (PR_SET_THP_DISABLE, confined, 0, 0, 0));
}

GwCost
gw_bench_measure_ours (GwBenchWork work, gpointer data)
{
  GwCost cost = gw_bench_measure (work, data);

  confine (TRUE);
  cost.confined = gw_bench_measure (work, data).milliseconds;
  confine (FALSE);
  return cost;
}

GwCost
gw_bench_run_ours (const char *const *command, char **printed)
{
  g_autofree char *printed_confined = NULL;
  GwCost cost = gw_bench_run (command, printed);

  confine (TRUE);
  cost.confined = gw_bench_run (command, &printed_confined).milliseconds;
  confine (FALSE);
  return cost;
}

gboolean
gw_bench_is_chosen (char **argv, const char *name)
{
  return argv[1] == NULL || g_strv_contains ((const char *const *) argv + 1, name);
}

void
gw_bench_begin_table (void)
{
  gw_system_init ();
  g_print ("| Work | Gridwalk | On one core | Beside | Its cost | Gridwalk is |\n"
           "|---|--:|--:|---|--:|--:|\n");
}

void
gw_bench_report (const char *work, GwCost ours, const char *beside, GwCost theirs)
{
  double ratio = theirs.milliseconds / ours.milliseconds;

  g_print ("| %s | %.1f ms, %.0f MB |", work, ours.milliseconds, ours.megabytes);
  if (ours.confined > 0)
    g_print (" %.1f ms", ours.confined);
  g_print (" | %s | %.1f ms, %.0f MB | %.1f× as %s |\n", beside, theirs.milliseconds,
           theirs.megabytes, fmax (ratio, 1 / ratio), ratio >= 1 ? "fast" : "slow");
}
