/* The ways to lay out one component. Each returns a new sketch, anywhere in the plane, with towers
 * at least GW_SAFE_GAP apart. Only when cancelled is it unfinished or NULL. */
#pragma once

#include "layout/sketch.h"
#include "layout/tree.h"

/* Fewer are not worth a thread. */
#define GW_POINTS_IN_A_BATCH 65536

/* For a component without branches: a chain folded into rows, or a round ring. O(towers). */
GwPoint *gw_sketch_chain (const GwComponent *component);
GwPoint *gw_sketch_ring (guint32 n, guint32 top);

/* A spanning tree that hangs from the start, without crossings. O(towers + wires). */
GwPoint *gw_sketch_tidy (const GwComponent *component);

/* The same for @tree, which is NULL if it was cancelled. O(towers). */
GwPoint *gw_sketch_tree (const GwTree *tree, GCancellable *cancellable);

/* Reorders the rows of such a @sketch for the wires that close loops. */
void gw_levels_untangle (const GwComponent *component, const GwTree *tree, GwPoint *sketch);

/* @tree in rings around its root. O(towers). */
GwPoint *gw_sketch_radial (const GwTree *tree);

/* @tree wound into a spiral, which suits one that is long and thin. Both are O(towers). */
GwPoint *gw_sketch_spiral (const GwTree *tree);
gboolean gw_spiral_suits (const GwTree *tree);

/* Distances on the page follow distances along the wires. */
GwPoint *gw_sketch_stress (const GwComponent *component);

/* A one-line diagram in the shape of @initial: straight runs of towers on a square lattice. */
GwPoint *gw_sketch_schematic (const GwComponent *component, const GwPoint *initial);

/* What the last two cost, and reordering levels, in rough microseconds. Work is counted and never
 * timed, so that the result does not depend on the machine. */
double gw_stress_estimate_work (const GwComponent *component);
double gw_schematic_estimate_work (const GwComponent *component);
double gw_levels_estimate_work (const GwComponent *component);

/* Picks the method for @layout. Costly ones are used while @budget, which they reduce, lasts. */
GwPoint *gw_sketch_choose (const GwComponent *component, GwLayout layout, double *budget);
