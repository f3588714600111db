#include "app/dialogs/generate-dialog.h"

#include "model/generate.h"

struct _GwGenerateDialog {
  AdwWindow parent_instance;

  AdwComboRow *shape;
  GtkWidget *towers_row, *rows_row, *columns_row, *sealed_row;
  GtkSpinButton *towers, *rows, *columns, *seed;
  GtkSwitch *sealed;
};

G_DEFINE_FINAL_TYPE (GwGenerateDialog, gw_generate_dialog, ADW_TYPE_WINDOW)

static const GwGenerator *
get_generator (GwGenerateDialog *self)
{
  return &gw_generators[adw_combo_row_get_selected (self->shape)];
}

static void
on_shape_changed (GwGenerateDialog *self)
{
  gboolean is_maze = get_generator (self)->board == GW_BOARD_MAZE;

  gtk_widget_set_visible (self->towers_row, !is_maze);
  gtk_widget_set_visible (self->rows_row, is_maze);
  gtk_widget_set_visible (self->columns_row, is_maze);
  gtk_widget_set_visible (self->sealed_row, is_maze);
}

void
gw_generate_dialog_offer (GwGenerateDialog *self, GwBoard board)
{
  for (guint i = 0; get_generator (self)->board != board; i++)
    adw_combo_row_set_selected (self->shape, i);
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gw_add_signal (klass, "chosen", 1, G_TYPE_POINTER);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, GW_RESOURCES "/generate-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwGenerateDialog, shape);
  gtk_widget_class_bind_template_child (widget_class, GwGenerateDialog, towers_row);
  gtk_widget_class_bind_template_child (widget_class, GwGenerateDialog, rows_row);
  gtk_widget_class_bind_template_child (widget_class, GwGenerateDialog, columns_row);
  gtk_widget_class_bind_template_child (widget_class, GwGenerateDialog, sealed_row);
  gtk_widget_class_bind_template_child (widget_class, GwGenerateDialog, towers);
  gtk_widget_class_bind_template_child (widget_class, GwGenerateDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, GwGenerateDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, GwGenerateDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, GwGenerateDialog, sealed);
  gtk_widget_class_bind_template_callback (widget_class, on_generate);
}

static void
gw_generate_dialog_init (GwGenerateDialog *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++)
    gtk_string_list_append (titles, _ (generator->title));
  adw_combo_row_set_model (self->shape, G_LIST_MODEL (titles));
  gw_connect (self->shape, "notify::selected", on_shape_changed, self);
  on_shape_changed (self);
}
