/* Positions for towers that have none. */
#pragma once

#include "model/document.h"

typedef enum {
  GW_LAYOUT_BEST, /* whichever suits each component: one of the others, a folded chain or a ring */
  GW_LAYOUT_TIDY, /* a spanning tree that hangs from the start */
  GW_LAYOUT_RADIAL, /* a spanning tree in rings, or in a spiral if it is long and thin */
  GW_LAYOUT_STRESS, /* like a map; radial for what would take more than about two seconds */
  GW_LAYOUT_LEVELS, /* a row for each distance from the start */
} GwLayout;

/* A tower that is placed here is at least this far from every other. */
#define GW_TOWER_GAP 80.0

/* @network with every tower placed anew, on whole numbers, to fit a landscape view. The same
 * network always gets the same positions. O(towers + wires) beyond a bounded search for the
 * best picture. Safe on any thread. Returns NULL only when @cancellable fires. */
GwNetwork *gw_layout_arrange (const GwNetwork *network, GwLayout layout, GCancellable *cancellable);

/* gw_layout_arrange, but each component keeps the shape that it has in @initial: a point for each
 * tower, in any unit. Open switches count as wires. @layout is used only if @initial is NULL. */
GwNetwork *gw_layout_from_initial (const GwNetwork *network, GwLayout layout,
                                   const GwPoint *initial, GCancellable *cancellable);

/* @network with a position for every tower; those that have one keep it. The others go near their
 * neighbours, or beside the picture if no wire leads to it. NULL only when @cancellable fires. */
GwNetwork *gw_layout_complete (const GwNetwork *network, GCancellable *cancellable);

/* @document with a position for every tower, as drawing needs. NULL only when cancelled. */
GwDocument *gw_layout_document (const GwDocument *document, GCancellable *cancellable);

/* @network with every tower placed anew by Graphviz, which runs as a child process. Blocks until
 * that ends; safe on any thread. Fails if Graphviz is absent or fails, and with
 * G_IO_ERROR_CANCELLED, after ending the child, when @cancellable fires. */
GwNetwork *gw_layout_graphviz (const GwNetwork *network, GCancellable *cancellable, GError **error);
