/* The one way to draw a scene. */
#pragma once

#include "render/scene.h"

/* Draws the document and its marks over whatever background @cr has. What is too small to be
 * shapes is drawn as pixels, so the cost beyond one pass over the document is bounded by the view.
 */
void gw_scene_draw (const GwScene *scene, cairo_t *cr);
