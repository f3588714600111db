/* Ways through a network whose wires have lengths. Wherever @lengths is NULL, each wire has 1. */
#pragma once

#include "solver/network/neighbours.h"

/* A network as a space to search with a heap. Borrows both. */
GwSpace gw_length_space (const GwNeighbours *neighbours, const double *lengths);

/* Searches from @start so that the tree's ways are the shortest: with a heap if there are lengths,
 * else with a queue. NULL only when @cancellable fires. */
GwSearch *gw_search_shortest (const GwNeighbours *neighbours, const double *lengths, guint32 start,
                              GCancellable *cancellable);

/* For each of the @n_towers, its cost in a @search by heap, and else its depth; infinite if it was
 * not reached. O(towers). */
double *gw_search_measure (const GwSearch *search, guint32 n_towers);

/* The first of the towers that have the greatest finite distance; GW_NONE if none has one. */
guint32 gw_find_farthest (const double *distances, guint32 n_towers);

/* The states on the way from a start to @state, which was reached: depth[@state] + 1 of them. */
guint32 *gw_search_trace (const GwSearch *search, guint32 state);

/* Whether a wire outside the tree of @search, which had one start and took no wire for an arrow,
 * joins two of its towers. A self-loop does not count. O(wires). */
gboolean gw_search_meets_loop (const GwSearch *search, const GwGraph *graph);
