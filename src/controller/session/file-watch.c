#include "controller/session/file-watch.h"

#include "base/file-system.h"

/* Long enough for a writer to finish, and for our own save to be reported first. */
#define SETTLE_MS 500

G_DEFINE_FINAL_TYPE (GwFileWatch, gw_file_watch, G_TYPE_OBJECT)

typedef struct {
  GFile *target; /* the watched file at first */
  char *fingerprint;
} Inspection;

static gboolean
inspect (Inspection *self, GwProgress *progress, GError **error)
{
  g_autoptr (GFile) watched = self->target;

  self->fingerprint = gw_fingerprint_file (watched, progress->cancellable);
  self->target = gw_system_follow_links (watched);
  return TRUE;
}

static void
inspection_free (Inspection *inspection)
{
  g_object_unref (inspection->target);
  g_free (inspection->fingerprint);
  g_free (inspection);
}

static void
on_event (GwFileWatch *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (SETTLE_MS, (GSourceOnceFunc) gw_file_watch_check, self);
}

static void
monitor (GwFileWatch *self, GFileMonitor **slot, GFile *file)
{
  g_clear_object (slot);
  *slot = file != NULL ? g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;
  if (*slot != NULL)
    gw_connect (*slot, "changed", on_event, self);
}

static void
on_inspected (GwJob *job, Inspection *inspection, const GError *error, GwFileWatch *self)
{
  if (job != self->job)
    return;
  self->job = NULL;
  /* A monitor on a link hears nothing of what it points to, which may have changed by now. */
  if (!g_file_equal (self->target, inspection->target)) {
    g_set_object (&self->target, inspection->target);
    monitor (self, &self->target_monitor, self->target);
    gw_file_watch_check (self);
    return;
  }
  g_free (self->seen);
  self->seen = g_steal_pointer (&inspection->fingerprint);
  g_signal_emit_by_name (self, "checked");
}

void
gw_file_watch_check (GwFileWatch *self)
{
  static const GwJobKind kind = { (GwJobWork) inspect, (GDestroyNotify) inspection_free };

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->job, gw_job_cancel);
  if (self->file != NULL)
    self->job = gw_job_start (&kind, GW_NEW (Inspection, g_object_ref (self->file)),
                              (GwJobDone) on_inspected, self);
}

void
gw_file_watch_follow (GwFileWatch *self, GFile *file, const char *fingerprint)
{
  g_set_object (&self->file, file);
  g_set_object (&self->target, file);
  g_free (self->seen);
  self->seen = g_strdup (fingerprint);
  gw_file_watch_accept (self);
  monitor (self, &self->file_monitor, file);
  g_clear_object (&self->target_monitor);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->job, gw_job_cancel);
  /* Not at once: reading a large file again would compete with showing it. */
  if (file != NULL)
    on_event (self);
}

GwFileState
gw_file_watch_get_state (GwFileWatch *self)
{
  if (g_strcmp0 (self->known, self->seen) == 0)
    return GW_FILE_SAME;
  if (self->seen == NULL)
    return GW_FILE_REMOVED;
  if (g_strcmp0 (self->known, GW_FINGERPRINT_UNKNOWN) == 0 ||
      g_str_equal (self->seen, GW_FINGERPRINT_UNKNOWN))
    return GW_FILE_SAME;
  return GW_FILE_CHANGED;
}

void
gw_file_watch_accept (GwFileWatch *self)
{
  g_free (self->known);
  self->known = g_strdup (self->seen);
}

static void
gw_file_watch_finalize (GObject *object)
{
  gw_file_watch_follow (GW_FILE_WATCH (object), NULL, NULL);
  G_OBJECT_CLASS (gw_file_watch_parent_class)->finalize (object);
}

static void
gw_file_watch_class_init (GwFileWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_file_watch_finalize;
  gw_add_signal (klass, "checked", 0);
}

static void
gw_file_watch_init (GwFileWatch *self)
{
}
