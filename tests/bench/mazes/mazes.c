/* All the distances in a maze. Gridwalk begins with the walls, Boost with a graph already built. */
#include "base/system.h"
#include "bench/bench.h"
#include "bench/mazes/boost.h"
#include "model/generate.h"
#include "solver/grid/flood.h"

#define SMALL_SIDE 1024
#define LARGE_SIDE 4096

typedef struct {
  const char *title;
  const char *generator;
  double target; /* at the large size */
} Shape;

static const Shape shapes[] = {
  { "open", "open", 15 },
  { "rooms", "rooms", 10 },
  { "30 % walls", "scattered", 5 },
  { "corridors", "corridors", 3 },
};

static GwMaze *
make_maze (const Shape *shape, guint32 side)
{
  GwRecipe recipe = { .generator = gw_generators, .rows = side, .columns = side, .seed = 1 };

  while (!g_str_equal (recipe.generator->shape, shape->generator))
    recipe.generator++;

  g_autoptr (GwDocument) document = gw_generate (&recipe, NULL, NULL);
  return gw_maze_copy (document->maze);
}

static GwBoostMaze *
build_peer (const GwMaze *maze)
{
  const GwGrid *grid = &maze->grid;
  g_autofree guint8 *walls = g_new (guint8, gw_grid_count_cells (grid));

  for (guint32 cell = 0; cell < gw_grid_count_cells (grid); cell++)
    walls[cell] = gw_grid_is_wall (grid, cell);
  return gw_boost_maze_new (walls, grid->rows, grid->columns, maze->ends[GW_END_START].cells[0]);
}

static GwFlood *
flood_maze (const GwMaze *maze)
{
  return gw_flood_new (&maze->grid, maze->ends[GW_END_START], NULL, NULL);
}

static void
run_ours (gpointer maze)
{
  gw_flood_unref (flood_maze (maze));
}

static void
run_peer (gpointer peer)
{
  gw_boost_maze_flood (peer);
}

static void
check_agreement (const GwMaze *maze, const GwBoostMaze *peer)
{
  g_autoptr (GwFlood) flood = flood_maze (maze);

  for (guint32 cell = 0; cell < gw_grid_count_cells (&maze->grid); cell++)
    g_assert_cmpint (flood->moves[cell], ==,
                     gw_grid_is_wall (&maze->grid, cell) ? GW_MOVES_WALL
                                                         : gw_boost_maze_get_moves (peer, cell));
}

static void
compare (const Shape *shape, guint32 side, double target)
{
  g_autofree char *work = g_strdup_printf ("All maze distances, %u², %s", side, shape->title);
  g_autoptr (GwMaze) maze = make_maze (shape, side);
  GwBoostMaze *peer = build_peer (maze);
  GwCost ours = gw_bench_measure (run_ours, maze), theirs = gw_bench_measure (run_peer, peer);

  check_agreement (maze, peer);
  gw_bench_report (work, ours, "Boost, already built", theirs, target);
  gw_boost_maze_free (peer);
}

int
main (void)
{
  gw_system_init ();
  gw_bench_begin_table ();
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    compare (shapes + i, SMALL_SIDE, 0);
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    compare (shapes + i, LARGE_SIDE, shapes[i].target);
  return 0;
}
