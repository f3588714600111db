/* The same questions, put to plain C and to Boost Graph. Each starts from the list of wires, and
 * each search from tower 0 of a connected network. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct {
  guint32 n_towers, n_wires;
  const guint32 *ends;   /* two for each wire */
  const double *lengths; /* for each wire, where the question has any */
} PeerWires;

/* The least difference that cutting a wire leaves: of a tree, and in the second of any network. */
double peer_plain_cut (PeerWires wires);
double peer_plain_cut_bridge (PeerWires wires);
double peer_boost_cut (PeerWires wires);

/* The sum of the distances of all towers: in wires, and by their lengths. */
double peer_plain_bfs (PeerWires wires);
double peer_boost_bfs (PeerWires wires);
double peer_plain_dijkstra (PeerWires wires);
double peer_boost_dijkstra (PeerWires wires);

/* Finds each tower's parent, depth and subtree size, and returns the sum of the sizes. */
double peer_plain_tree (PeerWires wires);
double peer_plain_diameter (PeerWires wires);

/* These find the region of each place and the size of each region, and return how many there are.
 * A grid has a byte for each cell, which is 1 if it is open, and walls all around. */
double peer_plain_regions (PeerWires wires);
double peer_plain_grid_regions (const guint8 *open, guint32 rows, guint32 columns);

static inline guint32
peer_difference (guint32 n_towers, guint32 side)
{
  return 2 * side > n_towers ? 2 * side - n_towers : n_towers - 2 * side;
}

G_END_DECLS
