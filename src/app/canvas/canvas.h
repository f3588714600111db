/* The picture of one session, and the pointer on it. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_CANVAS (gw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (GwCanvas, gw_canvas, GW, CANVAS, GtkDrawingArea)

/* Once, before the canvas is shown. */
void gw_canvas_set_session (GwCanvas *self, GwSession *session);

/* Where the keyboard's cursor is, else the pointer, in the view. */
GwPoint gw_canvas_get_pointer (GwCanvas *self);

/* Pops @popover up at the square around @at, or as near to that as the view reaches. */
void gw_canvas_pop_up (GwCanvas *self, GtkPopover *popover, GwPoint at, int reach);
