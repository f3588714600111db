#include "app/dialogs/export-dialog.h"

#include "app/settings.h"

#define PREVIEW_WIDTH 1000

/* In the order of the drop-down. */
static const struct {
  const char *title;
  GwPictureFormat format;
  gboolean has_steps;
} kinds[] = {
  { N_ ("PNG Picture"), GW_PICTURE_PNG },
  { N_ ("SVG Picture"), GW_PICTURE_SVG },
  { N_ ("PDF Figure"), GW_PICTURE_PDF },
  { N_ ("Animated GIF"), GW_PICTURE_GIF, TRUE },
  { N_ ("PDF Slides"), GW_PICTURE_PDF, TRUE },
  { N_ ("A PNG for Each Step"), GW_PICTURE_PNG, TRUE },
  { N_ ("An SVG for Each Step"), GW_PICTURE_SVG, TRUE },
  { N_ ("Markdown Article"), GW_PICTURE_ARTICLE, TRUE },
};

struct _GwExportDialog {
  AdwWindow parent_instance;

  GtkPicture *preview;
  GtkLabel *remark;
  AdwComboRow *kind, *theme;
  GtkStringList *choices;
  GtkSpinButton *width, *first, *last;
  GtkSwitch *answer, *legend, *caption, *transparent, *carry;
  GtkEditable *own_caption;
  GtkWidget *steps_row, *transparent_row, *carry_row, *copy_button, *print_button;

  GwDocument *document;
  GwTrace *run;
  GwFocus focus;
  guint32 step;
  GwJob *previewing; /* cancelled once the choices have changed, or the dialog has closed */
};

G_DEFINE_FINAL_TYPE (GwExportDialog, gw_export_dialog, ADW_TYPE_WINDOW)

static gboolean
has_steps (GwExportDialog *self)
{
  return kinds[adw_combo_row_get_selected (self->kind)].has_steps;
}

static GwExportOptions
read_options (GwExportDialog *self)
{
  GwPictureFormat format = kinds[adw_combo_row_get_selected (self->kind)].format;
  guint theme = adw_combo_row_get_selected (self->theme);
  gboolean no_answer = !has_steps (self) && !gtk_switch_get_active (self->answer);
  guint32 first = no_answer ? 0 : self->step, last = first;

  if (has_steps (self)) {
    first = gtk_spin_button_get_value_as_int (self->first);
    last = gtk_spin_button_get_value_as_int (self->last);
    last = last > 0 ? last : GW_NONE;
  }

  return (GwExportOptions){
    .format = format,
    .theme = theme > 0 ? theme - 1 : gw_current_theme (),
    .width = gtk_spin_button_get_value_as_int (self->width),
    .no_answer = no_answer,
    .no_legend = !gtk_switch_get_active (self->legend),
    .no_caption = !gtk_switch_get_active (self->caption),
    .transparent = format != GW_PICTURE_GIF && gtk_switch_get_active (self->transparent),
    .caption = gtk_editable_get_text (self->own_caption),
    .embed = gtk_switch_get_active (self->carry) ? GW_EMBED_AUTO : GW_EMBED_NEVER,
    .focus = self->focus,
    .first_step = first,
    .last_step = last,
    .trace = no_answer ? NULL : self->run,
  };
}

static void refresh (GwExportDialog *self);

static void
on_previewed (GwJob *job, const GwExportJob *export, const GError *error, GwExportDialog *self)
{
  self->previewing = NULL;
  if (gw_job_is_cancelled (job)) {
    refresh (self);
    return;
  }

  g_autoptr (GdkTexture) texture =
    error == NULL
      ? gdk_texture_new_from_bytes (((GwOutput *) export->outputs->pdata[0])->bytes, NULL)
      : NULL;
  gtk_picture_set_paintable (self->preview, GDK_PAINTABLE (texture));
  gtk_label_set_text (self->remark, error != NULL ? error->message : "");
  if (error == NULL && export->picture.first_step > 0)
    gw_label_printf (self->remark, _ ("Step %s"), gw_count (export->picture.first_step).text);
}

/* The preview is one PNG, whatever is exported. */
static void
start_preview (GwExportDialog *self, GwExportOptions options)
{
  options.no_caption = options.no_caption || options.format == GW_PICTURE_ARTICLE;
  options.format = GW_PICTURE_PNG;
  options.embed = GW_EMBED_NEVER;
  options.width = MIN (options.width, PREVIEW_WIDTH);
  options.last_step = options.first_step =
    CLAMP (self->step, options.first_step, options.last_step);
  self->previewing =
    gw_job_start (&gw_export_job, gw_export_job_new_picture (self->document, &options),
                  (GwJobDone) on_previewed, self);
}

static void
refresh (GwExportDialog *self)
{
  if (self->document == NULL)
    return;

  GwExportOptions options = read_options (self);
  gtk_widget_set_visible (self->steps_row, has_steps (self));
  gtk_widget_set_visible (self->transparent_row, options.format != GW_PICTURE_GIF);
  gtk_widget_set_visible (self->carry_row, options.format != GW_PICTURE_GIF &&
                                             options.format != GW_PICTURE_PDF &&
                                             !options.no_answer);
  gtk_widget_set_visible (self->print_button,
                          !has_steps (self) || options.format == GW_PICTURE_PDF);
  if (self->previewing != NULL)
    gw_job_cancel (self->previewing);
  else
    start_preview (self, options);
}

/* A field whose 0 stands for "as much as suits" says so. */
static gboolean
on_output (GwExportDialog *self, GtkSpinButton *button)
{
  if (gtk_spin_button_get_value (button) > 0)
    return FALSE;
  gtk_editable_set_text (GTK_EDITABLE (button), button == self->width ? _ ("Auto") : _ ("Last"));
  return TRUE;
}

static int
on_input (GwExportDialog *self, double *value, GtkSpinButton *button)
{
  *value = g_ascii_strtod (gtk_editable_get_text (GTK_EDITABLE (button)), NULL);
  return TRUE;
}

static void
on_chosen (GwExportDialog *self, GtkWidget *button)
{
  gtk_spin_button_update (self->width);
  gtk_spin_button_update (self->first);
  gtk_spin_button_update (self->last);

  GwExportOptions options = read_options (self);
  GwExportJob *export = gw_export_job_new_picture (self->document, &options);
  export->to_print = button == self->print_button;
  gtk_window_close (GTK_WINDOW (self));
  g_signal_emit_by_name (self, "chosen", export, button == self->copy_button);
}

void
gw_export_dialog_present (GwExportDialog *self, const GwDocument *document, const GwTrace *run,
                          GwFocus focus, guint32 step)
{
  gw_document_set (&self->document, document);
  g_clear_pointer (&self->run, gw_trace_unref);
  self->run = run != NULL ? gw_trace_ref (run) : NULL;
  self->focus = focus;
  self->step = step;
  gtk_picture_set_paintable (self->preview, NULL);
  refresh (self);
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
  gtk_window_present (GTK_WINDOW (self));
}

static void
gw_export_dialog_unmap (GtkWidget *widget)
{
  GwExportDialog *self = GW_EXPORT_DIALOG (widget);

  gw_document_set (&self->document, NULL);
  g_clear_pointer (&self->run, gw_trace_unref);
  gw_job_cancel (self->previewing);
  GTK_WIDGET_CLASS (gw_export_dialog_parent_class)->unmap (widget);
}

static void
gw_export_dialog_class_init (GwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = gw_export_dialog_unmap;
  gw_add_signal (klass, "chosen", 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gw_set_template (klass, "export-dialog.ui", GW_CHILD (GwExportDialog, preview),
                   GW_CHILD (GwExportDialog, remark), GW_CHILD (GwExportDialog, kind),
                   GW_CHILD (GwExportDialog, choices), GW_CHILD (GwExportDialog, theme),
                   GW_CHILD (GwExportDialog, width), GW_CHILD (GwExportDialog, first),
                   GW_CHILD (GwExportDialog, last), GW_CHILD (GwExportDialog, answer),
                   GW_CHILD (GwExportDialog, legend), GW_CHILD (GwExportDialog, caption),
                   GW_CHILD (GwExportDialog, transparent), GW_CHILD (GwExportDialog, carry),
                   GW_CHILD (GwExportDialog, own_caption), GW_CHILD (GwExportDialog, steps_row),
                   GW_CHILD (GwExportDialog, transparent_row), GW_CHILD (GwExportDialog, carry_row),
                   GW_CHILD (GwExportDialog, copy_button), GW_CHILD (GwExportDialog, print_button),
                   GW_CALLBACK (refresh), GW_CALLBACK (on_input), GW_CALLBACK (on_output),
                   GW_CALLBACK (on_chosen), NULL);
}

static void
gw_export_dialog_init (GwExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    gtk_string_list_append (self->choices, _ (kinds[i].title));
  gw_bind_setting ("export-kind", self->kind, "selected");
  gw_bind_setting ("export-theme", self->theme, "selected");
  gw_bind_setting ("export-width", self->width, "value");
  gw_bind_setting ("export-answer", self->answer, "active");
  gw_bind_setting ("export-legend", self->legend, "active");
  gw_bind_setting ("export-caption", self->caption, "active");
  gw_bind_setting ("export-transparent", self->transparent, "active");
  gw_bind_setting ("export-document", self->carry, "active");
}
