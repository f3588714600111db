/* The window's commands that edit the document. */
#include "app/window/window-private.h"
#include "controller/tools/commands.h"
#include "model/naming.h"
#include "model/paint.h"

#define MAX_BRUSH 64

static const char *const mode_names[] = {
  [GW_MODE_DRAW] = "draw", [GW_MODE_MOVE] = "move", [GW_MODE_ERASE] = "erase", NULL
};
static const char *const stroke_names[] = { [GW_STROKE_FREE] = "brush",
                                            [GW_STROKE_LINE] = "line",
                                            [GW_STROKE_RECTANGLE] = "rectangle",
                                            [GW_STROKE_FILL] = "fill",
                                            NULL };

static void
edit_tower (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GwPage *page = gw_window_get_page (self);
  GwTool *tool = page->session->tool;

  if (tool->hover.kind == GW_THING_TOWER &&
      gw_selection_find_only_tower (&tool->selection) == GW_NONE)
    gw_tool_select_hover (tool);
  gw_tower_editor_open (page->tower_editor, page->session, page->canvas);
}

static void
select_hovered_wire (GwTool *tool)
{
  if (!gw_selection_has_wires (&tool->selection))
    gw_tool_select_hover (tool);
}

static void
edit_wire (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GwPage *page = gw_window_get_page (self);

  select_hovered_wire (page->session->tool);
  gw_session_update_view (page->session);
  gw_wire_editor_open (page->wire_editor, page->session, page->canvas);
}

static void
turn_arrow (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  select_hovered_wire (gw_window_get_tool (self));
  gw_tool_turn_selection (gw_window_get_tool (self));
  gw_session_update_view (gw_window_get_session (self));
}

static void
toggle_target (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_tool_toggle_target (gw_window_get_tool (self));
}

static void
set_root (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_tool_root_at_selection (gw_window_get_tool (self));
  gw_session_arrange (gw_window_get_session (self), "levels");
}

static void
show_context_menu (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GwPage *page = gw_window_get_page (self);
  GwTool *tool = page->session->tool;

  if (tool->has_cursor)
    gw_session_reveal_point (page->session, tool->cursor);
  gw_tool_select_hover (tool);
  tool->menu_cell = tool->hover.kind == GW_THING_CELL ? tool->hover.index : GW_NONE;
  gw_session_update_view (page->session);

  GwPoint at = gw_canvas_get_pointer (page->canvas);
  int height;

  /* GTK cuts short a menu that fits neither under the pointer nor over it. */
  gtk_widget_measure (gtk_popover_get_child (page->menu), GTK_ORIENTATION_VERTICAL, -1, NULL,
                      &height, NULL, NULL);
  if (at.y < height)
    at.y = MIN (at.y, page->session->view_size.y - height);
  gw_canvas_pop_up (page->canvas, page->menu, at, 0);
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GwNetwork) piece = gw_tool_copy_selection (gw_window_get_tool (self));

  if (piece != NULL)
    gw_tool_paste (gw_window_get_tool (self), piece);
}

static void
edit_maze (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_tool_paint_all (gw_window_get_tool (self),
                     gw_action_is (action, "invert") ? gw_maze_invert : gw_maze_clear_walls);
}

static guint
find_name (const char *const *names, GVariant *name, guint fallback)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], g_variant_get_string (name, NULL)))
      return i;
  return fallback;
}

static void
choose_tool (GSimpleAction *action, GVariant *choice, gpointer self)
{
  GwTool *tool = gw_window_get_tool (self);

  if (gw_action_is (action, "tool"))
    tool->mode = find_name (mode_names, choice, tool->mode);
  else if (gw_action_is (action, "stroke"))
    tool->stroke = find_name (stroke_names, choice, tool->stroke);
  else
    tool->brush =
      CLAMP (g_ascii_strtoll (g_variant_get_string (choice, NULL), NULL, 10), 1, MAX_BRUSH);
  gw_session_update_view (gw_window_get_session (self));
}

static void
choose_paint (GSimpleAction *action, GVariant *choice, gpointer self)
{
  GwTool *tool = gw_window_get_tool (self);
  GwPaints paints = gw_list_paints (gw_window_get_document (self));
  guint64 index = g_ascii_strtoull (g_variant_get_string (choice, NULL), NULL, 10);

  if (index >= paints.n)
    return;
  tool->paint = paints.paints[index];
  tool->mode = GW_MODE_DRAW;
  gw_session_update_view (gw_window_get_session (self));
}

static gboolean
hangs_from_root (GwWindow *self)
{
  return gw_question_get_puzzle (&gw_window_get_document (self)->question)->hangs_from_root;
}

static void
lay_out (GSimpleAction *action, GVariant *name, gpointer self)
{
  const char *layout = g_variant_get_string (name, NULL);

  gw_session_arrange (gw_window_get_session (self),
                      g_str_equal (layout, "best") && hangs_from_root (self) ? "levels" : layout);
}

static void
align (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_tool_align (gw_window_get_tool (self), gw_action_is (action, "align-row"));
}

static void
distribute (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_tool_distribute (gw_window_get_tool (self), gw_action_is (action, "distribute-across"));
}

const GActionEntry gw_window_edit_actions[] = {
  { "align-row", align },
  { "align-column", align },
  { "distribute-across", distribute },
  { "distribute-down", distribute },
  { "edit-tower", edit_tower },
  { "edit-wire", edit_wire },
  { "turn-arrow", turn_arrow },
  { "set-target", toggle_target },
  { "clear-target", toggle_target },
  { "set-root", set_root },
  { "paint", choose_paint, "s", "'0'" },
  { "context-menu", show_context_menu },
  { "duplicate", duplicate },
  { "invert", edit_maze },
  { "clear", edit_maze },
  { "tool", choose_tool, "s", "'draw'" },
  { "stroke", choose_tool, "s", "'brush'" },
  { "brush", choose_tool, "s", "'1'" },
  { "layout", lay_out, "s" },
  { NULL },
};

/* Only what the question takes into account can be edited. */
static void
update_uses (GwWindow *self)
{
  const GwTool *tool = gw_window_get_tool (self);
  const GwDocument *document = gw_window_get_document (self);
  GwUses uses = gw_document_get_uses (document);
  GwPaints paints = gw_list_paints (document);
  guint32 tower = gw_selection_find_only_tower (&tool->selection);
  gboolean has_wire =
    gw_selection_has_wires (&tool->selection) || tool->hover.kind == GW_THING_WIRE;
  gboolean is_target = tower != GW_NONE && tower == document->network->target;

  gw_window_enable (self, "edit-wire", has_wire && (uses & GW_USES_LENGTHS));
  gw_window_enable (self, "turn-arrow", has_wire && document->network->is_directed);
  gw_window_enable (self, "set-target", tower != GW_NONE && !is_target && (uses & GW_USES_TARGET));
  gw_window_enable (self, "clear-target", is_target && (uses & GW_USES_TARGET));
  gw_window_enable (self, "set-root", tower != GW_NONE && hangs_from_root (self));
  for (guint i = 0; i < paints.n; i++)
    if (gw_paint_equal (paints.paints[i], tool->paint))
      gw_window_set_state (self, "paint", g_variant_new_printf ("%u", i));
}

void
gw_window_update_edit_actions (GwWindow *self)
{
  const GwTool *tool = gw_window_get_tool (self);
  const GwNetwork *network = gw_editor_get_document (tool->editor)->network;
  gboolean has_wires = gw_selection_has_wires (&tool->selection),
           all_open = has_wires && gw_selection_is_all_open (&tool->selection, network);
  guint32 n_towers = network != NULL ? network->graph.n_towers : 0;
  guint32 n_selected = gw_selection_count_towers (&tool->selection, 3);
  gboolean one_tower = n_selected == 1;

  gw_window_enable (self, "select-all|layout", network != NULL && network->graph.n_towers > 0);
  gw_window_enable (self, "letter", n_towers > 0 && n_towers <= GW_N_LETTERS);
  gw_window_enable (self, "order-by-name",
                    n_towers > GW_N_LETTERS ||
                      (n_towers > 0 && !gw_network_is_in_name_order (network)));
  gw_window_enable (self, "delete", !gw_selection_is_empty (&tool->selection));
  gw_window_enable (self, "cut|duplicate", gw_selection_has_towers (&tool->selection));
  gw_window_enable (self, "align-row|align-column", n_selected >= 2);
  gw_window_enable (self, "distribute-across|distribute-down", n_selected >= 3);
  gw_window_enable (self, "start-here", one_tower && !hangs_from_root (self));
  gw_window_enable (self, "edit-tower", one_tower || tool->hover.kind == GW_THING_TOWER);
  gw_window_enable (self, "toggle-switch", has_wires);
  gw_window_enable (self, "open-switch", has_wires && !all_open);
  gw_window_enable (self, "close-switch", all_open);
  gw_window_enable (self, "invert|clear|stroke|brush", network == NULL);
  gw_window_enable (self, "tool", !tool->replay->is_run);
  gw_window_enable (self, "paste|context-menu", TRUE);
  update_uses (self);
  /* A clicker's keys must never edit. */
  if (self->presented != NULL)
    gw_window_enable (self,
                      "delete|cut|paste|duplicate|edit-tower|edit-wire|turn-arrow|toggle-switch|"
                      "context-menu|undo|redo",
                      FALSE);
  gw_window_set_state (self, "tool", g_variant_new_string (mode_names[tool->mode]));
  gw_window_set_state (self, "stroke", g_variant_new_string (stroke_names[tool->stroke]));
  gw_window_set_state (self, "brush", g_variant_new_printf ("%u", tool->brush));
}
