/* The window's commands that change the question: rules, ends, and the part to answer for. */
#include "app/window/window-private.h"
#include "controller/tools/commands.h"

static const char *
get_name (GSimpleAction *action)
{
  return g_action_get_name (G_ACTION (action));
}

static void
toggle_rule (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < GW_N_RULES; i++)
    if (g_str_equal (gw_rule_table[i].name, get_name (action)) &&
        !gw_tool_toggle_rule (gw_window_get_tool (self), gw_rule_table[i].rule, &error))
      gw_window_toast (self, error->message);
}

static void
toggle_border_exit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GError) error = NULL;

  if (!gw_tool_toggle_border_exit (gw_window_get_tool (self), &error))
    gw_window_toast (self, error->message);
}

static void
answer_for_part (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_tool_answer_for_selection (gw_window_get_tool (self));
}

static GwEnd
get_end (GSimpleAction *action)
{
  return g_str_has_suffix (get_name (action), "start") ? GW_END_START : GW_END_EXIT;
}

static void
place_end (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_tool_place_end (gw_window_get_tool (self), get_end (action),
                     gw_window_get_tool (self)->menu_cell);
}

static void
toggle_end (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_tool_toggle_end (gw_window_get_tool (self), get_end (action),
                      gw_window_get_tool (self)->menu_cell);
}

void
gw_window_set_up_rules (GwWindow *self)
{
  static const GActionEntry entries[] = {
    { "border-exit", toggle_border_exit, NULL, "false" },
    { "answer-for-part", answer_for_part },
    { "place-start", place_end },
    { "place-exit", place_end },
    { "add-start", toggle_end },
    { "add-exit", toggle_end },
    { "remove-start", toggle_end },
    { "remove-exit", toggle_end },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < GW_N_RULES; i++)
    g_action_map_add_action_entries (
      G_ACTION_MAP (self), &(GActionEntry){ gw_rule_table[i].name, toggle_rule, NULL, "false" }, 1,
      self);
}

static void
update_end_actions (GwWindow *self, const GwDocument *document, GwEnd end, guint32 cell)
{
  gboolean is_start = end == GW_END_START;
  gboolean applies = document->maze != NULL && cell < gw_grid_count_cells (&document->maze->grid) &&
                     (is_start || !(document->rules & GW_RULE_SPREAD));
  GwCells ends = applies ? document->maze->ends[end] : (GwCells){ 0 };
  gboolean is_here = gw_cells_find (ends, cell) != GW_NONE;

  gw_window_enable (self, is_start ? "place-start" : "place-exit",
                    applies && !is_here && ends.n <= 1);
  gw_window_enable (self, is_start ? "add-start" : "add-exit", applies && !is_here && ends.n > 0);
  gw_window_enable (self, is_start ? "remove-start" : "remove-exit", is_here && ends.n > 1);
}

void
gw_window_update_rule_actions (GwWindow *self)
{
  const GwTool *tool = gw_window_get_tool (self);
  const GwDocument *document = gw_editor_get_document (tool->editor);
  GwRules offered = gw_puzzle_find (document->puzzle, NULL)->rules;

  for (guint i = 0; i < GW_N_RULES; i++) {
    gw_window_enable (self, gw_rule_table[i].name, (offered & gw_rule_table[i].rule) != 0);
    gw_window_set_state (self, gw_rule_table[i].name,
                         g_variant_new_boolean ((document->rules & gw_rule_table[i].rule) != 0));
  }
  /* This one is turned on from a tower, so the menu shows it only to turn it off. */
  gw_window_enable (self, "start-part", (offered & document->rules & GW_RULE_START_PART) != 0);
  gw_window_enable (self, "answer-for-part",
                    (offered & GW_RULE_START_PART) &&
                      gw_selection_find_only_tower (&tool->selection) != GW_NONE);
  gw_window_enable (self, "border-exit", document->maze != NULL);
  gw_window_set_state (self, "border-exit",
                       g_variant_new_boolean (document->maze != NULL &&
                                              document->maze->border_exit &&
                                              !(document->rules & GW_RULE_SPREAD)));
  update_end_actions (self, document, GW_END_START, tool->menu_cell);
  update_end_actions (self, document, GW_END_EXIT, tool->menu_cell);
}
