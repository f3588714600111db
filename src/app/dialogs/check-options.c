#include "app/dialogs/check-options.h"

#include "app/dialogs/dialogs.h"
#include "base/files.h"
#include "judge/question.h"

struct _GwCheckOptionsDialog {
  AdwWindow parent_instance;

  GtkSpinButton *max_size, *seconds;
  GtkSwitch *sealed;
  GtkWidget *sealed_row, *forget;
  GtkLabel *against;

  GwMyCode *code; /* NULL unless the dialog is open */
};

G_DEFINE_FINAL_TYPE (GwCheckOptionsDialog, gw_check_options_dialog, ADW_TYPE_WINDOW)

static void
apply (GwCheckOptionsDialog *self, GFile *against)
{
  g_autofree char *name = against != NULL ? gw_file_dup_name (against) : NULL;

  gtk_label_set_text (self->against, name != NULL ? name : "Gridwalk");
  gtk_widget_set_visible (self->forget, against != NULL);
  gw_my_code_set_options (self->code,
                          (GwCheckOptions){ against, gw_spin_button_read (self->max_size),
                                            gw_spin_button_read (self->seconds),
                                            gtk_switch_get_active (self->sealed) });
}

static void
on_changed (GwCheckOptionsDialog *self)
{
  if (self->code != NULL)
    apply (self, self->code->options.against);
}

static void
on_chosen (GFile *file, gpointer self)
{
  if (file != NULL && GW_CHECK_OPTIONS_DIALOG (self)->code != NULL)
    apply (self, file);
}

static void
on_choose (GwCheckOptionsDialog *self)
{
  gw_choose_source_to_open (GTK_WINDOW (self), self->code->file, on_chosen, self);
}

static void
on_forget (GwCheckOptionsDialog *self)
{
  apply (self, NULL);
}

/* A spin button at 0 leaves its limit to the check. */
static gboolean
on_limit_output (GtkSpinButton *button)
{
  gboolean is_usual = gtk_spin_button_get_value (button) == 0;

  if (is_usual)
    gtk_editable_set_text (GTK_EDITABLE (button), "");
  return is_usual;
}

void
gw_check_options_present (GtkWindow *parent, GwRunner *runner)
{
  GwCheckOptionsDialog *self =
    g_object_new (GW_TYPE_CHECK_OPTIONS_DIALOG, "transient-for", parent, NULL);
  const GwCheckOptions *options = &runner->code->options;

  gtk_spin_button_set_value (self->max_size, options->max_size);
  gtk_spin_button_set_value (self->seconds, options->seconds);
  gtk_switch_set_active (self->sealed, options->sealed);
  gtk_widget_set_visible (self->sealed_row,
                          runner->refusal == NULL && gw_exercise_can_be_sealed (&runner->exercise));
  self->code = g_object_ref (runner->code);
  on_changed (self);
  gtk_window_present (GTK_WINDOW (self));
}

/* A number that has been typed counts without Enter. */
static gboolean
gw_check_options_dialog_close_request (GtkWindow *window)
{
  on_changed (GW_CHECK_OPTIONS_DIALOG (window));
  return GDK_EVENT_PROPAGATE;
}

static void
gw_check_options_dialog_dispose (GObject *object)
{
  g_clear_object (&GW_CHECK_OPTIONS_DIALOG (object)->code);
  G_OBJECT_CLASS (gw_check_options_dialog_parent_class)->dispose (object);
}

static void
gw_check_options_dialog_class_init (GwCheckOptionsDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_check_options_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = gw_check_options_dialog_close_request;
  gw_set_template (
    klass, "check-options.ui", GW_CHILD (GwCheckOptionsDialog, max_size),
    GW_CHILD (GwCheckOptionsDialog, seconds), GW_CHILD (GwCheckOptionsDialog, sealed),
    GW_CHILD (GwCheckOptionsDialog, sealed_row), GW_CHILD (GwCheckOptionsDialog, forget),
    GW_CHILD (GwCheckOptionsDialog, against), GW_CALLBACK (on_changed), GW_CALLBACK (on_choose),
    GW_CALLBACK (on_forget), GW_CALLBACK (on_limit_output), NULL);
}

static void
gw_check_options_dialog_init (GwCheckOptionsDialog *self)
{
  GtkSpinButton *const *limits[] = { &self->max_size, &self->seconds };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
    g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (*limits[i])), "placeholder-text",
                  C_ ("limit", "usual"), NULL);
}
