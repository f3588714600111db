/* The picture of one document, and the pointer on it.
 *
 * Signal "looked": the zoom, the selection or what the pointer is over has changed. */
#pragma once

#include "app/widgets/helpers.h"
#include "controller/tools/tool.h"

#define GW_TYPE_CANVAS (gw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (GwCanvas, gw_canvas, GW, CANVAS, GtkDrawingArea)

/* Once, before the canvas is shown. */
void gw_canvas_set_editor (GwCanvas *self, GwEditor *editor);

GwTool *gw_canvas_get_tool (GwCanvas *self);

/* Redraws after a change to the tool. */
void gw_canvas_look (GwCanvas *self);

void gw_canvas_fit (GwCanvas *self);

/* Fits if towers have come to lie out of view, unless the view is far closer than a fit. */
void gw_canvas_keep_in_view (GwCanvas *self);

/* While presenting, the picture fills the canvas at any size, and the pointer cannot edit it. */
void gw_canvas_set_presenting (GwCanvas *self, gboolean presenting);

/* Zooms about @anchor, or about the centre if that is NULL. */
void gw_canvas_zoom (GwCanvas *self, double factor, const GwPoint *anchor);
void gw_canvas_pan (GwCanvas *self, GwPoint offset);

/* Pans to @thing if it is out of view. */
void gw_canvas_reveal (GwCanvas *self, GwThing thing);

/* Rings a tower or a cell until the document changes, or nothing for GW_THING_NONE. */
void gw_canvas_point_out (GwCanvas *self, GwThing thing);

void gw_canvas_reveal_point (GwCanvas *self, GwPoint point);

/* Where the keyboard's cursor is, else the pointer, in the view. */
GwPoint gw_canvas_get_pointer (GwCanvas *self);

/* Pops @popover up at the square around @at, or as near to that as the view reaches. */
void gw_canvas_pop_up (GwCanvas *self, GtkPopover *popover, GwPoint at, int reach);

/* Add the controllers; see canvas-input.c and canvas-keys.c. */
void gw_canvas_add_input (GwCanvas *self);
void gw_canvas_add_keys (GwCanvas *self);
