/* The rows stand still and the towers scroll through them. A GtkListView would hand the entry that
 * is being typed in to another tower, and cannot give the focus to a row that is out of view. */
#include "app/dialogs/loads-dialog.h"

#include "controller/tools/feeder.h"
#include "model/loads.h"
#include "values/names.h"

#define N_ROWS 10
#define ROWS_A_NOTCH 3

static const char *const usual_units[] = { "W", "kW", "MW", "kVA", "MVA", NULL };

struct _GwLoadsDialog {
  AdwWindow parent_instance;

  GtkBox *rows;
  GtkAdjustment *scrolling;
  GtkWidget *scrollbar, *undo, *redo, *forget;
  GtkLabel *heading, *total, *message;
  GtkEditable *sought;
  GtkDropDown *unit;
  GtkStringList *units;

  GtkEditable *cells[N_ROWS];
  GSignalGroup *editor_signals;
  GwTool *tool; /* NULL while it is closed */
  GwDocument *listed;
  guint32 top;           /* the tower in the first row */
  int focused;           /* the row, or -1 */
  char *unedited;        /* what that was filled with */
  gboolean is_untouched; /* by any key or click since then */
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (GwLoadsDialog, gw_loads_dialog, ADW_TYPE_WINDOW)

static const GwNetwork *
get_network (GwLoadsDialog *self)
{
  return gw_editor_get_shown (self->tool->editor)->network;
}

/* With as many digits as a cell has room for. The rest stay unless it is edited. */
static GwShortText
spell_for_editing (double load)
{
  GwShortText digits;

  g_ascii_formatd (digits.text, sizeof digits.text, "%.10g", load);
  return digits;
}

static void
fill_row (GwLoadsDialog *self, int row)
{
  const GwNetwork *network = get_network (self);
  GtkWidget *cell = GTK_WIDGET (self->cells[row]), *box = gtk_widget_get_parent (cell),
            *name = gtk_widget_get_first_child (box);
  guint32 tower = self->top + row;

  gtk_widget_set_visible (box, tower < network->graph.n_towers);
  if (tower >= network->graph.n_towers)
    return;

  GwShortText load = { "" }, title = gw_name_tower (network, tower);
  g_autofree char *spoken = g_strdup_printf (_ ("Load of tower %s"), title.text);
  if (network->weights != NULL)
    load = (row == self->focused ? spell_for_editing : gw_load_spell) (network->weights[tower]);
  gtk_label_set_text (GTK_LABEL (name), title.text);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (name)),
                      gw_brief (gw_network_get_label (network, tower), -1).text);
  gtk_widget_set_visible (gtk_widget_get_next_sibling (name),
                          *gw_network_get_label (network, tower) != '\0');
  gtk_editable_set_text (self->cells[row], load.text);
  gw_widget_set_name (cell, spoken);
  gw_widget_set_class (cell, "error", FALSE);
  if (row != self->focused)
    return;
  g_free (self->unedited);
  self->unedited = g_strdup (load.text);
  self->is_untouched = TRUE;
  gtk_editable_select_region (self->cells[row], 0, -1);
}

static void
on_pressed (GwLoadsDialog *self)
{
  self->is_untouched = FALSE;
}

/* Typing replaces the load. X11 may have taken the selection away, as it does when one is given up
 * and another made within a millisecond. */
static gboolean
on_key (GwLoadsDialog *self)
{
  if (self->is_untouched && self->focused >= 0 &&
      !gtk_editable_get_selection_bounds (self->cells[self->focused], NULL, NULL))
    gtk_editable_select_region (self->cells[self->focused], 0, -1);
  self->is_untouched = FALSE;
  return GDK_EVENT_PROPAGATE;
}

static void
fill_rows (GwLoadsDialog *self)
{
  for (int row = 0; row < N_ROWS; row++)
    fill_row (self, row);
}

static void
show_unit (GwLoadsDialog *self, const char *unit)
{
  guint n = g_list_model_get_n_items (G_LIST_MODEL (self->units)), i = unit != NULL;

  while (unit != NULL && i < n && !g_str_equal (gtk_string_list_get_string (self->units, i), unit))
    i++;
  if (i == n)
    gtk_string_list_append (self->units, unit);
  gtk_drop_down_set_selected (self->unit, i);
}

static void
leave (GwLoadsDialog *self)
{
  self->tool = NULL;
  gw_document_set (&self->listed, NULL);
  gtk_widget_hide (GTK_WIDGET (self));
}

static void
refresh (GwLoadsDialog *self)
{
  const GwNetwork *network = get_network (self);

  gw_document_set (&self->listed, gw_editor_get_document (self->tool->editor));
  if (network == NULL || network->graph.n_towers == 0) {
    leave (self);
    return;
  }

  guint32 n = network->graph.n_towers, n_shown = MIN (n, N_ROWS);
  long double total = 0;
  for (guint32 tower = 0; network->weights != NULL && tower < n; tower++)
    total += network->weights[tower];
  self->refreshing = TRUE;
  self->top = MIN (self->top, n - n_shown);
  gtk_adjustment_configure (self->scrolling, self->top, 0, n, 1, N_ROWS, n_shown);
  show_unit (self, network->unit);
  fill_rows (self);
  self->refreshing = FALSE;
  gtk_widget_set_child_visible (self->scrollbar, n > N_ROWS);
  gtk_label_set_text (self->heading, gw_network_head_loads (network, _ ("Load")));
  gw_label_printf (self->total, _ ("In all: %s"),
                   gw_network_spell_load (network, (double) total).text);
  gtk_widget_set_sensitive (self->forget, network->weights != NULL);
  gtk_widget_set_sensitive (self->undo, gw_editor_can_travel (self->tool->editor, -1));
  gtk_widget_set_sensitive (self->redo, gw_editor_can_travel (self->tool->editor, 1));
}

/* An answer that arrives is a change too, and must not take away what is being typed. */
static void
on_changed (GwLoadsDialog *self)
{
  if (self->tool != NULL && gw_editor_get_document (self->tool->editor) != self->listed)
    refresh (self);
}

static gboolean
is_edited (GwLoadsDialog *self)
{
  return self->tool != NULL && self->focused >= 0 && !self->refreshing &&
         g_strcmp0 (gtk_editable_get_text (self->cells[self->focused]), self->unedited) != 0;
}

static gboolean
set_loads (GwLoadsDialog *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  int row = self->focused;

  if (!gw_tool_set_loads (self->tool, self->top + row, text, &error)) {
    gw_label_show (self->message, error->message);
    gw_widget_set_class (self->cells[row], "error", TRUE);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->cells[row]),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, error->message, -1);
    return FALSE;
  }
  gtk_accessible_reset_property (GTK_ACCESSIBLE (self->cells[row]),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  gw_label_show (self->message, NULL);
  fill_row (self, row);
  return TRUE;
}

/* Returns whether all that was typed is in the document now. */
static gboolean
confirm (GwLoadsDialog *self)
{
  g_autofree char *text =
    is_edited (self) ? g_strdup (gtk_editable_get_text (self->cells[self->focused])) : NULL;

  return text == NULL || set_loads (self, text);
}

static void
on_scrolled (GwLoadsDialog *self)
{
  if (self->refreshing || self->tool == NULL)
    return;

  guint32 top = (guint32) round (gtk_adjustment_get_value (self->scrolling));
  confirm (self);
  self->top = top;
  fill_rows (self);
}

static gboolean
on_wheel (GwLoadsDialog *self, double across, double down)
{
  gtk_adjustment_set_value (self->scrolling,
                            gtk_adjustment_get_value (self->scrolling) + ROWS_A_NOTCH * down);
  return TRUE;
}

static void
go_to (GwLoadsDialog *self, gint64 wanted)
{
  guint32 tower = CLAMP (wanted, 0, (gint64) get_network (self)->graph.n_towers - 1);

  gtk_adjustment_set_value (
    self->scrolling, CLAMP ((gint64) self->top, (gint64) tower + 1 - N_ROWS, (gint64) tower));
  gtk_widget_grab_focus (GTK_WIDGET (self->cells[tower - self->top]));
}

/* What cannot be read stays in the message, but the cell shows its load again. */
static void
on_focus_moved (GwLoadsDialog *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  int left = self->focused, row = N_ROWS - 1;

  while (row >= 0 &&
         (focus == NULL || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->cells[row]))))
    row--;
  if (row == left)
    return;
  confirm (self);
  self->focused = row;
  if (self->tool != NULL && left >= 0)
    fill_row (self, left);
  if (self->tool != NULL && row >= 0)
    fill_row (self, row);
}

static void
move (GtkWidget *widget, const char *action, GVariant *distance)
{
  GwLoadsDialog *self = GW_LOADS_DIALOG (widget);

  if (self->tool != NULL && self->focused >= 0 && confirm (self))
    go_to (self, (gint64) self->top + self->focused + g_variant_get_int32 (distance));
}

static void
on_entered (GwLoadsDialog *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "loads.move", "i", 1);
}

/* Returns whether there was any typing to take back. */
static gboolean
revert (GwLoadsDialog *self)
{
  gboolean was_edited = is_edited (self);

  gw_label_show (self->message, NULL);
  if (was_edited)
    fill_row (self, self->focused);
  return was_edited;
}

static void
escape (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!revert (GW_LOADS_DIALOG (widget)))
    gtk_window_close (GTK_WINDOW (widget));
}

/* Goes to the first load that changes, which may be out of view. */
static void
travel (GtkWidget *widget, const char *action, GVariant *offset)
{
  GwLoadsDialog *self = GW_LOADS_DIALOG (widget);

  if (self->tool == NULL || revert (self))
    return;

  g_autoptr (GwNetwork) before = gw_network_ref (get_network (self));
  gw_editor_travel (self->tool->editor, g_variant_get_int32 (offset));

  const GwNetwork *after = self->tool != NULL ? get_network (self) : before;
  guint32 n = before->weights != NULL && after->weights != NULL
                ? MIN (before->graph.n_towers, after->graph.n_towers)
                : 0,
          tower = 0;
  while (tower < n && before->weights[tower] == after->weights[tower])
    tower++;
  if (tower < n)
    go_to (self, tower);
}

static void
on_travel (GwLoadsDialog *self, GtkWidget *button)
{
  gtk_widget_activate_action (button, "loads.travel", "i", button == self->undo ? -1 : 1);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwLoadsDialog) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text != NULL && self->tool != NULL && self->focused >= 0)
    set_loads (self, text);
}

static void
on_paste (GwLoadsDialog *self, GtkText *text)
{
  g_signal_stop_emission_by_name (text, "paste-clipboard");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL,
                                 on_clipboard_read, g_object_ref (self));
}

static void
on_sought (GwLoadsDialog *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->sought)));
  guint32 tower = gw_network_find_tower (get_network (self), name);

  if (tower == GW_NONE)
    tower = gw_network_find_label (get_network (self), name);

  g_autofree char *failure =
    g_strdup_printf (_ ("There is no tower “%s”."), gw_brief (name, -1).text);
  gw_label_show (self->message, tower == GW_NONE && *name != '\0' ? failure : NULL);
  if (tower != GW_NONE)
    go_to (self, tower);
}

static void
seek (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (GW_LOADS_DIALOG (widget)->sought));
}

static void
on_unit_chosen (GwLoadsDialog *self)
{
  guint index = gtk_drop_down_get_selected (self->unit);

  if (!self->refreshing && self->tool != NULL)
    gw_tool_set_unit (self->tool,
                      index > 0 ? gtk_string_list_get_string (self->units, index) : NULL);
}

static void
on_forget (GwLoadsDialog *self)
{
  go_to (self, self->top);
  gw_tool_forget_loads (self->tool);
}

static gboolean
on_close_request (GwLoadsDialog *self)
{
  if (confirm (self))
    leave (self);
  return TRUE;
}

void
gw_loads_dialog_present (GwLoadsDialog *self, GwSession *session)
{
  guint32 tower = gw_selection_find_only_tower (&session->tool->selection);

  g_signal_group_set_target (self->editor_signals, session->editor);
  self->tool = session->tool;
  self->top = 0;
  gw_label_show (self->message, NULL);
  gtk_editable_set_text (self->sought, "");
  refresh (self);
  gtk_window_present (GTK_WINDOW (self));
  go_to (self, tower != GW_NONE ? tower : 0);
}

static void
gw_loads_dialog_dispose (GObject *object)
{
  GwLoadsDialog *self = GW_LOADS_DIALOG (object);

  self->tool = NULL;
  if (self->editor_signals != NULL)
    g_signal_handlers_disconnect_by_data (self->editor_signals, self);
  g_signal_handlers_disconnect_by_func (self, on_focus_moved, NULL);
  g_clear_object (&self->editor_signals);
  gw_document_set (&self->listed, NULL);
  g_clear_pointer (&self->unedited, g_free);
  G_OBJECT_CLASS (gw_loads_dialog_parent_class)->dispose (object);
}

static void
gw_loads_dialog_class_init (GwLoadsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_loads_dialog_dispose;
  gtk_widget_class_install_action (widget_class, "loads.move", "i", move);
  gtk_widget_class_install_action (widget_class, "loads.travel", "i", travel);
  gtk_widget_class_install_action (widget_class, "loads.escape", NULL, escape);
  gtk_widget_class_install_action (widget_class, "loads.seek", NULL, seek);
  gw_set_template (klass, "loads-dialog.ui", GW_CHILD (GwLoadsDialog, rows),
                   GW_CHILD (GwLoadsDialog, scrolling), GW_CHILD (GwLoadsDialog, scrollbar),
                   GW_CHILD (GwLoadsDialog, undo), GW_CHILD (GwLoadsDialog, redo),
                   GW_CHILD (GwLoadsDialog, forget), GW_CHILD (GwLoadsDialog, heading),
                   GW_CHILD (GwLoadsDialog, total), GW_CHILD (GwLoadsDialog, message),
                   GW_CHILD (GwLoadsDialog, sought), GW_CHILD (GwLoadsDialog, unit),
                   GW_CHILD (GwLoadsDialog, units), GW_CALLBACK (on_scrolled),
                   GW_CALLBACK (on_wheel), GW_CALLBACK (on_pressed), GW_CALLBACK (on_key),
                   GW_CALLBACK (on_sought), GW_CALLBACK (on_unit_chosen), GW_CALLBACK (on_forget),
                   GW_CALLBACK (on_travel), GW_CALLBACK (on_close_request), NULL);
}

static void
gw_loads_dialog_init (GwLoadsDialog *self)
{
  self->focused = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_string_list_splice (self->units, 1, 0, usual_units);
  for (int row = 0; row < N_ROWS; row++) {
    GtkWidget *box = gw_build_row ("load-row.ui");

    gtk_box_append (self->rows, box);
    self->cells[row] = GTK_EDITABLE (gtk_widget_get_last_child (box));
    gw_connect (self->cells[row], "activate", on_entered, self);
    gw_connect (gtk_editable_get_delegate (self->cells[row]), "paste-clipboard", on_paste, self);
  }
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  self->editor_signals = g_signal_group_new (GW_TYPE_EDITOR);
  g_signal_group_connect_swapped (self->editor_signals, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->editor_signals, "unbind", G_CALLBACK (leave), self);
}
