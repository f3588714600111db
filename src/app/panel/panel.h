/* The side panel: the answer in large type, and what explains it. */
#pragma once

#include "app/canvas/canvas.h"

#define GW_TYPE_PANEL (gw_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwPanel, gw_panel, GW, PANEL, GtkBox)

/* Once: the panel then follows the document on @canvas. */
void gw_panel_set_canvas (GwPanel *self, GwCanvas *canvas);

/* @name is "answer", "steps" or "text". */
void gw_panel_show_page (GwPanel *self, const char *name);

/* If so, it may hold a program. */
gboolean gw_panel_has_shown_check (GwPanel *self);
