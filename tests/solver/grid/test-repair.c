/* Every repair is held against a whole flood. */
#include "model/generate.h"
#include "solver/grid/flood-repair.h"
#include "support/support.h"

typedef struct {
  GwMaze *maze;
  GwFlood *flood;
  GwCells way;
} State;

static void
state_clear (State *state)
{
  g_clear_pointer (&state->flood, gw_flood_unref);
  g_clear_pointer (&state->maze, gw_maze_unref);
  g_free ((gpointer) state->way.cells);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (State, state_clear)

static GwCells
trace_to_exit (const GwMaze *maze, const GwFlood *flood)
{
  guint32 exit = maze->ends[GW_END_EXIT].cells[0];

  if (gw_flood_get (flood, exit) < 0)
    return (GwCells){ NULL, 0 };
  return (GwCells){ gw_flood_trace (flood, &maze->grid, exit), gw_flood_get (flood, exit) + 1 };
}

static State
flood_wholly (const GwMaze *maze)
{
  GwFlood *flood = gw_flood_new (&maze->grid, maze->ends[GW_END_START], NULL, NULL);

  return (State){ gw_maze_ref (maze), flood, trace_to_exit (maze, flood) };
}

static gboolean
is_same_way (GwCells a, GwCells b)
{
  if (a.cells == NULL || b.cells == NULL)
    return a.cells == b.cells;
  return a.n == b.n && memcmp (a.cells, b.cells, a.n * sizeof *a.cells) == 0;
}

static void
check_state (const State *state)
{
  g_auto (State) whole = flood_wholly (state->maze);

  for (guint32 cell = 0; cell < gw_grid_count_cells (&state->maze->grid); cell++)
    g_assert_cmpint (gw_flood_get (state->flood, cell), ==, whole.flood->moves[cell]);
  g_assert_cmpuint (state->flood->n_open, ==, whole.flood->n_open);
  g_assert_cmpuint (state->flood->n_reached, ==, whole.flood->n_reached);
  g_assert_cmpuint (state->flood->farthest, ==, whole.flood->farthest);
  g_assert_true (is_same_way (state->way, whole.way));
}

/* A line of walls, a line of open cells, or a few cells anywhere that are turned over. */
static GwMaze *
edit (GRand *rand, const GwMaze *before)
{
  GwMaze *maze = gw_maze_copy (before);
  guint32 n_cells = gw_grid_count_cells (&maze->grid), cell = gw_test_pick (rand, n_cells);
  guint32 kind = gw_test_pick (rand, 3), step = g_rand_boolean (rand) ? 1 : maze->grid.columns;

  for (guint32 n = 1 + gw_test_pick (rand, 6); n > 0; n--) {
    gw_maze_set_wall (maze, cell, kind < 2 ? kind == 0 : !gw_grid_is_wall (&maze->grid, cell));
    cell = kind < 2 ? (cell + step) % n_cells : gw_test_pick (rand, n_cells);
  }
  return maze;
}

/* Makes @n_edits one after another. Returns how many could be repaired. */
static guint
check_edits (GRand *rand, const GwMaze *first, guint n_edits, gint64 allowance)
{
  g_auto (State) state = flood_wholly (first);
  guint n_repaired = 0;

  for (guint i = 0; i < n_edits; i++) {
    g_auto (State) before = state;
    g_autoptr (GwMaze) maze = edit (rand, before.maze);
    gboolean keeps_way;
    GwFlood *flood = gw_flood_repair ((GwFlooded){ &before.maze->grid, before.flood, before.way },
                                      &maze->grid, maze->ends[GW_END_START], allowance, &keeps_way);

    /* A worker may still be painting the old one. */
    check_state (&before);
    if (flood == NULL) {
      state = flood_wholly (maze);
      continue;
    }
    state = (State){ gw_maze_ref (maze), flood, trace_to_exit (maze, flood) };
    g_assert_cmpint (keeps_way, ==, state.way.n > 0 && is_same_way (state.way, before.way));
    n_repaired++;
  }
  check_state (&state);
  return n_repaired;
}

static void
test_random_walls (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 300; round++) {
    guint32 rows = 1 + gw_test_pick (rand, round % 2 == 0 ? 6 : 40),
            columns = 1 + gw_test_pick (rand, round % 7 < 3 ? 6 : 40), starts[3];
    g_autoptr (GwMaze) maze = gw_test_random_maze (rand, rows, columns, g_rand_double (rand) / 2);

    for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
      starts[i] = gw_test_pick (rand, rows * columns);
    gw_maze_set_ends (maze, GW_END_START, (GwCells){ starts, 1 + gw_test_pick (rand, 3) });
    maze->grid.moves =
      round % 3 == 1 ? gw_test_pick (rand, GW_MOVE_SET_KNIGHT + 1) : GW_MOVE_SET_STRAIGHT;
    maze->grid.layer_columns = round % 5 == 1 && columns % 3 == 0 ? columns / 3 : 0;
    g_assert_cmpuint (check_edits (rand, maze, 30, G_MAXINT32), ==, 30);
  }
}

/* These have more than one page of walls. */
static void
test_generated_mazes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++) {
    if (generator->board == GW_BOARD_MAZE) {
      g_autoptr (GwDocument) document =
        gw_generate (&(GwRecipe){ generator, 0, 161, 211, 1 }, NULL, NULL);

      g_assert_cmpuint (check_edits (rand, document->maze, 40, G_MAXINT32), ==, 40);
    }
  }
}

static void
test_giving_up (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GwMaze) maze = gw_test_random_maze (rand, 50, 50, 0.25);

  gw_maze_move_end (maze, GW_END_START, 0, 25 * 50 + 25);

  guint n_repaired = check_edits (rand, maze, 300, 100);
  g_assert_cmpuint (n_repaired, >, 30);
  g_assert_cmpuint (n_repaired, <, 270);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/repair/random-walls", test_random_walls);
  g_test_add_func ("/repair/generated", test_generated_mazes);
  g_test_add_func ("/repair/giving-up", test_giving_up);
  return g_test_run ();
}
