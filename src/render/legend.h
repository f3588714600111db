/* The key to a scene's marks, in one line or more. */
#pragma once

#include "render/scene.h"

/* Its size when it may be @max_width wide; 0 × 0 if the marks have no keys. */
GwPoint gw_legend_measure (const GwMarks *marks, double max_width);

void gw_legend_draw (const GwScene *scene, cairo_t *cr, GwPoint top_left, double max_width);
