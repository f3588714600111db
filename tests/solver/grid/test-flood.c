#include "model/generate.h"
#include "solver/grid/flood-private.h"
#include "solver/grid/grid-space.h"
#include "solver/grid/way-length.h"
#include "support/support.h"

#define MAX_SIDE 7

static gboolean
are_adjacent (const GwGrid *grid, guint32 a, guint32 b)
{
  int down = (int) (a / grid->columns) - (int) (b / grid->columns);
  int across = (int) (a % grid->columns) - (int) (b % grid->columns);

  return ABS (down) + ABS (across) == 1;
}

/* Tries every pair of cells until no distance shrinks. */
static void
relax (const GwGrid *grid, GwCells starts, gint32 *moves)
{
  guint32 n = gw_grid_count_cells (grid);

  for (guint32 cell = 0; cell < n; cell++)
    moves[cell] = gw_grid_is_wall (grid, cell)              ? GW_MOVES_WALL
                  : gw_cells_find (starts, cell) != GW_NONE ? 0
                                                            : GW_MOVES_UNREACHED;
  for (gboolean changed = TRUE; changed;) {
    changed = FALSE;
    for (guint32 pair = 0; pair < n * n; pair++) {
      guint32 from = pair / n, to = pair % n;

      if (moves[from] >= 0 && are_adjacent (grid, from, to) &&
          (moves[to] == GW_MOVES_UNREACHED || moves[to] > moves[from] + 1)) {
        moves[to] = moves[from] + 1;
        changed = TRUE;
      }
    }
  }
}

static void
check_path (const GwGrid *grid, const GwFlood *flood, GwCells starts, guint32 cell)
{
  g_autofree guint32 *path = gw_flood_trace (flood, grid, cell);

  g_assert_cmpuint (gw_cells_find (starts, path[0]), !=, GW_NONE);
  g_assert_cmpuint (path[flood->moves[cell]], ==, cell);
  for (gint32 i = 1; i <= flood->moves[cell]; i++) {
    g_assert_false (gw_grid_is_wall (grid, path[i]));
    g_assert_true (are_adjacent (grid, path[i - 1], path[i]));
  }
}

static void
check_border_exit (const GwGrid *grid, const GwFlood *flood, GwCells starts)
{
  guint32 nearest = GW_NONE;

  for (guint32 row = 0, cell = 0; row < grid->rows; row++)
    for (guint32 column = 0; column < grid->columns; column++, cell++)
      if ((row == 0 || column == 0 || row + 1 == grid->rows || column + 1 == grid->columns) &&
          flood->moves[cell] > 0 &&
          (nearest == GW_NONE || flood->moves[cell] < flood->moves[nearest]))
        nearest = cell;
  g_autoptr (GwMaze) maze = gw_maze_new (grid->rows, grid->columns);
  gw_maze_set_ends (maze, GW_END_START, starts);
  gw_maze_set_border_exit (maze);

  g_autoptr (GArray) exits = gw_maze_list_exits (maze);
  g_assert_cmpuint (gw_flood_find_nearest (flood, (GwCells){ (guint32 *) exits->data, exits->len }),
                    ==, nearest);
}

static void
check_flood (const GwGrid *grid, GwCells starts)
{
  guint32 order[MAX_SIDE * MAX_SIDE], n = gw_grid_count_cells (grid), n_open = 0, n_reached = 0;
  gint32 moves[MAX_SIDE * MAX_SIDE] = { 0 }, farthest = 0;
  g_autoptr (GwFlood) flood = gw_flood_new (grid, starts, order, NULL);

  relax (grid, starts, moves);
  for (guint32 cell = 0; cell < n; cell++) {
    g_assert_cmpint (flood->moves[cell], ==, moves[cell]);
    n_open += moves[cell] != GW_MOVES_WALL;
    n_reached += moves[cell] >= 0;
    farthest = MAX (farthest, moves[cell]);
  }
  g_assert_cmpuint (flood->n_open, ==, n_open);
  g_assert_cmpuint (flood->n_reached, ==, n_reached);
  g_assert_cmpuint (flood->farthest, ==, farthest);
  for (guint32 i = 0; i < n_reached; i++) {
    g_assert_true (i == 0 || moves[order[i - 1]] <= moves[order[i]]);
    check_path (grid, flood, starts, order[i]);
  }
  check_border_exit (grid, flood, starts);
}

static void
test_random_mazes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 1500; round++) {
    guint32 rows = 1 + round % MAX_SIDE, columns = 1 + gw_test_pick (rand, MAX_SIDE), starts[3];
    g_autoptr (GwMaze) maze = gw_test_random_maze (rand, rows, columns, g_rand_double (rand) / 2);

    for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
      starts[i] = gw_test_pick (rand, rows * columns);
    check_flood (&maze->grid, (GwCells){ starts, 1 + round % G_N_ELEMENTS (starts) });
  }
}

static void
test_nearest_exit (void)
{
  static const struct {
    const char *maze;
    guint32 exit;
  } examples[] = {
    { "S.#/#.#/#.E", 8 }, { "*", 0 },         { "E..S.E", 5 },    { "E.S.E", 0 },
    { "S#E", GW_NONE },   { "S.e", GW_NONE }, { "s.E", GW_NONE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autoptr (GwMaze) maze = gw_test_maze (examples[i].maze);
    g_autoptr (GwFlood) flood = gw_flood_new (&maze->grid, maze->ends[GW_END_START], NULL, NULL);

    g_assert_cmpuint (gw_flood_find_nearest (flood, maze->ends[GW_END_EXIT]), ==, examples[i].exit);
  }
}

static void
test_up_down_left_right (void)
{
  g_autoptr (GwMaze) maze = gw_test_maze ("#.#/.S./#.#");
  guint32 order[5], expected[] = { 4, 1, 7, 3, 5 };
  g_autoptr (GwFlood) flood = gw_flood_new (&maze->grid, maze->ends[GW_END_START], order, NULL);

  g_assert_cmpmem (order, flood->n_reached * sizeof *order, expected, sizeof expected);
}

static void
test_long_winding_way (void)
{
  const guint32 side = 1001, last = side * side - 1;
  g_autoptr (GwMaze) maze = gw_maze_new (side, side);

  for (guint32 row = 1; row < side; row += 2)
    for (guint32 column = 0; column < side; column++)
      gw_maze_set_wall (maze, row * side + column, column != (row % 4 == 1 ? side - 1 : 0));

  g_autoptr (GwFlood) flood = gw_flood_new (&maze->grid, maze->ends[GW_END_START], NULL, NULL);
  g_assert_cmpint (flood->moves[last] + 1, ==, 501 * 1001 + 500);
  check_path (&maze->grid, flood, maze->ends[GW_END_START], last);
}

/* Its moves hold nonsense, which a method has to overwrite. */
static GwFlood *
make_blank (const GwGrid *grid)
{
  GwFlood *flood = g_atomic_rc_box_new (GwFlood);
  gsize size = gw_grid_count_cells (grid) * sizeof (gint32);

  *flood = (GwFlood){ memset (g_malloc (size), 0x55, size), GW_NONE, GW_NONE, GW_NONE };
  return flood;
}

static void
check_same (const GwGrid *grid, const GwFlood *flood, const GwFlood *plain)
{
  for (guint32 cell = 0; cell < gw_grid_count_cells (grid); cell++)
    g_assert_cmpint (flood->moves[cell], ==, plain->moves[cell]);
  g_assert_cmpuint (flood->n_open, ==, plain->n_open);
  g_assert_cmpuint (flood->n_reached, ==, plain->n_reached);
  g_assert_cmpuint (flood->farthest, ==, plain->farthest);
}

static void
check_queue (const GwGrid *grid, GwCells starts, const GwFlood *plain, const guint32 *plain_order)
{
  g_autofree guint32 *order = g_new (guint32, plain->n_open);
  g_autoptr (GwFlood) unordered = make_blank (grid);
  g_autoptr (GwFlood) ordered = gw_flood_new (grid, starts, order, NULL);

  g_assert_true (gw_flood_fill_by_queue (unordered, grid, starts, NULL, NULL));
  check_same (grid, unordered, plain);
  check_same (grid, ordered, plain);
  g_assert_cmpmem (order, ordered->n_reached * sizeof *order, plain_order,
                   plain->n_reached * sizeof *order);
}

static void
check_tiles (const GwGrid *grid, GwCells starts, const GwFlood *plain, const GwTileKernel *kernel)
{
  g_autoptr (GwFlood) flood = make_blank (grid);

  g_assert_true (gw_flood_fill_by_tiles (flood, grid, starts, kernel, G_MAXUINT32, NULL));
  check_same (grid, flood, plain);
}

/* Each step back goes to the first neighbour that is nearer. */
static void
check_trace (const GwGrid *grid, const GwFlood *flood, guint32 cell)
{
  g_autofree guint32 *path = gw_flood_trace (flood, grid, cell);

  g_assert_cmpuint (path[flood->moves[cell]], ==, cell);
  for (gint32 moves = flood->moves[cell]; moves > 0; moves--) {
    guint32 neighbours[GW_MAX_NEIGHBOURS] = { 0 };
    guint n = gw_grid_list_neighbours (grid, path[moves], neighbours), i = 0;

    while (i + 1 < n && flood->moves[neighbours[i]] != moves - 1)
      i++;
    g_assert_cmpuint (path[moves - 1], ==, neighbours[i]);
  }
}

/* What the general search finds, as a flood. */
static GwFlood *
search_plainly (const GwGrid *grid, GwCells starts, guint32 *order)
{
  GwGridSpace cells = gw_grid_space (grid);
  g_autoptr (GwSearch) search =
    gw_search_new (&cells.space, GW_BY_QUEUE, starts.cells, starts.n, NULL);
  GwFlood *flood = make_blank (grid);

  *flood = (GwFlood){ flood->moves, 0, search->n_reached, search->farthest };
  memcpy (order, search->order, search->n_reached * sizeof *order);
  for (guint32 cell = 0; cell < gw_grid_count_cells (grid); cell++) {
    flood->n_open += !gw_grid_is_wall (grid, cell);
    flood->moves[cell] = gw_grid_is_wall (grid, cell) ? GW_MOVES_WALL : GW_MOVES_UNREACHED;
    if (search->rank[cell] != GW_NONE)
      flood->moves[cell] = (gint32) search->depth[cell];
  }
  return flood;
}

static void
check_methods (const GwGrid *grid, GwCells starts)
{
  g_autofree guint32 *order = g_new (guint32, gw_grid_count_cells (grid));
  g_autoptr (GwFlood) plain = search_plainly (grid, starts, order);
  g_autoptr (GwFlood) chosen = gw_flood_new (grid, starts, NULL, NULL);
  check_same (grid, chosen, plain);
  check_queue (grid, starts, plain, order);
  if (gw_grid_is_plain (grid) && gw_tile_get_kernel () != NULL)
    check_tiles (grid, starts, plain, gw_tile_get_kernel ());
  if (plain->n_reached > 0)
    check_trace (grid, plain, order[plain->n_reached - 1]);
}

static void
check_methods_from_anywhere (GRand *rand, const GwGrid *grid, guint32 n_starts)
{
  g_autofree guint32 *starts = g_new (guint32, n_starts);

  for (guint32 i = 0; i < n_starts; i++)
    starts[i] = gw_test_pick (rand, gw_grid_count_cells (grid));
  check_methods (grid, (GwCells){ starts, n_starts });
}

static void
test_methods_on_random_walls (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint round = 0; round < 600; round++) {
    guint32 rows = 1 + gw_test_pick (rand, round % 3 == 0 ? 10 : 90),
            columns = 1 + gw_test_pick (rand, round % 4 == 0 ? 10 : 90);
    g_autoptr (GwMaze) maze = gw_test_random_maze (rand, rows, columns, g_rand_double (rand) / 2);

    maze->grid.moves =
      round % 3 == 1 ? gw_test_pick (rand, GW_MOVE_SET_KNIGHT + 1) : GW_MOVE_SET_STRAIGHT;
    maze->grid.layer_columns = round % 5 == 1 && columns % 3 == 0 ? columns / 3 : 0;
    check_methods_from_anywhere (rand, &maze->grid, round % 11 == 0 ? round : round % 5);
  }
}

static void
test_methods_on_generated_mazes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++) {
    for (guint32 seed = 1; generator->board == GW_BOARD_MAZE && seed <= 6; seed++) {
      GwRecipe recipe = { generator, 0, 100 + gw_test_pick (rand, 200),
                          100 + gw_test_pick (rand, 200), seed };
      g_autoptr (GwDocument) document = gw_generate (&recipe, NULL, NULL);

      check_methods_from_anywhere (rand, &document->maze->grid, seed * seed);
    }
  }
}

static void
test_methods_on_thin_mazes (void)
{
  static const guint32 sizes[][2] = { { 1, 70000 }, { 70000, 1 }, { 2, 20001 }, { 9001, 5 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (GwMaze) maze = gw_maze_new (sizes[i][0], sizes[i][1]);

    check_methods_from_anywhere (rand, &maze->grid, 2);
  }
}

/* Rings of wall, each with a door and a dam beside it. */
static GwMaze *
make_spiral (guint32 side)
{
  GwMaze *maze = gw_maze_new (side, side);

  for (guint32 cell = 0; cell < side * side; cell++) {
    guint32 row = cell / side, column = cell % side;
    guint32 ring = MIN (MIN (row, side - 1 - row), MIN (column, side - 1 - column));

    gw_maze_set_wall (maze, cell, (ring % 2 == 1) != (column == ring && row == ring + 1));
  }
  return maze;
}

/* The queue takes over from tiles that gave up. */
static void
test_methods_on_a_spiral (void)
{
  g_autoptr (GwMaze) maze = make_spiral (403);
  g_autoptr (GwFlood) flood = make_blank (&maze->grid);
  GwCells starts = maze->ends[GW_END_START];

  if (gw_tile_get_kernel () != NULL)
    g_assert_false (
      gw_flood_fill_by_tiles (flood, &maze->grid, starts, gw_tile_get_kernel (), 2, NULL));
  check_methods (&maze->grid, starts);
}

/* A start in each tile of a band makes them all due at once, and a corridor along the band is then
 * flooded far ahead of the front, up to the most that a byte holds. */
static void
test_methods_past_the_horizon (void)
{
  const guint32 columns = 1000;
  g_autoptr (GwMaze) maze = gw_maze_new (3, columns);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (guint32));

  g_array_append_vals (starts, &(guint32){ 2 * columns }, 1);
  for (guint32 column = 0; column < columns; column++) {
    gw_maze_set_wall (maze, columns + column, TRUE);
    g_array_append_val (starts, column);
  }
  for (guint32 column = 0; column < GW_TILE_SIDE; column++) {
    g_array_index (starts, guint32, 0) = 2 * columns + column;
    check_methods (&maze->grid, (GwCells){ (guint32 *) starts->data, starts->len });
  }
}

static void
test_methods_on_threads (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (GwMaze) maze = gw_test_random_maze (rand, 2 * GW_FLOOD_BATCH / 1003 + 30, 1003, 0.3);

  check_methods_from_anywhere (rand, &maze->grid, 5);
}

static void
test_way_length (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint round = 0; round < 400; round++) {
    guint32 rows = 1 + gw_test_pick (rand, round % 3 == 0 ? 4 : 40),
            columns = round % 5 == 0 ? 64U << round % 2 : 1 + gw_test_pick (rand, 200);
    g_autoptr (GwMaze) maze =
      gw_test_random_maze (rand, rows, columns, g_rand_double (rand) * 0.42);
    GwCells start = maze->ends[GW_END_START];
    g_autoptr (GwFlood) flood = gw_flood_new (&maze->grid, start, NULL, NULL);

    for (guint i = 0; i < 20; i++) {
      guint32 exit = i == 0 ? start.cells[0] : gw_test_pick (rand, rows * columns);

      g_assert_cmpuint (gw_grid_measure_way (&maze->grid, start.cells[0], exit, NULL), ==,
                        flood->moves[exit] >= 0 ? (guint32) flood->moves[exit] : GW_NONE);
    }
  }
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (guint32 side = 3; side <= 300; side *= 10) {
    g_autoptr (GwMaze) maze = gw_maze_new (side, 2 * side);

    g_assert_null (gw_flood_new (&maze->grid, maze->ends[GW_END_START], NULL, cancellable));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flood/random-mazes", test_random_mazes);
  g_test_add_func ("/flood/nearest-exit", test_nearest_exit);
  g_test_add_func ("/flood/up-down-left-right", test_up_down_left_right);
  g_test_add_func ("/flood/long-winding-way", test_long_winding_way);
  g_test_add_func ("/flood/methods/random-walls", test_methods_on_random_walls);
  g_test_add_func ("/flood/methods/generated", test_methods_on_generated_mazes);
  g_test_add_func ("/flood/methods/thin", test_methods_on_thin_mazes);
  g_test_add_func ("/flood/methods/spiral", test_methods_on_a_spiral);
  g_test_add_func ("/flood/methods/horizon", test_methods_past_the_horizon);
  g_test_add_func ("/flood/methods/threads", test_methods_on_threads);
  g_test_add_func ("/flood/way-length", test_way_length);
  g_test_add_func ("/flood/cancel", test_cancel);
  return g_test_run ();
}
