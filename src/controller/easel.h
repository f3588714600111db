/* Paints the scenes of a large document on a worker, and meanwhile shows the last one moved to
 * where the camera is now. Signal "painted": there is a newer picture to show. */
#pragma once

#include "puzzles/trace.h"
#include "render/scene.h"

#define GW_TYPE_EASEL (gw_easel_get_type ())
G_DECLARE_FINAL_TYPE (GwEasel, gw_easel, GW, EASEL, GObject)

GwEasel *gw_easel_new (void);

/* The next scene differs from the last. */
void gw_easel_invalidate (GwEasel *self);

/* The last picture is of no use even as a stand-in. */
void gw_easel_clear (GwEasel *self);

/* Draws the latest picture, and begins one of @scene if that is wanted and none is under way. The
 * marks of @scene must come from a solution or a trace. */
void gw_easel_draw (GwEasel *self, const GwScene *scene, cairo_t *cr);
