/* The window's commands for the replay, practice and presentation. */
#include "app/window/window-private.h"

static GwReplay *
get_replay (GwWindow *self)
{
  return gw_window_get_session (self)->replay;
}

static void
go (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (gw_action_is (action, "first-step") || gw_action_is (action, "last-step"))
    gw_replay_seek (get_replay (self), gw_action_is (action, "first-step") ? 1 : GW_NONE);
  else
    gw_replay_step (get_replay (self), gw_action_is (action, "next-step") ? 1 : -1);
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_replay_set_playing (get_replay (self), !get_replay (self)->is_playing);
}

static void
change_speed (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_replay_bar_change_speed (gw_window_get_page (self)->replay_bar,
                              gw_action_is (action, "faster") ? 1 : -1);
}

static void
set_by_level (GSimpleAction *action, GVariant *state, gpointer self)
{
  gw_replay_set_by_level (get_replay (self), g_variant_get_boolean (state));
}

static void
set_side_by_side (GSimpleAction *action, GVariant *state, gpointer data)
{
  GwWindow *self = data;

  gw_replay_set_side_by_side (get_replay (self), g_variant_get_boolean (state));
  if (self->presented != NULL)
    gw_replay_seek (get_replay (self), 1);
}

static void
set_practising (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (g_variant_get_boolean (state)) {
    g_action_group_change_action_state (self, "present", g_variant_new_boolean (FALSE));
    gw_panel_show_page (gw_window_get_page (self)->panel, "steps");
  }
  gw_replay_set_practising (get_replay (self), g_variant_get_boolean (state));
}

static void
set_presenting (GSimpleAction *action, GVariant *state, gpointer data)
{
  GwWindow *self = data;
  gboolean presenting = g_variant_get_boolean (state);
  GwReplay *replay = get_replay (self);

  if (presenting == (self->presented != NULL))
    return;
  g_simple_action_set_state (action, state);
  gw_page_set_presenting (presenting ? gw_window_get_page (self) : self->presented, presenting);
  g_clear_object (&self->presented);
  self->presented = presenting ? g_object_ref (gw_window_get_page (self)) : NULL;
  gtk_widget_set_visible (self->bars, !presenting);
  gtk_event_controller_set_propagation_phase (self->clicker_keys,
                                              presenting ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
  g_object_set (self, "fullscreened", presenting, NULL);
  if (presenting) {
    gw_replay_set_practising (replay, FALSE);
    if (gw_replay_is_at_rest (replay))
      gw_replay_seek (replay, 1);
  }
  gw_window_update_actions (self);
}

const GActionEntry gw_window_replay_actions[] = {
  { "first-step", go },
  { "previous-step", go },
  { "next-step", go },
  { "last-step", go },
  { "play", play },
  { "faster", change_speed },
  { "slower", change_speed },
  { "by-level", NULL, NULL, "false", set_by_level },
  { "side-by-side", NULL, NULL, "false", set_side_by_side },
  { "practise", NULL, NULL, "false", set_practising },
  { "present", NULL, NULL, "false", set_presenting },
  { NULL },
};
