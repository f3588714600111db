#include "app/dialogs/generate-dialog.h"

#include "model/generate.h"

struct _GwGenerateDialog {
  AdwWindow parent_instance;

  AdwComboRow *shape;
  GtkStringList *choices;
  GtkWidget *towers_row;
  GtkSpinButton *towers, *rows, *columns, *seed;
  GtkSwitch *sealed;
};

G_DEFINE_FINAL_TYPE (GwGenerateDialog, gw_generate_dialog, ADW_TYPE_WINDOW)

static const GwGenerator *
get_generator (GwGenerateDialog *self)
{
  return &gw_generators[adw_combo_row_get_selected (self->shape)];
}

/* The template shows a maze's rows whenever this one is hidden. */
static void
on_shape_changed (GwGenerateDialog *self)
{
  gtk_widget_set_visible (self->towers_row, get_generator (self)->board != GW_BOARD_MAZE);
}

void
gw_generate_dialog_present (GwGenerateDialog *self, GwBoard board)
{
  for (guint i = 0; get_generator (self)->board != board; i++)
    adw_combo_row_set_selected (self->shape, i);
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
  gtk_window_present (GTK_WINDOW (self));
}

static void
on_generate (GwGenerateDialog *self)
{
  GwRecipe recipe = {
    .generator = get_generator (self),
    .towers = gw_spin_button_read (self->towers),
    .rows = gw_spin_button_read (self->rows),
    .columns = gw_spin_button_read (self->columns),
    .seed = gw_spin_button_read (self->seed),
    .sealed = get_generator (self)->board == GW_BOARD_MAZE && gtk_switch_get_active (self->sealed),
  };

  g_signal_emit_by_name (self, "chosen", &recipe);
  /* The next one should be another. */
  gtk_spin_button_spin (self->seed, GTK_SPIN_STEP_FORWARD, 1);
  gtk_window_close (GTK_WINDOW (self));
}

static void
gw_generate_dialog_class_init (GwGenerateDialogClass *klass)
{
  gw_add_signal (klass, "chosen", 1, G_TYPE_POINTER);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
  gw_set_template (klass, "generate-dialog.ui", GW_CHILD (GwGenerateDialog, shape),
                   GW_CHILD (GwGenerateDialog, choices), GW_CHILD (GwGenerateDialog, towers_row),
                   GW_CHILD (GwGenerateDialog, towers), GW_CHILD (GwGenerateDialog, rows),
                   GW_CHILD (GwGenerateDialog, columns), GW_CHILD (GwGenerateDialog, seed),
                   GW_CHILD (GwGenerateDialog, sealed), GW_CALLBACK (on_shape_changed),
                   GW_CALLBACK (on_generate), NULL);
}

static void
gw_generate_dialog_init (GwGenerateDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++)
    gtk_string_list_append (self->choices, _ (generator->title));
  on_shape_changed (self);
}
