#include "app/dialogs/export-dialog.h"

#include "app/dialogs/export-preview.h"
#include "app/settings.h"
#include "puzzles/network/side-by-side.h"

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

  GwExportPreview *preview;
  AdwComboRow *kind, *theme, *page, *code;
  GtkStringList *choices;
  GtkSpinButton *width, *first, *last, *delay;
  GtkSwitch *answer, *legend, *caption, *transparent, *carry, *part, *beside;
  GtkEditable *own_caption, *own_title;
  GtkWidget *steps_row, *transparent_row, *carry_row, *delay_row, *beside_row, *copy_button,
    *print_button;

  GwDocument *document;
  GwTrace *run;
  GwFocus focus;
  guint32 step;
  GwPart visible;
};

G_DEFINE_FINAL_TYPE (GwExportDialog, gw_export_dialog, ADW_TYPE_WINDOW)

static gboolean
has_steps (GwExportDialog *self)
{
  return kinds[adw_combo_row_get_selected (self->kind)].has_steps;
}

static gboolean
lacks_answer (GwExportDialog *self)
{
  return !has_steps (self) && !gtk_switch_get_active (self->answer);
}

/* While the window shows a run or both searches, so does every export. */
static gboolean
offers_beside (GwExportDialog *self)
{
  return self->run == NULL && !lacks_answer (self) && gw_side_by_side_suits (self->document);
}

static gboolean
offers_code (GwExportDialog *self, const GwExportOptions *options)
{
  if (options->format == GW_PICTURE_ARTICLE)
    return self->run == NULL || self->run->kind->pairs_searches;
  return self->run == NULL && !options->beside && !options->no_answer &&
         options->page != GW_PAGE_CROPPED;
}

static GwExportOptions
read_options (GwExportDialog *self)
{
  GwPictureFormat format = kinds[adw_combo_row_get_selected (self->kind)].format;
  guint theme = adw_combo_row_get_selected (self->theme);
  gboolean no_answer = lacks_answer (self),
           beside = offers_beside (self) && gtk_switch_get_active (self->beside);
  /* Two searches count their steps in another way than the replay does. */
  guint32 first = no_answer || beside ? 0 : self->step, last = first;

  if (has_steps (self)) {
    first = gtk_spin_button_get_value_as_int (self->first);
    last = gtk_spin_button_get_value_as_int (self->last);
    last = last > 0 ? last : GW_NONE;
  }

  const char *title = gtk_editable_get_text (self->own_title);
  int delay = format == GW_PICTURE_GIF ? gtk_spin_button_get_value_as_int (self->delay) : 0;
  GwExportOptions options = {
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
    .page = adw_combo_row_get_selected (self->page),
    .title = *title != '\0' ? title : NULL,
    .delay = delay > 0 ? MAX (delay, GW_MIN_DELAY) : 0,
    .beside = beside,
    .trace = no_answer ? NULL : self->run,
  };
  guint code = offers_code (self, &options) ? adw_combo_row_get_selected (self->code) : 0;

  if (gtk_switch_get_active (self->part))
    options.part = self->visible;
  options.code = code > 0 ? &gw_listing_languages[code - 1] : NULL;
  options.no_code = code == 0;
  return options;
}

static void
on_preview_wanted (GwExportDialog *self)
{
  if (self->document == NULL)
    return;

  GwExportOptions options = read_options (self);
  gw_export_preview_start (self->preview, gw_export_job_new_picture (self->document, &options));
}

static void
refresh (GwExportDialog *self)
{
  if (self->document == NULL)
    return;

  GwExportOptions options = read_options (self);
  gtk_widget_set_visible (self->steps_row, has_steps (self));
  gtk_widget_set_visible (self->transparent_row, options.format != GW_PICTURE_GIF);
  gtk_widget_set_visible (self->carry_row,
                          options.format != GW_PICTURE_GIF && options.format != GW_PICTURE_PDF &&
                            !options.no_answer && !gtk_switch_get_active (self->part));
  gtk_widget_set_visible (self->print_button,
                          !has_steps (self) || options.format == GW_PICTURE_PDF);
  gtk_widget_set_visible (self->delay_row, options.format == GW_PICTURE_GIF);
  gtk_widget_set_visible (self->beside_row, offers_beside (self));
  gtk_widget_set_visible (GTK_WIDGET (self->code), offers_code (self, &options));
  gw_export_preview_refresh (self->preview);
}

/* An article has its code unless that is turned off, and a picture only if it is asked for. */
static void
on_kind_changed (GwExportDialog *self)
{
  gboolean is_article = kinds[adw_combo_row_get_selected (self->kind)].format == GW_PICTURE_ARTICLE;

  g_settings_unbind (self->code, "selected");
  gw_bind_setting (is_article ? "export-article-code" : "export-code", self->code, "selected");
  refresh (self);
}

/* A field whose 0 stands for "as much as suits" says so. */
static gboolean
on_output (GwExportDialog *self, GtkSpinButton *button)
{
  if (gtk_spin_button_get_value (button) > 0)
    return FALSE;
  gtk_editable_set_text (GTK_EDITABLE (button), button == self->last ? _ ("Last") : _ ("Auto"));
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
  gtk_spin_button_update (self->delay);

  GwExportOptions options = read_options (self);
  GwExportJob *export = gw_export_job_new_picture (self->document, &options);
  export->to_print = button == self->print_button;
  gtk_window_close (GTK_WINDOW (self));
  g_signal_emit_by_name (self, "chosen", export, button == self->copy_button);
}

void
gw_export_dialog_present (GwExportDialog *self, const GwDocument *document, const GwTrace *run,
                          GwFocus focus, guint32 step, GwPart visible)
{
  gw_document_set (&self->document, document);
  g_clear_pointer (&self->run, gw_trace_unref);
  self->run = run != NULL ? gw_trace_ref (run) : NULL;
  self->focus = focus;
  self->step = step;
  self->visible = visible;
  gw_export_preview_reset (self->preview, step);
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
  GTK_WIDGET_CLASS (gw_export_dialog_parent_class)->unmap (widget);
}

static void
gw_export_dialog_class_init (GwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GW_TYPE_EXPORT_PREVIEW);
  widget_class->unmap = gw_export_dialog_unmap;
  gw_add_signal (klass, "chosen", 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gw_set_template (klass, "export-dialog.ui", GW_CHILD (GwExportDialog, preview),
                   GW_CHILD (GwExportDialog, page), GW_CHILD (GwExportDialog, code),
                   GW_CHILD (GwExportDialog, delay), GW_CHILD (GwExportDialog, delay_row),
                   GW_CHILD (GwExportDialog, part), GW_CHILD (GwExportDialog, beside),
                   GW_CHILD (GwExportDialog, beside_row), GW_CHILD (GwExportDialog, own_title),
                   GW_CHILD (GwExportDialog, kind), GW_CHILD (GwExportDialog, choices),
                   GW_CHILD (GwExportDialog, theme), GW_CHILD (GwExportDialog, width),
                   GW_CHILD (GwExportDialog, first), GW_CHILD (GwExportDialog, last),
                   GW_CHILD (GwExportDialog, answer), GW_CHILD (GwExportDialog, legend),
                   GW_CHILD (GwExportDialog, caption), GW_CHILD (GwExportDialog, transparent),
                   GW_CHILD (GwExportDialog, carry), GW_CHILD (GwExportDialog, own_caption),
                   GW_CHILD (GwExportDialog, steps_row), GW_CHILD (GwExportDialog, transparent_row),
                   GW_CHILD (GwExportDialog, carry_row), GW_CHILD (GwExportDialog, copy_button),
                   GW_CHILD (GwExportDialog, print_button), GW_CALLBACK (refresh),
                   GW_CALLBACK (on_input), GW_CALLBACK (on_output), GW_CALLBACK (on_chosen),
                   GW_CALLBACK (on_preview_wanted), GW_CALLBACK (on_kind_changed), NULL);
}

static void
gw_export_dialog_init (GwExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    gtk_string_list_append (self->choices, _ (kinds[i].title));
  gw_bind_setting ("export-kind", self->kind, "selected");
  on_kind_changed (self);
  gw_bind_setting ("export-theme", self->theme, "selected");
  gw_bind_setting ("export-page", self->page, "selected");
  gw_bind_setting ("export-delay", self->delay, "value");
  gw_bind_setting ("export-width", self->width, "value");
  gw_bind_setting ("export-answer", self->answer, "active");
  gw_bind_setting ("export-legend", self->legend, "active");
  gw_bind_setting ("export-caption", self->caption, "active");
  gw_bind_setting ("export-transparent", self->transparent, "active");
  gw_bind_setting ("export-document", self->carry, "active");
}
