/* The search on each kind of space, held against relaxing every move until nothing improves. */
#include "solver/grid/grid-space.h"
#include "solver/grid/wall-break.h"
#include "solver/network/neighbours.h"
#include "support/support.h"

#define MAX_STATES 200

/* What it costs to go from one state to another in one move; infinite if that is no move. */
typedef struct {
  guint32 n;
  double cost[MAX_STATES][MAX_STATES];
} Matrix;

static Matrix *
matrix_new (guint32 n)
{
  Matrix *self = g_new (Matrix, 1);

  self->n = n;
  for (guint32 i = 0; i < n * n; i++)
    self->cost[i / n][i % n] = INFINITY;
  return self;
}

static void
relax (const Matrix *matrix, guint32 start, gboolean counts_moves, double *least)
{
  for (guint32 state = 0; state < matrix->n; state++)
    least[state] = state == start ? 0 : INFINITY;
  for (gboolean improved = TRUE; improved;) {
    improved = FALSE;
    for (guint32 i = 0; i < matrix->n * matrix->n; i++) {
      guint32 from = i / matrix->n, to = i % matrix->n;
      double cost = counts_moves && isfinite (matrix->cost[from][to]) ? 1 : matrix->cost[from][to];

      improved = improved || least[from] + cost < least[to];
      least[to] = MIN (least[to], least[from] + cost);
    }
  }
}

static void
check_tree (const Matrix *matrix, const GwSearch *search)
{
  for (guint32 rank = 1; rank < search->n_reached; rank++) {
    guint32 state = search->order[rank], parent = gw_search_get_parent (search, state);

    g_assert_cmpuint (search->rank[state], ==, rank);
    g_assert_cmpuint (search->rank[parent], <, rank);
    g_assert_cmpuint (search->depth[state], ==, search->depth[parent] + 1);
    g_assert_true (isfinite (matrix->cost[parent][state]));
    if (search->cost != NULL) {
      g_assert_cmpfloat (search->cost[state], ==,
                         search->cost[parent] + matrix->cost[parent][state]);
      g_assert_cmpfloat (search->cost[state], >=, search->cost[search->order[rank - 1]]);
    }
  }
}

static void
check_frontiers (const GwSpace *space, const Matrix *matrix, guint32 start)
{
  double least[MAX_STATES];

  for (GwFrontier frontier = GW_BY_QUEUE; frontier <= GW_BY_HEAP; frontier++) {
    g_autoptr (GwSearch) search = gw_search_new (space, frontier, &start, 1, NULL);

    relax (matrix, start, frontier != GW_BY_HEAP, least);
    check_tree (matrix, search);
    g_assert_cmpuint (gw_search_count_groups (search), ==, 1);
    for (guint32 state = 0; state < matrix->n; state++) {
      g_assert_cmpint (search->rank[state] != GW_NONE, ==, isfinite (least[state]) != 0);
      if (frontier == GW_BY_QUEUE && isfinite (least[state]))
        g_assert_cmpfloat (search->depth[state], ==, least[state]);
      if (frontier == GW_BY_HEAP)
        g_assert_cmpfloat (search->cost[state], ==, least[state]);
    }
  }
}

/* From 0 to 6, so that there are free moves and many ties. */
static double
cost_by_wire (const GwSpace *space, GwMove move)
{
  return move.via * 5 % 7;
}

static double
cost_by_cell (const GwSpace *space, GwMove move)
{
  return move.to * 5 % 7;
}

static void
test_networks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 600; round++) {
    guint32 n = 1 + round % 25;
    gboolean directed = round % 2 == 0;
    g_autoptr (GwNetwork) network = gw_test_random_network (rand, n, gw_test_pick (rand, 4 * n));
    const GwGraph *graph = &network->graph;
    g_autoptr (GwNeighbours) space =
      directed ? gw_neighbours_new_directed (graph) : gw_neighbours_new (graph);
    g_autofree Matrix *matrix = matrix_new (n);

    space->get_cost = cost_by_wire;
    for (guint32 wire = 0; wire < graph->n_wires; wire++) {
      GwWire ends = graph->wires[wire];
      double cost =
        gw_graph_conducts (graph, wire) ? cost_by_wire (space, (GwMove){ 0, wire }) : INFINITY;

      matrix->cost[ends.a][ends.b] = MIN (matrix->cost[ends.a][ends.b], cost);
      if (!directed)
        matrix->cost[ends.b][ends.a] = MIN (matrix->cost[ends.b][ends.a], cost);
    }
    check_frontiers (space, matrix, gw_test_pick (rand, n));
  }
}

/* Says what each set of moves is by geometry, not by a table. */
static gboolean
are_neighbours (const GwGrid *grid, int a, int b)
{
  int columns = (int) grid->columns, width = (int) gw_grid_get_width (grid);
  int across = ABS (a % width - b % width), down = ABS (a / columns - b / columns),
      deep = ABS (a % columns / width - b % columns / width);

  if (deep > 0)
    return deep == 1 && across + down == 0;
  if (grid->moves == GW_MOVE_SET_DIAGONAL)
    return MAX (across, down) == 1;
  return grid->moves == GW_MOVE_SET_KNIGHT ? across * down == 2 : across + down == 1;
}

static void
test_grids (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint round = 0; round < 400; round++) {
    guint32 width = 1 + gw_test_pick (rand, 5), layers = 1 + round / 3 % 3;
    g_autoptr (GwMaze) maze =
      gw_test_random_maze (rand, 1 + gw_test_pick (rand, 6), width * layers, 0.25);
    guint32 n = gw_grid_count_cells (&maze->grid), start = gw_test_pick (rand, n);
    GwGridSpace cells = gw_grid_space (&maze->grid);
    g_autofree Matrix *matrix = matrix_new (n);

    maze->grid.moves = round % (GW_MOVE_SET_KNIGHT + 1);
    maze->grid.layer_columns = layers > 1 ? width : 0;
    cells.space.get_cost = cost_by_cell;
    gw_maze_set_wall (maze, start, FALSE);
    for (guint32 i = 0; i < n * n; i++)
      if (are_neighbours (&maze->grid, (int) (i / n), (int) (i % n)) &&
          !gw_grid_is_wall (&maze->grid, i % n))
        matrix->cost[i / n][i % n] = cost_by_cell (NULL, (GwMove){ i % n });
    check_frontiers (&cells.space, matrix, start);
  }
}

static guint32
break_one_wall (const GwGrid *grid, guint32 cell, guint32 n_broken)
{
  if (!gw_grid_is_wall (grid, cell))
    return n_broken;
  return n_broken == 0 ? 1 : GW_NONE;
}

/* A search with two phases is the textbook's way to break a wall; two floods are the fast one. */
static void
test_phases (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint round = 0; round < 500; round++) {
    g_autoptr (GwMaze) maze =
      gw_test_random_maze (rand, 1 + round % 9, 1 + gw_test_pick (rand, 9), 0.45);
    guint32 n = gw_grid_count_cells (&maze->grid), start = 0, exit = n - 1, least = GW_NONE;

    gw_maze_set_wall (maze, start, FALSE);

    GwGridSpace states = gw_grid_space_with_phases (&maze->grid, 2, break_one_wall);
    g_autoptr (GwSearch) search = gw_search_new (&states.space, GW_BY_QUEUE, &start, 1, NULL);
    g_autoptr (GwWallBreak) fast =
      gw_wall_break_find (&maze->grid, (GwCells){ &start, 1 }, (GwCells){ &exit, 1 }, NULL);
    for (guint32 state = exit; state < 2 * n; state += n)
      if (search->rank[state] != GW_NONE)
        least = MIN (least, search->depth[state]);
    g_assert_cmpuint (
      least, ==, fast->wall != GW_NONE ? gw_wall_break_measure (fast, fast->wall) : fast->moves);
  }
}

static void
test_groups (void)
{
  g_autoptr (GwMaze) maze = gw_test_maze ("S.#./###./.#..");
  GwGridSpace cells = gw_grid_space (&maze->grid);
  const guint32 order[] = { 0, 1, 3, 7, 11, 10, 8 }, groups[] = { 0, 2, 6, 7 };

  cells.space.get_cost = cost_by_cell;
  for (GwFrontier frontier = GW_BY_QUEUE; frontier <= GW_BY_HEAP; frontier++) {
    g_autoptr (GwSearch) search = gw_search_new_everywhere (&cells.space, frontier, NULL);
    g_autoptr (GwSearch) walled = gw_search_new (&cells.space, frontier, &(guint32){ 2 }, 1, NULL);

    g_assert_cmpmem (search->order, search->n_reached * sizeof *order, order, sizeof order);
    g_assert_cmpmem (search->groups->data, search->groups->len * sizeof *groups, groups,
                     sizeof groups);
    g_assert_cmpuint (search->farthest, ==, 3);
    g_assert_cmpuint (gw_search_count_groups (walled), ==, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/spaces/networks", test_networks);
  g_test_add_func ("/spaces/grids", test_grids);
  g_test_add_func ("/spaces/phases", test_phases);
  g_test_add_func ("/spaces/groups", test_groups);
  return g_test_run ();
}
