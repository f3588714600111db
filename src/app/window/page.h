/* One tab: a document's canvas with what floats on it, and its side panel. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/canvas/find-bar.h"
#include "app/canvas/paint-bar.h"
#include "app/canvas/replay-bar.h"
#include "app/canvas/tower-editor.h"
#include "app/canvas/wire-editor.h"
#include "app/panel/panel.h"

#define GW_TYPE_PAGE (gw_page_get_type ())
G_DECLARE_FINAL_TYPE (GwPage, gw_page, GW, PAGE, AdwBin)

/* The window's actions read these fields. */
struct _GwPage {
  AdwBin parent_instance;

  GwCanvas *canvas;
  GwPanel *panel;
  GwReplayBar *replay_bar;
  GtkWidget *empty_hint, *disk_notice, *keep_button, *tools, *arrange_button;
  GtkMenuButton *stroke_button, *rules_button;
  GtkLabel *zoom, *hover;
  GtkPopover *menu;
  GwTowerEditor *tower_editor;
  GwWireEditor *wire_editor;
  GwPaintBar *paint_bar;
  GwFindBar *find_bar;
  GMenu *place_menu;

  GwSession *session;
};

GwPage *gw_page_new (GwSession *session, GMenuModel *rules);

/* Hides all but the canvas and the sentence. */
void gw_page_set_presenting (GwPage *self, gboolean presenting);
