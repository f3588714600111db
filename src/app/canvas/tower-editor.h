/* A popover at a tower, for its name, label and weight. */
#pragma once

#include "app/canvas/canvas.h"

#define GW_TYPE_TOWER_EDITOR (gw_tower_editor_get_type ())
G_DECLARE_FINAL_TYPE (GwTowerEditor, gw_tower_editor, GW, TOWER_EDITOR, GtkPopover)

/* Pops up for the one tower that is selected in @session, if there is one. */
void gw_tower_editor_open (GwTowerEditor *self, GwSession *session, GwCanvas *canvas);
