/* The regions, against letting every place take its lowest neighbour's label until none changes. */
#include "solver/regions.h"
#include "support/support.h"

static gboolean
share_lowest (guint32 *lowest, guint32 a, guint32 b)
{
  gboolean changes = lowest[a] != GW_NONE && lowest[b] != GW_NONE && lowest[a] != lowest[b];

  if (changes)
    lowest[a] = lowest[b] = MIN (lowest[a], lowest[b]);
  return changes;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint32 *) a - (int) *(const guint32 *) b;
}

/* @lowest has the lowest place of each place's region, and GW_NONE for a wall. */
static void
check_regions (const GwRegions *regions, const guint32 *lowest, guint32 n_places)
{
  g_autoptr (GArray) sizes = g_array_new (FALSE, TRUE, sizeof (guint32));
  g_autofree guint32 *sorted = gw_regions_sort_sizes (regions);
  guint32 n_open = 0;

  for (guint32 place = 0; place < n_places; place++) {
    if (lowest[place] == GW_NONE)
      continue;

    guint32 region = gw_regions_get (regions, place);
    if (lowest[place] == place)
      g_assert_cmpuint (region, ==, g_array_set_size (sizes, sizes->len + 1)->len - 1);
    g_assert_cmpuint (regions->firsts[region], ==, lowest[place]);
    g_array_index (sizes, guint32, region)++;
    n_open++;
  }
  g_assert_cmpuint (regions->n_places, ==, n_open);
  g_assert_cmpmem (regions->sizes, regions->n * sizeof (guint32), sizes->data,
                   sizes->len * sizeof (guint32));
  g_array_sort (sizes, compare_sizes);
  g_assert_cmpmem (sorted, regions->n * sizeof (guint32), sizes->data,
                   sizes->len * sizeof (guint32));
  g_assert_cmpuint (regions->largest, ==, regions->n > 0 ? sorted[regions->n - 1] : 0);
  for (guint32 region = 0; regions->middles != NULL && region < regions->n; region++)
    g_assert_cmpuint (lowest[regions->middles[region]], ==, regions->firsts[region]);
}

static void
check_grid (const GwGrid *grid)
{
  guint32 n = gw_grid_count_cells (grid), near[GW_MAX_NEIGHBOURS];
  g_autoptr (GwRegions) regions = gw_regions_find_in_grid (grid, TRUE, NULL);
  g_autofree guint32 *lowest = g_new0 (guint32, n);

  for (guint32 cell = 0; cell < n; cell++)
    lowest[cell] = gw_grid_is_wall (grid, cell) ? GW_NONE : cell;
  for (gboolean changed = TRUE; changed;) {
    changed = FALSE;
    for (guint32 cell = 0; cell < n; cell++)
      for (guint i = gw_grid_list_neighbours (grid, cell, near); i-- > 0;)
        changed |= share_lowest (lowest, cell, near[i]);
  }
  check_regions (regions, lowest, n);
}

/* Rows end before, at and after the end of a word of bits. */
static void
test_grids (void)
{
  static const guint32 widths[] = { 1, 2, 3, 7, 31, 32, 63, 64, 65, 127, 128, 130 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 1200; round++) {
    g_autoptr (GwMaze) maze =
      gw_test_random_maze (rand, 1 + gw_test_pick (rand, 9), widths[round % G_N_ELEMENTS (widths)],
                           gw_test_pick (rand, 11) / 10.0);

    maze->grid.moves = g_rand_boolean (rand) ? GW_MOVE_SET_DIAGONAL : GW_MOVE_SET_STRAIGHT;
    check_grid (&maze->grid);
  }
}

/* Several pages of walls, and regions too large to be sorted by counting. */
static void
test_large_regions (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GwMaze) maze = gw_test_random_maze (rand, 256, 256, 0.15);

  for (guint32 cell = 0; cell < 256 * 256; cell++)
    if (cell / 256 == 150 || cell % 256 == 170)
      gw_maze_set_wall (maze, cell, TRUE);
  check_grid (&maze->grid);
}

static void
test_networks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint round = 0; round < 600; round++) {
    guint32 n = 1 + round % 30, lowest[30];
    g_autoptr (GwNetwork) network = gw_test_random_network (rand, n, gw_test_pick (rand, n + 3));
    const GwGraph *graph = &network->graph;
    g_autoptr (GwRegions) regions = gw_regions_find_in_graph (graph, NULL);

    for (guint32 tower = 0; tower < n; tower++)
      lowest[tower] = tower;
    for (guint32 pass = 0; pass < n; pass++)
      for (guint32 wire = 0; wire < graph->n_wires; wire++)
        if (gw_graph_conducts (graph, wire))
          share_lowest (lowest, graph->wires[wire].a, graph->wires[wire].b);
    check_regions (regions, lowest, n);
  }
}

static void
test_middle (void)
{
  g_autoptr (GwMaze) maze = gw_maze_new (5, 7);
  g_autoptr (GwRegions) regions = gw_regions_find_in_grid (&maze->grid, TRUE, NULL);

  g_assert_cmpuint (regions->middles[0], ==, 2 * 7 + 3);
}

static void
test_cancel (void)
{
  g_autoptr (GwMaze) maze = gw_maze_new (3, 3);
  g_autoptr (GwNetwork) chain = gw_test_chain (3);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (gw_regions_find_in_grid (&maze->grid, TRUE, cancellable));
  g_assert_null (gw_regions_find_in_graph (&chain->graph, cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/regions/grids", test_grids);
  g_test_add_func ("/regions/large", test_large_regions);
  g_test_add_func ("/regions/networks", test_networks);
  g_test_add_func ("/regions/middle", test_middle);
  g_test_add_func ("/regions/cancel", test_cancel);
  return g_test_run ();
}
