/* The connected regions of a grid or a network: the fast twin of gw_search_new_everywhere (), and
 * in its order. Linear in time and memory; safe on any thread. */
#pragma once

#include "solver/grid.h"
#include "solver/search.h"

typedef struct {
  guint32 n;
  guint32 n_places, largest; /* open cells or towers: in all, and in one region */
  guint32 *sizes, *firsts;   /* by region; its first place is its lowest */
  guint32 *middles;          /* a place near the middle of each; NULL unless asked for */

  /* Private. A grid is labelled by runs, which are rows of open cells from wall to wall. */
  guint32 *labels;      /* the region of each tower, or of each run */
  guint64 *run_starts;  /* a bit for each cell */
  guint32 *runs_before; /* for each word of those bits */
} GwRegions;

/* Both return NULL only when @cancellable fires. A grid's moves are straight or diagonal, and it
 * has no layers. */
GwRegions *gw_regions_find_in_grid (const GwGrid *grid, gboolean with_middles,
                                    GCancellable *cancellable);
GwRegions *gw_regions_find_in_graph (const GwGraph *graph, GCancellable *cancellable);

/* The groups of a @search that went everywhere, with their middles, for any other kind of space. */
GwRegions *gw_regions_new_from_search (const GwSearch *search, guint32 n_places);

void gw_regions_free (GwRegions *regions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRegions, gw_regions_free)

/* The region of a tower, or of an open cell. O(1). */
guint32 gw_regions_get (const GwRegions *regions, guint32 place);

/* The sizes in ascending order. */
guint32 *gw_regions_sort_sizes (const GwRegions *regions);
