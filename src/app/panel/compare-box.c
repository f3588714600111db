#include "app/panel/compare-box.h"

#include "controller/jobs/check-job.h"

struct _GwCompareBox {
  GtkBox parent_instance;

  GtkLabel *task, *outcome;
  GtkTextView *printed;

  GwSession *session;
  gboolean busy, stale; /* one comparison runs at a time */
};

G_DEFINE_FINAL_TYPE (GwCompareBox, gw_compare_box, GTK_TYPE_BOX)

static void refresh (GwCompareBox *self);

static void
on_compared (GwJob *job, const GwCompareJob *comparing, const GError *error, GwCompareBox *self)
{
  const GwDifference *difference = &comparing->difference;

  self->busy = FALSE;
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  if (self->stale) {
    refresh (self);
    return;
  }
  gw_label_show (self->outcome, error != NULL ? error->message : difference->sentence);
  gw_widget_set_class (self->outcome, "success", error == NULL && !difference->differs);
  gw_widget_set_class (self->outcome, "error", error != NULL || difference->differs);
  if (error == NULL && difference->index != GW_NONE)
    gw_session_point_out (
      self->session,
      (GwThing){ comparing->solution->document->maze != NULL ? GW_THING_CELL : GW_THING_TOWER,
                 difference->index });
}

static void
refresh (GwCompareBox *self)
{
  const GwSolution *solution = gw_editor_get_solution (self->session->editor);
  g_autofree char *printed = NULL;

  gw_session_point_out (self->session, (GwThing){ GW_THING_NONE });
  gw_label_show (self->outcome, NULL);
  self->stale = self->busy;
  if (solution == NULL || self->busy)
    return;
  gtk_widget_set_visible (GTK_WIDGET (self), solution->puzzle->compared.prompt != NULL);
  if (solution->puzzle->compared.prompt == NULL)
    return;
  gw_label_show (self->task, _ (solution->puzzle->compared.prompt));
  g_object_get (gtk_text_view_get_buffer (self->printed), "text", &printed, NULL);
  self->busy = *printed != '\0';
  if (self->busy)
    gw_job_start (&gw_compare_job,
                  GW_NEW (GwCompareJob, gw_solution_ref (solution), g_steal_pointer (&printed)),
                  (GwJobDone) on_compared, self);
}

void
gw_compare_box_set_session (GwCompareBox *self, GwSession *session)
{
  self->session = session;
  gw_connect (session, "changed", refresh, self);
  gw_connect (gtk_text_view_get_buffer (self->printed), "changed", refresh, self);
  refresh (self);
}

static void
gw_compare_box_class_init (GwCompareBoxClass *klass)
{
  gw_set_template (klass, "compare-box.ui", GW_CHILD (GwCompareBox, task),
                   GW_CHILD (GwCompareBox, outcome), GW_CHILD (GwCompareBox, printed), NULL);
}

static void
gw_compare_box_init (GwCompareBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
