/* A network as a space to search. */
#pragma once

#include "solver/search.h"

/* Its states are the towers, and each one's moves go to the lowest tower first. */
typedef GwSpace GwNeighbours;

/* Both leave out the wires that lead nowhere. In the second, a wire is an arrow from its end a to
 * its end b. O(towers + wires). */
GwNeighbours *gw_neighbours_new (const GwGraph *graph);
GwNeighbours *gw_neighbours_new_directed (const GwGraph *graph);

/* The same as the second, against the arrows. */
GwNeighbours *gw_neighbours_new_reversed (const GwGraph *graph);

void gw_neighbours_free (GwNeighbours *neighbours);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwNeighbours, gw_neighbours_free)
