/* One tab: a document's canvas with what floats on it, and its side panel. */
#pragma once

#include "app/canvas.h"
#include "app/replay-bar.h"
#include "controller/draft.h"
#include "controller/watch.h"

#define GW_TYPE_PAGE (gw_page_get_type ())
G_DECLARE_FINAL_TYPE (GwPage, gw_page, GW, PAGE, AdwBin)

/* @stored is the draft that the editor's document was restored from, or NULL. */
GwPage *gw_page_new (GwEditor *editor, GFile *stored);

GwEditor *gw_page_get_editor (GwPage *self);
GwCanvas *gw_page_get_canvas (GwPage *self);
GwReplayBar *gw_page_get_replay_bar (GwPage *self);

GwDraft *gw_page_get_draft (GwPage *self);
GwWatch *gw_page_get_watch (GwPage *self);

/* Whether nothing of the user's is in the document or in the panel. */
gboolean gw_page_is_untouched (GwPage *self);

/* Both pop up at the pointer's tower or place. */
void gw_page_edit_tower (GwPage *self);
void gw_page_show_menu (GwPage *self);

void gw_page_show_panel_page (GwPage *self, const char *name);

/* Leaves the canvas and the sentence alone. */
void gw_page_set_presenting (GwPage *self, gboolean presenting);
