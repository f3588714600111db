/* The regions of a 4096 × 4096 grid beside its maze, as the command line and the window solve them.
 */
#include "model/generate.h"
#include "puzzles/asking.h"
#include "support/support.h"

#define SIDE 4096
#define N_RUNS 5

/* The best of a few runs. */
static double
measure (const GwDocument *document, GwSolveDepth depth)
{
  gint64 best = G_MAXINT64;

  for (guint run = 0; run < N_RUNS; run++) {
    gint64 start = g_get_monotonic_time ();

    gw_solution_unref (gw_solve (document, depth, NULL));
    best = MIN (best, g_get_monotonic_time () - start);
  }
  return (double) best / 1000;
}

static void
compare (const char *title, const GwDocument *maze)
{
  g_autoptr (GwDocument) regions = gw_document_with_puzzle (maze, gw_puzzle_find ("regions", NULL));

  g_print ("%-12s %8.1f %8.1f %8.1f\n", title, measure (maze, GW_SOLVE_ANSWER),
           measure (regions, GW_SOLVE_ANSWER), measure (regions, GW_SOLVE_ENTRIES));
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwDocument) half =
    gw_document_new_maze (gw_test_random_maze (rand, SIDE, SIDE, 0.5), GW_ENDS_BOTH);

  g_print ("Milliseconds     maze  regions  with marks\n");
  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++) {
    if (generator->board == GW_BOARD_MAZE) {
      g_autoptr (GwDocument) maze =
        gw_generate (&(GwRecipe){ generator, 0, SIDE, SIDE, 1 }, NULL, NULL);

      compare (generator->shape, maze);
    }
  }
  compare ("half walls", half);
  return 0;
}
