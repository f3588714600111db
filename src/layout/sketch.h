/* Measuring and turning a sketch: an array with a point for each tower of a component. */
#pragma once

#include "layout/component.h"
#include "layout/layout.h"

/* The width of the view over its height. */
#define GW_VIEW_ASPECT 1.5

/* GW_TOWER_GAP with room for rounding both towers. */
#define GW_SAFE_GAP (GW_TOWER_GAP + 2)

/* The distance between towers that stand side by side. */
#define GW_EASY_GAP 100.0

/* A wire nearer than this to the middle of a tower seems to touch it. */
#define GW_WIRE_CLEARANCE 40.0

/* The width of the smallest view that shows towers spread over @width and @height. */
static inline double
gw_view_width (double width, double height)
{
  return MAX (width + GW_WIRE_LENGTH, (height + GW_WIRE_LENGTH) * GW_VIEW_ASPECT);
}

GwBox gw_sketch_get_bounds (const GwPoint *sketch, guint32 n);
double gw_sketch_get_view_width (const GwPoint *sketch, guint32 n);

/* Turns @sketch to fit the view, with wires level or upright where that costs little, and mirrors
 * it so that the first towers come at the top left. O(towers + wires). */
void gw_sketch_turn (const GwGraph *graph, GwPoint *sketch);
void gw_sketch_mirror (GwPoint *sketch, guint32 n);

/* How hard the picture is to read: 1 for each wire that a wire crosses, and more for each tower
 * that it runs over. O(wires²). */
guint gw_sketch_count_flaws (const GwGraph *graph, const GwPoint *sketch);

/* Those flaws that depend on where @tower stands. O(its wires × (towers + wires)). */
guint gw_sketch_count_flaws_at (const GwComponent *component, const GwPoint *sketch, guint32 tower);

/* Makes *@best a copy of @sketch, and *@least its @cost, if that is less or *@best is NULL. */
void gw_sketch_keep_best (GwPoint **best, double *least, const GwPoint *sketch, guint32 n,
                          double cost);

/* Whether the wire from @a to @b comes within @clearance of @tower. */
static inline gboolean
gw_wire_grazes (GwPoint a, GwPoint b, GwPoint tower, double clearance)
{
  return gw_box_contains (gw_box_grow (gw_box_spanning (a, b), clearance), tower) &&
         gw_segment_distance (a, b, tower) < clearance;
}
