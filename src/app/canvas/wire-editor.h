/* A popover at a wire, for its length. */
#pragma once

#include "app/canvas/canvas.h"

#define GW_TYPE_WIRE_EDITOR (gw_wire_editor_get_type ())
G_DECLARE_FINAL_TYPE (GwWireEditor, gw_wire_editor, GW, WIRE_EDITOR, GtkPopover)

/* Pops up for the wires that are selected in @session, if there are any. */
void gw_wire_editor_open (GwWireEditor *self, GwSession *session, GwCanvas *canvas);
