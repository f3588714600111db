/* One tab: a document's canvas with what floats on it, and its side panel. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/canvas/replay-bar.h"
#include "controller/session/autosave.h"
#include "controller/session/file-watch.h"

#define GW_TYPE_PAGE (gw_page_get_type ())
G_DECLARE_FINAL_TYPE (GwPage, gw_page, GW, PAGE, AdwBin)

/* @stored is the autosave that the editor's document was restored from, or NULL. */
GwPage *gw_page_new (GwEditor *editor, GFile *stored);

GwEditor *gw_page_get_editor (GwPage *self);
GwCanvas *gw_page_get_canvas (GwPage *self);
GwReplayBar *gw_page_get_replay_bar (GwPage *self);

GwAutosave *gw_page_get_autosave (GwPage *self);
GwFileWatch *gw_page_get_watch (GwPage *self);

/* Whether nothing of the user's is in the document or in the panel. */
gboolean gw_page_is_untouched (GwPage *self);

/* Both pop up at the pointer's tower or place. */
void gw_page_edit_tower (GwPage *self);
void gw_page_show_menu (GwPage *self);

void gw_page_show_panel_page (GwPage *self, const char *name);

/* Leaves the canvas and the sentence alone. */
void gw_page_set_presenting (GwPage *self, gboolean presenting);
