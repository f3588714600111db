#include "app/dialogs/worksheet-dialog.h"

#include "app/dialogs/export-preview.h"
#include "exercises/catalogue.h"
#include "puzzles/asking.h"

struct _GwWorksheetDialog {
  AdwWindow parent_instance;

  GwExportPreview *preview;
  AdwComboRow *puzzle;
  GtkStringList *puzzle_choices;
  AdwExpanderRow *mix_row;
  GtkFlowBox *mix;
  GtkSwitch *own, *varies, *key;
  GtkSpinButton *count, *towers, *rows, *columns, *seed;
  GtkEditable *own_title;
  GtkWidget *towers_row, *rows_row, *columns_row, *varies_row, *print_button;

  GwDocument *document; /* NULL while it is closed, or fills its lists */
  /* In the order of the drop-down, where the document's exercise follows them. */
  const GwPuzzle *listed[GW_MAX_MIXED];
  GtkCheckButton *mixed[GW_MAX_MIXED];
  guint n_listed;
};

G_DEFINE_FINAL_TYPE (GwWorksheetDialog, gw_worksheet_dialog, ADW_TYPE_WINDOW)

static GwWorksheetOptions
read_options (GwWorksheetDialog *self)
{
  guint chosen = adw_combo_row_get_selected (self->puzzle);
  const char *title = gtk_editable_get_text (self->own_title);
  GwWorksheetOptions options = {
    .drawing = gtk_switch_get_active (self->own) ? self->document : NULL,
    .count = gtk_spin_button_get_value_as_int (self->count),
    .towers = gtk_spin_button_get_value_as_int (self->towers),
    .rows = gtk_spin_button_get_value_as_int (self->rows),
    .columns = gtk_spin_button_get_value_as_int (self->columns),
    .varies_size = gtk_switch_get_active (self->varies),
    .seed = (guint32) gtk_spin_button_get_value (self->seed),
    .without_key = !gtk_switch_get_active (self->key),
    .nodes = self->document->nodes,
    .title = *title != '\0' ? title : NULL,
  };

  if (chosen >= self->n_listed) {
    options.exercise = gw_document_get_exercise (self->document);
    return options;
  }
  options.puzzles[options.n_puzzles++] = self->listed[chosen];
  for (guint i = 0; i < self->n_listed; i++)
    if (i != chosen && gtk_check_button_get_active (self->mixed[i]))
      options.puzzles[options.n_puzzles++] = self->listed[i];
  return options;
}

static void
on_preview_wanted (GwWorksheetDialog *self)
{
  if (self->document == NULL)
    return;

  GwWorksheetOptions options = read_options (self);
  gw_export_preview_start (self->preview, gw_export_job_new_worksheet (&options));
}

/* "Towers", or "Nodes" if the first network of the sheet has those. */
static const char *
name_towers (const GwWorksheetOptions *options)
{
  g_autoptr (GwDocument) empty = gw_document_new_empty (GW_BOARD_NETWORK),
                         worded = gw_document_with_nodes (empty, options->nodes);
  const GwPuzzle *puzzle =
    options->exercise != NULL ? gw_question_get_puzzle (&options->exercise->question) : NULL;

  for (guint i = 0; puzzle == NULL && i < options->n_puzzles; i++)
    if (options->puzzles[i]->board == GW_BOARD_NETWORK)
      puzzle = options->puzzles[i];
  if (puzzle == NULL || !gw_puzzle_suits (puzzle, GW_BOARD_NETWORK))
    return _ ("Towers");

  g_autoptr (GwDocument) asked = gw_document_with_puzzle (worded, puzzle);
  return gw_reword (asked, _ ("Towers"));
}

static void
refresh (GwWorksheetDialog *self)
{
  if (self->document == NULL)
    return;

  GwWorksheetOptions options = read_options (self);
  gboolean grids = gw_worksheet_generates (&options, GW_BOARD_MAZE);
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  for (guint i = 1; i < options.n_puzzles; i++)
    g_ptr_array_add (others, (char *) _ (options.puzzles[i]->title));
  for (guint i = 0; i < self->n_listed; i++)
    gtk_widget_set_sensitive (GTK_WIDGET (self->mixed[i]), self->listed[i] != options.puzzles[0]);

  g_autofree char *mixed = gw_notes_join (others, ", ");
  adw_expander_row_set_subtitle (self->mix_row, mixed);
  gtk_widget_set_visible (GTK_WIDGET (self->mix_row), options.n_puzzles > 0);
  gtk_widget_set_visible (self->towers_row, gw_worksheet_generates (&options, GW_BOARD_NETWORK));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->towers_row), name_towers (&options));
  gtk_widget_set_visible (self->rows_row, grids);
  gtk_widget_set_visible (self->columns_row, grids);
  gtk_widget_set_visible (self->varies_row, options.drawing == NULL);
  gw_export_preview_refresh (self->preview);
}

/* Each question needs an exercise. */
static void
on_questions_changed (GwWorksheetDialog *self)
{
  if (self->document == NULL)
    return;

  GwWorksheetOptions options = read_options (self);
  gtk_spin_button_set_value (self->count, MAX (options.count, options.n_puzzles));
  refresh (self);
}

/* Whoever sets a size means it. */
static void
on_size_changed (GwWorksheetDialog *self)
{
  if (self->document != NULL)
    gtk_switch_set_active (self->varies, FALSE);
  refresh (self);
}

static void
add_puzzle (GwWorksheetDialog *self, const GwPuzzle *puzzle, gboolean is_mixed)
{
  GtkWidget *check = gtk_check_button_new_with_label (_ (puzzle->title));

  gtk_check_button_set_active (GTK_CHECK_BUTTON (check), is_mixed);
  gw_connect (check, "toggled", on_questions_changed, self);
  gtk_flow_box_append (self->mix, check);
  gtk_widget_set_focusable (gtk_widget_get_parent (check), FALSE);
  gtk_string_list_append (self->puzzle_choices, _ (puzzle->title));
  self->mixed[self->n_listed] = GTK_CHECK_BUTTON (check);
  self->listed[self->n_listed++] = puzzle;
}

/* Lists what can be asked of the drawing, or else generated, and chooses the document's own. */
static void
list_puzzles (GwWorksheetDialog *self)
{
  GwDocument *document = g_steal_pointer (&self->document);
  const GwExercise *exercise = gw_document_get_exercise (document);
  g_autoptr (GPtrArray) mixed = g_ptr_array_new ();
  guint chosen = 0;

  for (guint i = 0; i < self->n_listed; i++) {
    if (gtk_check_button_get_active (self->mixed[i]))
      g_ptr_array_add (mixed, (gpointer) self->listed[i]);
    gtk_flow_box_remove (self->mix, GTK_WIDGET (self->mixed[i]));
  }
  self->n_listed = 0;
  gtk_string_list_splice (self->puzzle_choices, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->puzzle_choices)), NULL);
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++) {
    if (gtk_switch_get_active (self->own)
          ? !gw_puzzle_suits (*puzzle, gw_document_get_board (document))
          : !gw_puzzle_has_worksheet (*puzzle))
      continue;
    if (*puzzle == gw_question_get_puzzle (&document->question))
      chosen = self->n_listed;
    add_puzzle (self, *puzzle, g_ptr_array_find (mixed, *puzzle, NULL));
  }
  if (exercise != NULL)
    gtk_string_list_append (self->puzzle_choices, gw_bilingual_get (exercise->title));
  adw_combo_row_set_selected (self->puzzle, exercise != NULL ? self->n_listed : chosen);
  self->document = document;
  on_questions_changed (self);
}

static void
on_source_changed (GwWorksheetDialog *self)
{
  gtk_spin_button_set_value (self->count,
                             gtk_switch_get_active (self->own) ? 1 : GW_DEFAULT_EXERCISES);
  if (self->document != NULL)
    list_puzzles (self);
}

static void
on_chosen (GwWorksheetDialog *self, GtkWidget *button)
{
  GtkSpinButton *fields[] = { self->count, self->towers, self->rows, self->columns, self->seed };

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    gtk_spin_button_update (fields[i]);

  GwWorksheetOptions options = read_options (self);
  GwExportJob *export = gw_export_job_new_worksheet (&options);
  export->to_print = button == self->print_button;
  gtk_window_close (GTK_WINDOW (self));
  g_signal_emit_by_name (self, "chosen", export, FALSE);
}

void
gw_worksheet_dialog_present (GwWorksheetDialog *self, const GwDocument *document)
{
  gw_document_set (&self->document, document);
  gw_export_preview_reset (self->preview, 0);
  list_puzzles (self);
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
  gtk_window_present (GTK_WINDOW (self));
}

static void
gw_worksheet_dialog_unmap (GtkWidget *widget)
{
  gw_document_set (&GW_WORKSHEET_DIALOG (widget)->document, NULL);
  GTK_WIDGET_CLASS (gw_worksheet_dialog_parent_class)->unmap (widget);
}

static void
gw_worksheet_dialog_class_init (GwWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GW_TYPE_EXPORT_PREVIEW);
  widget_class->unmap = gw_worksheet_dialog_unmap;
  gw_add_signal (klass, "chosen", 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gw_set_template (
    klass, "worksheet-dialog.ui", GW_CHILD (GwWorksheetDialog, preview),
    GW_CHILD (GwWorksheetDialog, puzzle), GW_CHILD (GwWorksheetDialog, puzzle_choices),
    GW_CHILD (GwWorksheetDialog, mix_row), GW_CHILD (GwWorksheetDialog, mix),
    GW_CHILD (GwWorksheetDialog, own), GW_CHILD (GwWorksheetDialog, varies),
    GW_CHILD (GwWorksheetDialog, key), GW_CHILD (GwWorksheetDialog, count),
    GW_CHILD (GwWorksheetDialog, towers), GW_CHILD (GwWorksheetDialog, rows),
    GW_CHILD (GwWorksheetDialog, columns), GW_CHILD (GwWorksheetDialog, seed),
    GW_CHILD (GwWorksheetDialog, own_title), GW_CHILD (GwWorksheetDialog, towers_row),
    GW_CHILD (GwWorksheetDialog, rows_row), GW_CHILD (GwWorksheetDialog, columns_row),
    GW_CHILD (GwWorksheetDialog, varies_row), GW_CHILD (GwWorksheetDialog, print_button),
    GW_CALLBACK (refresh), GW_CALLBACK (on_preview_wanted), GW_CALLBACK (on_questions_changed),
    GW_CALLBACK (on_size_changed), GW_CALLBACK (on_source_changed), GW_CALLBACK (on_chosen), NULL);
}

static void
set_up (GtkSpinButton *button, double least, double most, double value)
{
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (button), value, least, most, 1, 10, 0);
}

static void
gw_worksheet_dialog_init (GwWorksheetDialog *self)
{
  const GwWorksheetOptions usual = GW_WORKSHEET_USUAL;

  gtk_widget_init_template (GTK_WIDGET (self));
  set_up (self->count, 1, GW_MAX_EXERCISES, usual.count);
  set_up (self->towers, 4, GW_MAX_EXERCISE_TOWERS, usual.towers);
  set_up (self->rows, 2, GW_MAX_EXERCISE_SIDE, usual.rows);
  set_up (self->columns, 2, GW_MAX_EXERCISE_SIDE, usual.columns);
  set_up (self->seed, 0, G_MAXUINT32, usual.seed);
}
