#include "app/widgets/activity.h"

/* Also how long a job may take without being shown. */
#define REFRESH_MS 150

struct _GwActivity {
  AdwBin parent_instance;

  GtkLabel *title;
  GtkProgressBar *bar;
  GList *running; /* of GwJob, the latest first */
  guint timer;
};

G_DEFINE_FINAL_TYPE (GwActivity, gw_activity, ADW_TYPE_BIN)

static gboolean
refresh (gpointer data)
{
  GwActivity *self = data;
  GwJob *shown = NULL;

  for (GList *link = self->running; link != NULL && shown == NULL; link = link->next)
    if (!gw_job_is_cancelled (link->data))
      shown = link->data;
  gtk_widget_set_visible (GTK_WIDGET (self), shown != NULL);
  if (shown != NULL) {
    gtk_label_set_text (self->title, shown->title);
    if (gw_job_get_fraction (shown) > 0)
      gtk_progress_bar_set_fraction (self->bar, gw_job_get_fraction (shown));
    else
      gtk_progress_bar_pulse (self->bar);
  }
  return G_SOURCE_CONTINUE;
}

static void
on_done (GwJob *job, gpointer data, const GError *error, GwActivity *self)
{
  self->running = g_list_remove (self->running, job);
  if (self->running == NULL) {
    g_clear_handle_id (&self->timer, g_source_remove);
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  }
  g_signal_emit_by_name (self, "finished");
}

void
gw_activity_show (GwActivity *self, const char *title, GwJob *job)
{
  self->running = g_list_prepend (self->running, job);
  if (self->timer == 0)
    self->timer = g_timeout_add (REFRESH_MS, refresh, self);
  gw_job_observe (job, title, (GwJobDone) on_done, self);
}

gboolean
gw_activity_is_running (GwActivity *self, const GwJobKind *kind)
{
  for (GList *link = self->running; link != NULL; link = link->next)
    if (((GwJob *) link->data)->kind == kind)
      return TRUE;
  return FALSE;
}

void
gw_activity_cancel_all (GwActivity *self)
{
  for (GList *link = self->running; link != NULL; link = link->next)
    gw_job_cancel (link->data);
  refresh (self);
}

static void
gw_activity_class_init (GwActivityClass *klass)
{
  gw_add_signal (klass, "finished", 0);
  gw_set_template (klass, "activity.ui", GW_CHILD (GwActivity, title), GW_CHILD (GwActivity, bar),
                   GW_CALLBACK (gw_activity_cancel_all), NULL);
}

static void
gw_activity_init (GwActivity *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
