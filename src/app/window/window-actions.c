/* The window's commands on history and the view, and which commands are available. */
#include "app/window/window-private.h"

#define ZOOM_STEP 1.4

gboolean
gw_action_is (GSimpleAction *action, const char *name)
{
  return g_str_equal (g_action_get_name (G_ACTION (action)), name);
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

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (pass_to_text_field (self, "text.undo"))
    return;
  if (!gw_tool_abandon (gw_window_get_tool (self)))
    gw_editor_travel (gw_window_get_session (self)->editor, -1);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (pass_to_text_field (self, "text.redo"))
    return;
  gw_tool_abandon (gw_window_get_tool (self));
  gw_editor_travel (gw_window_get_session (self)->editor, 1);
}

static void
escape (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!gw_tool_abandon (gw_window_get_tool (self))) {
    gw_selection_clear (&gw_window_get_tool (self)->selection);
    gw_editor_choose_wire (gw_window_get_session (self)->editor, GW_NONE);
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
zoom_fit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_session_fit (gw_window_get_session (self));
}

void
gw_window_add_actions (GwWindow *self)
{
  static const GActionEntry entries[] = {

    { "page", show_page, "s" },

    { "close-tab", close_tab }, { "undo", undo },    { "redo", redo },

    { "escape", escape },       { "zoom-in", zoom }, { "zoom-out", zoom }, { "zoom-fit", zoom_fit },

  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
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
  guint32 step = gw_replay_get_step (replay), n_steps = gw_replay_count_steps (replay);

  gw_window_enable (self, "first-step|previous-step", step > 1);
  gw_window_enable (self, "next-step|last-step", step < n_steps);
  gw_window_enable (self, "play", n_steps > 1);
  gw_window_enable (self, "practise", n_steps > 2);
  gw_window_enable (self, "by-level",
                    gw_replay_has_levels (replay) && !gw_replay_is_practising (replay));
  gw_window_set_state (self, "by-level", g_variant_new_boolean (gw_replay_goes_by_level (replay)));
  gw_window_set_state (self, "practise", g_variant_new_boolean (gw_replay_is_practising (replay)));
}

void
gw_window_update_actions (GwWindow *self)
{
  if (self->tabs == NULL || gw_window_get_page (self) == NULL)
    return;

  const GwTool *tool = gw_window_get_tool (self);
  gw_window_enable (self, "undo", gw_editor_can_travel (tool->editor, -1));
  gw_window_enable (self, "redo", gw_editor_can_travel (tool->editor, 1));
  gw_window_update_edit_actions (self);
  gw_window_update_rule_actions (self);
  update_replay_actions (self, tool->replay);
  gw_window_update_copy_menu (self);
}
