#include "base/child.h"

#include "base/process.h"

#define MAX_NAP_MICROSECONDS 10000

/* A busy machine must not make a program late, but one that only waits has to end too. */
#define CLOCK_FACTOR 5
#define CLOCK_SECONDS 3

static gboolean
is_flooding (const GwProcess *process, GwLimits limits)
{
  return gw_process_measure_output (process) >= limits.output;
}

static gboolean
is_late (const GwProcess *process, GwLimits limits, double elapsed)
{
  return elapsed > CLOCK_FACTOR * limits.seconds + CLOCK_SECONDS ||
         gw_process_measure_work (process, elapsed) > limits.seconds;
}

static gboolean
wait_for_end (GwProcess *process, GwLimits limits, GCancellable *cancellable)
{
  gint64 start = g_get_monotonic_time (), elapsed = 0;

  while (!gw_process_wait (process, CLAMP (elapsed / 8, 200, MAX_NAP_MICROSECONDS))) {
    elapsed = g_get_monotonic_time () - start;
    if (is_late (process, limits, (double) elapsed / G_USEC_PER_SEC) ||
        is_flooding (process, limits) || g_cancellable_is_cancelled (cancellable))
      return FALSE;
  }
  return TRUE;
}

gboolean
gw_child_run (const char *const *command, const char *folder, const char *input, GwLimits limits,
              GCancellable *cancellable, GwRun *run, GError **error)
{
  GwProcess *process = gw_process_start (command, folder, input, limits, error);

  if (process == NULL)
    return FALSE;

  gboolean in_time = wait_for_end (process, limits, cancellable);

  gw_process_finish (process, run);
  if (is_flooding (process, limits))
    run->ending = GW_ENDED_FLOODING;
  else if (!in_time)
    run->ending = GW_ENDED_LATE;
  gw_process_free (process);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

void
gw_run_clear (GwRun *run)
{
  g_clear_pointer (&run->output, g_free);
  g_clear_pointer (&run->errors, g_free);
}
