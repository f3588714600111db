#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/iterator/transform_iterator.hpp>

#include "peers.h"

using namespace boost;
using Graph =
  compressed_sparse_row_graph<directedS, no_property, no_property, no_property, guint32, guint32>;

/* The graph is directed, so each wire goes in both ways round, straight from the list. */
gpointer
peer_boost_new (PeerWires wires)
{
  auto arc = [=] (guint32 end) { return std::make_pair (wires.ends[end], wires.ends[end ^ 1]); };
  auto first = make_transform_iterator (counting_iterator<guint32> (0), arc);

  return new Graph (edges_are_unsorted_multi_pass, first, first + 2 * wires.n_wires,
                    wires.n_towers);
}

void
peer_boost_free (gpointer network)
{
  delete static_cast<Graph *> (network);
}

/* A subtree is the towers that were discovered while its root was on the stack. */
struct Weigher : default_dfs_visitor {
  std::vector<guint32> &stack;
  guint32 &least;
  guint32 n_discovered;

  void discover_vertex (guint32, const Graph &)
  {
    stack.push_back (n_discovered++);
  }

  void finish_vertex (guint32, const Graph &graph)
  {
    least = MIN (least, peer_difference (num_vertices (graph), n_discovered - stack.back ()));
    stack.pop_back ();
  }
};

guint32
peer_boost_cut (PeerWires wires)
{
  std::unique_ptr<Graph> graph (static_cast<Graph *> (peer_boost_new (wires)));
  std::vector<guint32> stack;
  guint32 least = G_MAXUINT32;

  depth_first_visit (*graph, 0, Weigher{ {}, stack, least, 0 },
                     make_two_bit_color_map (wires.n_towers, get (vertex_index, *graph)));
  return least;
}

void
peer_boost_bfs (gpointer network, guint32 *distances)
{
  distances[0] = 0;
  breadth_first_search (*static_cast<Graph *> (network), 0,
                        visitor (make_bfs_visitor (record_distances (distances, on_tree_edge ()))));
}
