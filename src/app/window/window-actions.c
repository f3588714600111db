/* The window's simplest commands, those on history and the view, and which are available. */
#include "app/settings.h"
#include "app/window/window-private.h"
#include "controller/tools/commands.h"

#define ZOOM_STEP 1.4

/* A command that is one call on the current tab: on its session, or else on its tool. */
typedef struct {
  const char *name;
  void (*on_session) (GwSession *session);
  void (*on_tool) (GwTool *tool);
} Call;

static const Call calls[] = {
  { "reload", gw_session_reload },
  { "zoom-fit", gw_session_fit },
  { "go-to-answer", gw_session_go_to_answer },
  { "select-all", .on_tool = gw_tool_select_all },
  { "delete", .on_tool = gw_tool_delete_selection },
  { "start-here", .on_tool = gw_tool_start_at_selection },
  { "letter", .on_tool = gw_tool_letter },
  { "order-by-name", .on_tool = gw_tool_sort_by_name },
  { "answer-for-part", .on_tool = gw_tool_answer_for_selection },
  { "open-switch", .on_tool = gw_tool_toggle_switches },
  { "close-switch", .on_tool = gw_tool_toggle_switches },
  { "toggle-switch", .on_tool = gw_tool_toggle_switches },
};

gboolean
gw_action_is (GSimpleAction *action, const char *name)
{
  return g_str_equal (g_action_get_name (G_ACTION (action)), name);
}

static void
make_call (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GwSession *session = gw_window_get_session (self);
  const Call *call = calls;

  while (!gw_action_is (action, call->name))
    call++;
  if (call->on_session != NULL) {
    call->on_session (session);
  } else {
    call->on_tool (session->tool);
    gw_session_update_view (session);
  }
}

static void
show_page (GSimpleAction *action, GVariant *name, gpointer self)
{
  const char *text = g_variant_get_string (name, NULL);

  if (gw_is_one_of (text, strlen (text), "answer|steps|text|check"))
    gw_panel_show_page (gw_window_get_page (self)->panel, text);
}

static void
close_tab (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  AdwTabView *tabs = GW_WINDOW (self)->tabs;

  adw_tab_view_close_page (tabs, adw_tab_view_get_selected_page (tabs));
}

/* An entry, or a field for a program or its output, has a history of its own. */
static gboolean
pass_to_text_field (GwWindow *self, const char *action)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  gboolean has_history =
    GTK_IS_TEXT_VIEW (focus)
      ? gtk_text_buffer_get_enable_undo (gtk_text_view_get_buffer (GTK_TEXT_VIEW (focus)))
      : GTK_IS_TEXT (focus) && GTK_IS_ENTRY (gtk_widget_get_parent (focus));

  return has_history && gtk_widget_activate_action (focus, action, NULL);
}

/* Undo takes back a gesture that is under way, and nothing besides. */
static void
travel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gboolean redoes = gw_action_is (action, "redo");

  if (pass_to_text_field (self, redoes ? "text.redo" : "text.undo"))
    return;
  if (!gw_tool_abandon (gw_window_get_tool (self)) || redoes)
    gw_editor_travel (gw_window_get_session (self)->editor, redoes ? 1 : -1);
}

static void
escape (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!gw_tool_abandon (gw_window_get_tool (self))) {
    gw_selection_clear (&gw_window_get_tool (self)->selection);
    gw_editor_choose_wire (gw_window_get_session (self)->editor, GW_NONE);
    gw_session_keep_guessed_ends (gw_window_get_session (self));
    gw_replay_show_run (gw_window_get_session (self)->replay, NULL, 0);
    gw_tool_mark (gw_window_get_tool (self), (GwThing){ GW_THING_NONE });
    gtk_widget_hide (GTK_WIDGET (gw_window_get_page (self)->find_bar));
    gw_problem_hide (GW_WINDOW (self)->problem);
    gtk_widget_grab_focus (GTK_WIDGET (gw_window_get_page (self)->canvas));
  }
  gw_session_update_view (gw_window_get_session (self));
}

static void
zoom (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_session_zoom (gw_window_get_session (self),
                   gw_action_is (action, "zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP, NULL);
}

static void
find (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_find_bar_open (gw_window_get_page (self)->find_bar, gw_window_get_session (self));
}

static const GActionEntry view_actions[] = {
  { "find", find },    { "page", show_page, "s" }, { "close-tab", close_tab },
  { "undo", travel },  { "redo", travel },         { "escape", escape },
  { "zoom-in", zoom }, { "zoom-out", zoom },       { NULL },
};

void
gw_window_add_actions (GwWindow *self)
{
  const GActionEntry *tables[] = { view_actions,
                                   gw_window_open_actions,
                                   gw_window_save_actions,
                                   gw_window_edit_actions,
                                   gw_window_feeder_actions,
                                   gw_window_rule_actions,
                                   gw_window_replay_actions,
                                   gw_window_export_actions,
                                   gw_window_clipboard_actions };
  g_autoptr (GAction) snap = g_settings_create_action (gw_get_settings (), "snap");
  g_autoptr (GAction) nodes = g_settings_create_action (gw_get_settings (), "nodes");
  g_autoptr (GAction) numbering = g_settings_create_action (gw_get_settings (), "number-from-zero");

  g_action_map_add_action (G_ACTION_MAP (self), snap);
  g_action_map_add_action (G_ACTION_MAP (self), nodes);
  g_action_map_add_action (G_ACTION_MAP (self), numbering);
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self), tables[i], -1, self);
  for (guint i = 0; i < G_N_ELEMENTS (calls); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self),
                                     &(GActionEntry){ calls[i].name, make_call }, 1, self);
}

static GSimpleAction *
find_action (GwWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
gw_window_enable (GwWindow *self, const char *names, gboolean enabled)
{
  g_auto (GStrv) each = g_strsplit (names, "|", -1);

  for (guint i = 0; each[i] != NULL; i++)
    g_simple_action_set_enabled (find_action (self, each[i]), enabled);
}

void
gw_window_set_state (GwWindow *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (find_action (self, name), state);
}

static void
update_replay_actions (GwWindow *self, GwReplay *replay)
{
  gw_window_enable (self, "first-step|previous-step", replay->step > 1);
  gw_window_enable (self, "next-step|last-step", !gw_replay_is_at_rest (replay));
  gw_window_enable (self, "play", replay->n_steps > 1);
  gw_window_enable (self, "practise", replay->n_steps > 2);
  gw_window_enable (self, "by-level", gw_replay_has_levels (replay) && !replay->is_practising);
  gw_window_set_state (self, "by-level", g_variant_new_boolean (gw_replay_goes_by_level (replay)));
  gw_window_enable (self, "side-by-side", gw_replay_offers_side_by_side (replay));
  gw_window_set_state (self, "side-by-side",
                       g_variant_new_boolean (gw_replay_is_side_by_side (replay)));
  gw_window_set_state (self, "practise", g_variant_new_boolean (replay->is_practising));
}

/* The questions to ask and the formats to copy in depend on the board alone. */
static void
update_menus (GwWindow *self, const GwDocument *document)
{
  if (self->menus_board == gw_document_get_board (document))
    return;
  self->menus_board = gw_document_get_board (document);
  gw_window_list_questions (self, self->menus_board);
  g_menu_remove_all (self->copy_menu);
  for (const GwFormat *const *format = gw_formats; *format != NULL; format++)
    if (gw_format_can_write (*format, document))
      gw_menu_append (self->copy_menu, _ ((*format)->title), "win.copy-as", (*format)->name);
}

void
gw_window_update_actions (GwWindow *self)
{
  if (self->tabs == NULL || gw_window_get_page (self) == NULL)
    return;

  const GwTool *tool = gw_window_get_tool (self);
  gw_window_enable (self, "undo", gw_editor_can_travel (tool->editor, -1));
  gw_window_enable (self, "redo", gw_editor_can_travel (tool->editor, 1));
  gw_window_enable (self, "find", self->presented == NULL);
  gw_window_enable (self, "go-to-answer",
                    gw_session_can_go_to_answer (gw_window_get_session (self)));
  gw_window_update_edit_actions (self);
  gw_window_update_feeder_actions (self);
  gw_window_update_rule_actions (self);
  update_replay_actions (self, tool->replay);
  update_menus (self, gw_window_get_document (self));
}
