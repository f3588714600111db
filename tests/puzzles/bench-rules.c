/* Each rule at sizes ten or sixteen times apart: the time for one tower or cell should stay level.
 */
#include "model/revise.h"
#include "puzzles/puzzle.h"
#include "support/support.h"

static void
measure (const GwDocument *plain, GwRules rules, guint32 size)
{
  g_autoptr (GwDocument) document = gw_document_with_rules (plain, rules);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);

  g_print (" %10.1f", 1e3 * (double) (g_get_monotonic_time () - start) / size);
}

static void
measure_maze (GwRules rules, guint32 side)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GwMaze *maze = gw_test_random_maze (rand, side, side, 0.2);

  gw_maze_move_end (maze, GW_END_START, 0, side * (side / 2) + side / 2);
  gw_maze_move_end (maze, GW_END_EXIT, 0, side * (side - 9) + side - 9);

  g_autoptr (GwDocument) document = gw_document_new_maze (maze);
  measure (document, rules, side * side);
}

static void
measure_network (GwRules rules, guint32 n_towers)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwNetwork) tree = gw_test_random_tree (rand, n_towers);
  g_autoptr (GwNetwork) started = gw_network_with_start (tree, 1);
  g_autoptr (GwDocument) document =
    gw_document_new_network (gw_network_describe_tower (started, 0, "1", "", 2.5, NULL), "cut");

  measure (document, rules, n_towers);
}

int
main (void)
{
  g_print ("Nanoseconds for each of 10^4, 10^5, 10^6 towers, or 256^2, 1024^2, 4096^2 cells\n");
  for (guint i = 0; i < GW_N_RULES; i++) {
    g_print ("%-12s", gw_rule_table[i].name);
    for (guint32 side = 256, n = 10000; side <= 4096; side *= 4, n *= 10) {
      if (gw_rule_table[i].board == GW_BOARD_MAZE)
        measure_maze (gw_rule_table[i].rule, side);
      else
        measure_network (gw_rule_table[i].rule, n);
    }
    g_print ("\n");
  }
  return 0;
}
