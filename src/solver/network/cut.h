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
  guint32 n_splits; /* the bridges of that component */

  /* Those of GwBridges. A tower of another component has no place: GW_NONE. */
  GwSide *sides;
  guint32 *places;

  double *side_loads; /* for each wire that splits, of that side; NULL if towers are counted */
  double whole;       /* the component's load, or its towers */
  double tolerance;   /* differences this close are a tie */
  double precision;   /* loads are multiples of one over this, if it is not 0 */

  /* From gw_cut_find () alone. */
  GwSearch *walk; /* depth first, over every component */
  double *loads;  /* of each tower's subtree there; NULL if towers are counted */
} GwCut;

/* Weighs every wire of the component of @member, or for GW_NONE the largest, from the subtree sums
 * of one walk. Only bridges split, so there may be no split. Towers are counted if @weights is NULL
 * or too large to add up.
 * O(towers + wires); safe on any thread. Returns NULL only when @cancellable fires. */
GwCut *gw_cut_find (const GwGraph *graph, const double *weights, guint32 member,
                    GCancellable *cancellable);

/* The same answer, many times faster, but without the walk that replays need. It may lack the
 * places unless they are asked for. */
GwCut *gw_cut_find_quickly (const GwGraph *graph, const double *weights, guint32 member,
                            gboolean with_places, GCancellable *cancellable);

void gw_cut_free (GwCut *cut);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCut, gw_cut_free)

/* Fills @split if @wire splits the component. O(1). */
gboolean gw_cut_weigh (const GwCut *cut, guint32 wire, GwSplit *split);

/* The wires that split, the most even first; ties stay in their order. O(wires). */
guint32 *gw_cut_rank (const GwCut *cut, guint32 n_wires);

/* In any component. */
static inline gboolean
gw_cut_is_bridge (const GwCut *cut, guint32 wire)
{
  return cut->sides[wire].n_towers > 0 || cut->sides[wire].is_elsewhere;
}

/* Its towers; 0 if @wire does not split. */
static inline guint32
gw_cut_count_smaller_side (const GwCut *cut, guint32 wire)
{
  guint32 side = cut->sides[wire].n_towers;

  return MIN (side, cut->n_towers - side);
}

/* These two need the places, and a @wire that splits. They are of the side that @sides counts. */

static inline guint32
gw_cut_get_first_place (const GwCut *cut, const GwGraph *graph, guint32 wire)
{
  const guint32 ends[] = { graph->wires[wire].a, graph->wires[wire].b };

  return cut->places[ends[cut->sides[wire].end]];
}

static inline gboolean
gw_cut_is_counted (const GwCut *cut, const GwGraph *graph, guint32 wire, guint32 tower)
{
  return cut->places[tower] - gw_cut_get_first_place (cut, graph, wire) < cut->sides[wire].n_towers;
}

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

/* What the two ways to find it share. */

/* For loads whose magnitudes add up to @magnitude. FALSE if they are too large to add up. */
gboolean gw_cut_set_precision (GwCut *cut, double magnitude);

/* From the sides and their loads. */
void gw_cut_list_best (GwCut *cut, guint32 n_wires);
