/* The small program that an expert would write instead of running Gridwalk: fscanf and Boost.
 *
 *   bench-boost-solve tree|maze FILE */
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <cstdio>
#include <string>
#include <vector>

using Graph =
  boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                     boost::no_property, unsigned, unsigned>;
using Edges = std::vector<std::pair<unsigned, unsigned>>;

static void
require (bool condition)
{
  if (!condition)
    std::exit (2);
}

static int
cut_tree (FILE *file)
{
  unsigned n, m, a, b;
  Edges edges;

  require (fscanf (file, "%u %u", &n, &m) == 2);
  edges.reserve (2 * m);
  while (fscanf (file, "%u %u", &a, &b) == 2) {
    edges.emplace_back (a - 1, b - 1);
    edges.emplace_back (b - 1, a - 1);
  }

  Graph graph (boost::edges_are_unsorted_multi_pass, edges.begin (), edges.end (), n);
  std::vector<unsigned> parents (n), order (n);
  std::vector<int> sizes (n, 1);
  unsigned *next = order.data ();
  int best = n;

  boost::breadth_first_search (
    graph, 0,
    boost::visitor (boost::make_bfs_visitor (
      std::make_pair (boost::record_predecessors (parents.data (), boost::on_tree_edge ()),
                      boost::write_property (boost::typed_identity_property_map<unsigned> (), next,
                                             boost::on_discover_vertex ())))));
  for (unsigned i = n - 1; i > 0; i--) {
    sizes[parents[order[i]]] += sizes[order[i]];
    best = std::min (best, std::abs ((int) n - 2 * sizes[order[i]]));
  }
  return best;
}

/* A row at a time: a call for each digit would flatter Gridwalk. */
static std::vector<char>
read_open_cells (FILE *file, unsigned rows, unsigned columns)
{
  std::vector<char> cells (rows * columns), line (columns + 1);
  std::string format = " %" + std::to_string (columns) + "[^\n]";

  for (unsigned row = 0; row < rows; row++) {
    require (fscanf (file, format.c_str (), line.data ()) == 1);
    for (unsigned column = 0; column < columns; column++)
      cells[row * columns + column] = line[column] != '0';
  }
  return cells;
}

static Graph
join_cells (const std::vector<char> &open, unsigned columns)
{
  Edges edges;

  edges.reserve (4 * open.size ());
  for (unsigned cell = 0; cell < open.size (); cell++) {
    auto join = [&] (bool inside, unsigned to) {
      if (inside && open[to])
        edges.emplace_back (cell, to);
    };

    if (!open[cell])
      continue;
    join (cell >= columns, cell - columns);
    join (cell + columns < open.size (), cell + columns);
    join (cell % columns > 0, cell - 1);
    join (cell % columns + 1 < columns, cell + 1);
  }
  return Graph (boost::edges_are_sorted, edges.begin (), edges.end (), (unsigned) open.size (),
                (unsigned) edges.size ());
}

static int
walk_maze (FILE *file)
{
  unsigned rows, columns;

  require (fscanf (file, "%u %u", &rows, &columns) == 2);

  Graph graph = join_cells (read_open_cells (file, rows, columns), columns);
  std::vector<int> moves (rows * columns);

  boost::breadth_first_search (graph, 0,
                               boost::visitor (boost::make_bfs_visitor (
                                 boost::record_distances (moves.data (), boost::on_tree_edge ()))));
  return moves.back () + 1;
}

int
main (int argc, char **argv)
{
  require (argc == 3);

  std::string kind = argv[1];
  FILE *file = fopen (argv[2], "r");

  require (file != nullptr);
  printf ("%d\n", kind == "tree" ? cut_tree (file) : walk_maze (file));
}
