/* The side panel: the answer in large type, and what explains it. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_PANEL (gw_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwPanel, gw_panel, GW, PANEL, GtkBox)

/* Once: the panel then follows the document of @session. */
void gw_panel_set_session (GwPanel *self, GwSession *session);

/* @name is "answer", "steps", "text" or "check". */
void gw_panel_show_page (GwPanel *self, const char *name);
