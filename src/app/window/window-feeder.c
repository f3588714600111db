/* The window's commands for a feeder's sources and loads. */
#include "app/dialogs/loads-dialog.h"
#include "app/settings.h"
#include "app/window/window-private.h"
#include "controller/tools/feeder.h"

static void
choose_source (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (gw_action_is (action, "set-source"))
    gw_tool_feed_from_selection (gw_window_get_tool (self));
  else
    gw_tool_toggle_source (gw_window_get_tool (self));
}

static void
edit_loads (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_loads_dialog_present (gw_window_get_dialog (self, GW_TYPE_LOADS_DIALOG, NULL),
                           gw_window_get_session (self));
}

static void
show_loads (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_settings_set_value (gw_get_settings (), "show-loads", state);
  g_simple_action_set_state (action, state);
}

const GActionEntry gw_window_feeder_actions[] = {
  { "set-source", choose_source },
  { "add-source", choose_source },
  { "remove-source", choose_source },
  { "edit-loads", edit_loads },
  { "show-loads", .state = "false", .change_state = show_loads },
  { NULL },
};

void
gw_window_update_feeder_actions (GwWindow *self)
{
  const GwTool *tool = gw_window_get_tool (self);
  const GwDocument *document = gw_editor_get_shown (tool->editor);
  const GwNetwork *network = document->network;
  guint32 tower = gw_selection_find_only_tower (&tool->selection);
  gboolean asks = (gw_document_get_uses (document) & GW_USES_SOURCES) != 0;
  /* A search has its start instead. */
  gboolean is_choosing =
    network != NULL && tower != GW_NONE && (asks || g_str_equal (document->question.puzzle, "cut"));
  gboolean has_source = is_choosing && (asks || gw_network_names_source (network));
  gboolean is_source = has_source && gw_network_is_source (network, tower);

  gw_window_enable (self, "set-source", is_choosing && (!is_source || network->n_sources > 1));
  gw_window_enable (self, "add-source", has_source && !is_source);
  gw_window_enable (self, "remove-source", is_source && network->n_sources > 1);
  gw_window_enable (self, "edit-loads",
                    network != NULL && network->graph.n_towers > 0 && self->presented == NULL &&
                      (network->weights != NULL || !gw_document_has_plain_nodes (document)));
  gw_window_enable (self, "show-loads", network != NULL && network->weights != NULL);
  gw_window_set_state (self, "show-loads", g_variant_new_boolean (document->shows_loads));
  if (asks)
    gw_window_enable (self, "start-here", FALSE);
}
