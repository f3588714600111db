/* The bar under the canvas: the replay's controls and the step's sentence. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_REPLAY_BAR (gw_replay_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwReplayBar, gw_replay_bar, GW, REPLAY_BAR, GtkBox)

/* Once. */
void gw_replay_bar_set_replay (GwReplayBar *self, GwReplay *replay);

/* Hides all but the sentence, and sets that in large type. */
void gw_replay_bar_set_presenting (GwReplayBar *self, gboolean presenting);

/* Goes to the next speed up (1) or down (−1). */
void gw_replay_bar_change_speed (GwReplayBar *self, int direction);
