/* One tab: a document's canvas with what floats on it, and its side panel. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/canvas/replay-bar.h"

#define GW_TYPE_PAGE (gw_page_get_type ())
G_DECLARE_FINAL_TYPE (GwPage, gw_page, GW, PAGE, AdwBin)

GwPage *gw_page_new (GwSession *session);
GwSession *gw_page_get_session (GwPage *self);
GwCanvas *gw_page_get_canvas (GwPage *self);
GwReplayBar *gw_page_get_replay_bar (GwPage *self);

/* Whether nothing of the user's is in the document or in the panel. */
gboolean gw_page_is_disposable (GwPage *self);

/* Both pop up at the pointer's tower or place. */
void gw_page_edit_tower (GwPage *self);
void gw_page_show_menu (GwPage *self);

void gw_page_show_panel_page (GwPage *self, const char *name);

/* Leaves the canvas and the sentence alone. */
void gw_page_set_presenting (GwPage *self, gboolean presenting);
