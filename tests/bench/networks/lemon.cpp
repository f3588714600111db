#include <lemon/bfs.h>
#include <lemon/connectivity.h>
#include <lemon/smart_graph.h>
#include <memory>

#include "peers.h"

using Graph = lemon::SmartGraph;

gpointer
peer_lemon_new (PeerWires wires)
{
  Graph *graph = new Graph;

  graph->reserveNode (wires.n_towers);
  graph->reserveEdge (wires.n_wires);
  for (guint32 tower = 0; tower < wires.n_towers; tower++)
    graph->addNode ();
  for (guint32 end = 0; end < 2 * wires.n_wires; end += 2)
    graph->addEdge (Graph::nodeFromId (wires.ends[end]), Graph::nodeFromId (wires.ends[end + 1]));
  return graph;
}

void
peer_lemon_free (gpointer network)
{
  delete static_cast<Graph *> (network);
}

/* Backwards through a breadth-first order, every tower comes after all that lies below it. */
struct Lister : lemon::BfsVisitor<Graph> {
  const Graph &graph;
  std::vector<std::pair<guint32, guint32>> wires;

  void discover (const Graph::Arc &arc)
  {
    wires.emplace_back (Graph::id (graph.source (arc)), Graph::id (graph.target (arc)));
  }
};

guint32
peer_lemon_cut (PeerWires wires)
{
  std::unique_ptr<Graph> graph (static_cast<Graph *> (peer_lemon_new (wires)));
  std::vector<guint32> sizes (wires.n_towers, 1);
  Lister lister{ {}, *graph, {} };
  guint32 least = G_MAXUINT32;

  lister.wires.reserve (wires.n_wires);
  lemon::BfsVisit<Graph, Lister> (*graph, lister).run (Graph::nodeFromId (0));
  for (auto wire = lister.wires.rbegin (); wire != lister.wires.rend (); ++wire) {
    sizes[wire->first] += sizes[wire->second];
    least = MIN (least, peer_difference (wires.n_towers, sizes[wire->second]));
  }
  return least;
}

void
peer_lemon_bridges (gpointer network, guint32 *is_bridge)
{
  const Graph &graph = *static_cast<Graph *> (network);
  Graph::EdgeMap<bool> bridges (graph, false);

  lemon::biEdgeConnectedCutEdges (graph, bridges);
  for (Graph::EdgeIt wire (graph); wire != lemon::INVALID; ++wire)
    is_bridge[Graph::id (wire)] = bridges[wire];
}

struct Measurer : lemon::BfsVisitor<Graph> {
  const Graph &graph;
  guint32 *distances;

  void discover (const Graph::Arc &arc)
  {
    distances[Graph::id (graph.target (arc))] = distances[Graph::id (graph.source (arc))] + 1;
  }
};

void
peer_lemon_bfs (gpointer network, guint32 *distances)
{
  Measurer measurer{ {}, *static_cast<Graph *> (network), distances };

  distances[0] = 0;
  lemon::BfsVisit<Graph, Measurer> (measurer.graph, measurer).run (Graph::nodeFromId (0));
}
