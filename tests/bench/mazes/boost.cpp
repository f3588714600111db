#include "bench/mazes/boost.h"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <vector>

using Graph =
  boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                     boost::no_property, guint32, guint32>;

struct GwBoostMaze {
  Graph graph;
  guint32 start;
  std::vector<guint32> vertices; /* of each cell */
  std::vector<gint32> moves;     /* to each vertex */
};

GwBoostMaze *
gw_boost_maze_new (const guint8 *walls, guint32 rows, guint32 columns, guint32 start)
{
  auto *maze = new GwBoostMaze;
  std::vector<std::pair<guint32, guint32>> edges;
  guint32 n_open = 0;

  for (guint32 cell = 0; cell < rows * columns; cell++)
    maze->vertices.push_back (walls[cell] ? G_MAXUINT32 : n_open++);
  edges.reserve (4 * (gsize) n_open);
  for (guint32 cell = 0; cell < rows * columns; cell++) {
    auto join = [&] (bool inside, guint32 to) {
      if (inside && !walls[cell] && !walls[to])
        edges.emplace_back (maze->vertices[cell], maze->vertices[to]);
    };

    join (cell >= columns, cell - columns);
    join (cell / columns + 1 < rows, cell + columns);
    join (cell % columns > 0, cell - 1);
    join (cell % columns + 1 < columns, cell + 1);
  }
  maze->graph =
    Graph (boost::edges_are_sorted, edges.begin (), edges.end (), n_open, edges.size ());
  maze->start = maze->vertices[start];
  return maze;
}

void
gw_boost_maze_free (GwBoostMaze *maze)
{
  delete maze;
}

void
gw_boost_maze_flood (GwBoostMaze *maze)
{
  maze->moves.assign (num_vertices (maze->graph), -1);
  maze->moves[maze->start] = 0;
  boost::breadth_first_search (maze->graph, maze->start,
                               boost::visitor (boost::make_bfs_visitor (boost::record_distances (
                                 maze->moves.data (), boost::on_tree_edge ()))));
}

gint32
gw_boost_maze_get_moves (const GwBoostMaze *maze, guint32 cell)
{
  return maze->moves[maze->vertices[cell]];
}
