/* The searches of large networks, each against a plainer way to the same. */
#include "solver/network/lengths.h"
#include "solver/network/rooted.h"
#include "support/support.h"

static void
check_same_array (const guint32 *found, const guint32 *expected, guint32 n)
{
  g_assert_cmpmem (found, n * sizeof *found, expected, n * sizeof *expected);
}

static void
check_same_costs (const double *found, const double *expected, guint32 n)
{
  for (guint32 i = 0; i < n; i++)
    g_assert_cmpfloat (found[i], ==, expected[i]);
}

static void
check_way (const GwSearch *walk, guint32 tower)
{
  g_autofree guint32 *way = gw_search_trace (walk, tower);

  for (; tower != GW_NONE; tower = gw_search_get_parent (walk, tower))
    g_assert_cmpuint (way[walk->depth[tower]], ==, tower);
}

static void
check_search (const GwSearch *found, const GwSpace *towers, GwFrontier frontier, guint32 root)
{
  g_autoptr (GwSearch) plain = gw_search_new (towers, frontier, &root, 1, NULL);
  guint32 n = towers->n_states;

  g_assert_cmpuint (found->n_reached, ==, plain->n_reached);
  g_assert_cmpuint (found->farthest, ==, plain->farthest);
  check_same_array ((guint32 *) found->groups->data, (guint32 *) plain->groups->data, 2);
  check_same_array (found->order, plain->order, plain->n_reached);
  check_same_array (found->rank, plain->rank, n);
  check_same_array (found->depth, plain->depth, n);
  check_same_array (found->via, plain->via, n);
  check_same_array (found->size, plain->size, frontier == GW_BY_STACK ? n : 0);
  check_same_array (found->low, plain->low, frontier == GW_BY_STACK ? n : 0);
  check_same_costs (found->cost, plain->cost, frontier == GW_BY_HEAP ? n : 0);
  check_way (found, found->order[found->n_reached / 2]);
}

/* By @round they are 0 or more, tie, differ, or are of any magnitude. */
static double *
pick_lengths (GRand *rand, guint32 n_wires, guint round)
{
  double *lengths = g_new0 (double, n_wires + 1);

  for (guint32 wire = 0; wire < n_wires; wire++) {
    const double kinds[] = { gw_test_pick (rand, 3), 1 + gw_test_pick (rand, 3),
                             g_rand_double (rand), exp (g_rand_double_range (rand, -40, 20)) };

    lengths[wire] = kinds[round % G_N_ELEMENTS (kinds)];
  }
  return lengths;
}

static void
check_other_root (GRand *rand, GwRooted *tree, const GwSpace *towers, const GwSearch *reach)
{
  guint32 root = GW_NONE;

  for (guint i = 0; i < 2; i++)
    gw_rooted_hang_from (tree, root = reach->order[gw_test_pick (rand, reach->n_reached)]);

  g_autofree double *distances = gw_rooted_measure (tree, towers->lengths);
  g_autoptr (GwSearch) walk = gw_rooted_walk (tree, NULL),
                       plain = gw_search_new (towers, GW_BY_HEAP, &root, 1, NULL);
  check_search (walk, towers, GW_BY_STACK, root);
  check_same_costs (distances, plain->cost, towers->n_states);
}

/* Few random wires make many parts, most of which are trees. */
static void
test_trees (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 600; round++) {
    guint32 n = 1 + gw_test_pick (rand, 2U << gw_test_pick (rand, 10)),
            root = gw_test_pick (rand, n);
    g_autoptr (GwNetwork) network =
      round % 3 == 0 ? gw_test_random_tree (rand, n) : gw_test_random_network (rand, n, n * 2 / 3);
    const GwGraph *graph = &network->graph;
    g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (graph);
    g_autofree double *lengths = round % 5 > 0 ? pick_lengths (rand, graph->n_wires, round) : NULL;
    GwSpace towers = gw_length_space (neighbours, lengths);

    for (GwFrontier frontier = GW_BY_QUEUE; frontier <= GW_BY_HEAP; frontier++) {
      g_autoptr (GwSearch) search = gw_search_wires (graph, frontier, lengths, root, NULL);
      g_autoptr (GwRooted) tree = gw_rooted_new (graph, root, NULL);

      check_search (search, &towers, frontier, root);
      g_assert_cmpint (tree == NULL, ==, gw_search_meets_loop (search, graph));
      if (tree != NULL)
        check_other_root (rand, tree, &towers, search);
    }
  }
}

/* Dijkstra's search without a heap: it looks at every tower for the next. */
static void
check_shortest (const GwSearch *found, const GwNeighbours *neighbours, const double *lengths)
{
  guint32 n = neighbours->n_states, tower = found->order[0], rank = 0;
  g_autofree double *waiting = g_new0 (double, n); /* NaN once it is taken */
  g_autofree guint32 *via = g_new0 (guint32, n), *depth = g_new0 (guint32, n);

  for (guint32 other = 0; other < n; other++)
    waiting[other] = other != tower ? INFINITY : 0;
  for (via[tower] = GW_NONE; tower != GW_NONE; rank++) {
    double cost = waiting[tower], least = INFINITY;

    g_assert_true (found->order[rank] == tower && found->rank[tower] == rank &&
                   found->cost[tower] == cost && found->via[tower] == via[tower] &&
                   found->depth[tower] == depth[tower]);
    waiting[tower] = NAN;
    for (guint32 i = neighbours->first[tower]; i < neighbours->first[tower + 1]; i++) {
      GwMove move = neighbours->list[i];

      if (cost + lengths[move.via] < waiting[move.to]) {
        waiting[move.to] = cost + lengths[move.via];
        via[move.to] = move.via;
        depth[move.to] = depth[tower] + 1;
      }
    }
    tower = GW_NONE;
    for (guint32 other = 0; other < n; other++)
      if (waiting[other] < least)
        least = waiting[tower = other];
  }
  g_assert_cmpuint (found->n_reached, ==, rank);
}

/* Enough towers wait to be taken in batches. */
static void
test_shortest (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint round = 0; round < 48; round++) {
    guint32 n = round < 8 ? 2000 : 1 + gw_test_pick (rand, 100);
    g_autoptr (GwNetwork) network =
      round % 8 < 4 ? gw_test_random_network (rand, n, 4 * n) : gw_test_random_tree (rand, n);
    g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&network->graph);
    g_autofree double *lengths = pick_lengths (rand, network->graph.n_wires, round);
    g_autoptr (GwSearch) search = gw_search_shortest (neighbours, lengths, n / 2, NULL);

    check_shortest (search, neighbours, lengths);
  }
}

static void
test_cancel (void)
{
  g_autoptr (GwNetwork) chain = gw_test_chain (10);
  g_autoptr (GwRooted) tree = gw_rooted_new (&chain->graph, 0, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (gw_rooted_walk (tree, cancellable));
  g_assert_null (gw_search_wires (&chain->graph, GW_BY_STACK, NULL, 0, cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/twins/trees", test_trees);
  g_test_add_func ("/twins/shortest", test_shortest);
  g_test_add_func ("/twins/cancel", test_cancel);
  return g_test_run ();
}
