/* How the radial layout of a random tree grows with its size. */
#include "layout/layout.h"

#include "bench/bench.h"
#include "support/support.h"

static void
lay_out (gpointer tree)
{
  gw_network_unref (gw_layout_arrange (tree, GW_LAYOUT_RADIAL, NULL));
}

static GwCost
measure (guint32 n_towers)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwNetwork) tree = gw_test_random_tree (rand, n_towers);

  return gw_bench_measure_ours (lay_out, tree);
}

int
main (void)
{
  gw_bench_begin_table ();

  GwCost smaller = measure (1000000);
  gw_bench_report ("Radial layout, 10⁷ towers", measure (10000000), "10⁶ towers", smaller);
  return 0;
}
