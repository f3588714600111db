/* A pointer that keys move. It makes the same gestures as a mouse, through the same tool. */
#pragma once

#include "controller/tools/tool.h"

/* Moves by a cell, or by half a wire and on to a tower or wire nearby. With @dragging, the button
 * is held from where the cursor was until gw_cursor_release (). The first move shows the cursor,
 * at @home in a network and on the start in a maze. */
void gw_cursor_move (GwTool *tool, GwPoint direction, gboolean dragging, GwPoint home);
void gw_cursor_release (GwTool *tool);
void gw_cursor_click (GwTool *tool, gboolean adds);

/* Jumps to the next (1) or previous (−1) tower or wire; in a maze, between the ends. */
void gw_cursor_jump (GwTool *tool, GwThingKind kind, int direction);
