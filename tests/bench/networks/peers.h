/* The same questions, put to Boost Graph, LEMON and igraph. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct {
  guint32 n_towers, n_wires;
  const guint32 *ends; /* two for each wire */
} PeerWires;

/* The least difference in a tree, from its list of wires. */
guint32 peer_boost_cut (PeerWires wires);
guint32 peer_lemon_cut (PeerWires wires);
guint32 peer_igraph_cut (PeerWires wires);

/* A network in each library's own form, for the functions below. */
gpointer peer_boost_new (PeerWires wires);
gpointer peer_lemon_new (PeerWires wires);
gpointer peer_igraph_new (PeerWires wires);
void peer_boost_free (gpointer network);
void peer_lemon_free (gpointer network);
void peer_igraph_free (gpointer network);

/* These write 1 for each wire that is a bridge, and 0 for the others. */
void peer_lemon_bridges (gpointer network, guint32 *is_bridge);
void peer_igraph_bridges (gpointer network, guint32 *is_bridge);

/* These write each tower's distance from tower 0 in a connected network. */
void peer_boost_bfs (gpointer network, guint32 *distances);
void peer_lemon_bfs (gpointer network, guint32 *distances);
void peer_igraph_bfs (gpointer network, guint32 *distances);

static inline guint32
peer_difference (guint32 n_towers, guint32 side)
{
  return 2 * side > n_towers ? 2 * side - n_towers : n_towers - 2 * side;
}

G_END_DECLS
