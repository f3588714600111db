/* The part of a board that an export is limited to. */
#pragma once

#include "render/scene.h"

/* Zeroed, it is the whole. */
typedef struct {
  GwBox box;    /* in the document's units */
  double scale; /* at which the user sees it, or 0 */
} GwPart;

static inline gboolean
gw_part_is_whole (const GwPart *part)
{
  return gw_box_width (part->box) == 0;
}

/* What @camera shows in @view. */
GwPart gw_part_in_view (const GwCamera *camera, GwBox view);

/* In all that follows, every tower of @document has a position. */

/* Reads two corner cells, "2,3:8,12", or the names or labels of the towers to show, "A,B,F", as the
 * picture numbers them. A single tower brings its neighbours. */
gboolean gw_part_read (GwPart *part, const GwDocument *document, const char *text, GError **error);

/* Crops @part to the board, and a grid's to whole cells. Fails if nothing is left. */
gboolean gw_part_trim (GwPart *part, const GwDocument *document, GError **error);

/* gw_scene_get_bounds () and the like, for a trimmed part. */
GwBox gw_part_get_bounds (const GwPart *part, const GwDocument *document);
GwBox gw_part_get_overhang (const GwPart *part, const GwDocument *document, double scale);
GwCamera gw_part_fit (const GwPart *part, const GwDocument *document, GwBox view, double max_scale);

/* gw_scene_draw (), with a frame where wires are cut off. It is a GwDrawPicture. */
void gw_part_draw (const GwScene *scene, guint picture, cairo_t *cr, gpointer unused);
