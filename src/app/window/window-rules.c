/* The window's commands that change the question: the puzzle, its options, a grid's ends and
 * layers, and whether wires have arrows and lengths. */
#include "app/window/window-private.h"
#include "controller/tools/commands.h"
#include "exercises/catalogue.h"

#define MAX_LAYERS 100

/* An option of any puzzle, or one choice of it. The Rules menu shows those that are enabled. */
typedef struct {
  const GwOption *option;
  const char *value;  /* that it turns on and off; NULL for a number, which it asks for */
  const char *label;  /* NULL if it is an action alone */
  const char *action; /* of the window */
} RuleItem;

static gboolean
is_on (const RuleItem *item, const GwDocument *document)
{
  return g_strcmp0 (gw_option_get (item->option, document), item->value) == 0;
}

static void
set_option (GwWindow *self, const GwOption *option, const char *value)
{
  g_autoptr (GError) error = NULL;

  if (!gw_session_set_option (gw_window_get_session (self), option, value, &error))
    gw_window_toast (self, error->message);
}

static void
set_layers (GwWindow *self, guint32 layers)
{
  g_autoptr (GError) error = NULL;

  if (gw_window_get_document (self)->maze != NULL &&
      !gw_tool_set_layers (gw_window_get_tool (self), layers, &error))
    gw_window_toast (self, error->message);
}

static void
on_number_answered (const char *id, gpointer button)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (button));
  const GwOption *option = g_object_get_data (button, "option");

  if (!g_str_equal (id, "set"))
    return;

  GwWindow *self = GW_WINDOW (gtk_window_get_transient_for (dialog));
  if (option != NULL)
    set_option (self, option, gw_real (gw_spin_button_read (button)).text);
  else
    set_layers (self, gw_spin_button_read (button));
}

static void
ask (GwWindow *self, const char *question, GtkWidget *button, double value)
{
  static const GwButton buttons[] = { { "set", N_ ("_Set"), ADW_RESPONSE_SUGGESTED }, { NULL } };

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (button), value);
  gw_widget_set_name (button, question);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (button))),
                                  TRUE);

  AdwMessageDialog *dialog =
    gw_ask (GTK_WINDOW (self), NULL, question, buttons, on_number_answered, button);
  adw_message_dialog_set_extra_child (dialog, button);
  gtk_widget_grab_focus (button);
}

static void
ask_for_number (GwWindow *self, const GwOption *option)
{
  GtkWidget *button = gtk_spin_button_new_with_range (option->least, option->most, 1);

  g_object_set_data (G_OBJECT (button), "option", (gpointer) option);
  ask (self, _ (option->help), button,
       g_ascii_strtod (gw_option_get (option, gw_window_get_document (self)), NULL));
}

static void
ask_for_layers (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const GwGrid *grid = &gw_window_get_document (self)->maze->grid;
  guint32 layers = grid->columns / gw_grid_get_width (grid);

  ask (
    self,
    _ (
      "How many layers? They are drawn side by side, and a move may go to the same cell of the next."),
    gtk_spin_button_new_with_range (1, MAX (MAX_LAYERS, layers), 1), layers);
}

static void
choose_item (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const RuleItem *item = (RuleItem *) GW_WINDOW (self)->rule_items->data;

  while (!gw_action_is (action, item->action))
    item++;
  if (item->value != NULL)
    set_option (self, item->option,
                is_on (item, gw_window_get_document (self)) ? NULL : item->value);
  else
    ask_for_number (self, item->option);
}

static void
choose_puzzle (GSimpleAction *action, GVariant *name, gpointer self)
{
  const GwPuzzle *puzzle = gw_puzzle_find (g_variant_get_string (name, NULL), NULL);
  const GwDocument *document = gw_window_get_document (self);

  if (puzzle == NULL || !gw_puzzle_suits (puzzle, gw_document_get_board (document)))
    return;

  gboolean hangs = puzzle->hangs_from_root && document->network->graph.n_towers > 1 &&
                   !gw_question_get_puzzle (&document->question)->hangs_from_root;

  gw_session_choose_puzzle (gw_window_get_session (self), puzzle);
  /* As a step of its own, so that Undo gives back the user's drawing and keeps the question. */
  if (hangs)
    gw_session_arrange (gw_window_get_session (self), "levels");
}

void
gw_window_list_questions (GwWindow *self, GwBoard board)
{
  g_menu_remove_all (self->question_menu);
  for (gboolean is_advanced = FALSE; is_advanced <= TRUE; is_advanced++) {
    g_autoptr (GMenu) section = g_menu_new ();

    for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
      if (gw_puzzle_suits (*puzzle, board) && (*puzzle)->is_advanced == is_advanced)
        gw_menu_append (section, _ ((*puzzle)->title), "win.puzzle", (*puzzle)->name);
    g_menu_append_section (self->question_menu, NULL, G_MENU_MODEL (section));
  }
}

static void
edit_wires (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (gw_action_is (action, "arrows"))
    gw_tool_toggle_arrows (gw_window_get_tool (self));
  else
    gw_tool_forget_lengths (gw_window_get_tool (self));
}

static void
toggle_border_exit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_tool_toggle_border_exit (gw_window_get_tool (self));
}

static void
edit_end (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GwTool *tool = gw_window_get_tool (self);
  const char *name = g_action_get_name (G_ACTION (action));
  GwEnd end = g_str_has_suffix (name, "-start") ? GW_END_START : GW_END_EXIT;

  if (g_str_has_prefix (name, "place-"))
    gw_tool_place_end (tool, end, tool->menu_cell);
  else
    gw_tool_toggle_end (tool, end, tool->menu_cell);
}

static void
add_to_menu (GwWindow *self, const char *label, const char *action)
{
  g_autofree char *detailed = g_strconcat ("win.", action, NULL);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, detailed);

  g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
  g_menu_append_item (self->rules_menu, item);
}

static void
add_item (GwWindow *self, const GwOption *option, const char *value, const char *label)
{
  g_autofree char *name =
    g_strjoin ("-", option->name, option->kind == GW_OPTION_CHOICE ? value : NULL, NULL);
  RuleItem item = { option, value, label, g_intern_string (name) };
  GActionEntry entry = { name, choose_item, NULL, value != NULL ? "false" : NULL };

  g_array_append_val (self->rule_items, item);
  g_action_map_add_action_entries (G_ACTION_MAP (self), &entry, 1, self);
  if (label != NULL)
    add_to_menu (self, _ (label), name);
}

const GActionEntry gw_window_rule_actions[] = {
  { "puzzle", choose_puzzle, "s", "''" },
  { "border-exit", toggle_border_exit, NULL, "false" },
  { "arrows", edit_wires, NULL, "false" },
  { "forget-lengths", edit_wires },
  { "layers", ask_for_layers },
  { "place-start", edit_end },
  { "place-exit", edit_end },
  { "add-start", edit_end },
  { "add-exit", edit_end },
  { "remove-start", edit_end },
  { "remove-exit", edit_end },
  { NULL },
};

void
gw_window_set_up_rules (GwWindow *self)
{
  self->rule_items = g_array_new (TRUE, FALSE, sizeof (RuleItem));
  for (const GwOption *const *each = gw_list_options (); *each != NULL; each++) {
    const GwOption *option = *each;

    if (option->kind != GW_OPTION_CHOICE)
      add_item (self, option, option->kind != GW_OPTION_NUMBER ? GW_RULE_ON : NULL, option->label);
    for (const GwChoice *choice = option->choices; choice != NULL && choice->value != NULL;
         choice++)
      if (choice->label != NULL)
        add_item (self, option, choice->value, choice->label);
  }
  add_to_menu (self, _ ("Exit at Any B_order Cell"), "border-exit");
  add_to_menu (self, _ ("La_yers…"), "layers");
  add_to_menu (self, _ ("Wires Are A_rrows"), "arrows");
  add_to_menu (self, _ ("_Forget the Lengths"), "forget-lengths");
}

static gboolean
is_offered (const RuleItem *item, const GwPuzzle *puzzle, const GwDocument *document)
{
  GwBoard board = gw_document_get_board (document);
  const GwOption *own = gw_puzzle_find_option (puzzle, item->option->name, board);

  if (item->label == NULL)
    return item->option->board == board;
  /* A tower is chosen by clicking it, so the menu shows its option only to turn it off. */
  return own == item->option && (own->kind != GW_OPTION_TOWER || is_on (item, document));
}

static void
update_end_actions (GwWindow *self, const GwDocument *document, GwEnd end, guint32 cell)
{
  gboolean is_start = end == GW_END_START;
  gboolean applies = document->maze != NULL && cell < gw_grid_count_cells (&document->maze->grid) &&
                     gw_ends_include (document->question.ends, end);
  GwCells ends = applies ? document->maze->ends[end] : (GwCells){ 0 };
  gboolean is_here = gw_cells_find (ends, cell) != GW_NONE;

  gw_window_enable (self, is_start ? "place-start" : "place-exit",
                    applies && !is_here && ends.n <= 1);
  gw_window_enable (self, is_start ? "add-start" : "add-exit", applies && !is_here && ends.n > 0);
  gw_window_enable (self, is_start ? "remove-start" : "remove-exit", is_here && ends.n > 1);
}

static void
update_board_actions (GwWindow *self, const GwDocument *document)
{
  const GwNetwork *network = document->network;
  const GwExercise *exercise = gw_document_get_exercise (document);
  gboolean is_directed = network != NULL && network->is_directed;

  gw_window_enable (self, "arrows",
                    is_directed || (gw_document_get_uses (document) & GW_USES_ARROWS));
  gw_window_set_state (self, "arrows", g_variant_new_boolean (is_directed));
  gw_window_enable (self, "forget-lengths", network != NULL && network->lengths != NULL);
  gw_window_enable (self, "layers",
                    network == NULL &&
                      (exercise == NULL || document->maze->grid.layer_columns > 0 ||
                       gw_exercise_has (exercise, GW_FIELD_LAYERS)));
}

void
gw_window_update_rule_actions (GwWindow *self)
{
  const GwTool *tool = gw_window_get_tool (self);
  const GwDocument *document = gw_window_get_document (self);
  const GwPuzzle *puzzle = gw_question_get_puzzle (&document->question);
  gboolean has_exits = puzzle->ends == GW_ENDS_BOTH;

  gw_window_set_state (self, "puzzle", g_variant_new_string (puzzle->name));
  if (g_strcmp0 (gtk_menu_button_get_label (self->question_button), _ (puzzle->title)) != 0)
    gtk_menu_button_set_label (self->question_button, _ (puzzle->title));
  for (const RuleItem *item = (RuleItem *) self->rule_items->data; item->option != NULL; item++) {
    gw_window_enable (self, item->action, is_offered (item, puzzle, document));
    if (item->value != NULL)
      gw_window_set_state (self, item->action, g_variant_new_boolean (is_on (item, document)));
  }
  gw_window_enable (self, "answer-for-part",
                    gw_puzzle_find_tower_option (puzzle) != NULL &&
                      gw_selection_find_only_tower (&tool->selection) != GW_NONE);
  gw_window_enable (self, "border-exit", has_exits);
  gw_window_set_state (self, "border-exit",
                       g_variant_new_boolean (has_exits && document->maze->border_exit));
  gw_menu_reword (self->rules_menu, gw_editor_get_shown (tool->editor));
  update_board_actions (self, document);
  update_end_actions (self, document, GW_END_START, tool->menu_cell);
  update_end_actions (self, document, GW_END_EXIT, tool->menu_cell);
}
