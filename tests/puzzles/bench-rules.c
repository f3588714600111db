/* Each rule at sizes ten or sixteen times apart: the time for one tower or cell should stay level.
 */
#include "model/revise.h"
#include "puzzles/asking.h"
#include "support/support.h"

static void
measure (const GwDocument *plain, const GwOption *option, guint32 size)
{
  g_autoptr (GwDocument) document = gw_document_with_option (
    plain, option, option->choices != NULL ? option->choices[1].value : GW_RULE_ON, NULL);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);

  g_print (" %10.1f", 1e3 * (double) (g_get_monotonic_time () - start) / size);
}

static void
measure_maze (const GwOption *option, guint32 side)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GwMaze *maze = gw_test_random_maze (rand, side, side, 0.2);

  gw_maze_move_end (maze, GW_END_START, 0, side * (side / 2) + side / 2);
  gw_maze_move_end (maze, GW_END_EXIT, 0, side * (side - 9) + side - 9);

  g_autoptr (GwDocument) document = gw_document_new_maze (maze, GW_ENDS_BOTH);
  measure (document, option, side * side);
}

static void
measure_network (const GwOption *option, guint32 n_towers)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwNetwork) tree = gw_test_random_tree (rand, n_towers);
  g_autoptr (GwNetwork) started = gw_network_with_start (tree, 1);
  g_autoptr (GwDocument) document = gw_document_new_network (
    gw_network_describe_tower (started, 0, "1", "", 2.5, NULL), GW_ENDS_NONE);

  measure (document, option, n_towers);
}

int
main (void)
{
  g_print ("Nanoseconds for each of 10^4, 10^5, 10^6 towers, or 256^2, 1024^2, 4096^2 cells\n");
  for (const GwOption *const *option = gw_list_options (); *option != NULL; option++) {
    g_print ("%-12s", (*option)->name);
    for (guint32 side = 256, n = 10000; side <= 4096; side *= 4, n *= 10) {
      if ((*option)->board == GW_BOARD_MAZE)
        measure_maze (*option, side);
      else
        measure_network (*option, n);
    }
    g_print ("\n");
  }
  return 0;
}
