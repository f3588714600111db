/* The wire whose removal splits a network most evenly. */
#pragma once

#include "solver/network/bridges.h"
#include "solver/network/neighbours.h"

/* What cutting one wire leaves. */
typedef struct {
  guint32 wire;
  double sides[2]; /* towers, or their load, on the side of the wire's end a and of its end b */
  double difference;
} GwSplit;

typedef struct {
  guint32 n_components;
  guint32 n_bridges; /* in every component */
  guint32 root;      /* the lowest tower of the component that is cut; GW_NONE without towers */
  guint32 n_towers;  /* in that component */
  double difference; /* the least; infinite if no wire splits */
  guint32 *best;     /* the wires that tie for it, in their order */
  guint32 n_best;

  /* From gw_cut_find () alone. */
  GwSearch *walk;   /* depth first, over every component */
  GArray *splits;   /* GwSplit: that component's bridges, in the order of the wires */
  double *loads;    /* of each tower's subtree there; NULL if towers are counted */
  double tolerance; /* differences this close are a tie */
  double precision; /* loads are multiples of one over this, if it is not 0 */

  /* From gw_cut_find_quickly () alone. */
  GwSide *sides; /* for each wire; empty outside the component */
} GwCut;

/* Weighs every wire of the component of @member, or for GW_NONE the largest, from the subtree sums
 * of one walk. Only bridges split, so there may be no split. Towers are counted if @weights is NULL
 * or too large to add up.
 * O(towers + wires); safe on any thread. Returns NULL only when @cancellable fires. */
GwCut *gw_cut_find (const GwGraph *graph, const double *weights, guint32 member,
                    GCancellable *cancellable);

/* The same answer by counting towers, several times faster and in less memory, but without the
 * walk that marks and replays need. */
GwCut *gw_cut_find_quickly (const GwGraph *graph, guint32 member, GCancellable *cancellable);

void gw_cut_free (GwCut *cut);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCut, gw_cut_free)

/* Fills @split if @wire splits the component. O(1). */
gboolean gw_cut_weigh (const GwCut *cut, const GwGraph *graph, guint32 wire, GwSplit *split);

/* The end of @wire that cutting it parts from its component's root, or GW_NONE if the wire is
 * no bridge. Needs the walk. O(1). */
guint32 gw_cut_find_parted_end (const GwCut *cut, const GwGraph *graph, guint32 wire);

/* Indices into the splits, the most even first; ties stay in the order of the wires. O(splits). */
guint32 *gw_cut_rank (const GwCut *cut);

/* The towers or the load in the subtree of @tower. Needs the walk. */
static inline double
gw_cut_get_sum (const GwCut *cut, guint32 tower)
{
  return cut->loads != NULL ? cut->loads[tower] : cut->walk->size[tower];
}

static inline gboolean
gw_cut_ties (const GwCut *cut, double a, double b)
{
  return fabs (a - b) <= cut->tolerance;
}
