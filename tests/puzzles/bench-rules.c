/* Each question and rule at sizes ten or sixteen times apart: the time for one tower or cell should
 * stay about level. */
#include "model/revise.h"
#include "puzzles/asking.h"
#include "support/support.h"

/* With numbers, a waypoint and a fire. */
static GwDocument *
make_maze (guint32 side)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GwMaze *maze = gw_test_random_maze (rand, side, side, 0.2);

  for (guint32 cell = 0; cell < side * side; cell++)
    if (!gw_grid_is_wall (&maze->grid, cell))
      gw_maze_set_paint (maze, cell, (GwPaint){ FALSE, { GW_KIND_PLAIN, gw_test_pick (rand, 4) } });
  gw_maze_set_paint (maze, 9 * side + 9, (GwPaint){ FALSE, { GW_KIND_FIRE, 1 } });
  gw_maze_set_paint (maze, 10 * side - 9, (GwPaint){ FALSE, { GW_KIND_WAYPOINT, 1 } });
  gw_maze_move_end (maze, GW_END_START, 0, side * (side / 2) + side / 2);
  gw_maze_move_end (maze, GW_END_EXIT, 0, side * (side - 9) + side - 9);
  return gw_document_new_maze (maze, GW_ENDS_BOTH);
}

/* A tree with lengths and a weight. */
static GwDocument *
make_network (guint32 n_towers)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwNetwork) tree = gw_test_random_tree (rand, n_towers);
  g_autoptr (GwNetwork) started = gw_network_with_start (tree, 1);
  g_autofree double *lengths = g_new (double, n_towers);

  for (guint32 wire = 0; wire < n_towers; wire++)
    lengths[wire] = gw_test_pick (rand, 100);

  g_autoptr (GwNetwork) measured = gw_network_with_lengths (started, lengths);
  return gw_document_new_network (gw_network_describe_tower (measured, 0, "1", "", 2.5, NULL),
                                  GW_ENDS_NONE);
}

/* Prints a row. @option may be NULL, for the plain question. */
static void
measure (GwDocument *const *boards, const GwPuzzle *puzzle, const GwOption *option,
         const char *value)
{
  g_print ("%-10s %-10s %-8s", puzzle->name, option != NULL ? option->name : "", value);
  for (guint i = 0; i < 3; i++) {
    g_autoptr (GwDocument) plain = gw_document_with_puzzle (boards[i], puzzle);
    g_autoptr (GwDocument) document = option != NULL
                                        ? gw_document_with_option (plain, option, value, NULL)
                                        : gw_document_ref (plain);
    guint32 size = plain->maze != NULL ? gw_grid_count_cells (&plain->maze->grid)
                                       : plain->network->graph.n_towers;
    gint64 start = g_get_monotonic_time ();
    g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);

    g_print (" %10.1f", 1e3 * (double) (g_get_monotonic_time () - start) / size);
  }
  g_print ("\n");
}

static void
measure_puzzle (GwDocument *const *boards, const GwPuzzle *puzzle)
{
  measure (boards, puzzle, NULL, "");
  for (guint i = 0; i < GW_MAX_OPTIONS && puzzle->options[i] != NULL; i++) {
    const GwOption *option = puzzle->options[i];

    if (option->choices == NULL)
      measure (boards, puzzle, option, option->kind == GW_OPTION_NUMBER ? "100" : GW_RULE_ON);
    for (guint k = 1; option->choices != NULL && option->choices[k].value != NULL; k++)
      measure (boards, puzzle, option, option->choices[k].value);
  }
}

int
main (void)
{
  GwDocument *mazes[] = { make_maze (256), make_maze (1024), make_maze (4096) };
  GwDocument *networks[] = { make_network (10000), make_network (100000), make_network (1000000) };

  g_print ("Nanoseconds for each of 10^4, 10^5, 10^6 towers, or 256^2, 1024^2, 4096^2 cells\n");
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
    measure_puzzle ((*puzzle)->board == GW_BOARD_NETWORK ? networks : mazes, *puzzle);
  for (guint i = 0; i < G_N_ELEMENTS (mazes); i++) {
    gw_document_unref (mazes[i]);
    gw_document_unref (networks[i]);
  }
  return 0;
}
