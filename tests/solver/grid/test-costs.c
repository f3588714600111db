/* The costs and the ways are held against those of the general search by heap. */
#include "solver/grid/costs.h"
#include "solver/grid/grid-space.h"
#include "solver/network/lengths.h"
#include "support/support.h"

typedef struct {
  GwGridSpace cells;
  guint16 *prices;
} PricedSpace;

static double
get_cost (const GwSpace *space, GwMove move)
{
  return ((const PricedSpace *) space)->prices[move.to];
}

static void
get_prices (gconstpointer all, guint32 first, guint32 n, guint16 *prices)
{
  memcpy (prices, (const guint16 *) all + first, n * sizeof *prices);
}

static void
check_way (const GwCosts *costs, const GwSearch *search, guint32 cell)
{
  guint32 moves = search->depth[cell];
  g_autofree guint32 *plain = gw_search_trace (search, cell);
  GwCells way = gw_costs_trace (costs, cell, moves);

  g_assert_cmpmem (way.cells, way.n * sizeof *plain, plain, (moves + 1) * sizeof *plain);
  g_free ((gpointer) way.cells);
  if (moves > 0)
    g_assert_cmpuint (gw_costs_trace (costs, cell, moves - 1).n, ==, 0);
}

static void
check_costs (GRand *rand, const GwGrid *grid, guint32 n_starts, guint32 least, guint32 most)
{
  guint32 n_cells = gw_grid_count_cells (grid), first_exit = GW_NONE;
  g_autofree guint16 *prices = g_new (guint16, n_cells);
  g_autofree guint32 *ends = g_new (guint32, n_starts + 3);
  PricedSpace space = { gw_grid_space (grid), prices };

  space.cells.space.get_cost = get_cost;
  for (guint32 cell = 0; cell < n_cells; cell++)
    prices[cell] = least + gw_test_pick (rand, most + 1 - least);
  for (guint i = 0; i < n_starts + 3; i++)
    ends[i] = gw_test_pick (rand, n_cells);

  GwCells starts = { ends, n_starts }, exits = { ends + n_starts, 3 };
  g_autoptr (GwCosts) costs = gw_costs_find (grid, get_prices, prices, starts, exits, NULL);
  g_autoptr (GwSearch) search =
    gw_search_new (&space.cells.space, GW_BY_HEAP, starts.cells, starts.n, NULL);

  g_assert_cmpuint (costs->n_reached, ==, search->n_reached);
  for (guint32 cell = 0; cell < n_cells; cell++)
    g_assert_cmpfloat (gw_costs_get (costs, cell) < 0 ? INFINITY : gw_costs_get (costs, cell), ==,
                       search->cost[cell]);
  for (guint32 rank = 0; rank < search->n_reached; rank += 1 + n_cells / 100)
    check_way (costs, search, search->order[rank]);
  if (search->n_reached > 0)
    g_assert_cmpfloat (costs->dearest, ==, search->cost[search->order[search->n_reached - 1]]);
  for (guint32 i = 0; i < exits.n; i++)
    first_exit = MIN (first_exit, search->rank[exits.cells[i]]);
  g_assert_cmpuint (costs->exit, ==, first_exit != GW_NONE ? search->order[first_exit] : GW_NONE);
}

static void
test_random_grids (void)
{
  static const guint32 ranges[][2] = { { 0, 0 },
                                       { 0, 1 },
                                       { 1, 1 },
                                       { 0, 9 },
                                       { 1, 9 },
                                       { 0, G_MAXUINT16 },
                                       { G_MAXUINT16 - 1, G_MAXUINT16 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 700; round++) {
    guint32 side = round % 100 == 0 ? 300 : 20, rows = 1 + gw_test_pick (rand, side),
            columns = 1 + gw_test_pick (rand, side);
    g_autoptr (GwMaze) maze = gw_test_random_maze (rand, rows, columns, g_rand_double (rand) / 3);
    const guint32 *range = ranges[round % G_N_ELEMENTS (ranges)];

    maze->grid.moves = gw_test_pick (rand, GW_MOVE_SET_KNIGHT + 1);
    maze->grid.layer_columns = round % 2 == 1 && columns % 3 == 0 ? columns / 3 : 0;
    check_costs (rand, &maze->grid, 1 + round % 3, range[0], range[1]);
  }
}

/* So many starts fill buckets that are worth sorting. */
static void
test_many_ties (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GwMaze) maze = gw_test_random_maze (rand, 150, 150, 0.1);

  for (guint least = 0; least <= 1; least++)
    check_costs (rand, &maze->grid, 1000, least, 3);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GwMaze) maze = gw_maze_new (1, 2);

  g_cancellable_cancel (cancellable);
  g_assert_null (gw_costs_find (&maze->grid, get_prices, (guint16[]){ 1, 1 },
                                maze->ends[GW_END_START], maze->ends[GW_END_EXIT], cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/costs/random-grids", test_random_grids);
  g_test_add_func ("/costs/many-ties", test_many_ties);
  g_test_add_func ("/costs/cancel", test_cancel);
  return g_test_run ();
}
