#include "app/dialogs/worksheet-dialog.h"

struct _GwWorksheetDialog {
  AdwWindow parent_instance;

  AdwComboRow *puzzle;
  GtkStringList *choices;
  GtkSwitch *key;
  GtkSpinButton *count, *towers, *rows, *columns, *seed;
  GtkWidget *towers_row, *print_button;

  guint n_puzzles;
  const GwExercise *exercise; /* the last of the choices, or NULL */
};

G_DEFINE_FINAL_TYPE (GwWorksheetDialog, gw_worksheet_dialog, ADW_TYPE_WINDOW)

/* The list leaves out the puzzles that have no worksheet. NULL past its end. */
static const GwPuzzle *
get_listed (guint position)
{
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
    if (gw_puzzle_has_worksheet (*puzzle) && position-- == 0)
      return *puzzle;
  return NULL;
}

static GwWorksheetOptions
get_usual (GwWorksheetDialog *self)
{
  const GwPuzzle *puzzle = get_listed (adw_combo_row_get_selected (self->puzzle));

  if (puzzle == NULL && self->exercise != NULL)
    return gw_worksheet_options_for_exercise (self->exercise);
  return gw_worksheet_options_for (puzzle != NULL ? puzzle : get_listed (0));
}

/* The template shows a maze's rows whenever this one is hidden. */
static void
on_puzzle_changed (GwWorksheetDialog *self)
{
  gtk_widget_set_visible (self->towers_row,
                          get_usual (self).recipe.generator->board != GW_BOARD_MAZE);
}

static void
on_chosen (GwWorksheetDialog *self, GtkWidget *button)
{
  GwWorksheetOptions options = get_usual (self);

  options.count = gw_spin_button_read (self->count);
  options.recipe.towers = gw_spin_button_read (self->towers);
  options.recipe.rows = gw_spin_button_read (self->rows);
  options.recipe.columns = gw_spin_button_read (self->columns);
  options.recipe.seed = gw_spin_button_read (self->seed);
  options.without_key = !gtk_switch_get_active (self->key);
  gtk_window_close (GTK_WINDOW (self));
  g_signal_emit_by_name (
    self, "chosen",
    GW_NEW (GwExportJob, .worksheet = options, .to_print = button == self->print_button), FALSE);
}

void
gw_worksheet_dialog_offer (GwWorksheetDialog *self, const GwExercise *exercise)
{
  const char *titles[] = { exercise != NULL ? gw_bilingual_get (exercise->title) : NULL, NULL };
  guint n_before = self->exercise != NULL;

  self->exercise = exercise;
  gtk_string_list_splice (self->choices, self->n_puzzles, n_before, titles);
  on_puzzle_changed (self);
}

void
gw_worksheet_dialog_present (GwWorksheetDialog *self, const char *puzzle)
{
  for (guint i = 0; get_listed (i) != NULL; i++)
    if (g_str_equal (get_listed (i)->name, puzzle))
      adw_combo_row_set_selected (self->puzzle, i);
  if (self->exercise != NULL)
    adw_combo_row_set_selected (self->puzzle, self->n_puzzles);
  gtk_window_present (GTK_WINDOW (self));
}

static void
gw_worksheet_dialog_class_init (GwWorksheetDialogClass *klass)
{
  gw_add_signal (klass, "chosen", 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
  gw_set_template (klass, "worksheet-dialog.ui", GW_CHILD (GwWorksheetDialog, puzzle),
                   GW_CHILD (GwWorksheetDialog, choices), GW_CHILD (GwWorksheetDialog, count),
                   GW_CHILD (GwWorksheetDialog, towers), GW_CHILD (GwWorksheetDialog, rows),
                   GW_CHILD (GwWorksheetDialog, columns), GW_CHILD (GwWorksheetDialog, seed),
                   GW_CHILD (GwWorksheetDialog, key), GW_CHILD (GwWorksheetDialog, towers_row),
                   GW_CHILD (GwWorksheetDialog, print_button), GW_CALLBACK (on_puzzle_changed),
                   GW_CALLBACK (on_chosen), NULL);
}

static void
set_up (GtkSpinButton *button, double least, double most, double value)
{
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (button), value, least, most, 1, 10, 0);
}

static void
gw_worksheet_dialog_init (GwWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (; get_listed (self->n_puzzles) != NULL; self->n_puzzles++)
    gtk_string_list_append (self->choices, _ (get_listed (self->n_puzzles)->title));

  GwWorksheetOptions usual = get_usual (self);
  set_up (self->count, 1, GW_MAX_EXERCISES, usual.count);
  set_up (self->towers, 4, GW_MAX_EXERCISE_TOWERS, usual.recipe.towers);
  set_up (self->rows, 2, GW_MAX_EXERCISE_SIDE, usual.recipe.rows);
  set_up (self->columns, 2, GW_MAX_EXERCISE_SIDE, usual.recipe.columns);
  set_up (self->seed, 0, G_MAXUINT32, usual.recipe.seed);
  on_puzzle_changed (self);
}
