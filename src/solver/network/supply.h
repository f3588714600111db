/* Which towers the sources reach, which open switches would reach more, and where power runs in a
 * loop. A way from one source to another counts as a loop: they meet in the grid above them. */
#pragma once

#include "solver/network/neighbours.h"

/* An open switch between a tower that has power and one that has none, and what it brings back. */
typedef struct {
  guint32 wire, n_towers;
  double load;
} GwRestoring;

typedef struct {
  GwSearch *search; /* by queue, from all the sources at once */
  guint32 n_dead;
  gboolean has_loads;      /* that can be added up; without them every load here is 0 */
  double supplied, lost;   /* the loads of the towers with power, and of the others */
  GArray *restoring;       /* GwRestoring: the greatest load first, then the most towers */
  guint32 n_loops;         /* so many wires must be opened to leave none */
  guint32 *closers;        /* private: for each tower, a wire whose loop holds its way in */
  guint32 *firsts, *sizes; /* private: each subtree of the search as a run of numbers */
} GwSupply;

/* @loads may be NULL. O(towers + wires), but for sorting the switches. Returns NULL only when
 * @cancellable fires. */
GwSupply *gw_supply_find (const GwGraph *graph, const double *loads, const guint32 *sources,
                          guint32 n_sources, GCancellable *cancellable);
void gw_supply_free (GwSupply *supply);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSupply, gw_supply_free)

/* All that follows is O(1). */

static inline gboolean
gw_supply_reaches (const GwSupply *supply, guint32 tower)
{
  return supply->search->rank[tower] != GW_NONE;
}

/* A wire that closes a loop with power which holds @wire, or GW_NONE if there is no such loop. An
 * open switch between two towers that have power is the closer of the loop that it would make. */
guint32 gw_supply_find_closer (const GwSupply *supply, const GwGraph *graph, guint32 wire);

/* Whether @wire lies on the loop of @closer. */
gboolean gw_supply_is_on_loop (const GwSupply *supply, const GwGraph *graph, guint32 closer,
                               guint32 wire);
