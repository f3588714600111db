#include "app/canvas/replay-bar.h"

#define STEPS_PER_SECOND 1.25

/* A frame that took longer than this was a stall, and playing does not catch up on it. */
#define MAX_FRAME_SECONDS 0.25

/* In bytes, which are near enough to widths in both scripts. A presentation sets more in smaller
 * type. */
#define LONG_SENTENCE 100

static const double speeds[] = { 0.5, 1, 2, 4, 16, 256, 4096, 262144 };

struct _GwReplayBar {
  GtkBox parent_instance;

  GtkWidget *controls, *level_button, *fault_button, *leave_button;
  GtkScale *slider;
  GtkButton *play_button;
  GtkAdjustment *position;
  GtkDropDown *speed;
  GtkStringList *choices;
  GtkLabel *counter, *sentence;

  GwReplay *replay;
  guint tick;
  gint64 last_frame;
  guint32 fault_step; /* that the slider has a tick for, or 0 */
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (GwReplayBar, gw_replay_bar, GTK_TYPE_BOX)

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GwReplayBar *self = GW_REPLAY_BAR (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = self->last_frame > 0 ? (double) (now - self->last_frame) / G_USEC_PER_SEC : 0;

  self->last_frame = now;
  gw_replay_play_on (self->replay, MIN (seconds, MAX_FRAME_SECONDS) * STEPS_PER_SECOND *
                                     speeds[gtk_drop_down_get_selected (self->speed)]);
  if (self->replay->is_playing)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
show_playing (GwReplayBar *self)
{
  gboolean playing = self->replay->is_playing;
  const char *name = playing ? _ ("Pause") : _ ("Play");

  if (playing && self->tick == 0) {
    self->last_frame = 0;
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
  }
  if (g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (self->play_button)), name) == 0)
    return;
  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), name);
  gw_widget_set_name (GTK_WIDGET (self->play_button), name);
}

static void
show_run (GwReplayBar *self)
{
  guint32 fault_step = self->replay->is_run ? self->replay->trace->fault_step : 0;

  gtk_widget_set_visible (self->leave_button,
                          self->replay->is_run && gtk_widget_get_visible (self->controls));
  gtk_button_set_label (GTK_BUTTON (self->leave_button), gw_replay_is_side_by_side (self->replay)
                                                           ? _ ("One Search")
                                                           : _ ("Leave Run"));
  gtk_widget_set_visible (self->fault_button, fault_step != 0);
  if (fault_step == self->fault_step)
    return;
  self->fault_step = fault_step;
  gtk_scale_clear_marks (self->slider);
  /* On both sides, so that the slider stays round and in the middle. */
  if (fault_step != 0) {
    gtk_scale_add_mark (self->slider, fault_step, GTK_POS_TOP, NULL);
    gtk_scale_add_mark (self->slider, fault_step, GTK_POS_BOTTOM, NULL);
  }
}

static void
on_fault_clicked (GwReplayBar *self)
{
  gw_replay_seek (self->replay, self->fault_step);
}

static void
on_leave_clicked (GwReplayBar *self)
{
  gw_replay_show_run (self->replay, NULL, 0);
}

static void
refresh (GwReplayBar *self)
{
  guint32 step = self->replay->step, n_steps = self->replay->n_steps;
  g_autofree char *sentence = gw_replay_dup_sentence (self->replay);

  self->refreshing = TRUE;
  gtk_adjustment_configure (self->position, step, MIN (n_steps, 1), n_steps, 1,
                            MAX (n_steps / 10, 1), 0);
  self->refreshing = FALSE;
  gw_label_printf (self->counter, "%s / %s", gw_count (step).text, gw_count (n_steps).text);
  /* The slider must not change length under the pointer as the digits grow. */
  gtk_label_set_width_chars (self->counter, 2 * (int) strlen (gw_count (n_steps).text) + 2);
  gw_label_show (self->sentence, sentence);
  gw_widget_set_class (self->sentence, "long", strlen (sentence) > LONG_SENTENCE);
  gtk_widget_set_visible (self->level_button, gw_replay_has_levels (self->replay));
  show_playing (self);
  show_run (self);
}

static void
on_position_changed (GwReplayBar *self)
{
  if (!self->refreshing)
    gw_replay_seek (self->replay, (guint32) round (gtk_adjustment_get_value (self->position)));
}

void
gw_replay_bar_set_replay (GwReplayBar *self, GwReplay *replay)
{
  self->replay = replay;
  gw_connect (replay, "changed", refresh, self);
  refresh (self);
}

void
gw_replay_bar_set_presenting (GwReplayBar *self, gboolean presenting)
{
  gtk_widget_set_visible (self->controls, !presenting);
  gtk_label_set_xalign (self->sentence, presenting ? 0.5F : 0);
  gtk_label_set_justify (self->sentence, presenting ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
  gw_widget_set_class (self, "presenting", presenting);
  show_run (self);
}

void
gw_replay_bar_change_speed (GwReplayBar *self, int direction)
{
  guint index = gtk_drop_down_get_selected (self->speed) + direction;

  if (index < G_N_ELEMENTS (speeds))
    gtk_drop_down_set_selected (self->speed, index);
}

static void
gw_replay_bar_class_init (GwReplayBarClass *klass)
{
  gw_set_template (klass, "replay-bar.ui", GW_CHILD (GwReplayBar, controls),
                   GW_CHILD (GwReplayBar, level_button), GW_CHILD (GwReplayBar, play_button),
                   GW_CHILD (GwReplayBar, position), GW_CHILD (GwReplayBar, speed),
                   GW_CHILD (GwReplayBar, choices), GW_CHILD (GwReplayBar, counter),
                   GW_CHILD (GwReplayBar, sentence), GW_CHILD (GwReplayBar, slider),
                   GW_CHILD (GwReplayBar, fault_button), GW_CHILD (GwReplayBar, leave_button),
                   GW_CALLBACK (on_fault_clicked), GW_CALLBACK (on_leave_clicked),
                   GW_CALLBACK (on_position_changed), NULL);
}

static void
gw_replay_bar_init (GwReplayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++) {
    g_autofree char *name =
      g_strconcat (speeds[i] < 1 ? "½" : gw_count ((gint64) speeds[i]).text, "×", NULL);

    gtk_string_list_append (self->choices, name);
  }
  gtk_drop_down_set_selected (self->speed, 1);
}
