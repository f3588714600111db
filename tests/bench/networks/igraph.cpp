#include <algorithm>
#include <igraph.h>
#include <vector>

#include "peers.h"

struct Integers {
  igraph_vector_int_t vector;

  explicit Integers (igraph_integer_t n = 0)
  {
    igraph_vector_int_init (&vector, n);
  }
  ~Integers ()
  {
    igraph_vector_int_destroy (&vector);
  }

  igraph_integer_t *begin ()
  {
    return vector.stor_begin;
  }
  igraph_integer_t *end ()
  {
    return vector.end;
  }
  igraph_integer_t operator[] (igraph_integer_t i)
  {
    return VECTOR (vector)[i];
  }
};

gpointer
peer_igraph_new (PeerWires wires)
{
  igraph_t *graph = new igraph_t;
  Integers ends (2 * wires.n_wires);

  std::copy_n (wires.ends, 2 * wires.n_wires, ends.begin ());
  igraph_create (graph, &ends.vector, wires.n_towers, IGRAPH_UNDIRECTED);
  return graph;
}

void
peer_igraph_free (gpointer network)
{
  igraph_destroy (static_cast<igraph_t *> (network));
  delete static_cast<igraph_t *> (network);
}

guint32
peer_igraph_cut (PeerWires wires)
{
  igraph_t *graph = static_cast<igraph_t *> (peer_igraph_new (wires));
  std::vector<guint32> sizes (wires.n_towers, 1);
  Integers order, parents;
  guint32 least = G_MAXUINT32;

  igraph_bfs_simple (graph, 0, IGRAPH_ALL, &order.vector, NULL, &parents.vector);
  for (guint32 rank = wires.n_towers - 1; rank > 0; rank--) {
    sizes[parents[order[rank]]] += sizes[order[rank]];
    least = MIN (least, peer_difference (wires.n_towers, sizes[order[rank]]));
  }
  peer_igraph_free (graph);
  return least;
}

void
peer_igraph_bridges (gpointer network, guint32 *is_bridge)
{
  igraph_t *graph = static_cast<igraph_t *> (network);
  Integers bridges;

  igraph_bridges (graph, &bridges.vector);
  std::fill_n (is_bridge, igraph_ecount (graph), 0);
  for (igraph_integer_t wire : bridges)
    is_bridge[wire] = 1;
}

void
peer_igraph_bfs (gpointer network, guint32 *distances)
{
  Integers order, layers;

  igraph_bfs_simple (static_cast<igraph_t *> (network), 0, IGRAPH_ALL, &order.vector,
                     &layers.vector, NULL);
  for (guint32 layer = 0; layer + 1 < igraph_vector_int_size (&layers.vector); layer++)
    for (igraph_integer_t rank = layers[layer]; rank < layers[layer + 1]; rank++)
      distances[order[rank]] = layer;
}
