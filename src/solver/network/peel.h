/* What those who peel the leaves off a network share. Private to solver/. */
#pragma once

#include "solver/network/bridges.h"

/* A wire's end is numbered 2 × wire for a and 2 × wire + 1 for b, so end ^ 1 is the far one. */

/* There are no lists of neighbours. The XOR of them all is the last one when one is left, and
 * leads from either to the other when two are. */
typedef struct {
  union {
    guint32 degree; /* wires that are not peeled off */
    guint32 depth;  /* once a tree is walked */
  };
  union {
    guint32 neighbours; /* the XOR of the towers that these lead to */
    guint32 first_leg;  /* once it is a junction */
  };
  union {
    guint32 ends;   /* the XOR of their ends at this tower */
    guint32 rank;   /* when a search reached it: among junctions from 1, in a tree from 0 */
    guint32 offset; /* once it is peeled off: how far its place is behind its neighbour's */
  };
  guint32 size; /* itself, and the towers that were peeled into it */
} GwPeeledTower;

typedef struct {
  const GwGraph *graph;
  GwPeeledTower *towers;
  GwBridges *bridges;
  GCancellable *cancellable;
} GwPeel;

/* The towers before any is peeled off, and how many wires lead somewhere. NULL if it was cancelled.
 */
GwPeeledTower *gw_peel_attach_wires (const GwGraph *graph, guint32 *n_attached,
                                     GCancellable *cancellable);

/* Lists the leaves in @queue, which has room for one more than all towers. Returns how many. */
guint32 gw_peel_list_leaves (const GwPeeledTower *towers, guint32 n_towers, guint32 *queue);

/* Takes @tower off its neighbour, and returns whether that is a leaf now. */
static inline gboolean
gw_peel_off (GwPeeledTower *towers, guint32 tower)
{
  GwPeeledTower leaf = towers[tower], *stem = &towers[leaf.neighbours];

  towers[tower].degree = 0;
  stem->neighbours ^= tower;
  stem->ends ^= leaf.ends ^ 1;
  stem->size += leaf.size;
  return --stem->degree == 1;
}

/* Cutting the wire of @end leaves @n_towers at that end. */
static inline void
gw_bridges_add (GwBridges *bridges, guint32 end, guint32 n_towers)
{
  bridges->sides[end / 2] = (GwSide){ end % 2, .n_towers = n_towers };
  bridges->n_bridges++;
}

/* Adds the bridges among the wires that peeling left, and places the towers that it left, each with
 * room behind it for those that were peeled into it. FALSE if it was cancelled. */
gboolean gw_chains_find_bridges (const GwPeel *peel);

/* As gw_bridges_find (), but NULL also unless @graph is a tree, and for some with millions of
 * towers and a hub. */
GwBridges *gw_tree_find_bridges (const GwGraph *graph, gboolean with_places,
                                 GCancellable *cancellable);
