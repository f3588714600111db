/* What the two stages of gw_bridges_find () share. Private to solver/. */
#pragma once

#include "solver/network/bridges.h"

/* A wire's end is numbered 2 × wire for a and 2 × wire + 1 for b, so end ^ 1 is the far one. */

/* There are no lists of neighbours. The XOR of them all is the last one when one is left, and
 * leads from either to the other when two are. */
typedef struct {
  guint32 degree; /* wires that are not peeled off */
  union {
    guint32 neighbours; /* the XOR of the towers that these lead to */
    guint32 first_leg;  /* once it is a junction */
  };
  union {
    guint32 ends; /* the XOR of their ends at this tower */
    guint32 rank; /* once it is a junction: when the search reached it, from 1 */
  };
  guint32 size; /* itself, and the towers that were peeled into it */
} GwPeeledTower;

typedef struct {
  const GwGraph *graph;
  GwPeeledTower *towers;
  GwBridges *bridges;
  GCancellable *cancellable;
} GwPeel;

/* Cutting the wire of @end leaves @n_towers at that end. */
static inline void
gw_bridges_add (GwBridges *bridges, guint32 end, guint32 n_towers)
{
  bridges->sides[end / 2] = (GwSide){ end % 2, n_towers };
  bridges->n_bridges++;
}

/* Adds the bridges among the wires that peeling left. FALSE if it was cancelled. */
gboolean gw_chains_find_bridges (const GwPeel *peel);
