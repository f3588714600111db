#include "cli/progress.h"

#include <stdio.h>

#define TICK_MICROSECONDS 300000

static GwProgress progress;
static GAsyncQueue *stops; /* anything pushed here ends the thread */
static GThread *thread;    /* NULL unless the percentage is shown */

static gpointer
show (gpointer unused)
{
  while (g_async_queue_timeout_pop (stops, TICK_MICROSECONDS) == NULL)
    g_printerr ("%3.0f %%\r", 100 * gw_progress_get_fraction (&progress));
  g_printerr ("     \r");
  return NULL;
}

GwProgress *
gw_meter_start (void)
{
  stops = g_async_queue_new ();
  /* GLib's test for a terminal. */
  if (g_log_writer_supports_color (fileno (stderr)))
    thread = g_thread_new ("progress", show, NULL);
  return &progress;
}

void
gw_meter_stop (void)
{
  g_async_queue_push (stops, &progress);
  g_clear_pointer (&thread, g_thread_join);
}
