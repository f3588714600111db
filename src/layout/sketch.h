/* Measuring, turning, mending and packing sketches: arrays with a point for each tower. */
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

/* Mirrors @sketch so that the source of @component, if it has one, comes at the top left. */
void gw_sketch_face_source (const GwComponent *component, GwPoint *sketch);

/* How hard the picture is to read: 1 for each wire that a wire crosses, and more for each tower
 * that it runs over. O(wires²). */
guint gw_sketch_count_flaws (const GwGraph *graph, const GwPoint *sketch);

/* Those flaws that depend on where @tower stands. O(its wires × (towers + wires)). */
guint gw_sketch_count_flaws_at (const GwComponent *component, const GwPoint *sketch, guint32 tower);

/* The best sketch so far, which the holder must free. It begins as all zeroes. */
typedef struct {
  GwPoint *sketch;
  double cost;
} GwBest;

/* Keeps a copy of @sketch in @best if it is the first, or costs less than those before it. */
void gw_sketch_keep_best (GwBest *best, const GwPoint *sketch, guint32 n, double cost);

/* Moves the towers of @sketch GW_SAFE_GAP apart, keeping its shape, and in a small component
 * off the wires too. O(towers + wires). Returns FALSE only when cancelled. */
gboolean gw_remove_overlaps (const GwComponent *component, GwPoint *sketch);

/* Gives a place near its neighbours to each tower whose x is NaN, if wires lead from it to one
 * that has a place. O(towers + wires) unless it gets crowded, which adds a factor of log towers.
 * Returns FALSE only when @cancellable fires. */
gboolean gw_place_near_neighbours (const GwGraph *graph, GwPoint *positions,
                                   GCancellable *cancellable);

/* The top left corners at which @n boxes of @sizes fill a landscape rectangle, a wire's length
 * apart. They go in order, in rows, and low ones are stacked beside a tall one. O(n). */
GwPoint *gw_pack (const GwPoint *sizes, guint32 n);

/* Whether the wire from @a to @b comes within @clearance of @tower. */
static inline gboolean
gw_wire_grazes (GwPoint a, GwPoint b, GwPoint tower, double clearance)
{
  return gw_box_contains (gw_box_grow (gw_box_spanning (a, b), clearance), tower) &&
         gw_segment_distance (a, b, tower) < clearance;
}
