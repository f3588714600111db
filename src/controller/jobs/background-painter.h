/* Paints scenes on a worker, and meanwhile shows the last one moved to
 * where the camera is now. Signal "painted": there is a newer picture to show. */
#pragma once

#include "puzzles/puzzle.h"
#include "render/scene.h"

#define GW_TYPE_BACKGROUND_PAINTER (gw_background_painter_get_type ())
G_DECLARE_FINAL_TYPE (GwBackgroundPainter, gw_background_painter, GW, BACKGROUND_PAINTER, GObject)

/* The next scene differs from the last. */
void gw_background_painter_invalidate (GwBackgroundPainter *self);

/* The last picture is of no use even as a stand-in. */
void gw_background_painter_clear (GwBackgroundPainter *self);

/* Draws the latest picture, and begins one of @scene if that is wanted and none is under way. The
 * marks of @scene must come from a solution or its trace, unless they are those of a learner's
 * @run. A picture that is done within @patience microseconds is drawn at once. FALSE if there was
 * none to draw. */
gboolean gw_background_painter_draw (GwBackgroundPainter *self, const GwScene *scene,
                                     const GwTrace *run, guint patience, cairo_t *cr);
