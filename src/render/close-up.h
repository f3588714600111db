/* A fault, enlarged over a board too small to show its numbers: the cells around it, or its tower's
 * number. */
#pragma once

#include "render/scene.h"

/* Beside the fault and within @board, a part of the view. Draws nothing where
 * it is not needed, or would hide most of the board. */
void gw_close_up_draw (const GwScene *scene, GwBox board, cairo_t *cr);
