#include "app/dialogs/export-preview.h"

struct _GwExportPreview {
  GtkBox parent_instance;

  GtkPicture *picture;
  GtkLabel *place, *remark;
  GtkWidget *previous, *next;

  guint32 page;
  guint32 neighbours[2];
  GwJob *job; /* cancelled once the choices have changed, or the dialog has closed */
};

G_DEFINE_FINAL_TYPE (GwExportPreview, gw_export_preview, GTK_TYPE_BOX)

void
gw_export_preview_refresh (GwExportPreview *self)
{
  if (self->job != NULL)
    gw_job_cancel (self->job);
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit_by_name (self, "wanted");
}

/* @export is NULL if there is nothing to show. */
static void
show_place (GwExportPreview *self, const GwExportJob *export)
{
  gtk_label_set_text (self->place, "");
  gtk_widget_set_visible (self->previous, export != NULL && export->n_pages > 1);
  if (export == NULL)
    return;
  memcpy (self->neighbours, export->neighbours, sizeof self->neighbours);
  gtk_widget_set_sensitive (self->previous, export->neighbours[0] != export->previewed);
  gtk_widget_set_sensitive (self->next, export->neighbours[1] != export->previewed);
  if (export->document == NULL)
    gw_label_printf (self->place, _ ("Page %u of %u"), export->previewed + 1, export->n_pages);
  else if (export->previewed > 0)
    gw_label_printf (self->place, _ ("Step %s"), gw_count (export->previewed).text);
}

static void
on_drawn (GwJob *job, const GwExportJob *export, const GError *error, GwExportPreview *self)
{
  self->job = NULL;
  if (gw_job_is_cancelled (job)) {
    gw_export_preview_refresh (self);
    return;
  }

  g_autoptr (GdkTexture) texture =
    error == NULL
      ? gdk_texture_new_from_bytes (((GwOutput *) export->outputs->pdata[0])->bytes, NULL)
      : NULL;
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
  gw_label_show (self->remark, error != NULL ? error->message : export->remark);
  gw_widget_set_class (self->remark, "error", error != NULL);
  show_place (self, error == NULL ? export : NULL);
}

void
gw_export_preview_start (GwExportPreview *self, GwExportJob *export)
{
  export->to_preview = TRUE;
  export->previewed = self->page;
  self->job = gw_job_start (&gw_export_job, export, (GwJobDone) on_drawn, self);
}

void
gw_export_preview_reset (GwExportPreview *self, guint32 page)
{
  self->page = page;
  gtk_picture_set_paintable (self->picture, NULL);
  gw_label_show (self->remark, NULL);
  show_place (self, NULL);
  gw_export_preview_refresh (self);
}

static void
on_turned (GwExportPreview *self, GtkWidget *button)
{
  self->page = self->neighbours[button == self->next];
  gw_export_preview_refresh (self);
}

static void
on_unmap (GwExportPreview *self)
{
  gw_job_cancel (self->job);
}

static void
gw_export_preview_class_init (GwExportPreviewClass *klass)
{
  gw_add_signal (klass, "wanted", 0);
  gw_set_template (klass, "export-preview.ui", GW_CHILD (GwExportPreview, picture),
                   GW_CHILD (GwExportPreview, place), GW_CHILD (GwExportPreview, remark),
                   GW_CHILD (GwExportPreview, previous), GW_CHILD (GwExportPreview, next),
                   GW_CALLBACK (on_turned), GW_CALLBACK (on_unmap),
                   GW_CALLBACK (gw_export_preview_refresh), NULL);
}

static void
gw_export_preview_init (GwExportPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
