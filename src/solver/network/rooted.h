/* The fast twin of a search through a tree. O(towers + wires); safe on any thread. */
#pragma once

#include "solver/search.h"

/* The towers that are joined to a root, each with its parent. */
typedef struct GwRooted GwRooted;

/* Borrows @graph. NULL if those towers have a loop, if @root is no tower, or when @cancellable
 * fires. */
GwRooted *gw_rooted_new (const GwGraph *graph, guint32 root, GCancellable *cancellable);
void gw_rooted_free (GwRooted *tree);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRooted, gw_rooted_free)

/* Makes @root, which is one of its towers, the root. */
void gw_rooted_hang_from (GwRooted *tree, guint32 root);

/* For each tower, the length of the way from the root; infinite in another part. Without @lengths
 * each wire has 1. */
double *gw_rooted_measure (const GwRooted *tree, const double *lengths);

/* What gw_search_new () finds by stack from the root. It uses up @tree, which can then only be
 * freed. NULL only when @cancellable fires. */
GwSearch *gw_rooted_walk (GwRooted *tree, GCancellable *cancellable);

/* What gw_search_new () finds from @root in any network whose wires are no arrows. Only a heap
 * looks at the @lengths. NULL only when @cancellable fires. */
GwSearch *gw_search_wires (const GwGraph *graph, GwFrontier frontier, const double *lengths,
                           guint32 root, GCancellable *cancellable);
