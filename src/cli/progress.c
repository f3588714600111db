#include "cli/progress.h"

#include "base/system.h"

#define TICK_MICROSECONDS 300000

static gpointer
show (gpointer data)
{
  GwMeter *self = data;

  while (g_async_queue_timeout_pop (self->done, TICK_MICROSECONDS) == NULL)
    g_printerr ("%3.0f %%\r", 100 * gw_progress_get_fraction (&self->progress));
  g_printerr ("     \r");
  return NULL;
}

GwMeter *
gw_meter_start (void)
{
  GwMeter *self = g_new0 (GwMeter, 1);

  self->done = g_async_queue_new ();
  if (gw_system_errors_go_to_terminal ())
    self->thread = g_thread_new ("progress", show, self);
  return self;
}

void
gw_meter_stop (GwMeter *meter)
{
  g_async_queue_push (meter->done, meter);
  if (meter->thread != NULL)
    g_thread_join (meter->thread);
  g_async_queue_unref (meter->done);
  g_free (meter);
}
