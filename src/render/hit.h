/* What lies under the pointer. */
#pragma once

#include "render/scene.h"

/* The tower, else the wire, or the cell at @point of the view. @spatial_index may be NULL; unless
 * it covers the document, every tower and wire is tried. */
GwThing gw_hit_test (const GwDocument *document, const GwSpatialIndex *spatial_index,
                     const GwCamera *camera, GwPoint point);

/* Where @thing is to be pointed at, in the document's units: its centre, or the middle of the bow
 * that a parallel arrow or length has at @scale. O(wires). */
GwPoint gw_thing_locate (const GwDocument *document, GwThing thing, double scale);
