/* The ways to lay out one component. Each returns a new sketch, anywhere in the plane, with towers
 * at least GW_SAFE_GAP apart. Those that take a cancellable return NULL only when it fires. */
#pragma once

#include "layout/sketch.h"
#include "layout/tree.h"

/* A component without branches: a chain folded into rows, or a round ring. O(towers). */
GwPoint *gw_sketch_chain_or_ring (const GwComponent *component);

/* A spanning tree in levels, without crossings. O(towers + wires). */
GwPoint *gw_sketch_tidy (const GwComponent *component, GCancellable *cancellable);

/* The same for @tree, always with its root on top. O(towers). */
GwPoint *gw_sketch_hanging (const GwTree *tree, GCancellable *cancellable);

/* A row for each distance from the start. O(towers + wires), unless it is to @reorder the rows
 * for the wires that close loops. */
GwPoint *gw_sketch_levels (const GwComponent *component, gboolean reorder,
                           GCancellable *cancellable);

/* @tree in rings around its root. O(towers). */
GwPoint *gw_sketch_radial (const GwTree *tree);

/* @tree wound into a spiral, which suits one that is long and thin. Both are O(towers). */
GwPoint *gw_sketch_spiral (const GwTree *tree);
gboolean gw_spiral_suits (const GwTree *tree);

/* Distances on the page follow distances along the wires. */
GwPoint *gw_sketch_stress (const GwComponent *component, GCancellable *cancellable);

/* A one-line diagram in the shape of @initial: straight runs of towers on a square lattice. */
GwPoint *gw_sketch_schematic (const GwComponent *component, const GwPoint *initial,
                              GCancellable *cancellable);

/* What the last two cost, and reordering levels, in rough microseconds. Work is counted and never
 * timed, so that the result does not depend on the machine. */
double gw_stress_estimate_work (const GwComponent *component);
double gw_schematic_estimate_work (const GwComponent *component);
double gw_levels_estimate_work (const GwComponent *component);

/* Picks the method for @layout. Costly ones are used while @budget, which they reduce, lasts. */
GwPoint *gw_sketch_choose (const GwComponent *component, GwLayout layout, double *budget,
                           GCancellable *cancellable);
