#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/iterator/transform_iterator.hpp>
#include <numeric>

#include "peers.h"

using namespace boost;

template <typename Arc>
using GraphOf =
  compressed_sparse_row_graph<directedS, no_property, Arc, no_property, guint32, guint32>;
using Graph = GraphOf<no_property>;

/* The graph is directed, so each wire goes in both ways round, straight from the list. */
struct ArcAt {
  const guint32 *ends;

  std::pair<guint32, guint32> operator() (guint32 end) const
  {
    return { ends[end], ends[end ^ 1] };
  }
};

static Graph
build (PeerWires wires)
{
  auto first = make_transform_iterator (counting_iterator<guint32> (0), ArcAt{ wires.ends });

  return Graph (edges_are_unsorted_multi_pass, first, first + 2 * wires.n_wires, wires.n_towers);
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

double
peer_boost_cut (PeerWires wires)
{
  Graph graph = build (wires);
  std::vector<guint32> stack;
  guint32 least = G_MAXUINT32;

  depth_first_visit (graph, 0, Weigher{ {}, stack, least, 0 },
                     make_two_bit_color_map (wires.n_towers, get (vertex_index, graph)));
  return least;
}

double
peer_boost_bfs (PeerWires wires)
{
  std::vector<guint32> distances (wires.n_towers);

  breadth_first_search (
    build (wires), 0,
    visitor (make_bfs_visitor (record_distances (distances.data (), on_tree_edge ()))));
  return std::accumulate (distances.begin (), distances.end (), 0.0);
}

double
peer_boost_dijkstra (PeerWires wires)
{
  counting_iterator<guint32> ends (0);
  auto first = make_transform_iterator (ends, ArcAt{ wires.ends });
  auto lengths =
    make_transform_iterator (ends, [=] (guint32 end) { return wires.lengths[end / 2]; });
  GraphOf<double> graph (edges_are_unsorted_multi_pass, first, first + 2 * wires.n_wires, lengths,
                         wires.n_towers);
  std::vector<double> distances (wires.n_towers);
  auto by_tower = make_iterator_property_map (distances.begin (), get (vertex_index, graph));

  dijkstra_shortest_paths (graph, 0, weight_map (get (edge_bundle, graph)).distance_map (by_tower));
  return std::accumulate (distances.begin (), distances.end (), 0.0);
}
