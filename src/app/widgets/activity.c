#include "app/widgets/activity.h"

/* Also how long a job may take without being shown. */
#define REFRESH_MS 150

typedef struct {
  GwJob *job;
  const GwJobKind *kind;
  char *title;
  GwJobDone done;
  gpointer owner;
} Running;

struct _GwActivity {
  AdwBin parent_instance;

  GtkLabel *title;
  GtkProgressBar *bar;
  GList *running; /* the latest first */
  guint timer;
};

G_DEFINE_FINAL_TYPE (GwActivity, gw_activity, ADW_TYPE_BIN)

static gboolean
refresh (gpointer data)
{
  GwActivity *self = data;
  const Running *shown = NULL;

  for (GList *link = self->running; link != NULL && shown == NULL; link = link->next)
    if (!gw_job_is_cancelled (((Running *) link->data)->job))
      shown = link->data;
  gtk_widget_set_visible (GTK_WIDGET (self), shown != NULL);
  if (shown != NULL) {
    gtk_label_set_text (self->title, shown->title);
    if (gw_job_get_fraction (shown->job) > 0)
      gtk_progress_bar_set_fraction (self->bar, gw_job_get_fraction (shown->job));
    else
      gtk_progress_bar_pulse (self->bar);
  }
  return G_SOURCE_CONTINUE;
}

static int
compare_job (gconstpointer running, gconstpointer job)
{
  return ((const Running *) running)->job != job;
}

static void
on_done (GwJob *job, gpointer data, const GError *error, gpointer owner)
{
  GwActivity *self = owner;
  Running *running = g_list_find_custom (self->running, job, compare_job)->data;

  self->running = g_list_remove (self->running, running);
  if (self->running == NULL) {
    g_clear_handle_id (&self->timer, g_source_remove);
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  }
  /* Nobody is left to tell once the window has gone. */
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL) {
    running->done (job, data, error, running->owner);
    g_signal_emit_by_name (self, "finished");
  }
  g_object_unref (running->owner);
  g_free (running->title);
  g_free (running);
  g_application_release (g_application_get_default ());
}

GwJob *
gw_activity_start (GwActivity *self, const char *title, const GwJobKind *kind, gpointer data,
                   GwJobDone done, gpointer owner)
{
  Running *running = g_new (Running, 1);

  *running = (Running){ gw_job_start (kind, data, on_done, self), kind, g_strdup (title), done,
                        g_object_ref (owner) };
  self->running = g_list_prepend (self->running, running);
  if (self->timer == 0)
    self->timer = g_timeout_add (REFRESH_MS, refresh, self);
  g_application_hold (g_application_get_default ());
  return running->job;
}

gboolean
gw_activity_is_running (GwActivity *self, const GwJobKind *kind)
{
  for (GList *link = self->running; link != NULL; link = link->next)
    if (((Running *) link->data)->kind == kind)
      return TRUE;
  return FALSE;
}

void
gw_activity_cancel (GwActivity *self, const GwJobKind *kind)
{
  for (GList *link = self->running; link != NULL; link = link->next)
    if (kind == NULL || ((Running *) link->data)->kind == kind)
      gw_job_cancel (((Running *) link->data)->job);
}

static void
on_cancel (GwActivity *self)
{
  gw_activity_cancel (self, NULL);
  refresh (self);
}

static void
gw_activity_class_init (GwActivityClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("finished", GW_TYPE_ACTIVITY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  gtk_widget_class_set_template_from_resource (widget_class, GW_RESOURCES "/activity.ui");
  gtk_widget_class_bind_template_child (widget_class, GwActivity, title);
  gtk_widget_class_bind_template_child (widget_class, GwActivity, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
gw_activity_init (GwActivity *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
