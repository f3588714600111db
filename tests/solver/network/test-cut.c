#include "solver/network/cut.h"
#include "support/support.h"

#define MAX_TOWERS 14

/* Gives each tower the lowest tower that it is joined to without the wire @removed. */
static void
label_components (const GwGraph *graph, guint32 removed, guint32 *labels)
{
  for (guint32 tower = 0; tower < MAX_TOWERS; tower++)
    labels[tower] = tower;
  for (guint32 round = 0; round < graph->n_towers; round++) {
    for (guint32 wire = 0; wire < graph->n_wires; wire++) {
      GwWire ends = graph->wires[wire];

      if (wire != removed && gw_graph_conducts (graph, wire))
        labels[ends.a] = labels[ends.b] = MIN (labels[ends.a], labels[ends.b]);
    }
  }
}

static guint32
count_label (const GwGraph *graph, const guint32 *labels, guint32 label)
{
  guint32 n = 0;

  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    n += labels[tower] == label;
  return n;
}

/* Tenths, so that the exact sums are known as integers. @tenths is NULL to count towers. */
static gint64
sum_label (const GwGraph *graph, const int *tenths, const guint32 *labels, guint32 label)
{
  gint64 sum = 0;

  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    sum += labels[tower] != label ? 0 : tenths != NULL ? tenths[tower] : 10;
  return sum;
}

static void
check_components (const GwGraph *graph, const GwCut *cut, const guint32 *labels, guint32 member)
{
  guint32 n_components = 0, largest = 0;

  for (guint32 tower = 0; tower < graph->n_towers; tower++) {
    n_components += labels[tower] == tower;
    if (count_label (graph, labels, tower) > count_label (graph, labels, largest))
      largest = tower;
  }
  g_assert_cmpuint (cut->n_components, ==, n_components);
  g_assert_cmpuint (cut->root, ==, member != GW_NONE ? labels[member] : largest);
}

static GwSplit
weigh (const GwCut *cut, guint32 wire)
{
  GwSplit split = { GW_NONE };

  gw_cut_weigh (cut, wire, &split);
  return split;
}

static void
check_ranking (const GwCut *cut, guint32 n_wires)
{
  g_autofree guint32 *ranked = gw_cut_rank (cut, n_wires);
  double least = cut->n_splits > 0 ? weigh (cut, ranked[0]).difference : INFINITY;
  guint32 n_best = cut->n_splits > 0;

  for (guint32 i = 1; i < cut->n_splits; i++) {
    GwSplit before = weigh (cut, ranked[i - 1]), split = weigh (cut, ranked[i]);

    g_assert_cmpuint (split.wire, ==, ranked[i]);
    g_assert_true (before.difference < split.difference ||
                   (before.difference == split.difference && before.wire < split.wire));
    n_best += split.difference == least;
  }
  g_assert_cmpfloat (cut->difference, ==, least);
  g_assert_cmpmem (cut->best, cut->n_best * sizeof (guint32), ranked, n_best * sizeof (guint32));
}

static void
check_split (const GwCut *cut, guint32 wire, gint64 a, gint64 b)
{
  GwSplit split = weigh (cut, wire);

  g_assert_cmpuint (split.wire, ==, wire);
  g_assert_cmpfloat (split.sides[0], ==, (double) a / 10);
  g_assert_cmpfloat (split.sides[1], ==, (double) b / 10);
  g_assert_cmpfloat (split.difference, ==, (double) ABS (a - b) / 10);
}

static void
check_same_split (const GwCut *quick, const GwCut *plain, guint32 wire)
{
  GwSplit found = weigh (quick, wire), expected = weigh (plain, wire);

  g_assert_cmpint (gw_cut_is_bridge (quick, wire), ==, gw_cut_is_bridge (plain, wire));
  g_assert_cmpuint (found.wire, ==, expected.wire);
  g_assert_cmpfloat (found.sides[0], ==, expected.sides[0]);
  g_assert_cmpfloat (found.sides[1], ==, expected.sides[1]);
  g_assert_cmpfloat (found.difference, ==, expected.difference);
}

/* No place is given twice, and no wire but a bridge itself leaves the run of its side. Of a large
 * network a few bridges are tried. */
static void
check_places (const GwGraph *graph, const GwCut *cut, const GwCut *plain)
{
  g_autofree guint8 *is_given = g_new0 (guint8, graph->n_towers);

  for (guint32 tower = 0; tower < graph->n_towers; tower++) {
    g_assert_cmpint (cut->places[tower] != GW_NONE, ==,
                     gw_search_is_below (plain->walk, plain->root, tower));
    g_assert_true (cut->places[tower] == GW_NONE || is_given[cut->places[tower]]++ == 0);
  }
  for (guint32 cut_wire = 0; cut_wire < graph->n_wires; cut_wire += 1 + graph->n_wires / 16) {
    for (guint32 wire = 0; cut->sides[cut_wire].n_towers > 0 && wire < graph->n_wires; wire++) {
      gboolean crosses = gw_cut_is_counted (cut, graph, cut_wire, graph->wires[wire].a) !=
                         gw_cut_is_counted (cut, graph, cut_wire, graph->wires[wire].b);

      g_assert_true (crosses == (wire == cut_wire) || !gw_graph_conducts (graph, wire));
    }
  }
}

static void
check_same_cut (const GwGraph *graph, const GwCut *quick, const GwCut *plain)
{
  const guint32 found[] = { quick->n_components, quick->n_bridges, quick->n_splits, quick->root,
                            quick->n_towers },
                expected[] = { plain->n_components, plain->n_bridges, plain->n_splits, plain->root,
                               plain->n_towers };

  g_assert_cmpmem (found, sizeof found, expected, sizeof expected);
  g_assert_cmpfloat (quick->difference, ==, plain->difference);
  g_assert_cmpmem (quick->best, quick->n_best * sizeof (guint32), plain->best,
                   plain->n_best * sizeof (guint32));
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    check_same_split (quick, plain, wire);
}

static void
check_quick_cut (const GwGraph *graph, const double *weights, guint32 member)
{
  g_autoptr (GwCut) plain = gw_cut_find (graph, weights, member, NULL);
  g_autoptr (GwCut) bare = gw_cut_find_quickly (graph, weights, member, FALSE, NULL);
  g_autoptr (GwCut) placed = gw_cut_find_quickly (graph, weights, member, TRUE, NULL);

  check_same_cut (graph, bare, plain);
  check_same_cut (graph, placed, plain);
  check_places (graph, placed, plain);
}

static void
check_by_removing_each_wire (const GwGraph *graph, const int *tenths, guint32 member)
{
  guint32 whole[MAX_TOWERS], parted[MAX_TOWERS], n_bridges = 0, n_splits = 0;
  double weights[MAX_TOWERS];

  for (guint tower = 0; tenths != NULL && tower < MAX_TOWERS; tower++)
    weights[tower] = tenths[tower] / 10.0;

  g_autoptr (GwCut) cut = gw_cut_find (graph, tenths != NULL ? weights : NULL, member, NULL);
  label_components (graph, GW_NONE, whole);
  check_components (graph, cut, whole, member);
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];

    label_components (graph, wire, parted);
    if (whole[ends.a] != whole[ends.b] || parted[ends.a] == parted[ends.b])
      continue;
    n_bridges++;
    n_splits += whole[ends.a] == cut->root;
    if (whole[ends.a] == cut->root)
      check_split (cut, wire, sum_label (graph, tenths, parted, parted[ends.a]),
                   sum_label (graph, tenths, parted, parted[ends.b]));
  }
  g_assert_cmpuint (cut->n_bridges, ==, n_bridges);
  g_assert_cmpuint (cut->n_splits, ==, n_splits);
  check_ranking (cut, graph->n_wires);
  check_places (graph, cut, cut);
  check_quick_cut (graph, tenths != NULL ? weights : NULL, member);
}

static void
test_weights_and_components (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  int tenths[MAX_TOWERS];

  for (guint round = 0; round < 3000; round++) {
    guint32 n = 1 + round % MAX_TOWERS;
    g_autoptr (GwNetwork) network =
      round % 3 == 0 ? gw_test_random_tree (rand, n) : gw_test_random_network (rand, n, n);

    for (guint tower = 0; tower < MAX_TOWERS; tower++)
      tenths[tower] = g_rand_int_range (rand, -3, 8);
    check_by_removing_each_wire (&network->graph, round % 5 > 0 ? tenths : NULL,
                                 g_rand_boolean (rand) ? gw_test_pick (rand, n) : GW_NONE);
  }
}

static void
test_near_ties (void)
{
  static const struct {
    double weights[3];
    guint32 n_best;
  } examples[] = {
    { { 1, 1, 1 + 1e-10 }, 2 }, { { 1, 1, 1 + 1e-8 }, 1 },  { { 1e-30, 1e-30, 2e-30 }, 1 },
    { { 0, 0, 0 }, 2 },         { { 1e308, 1e308, 1 }, 2 }, /* too heavy to add, so counted */
  };
  g_autoptr (GwNetwork) chain = gw_test_chain (3);

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autoptr (GwCut) cut = gw_cut_find (&chain->graph, examples[i].weights, GW_NONE, NULL);
    g_assert_cmpuint (cut->n_best, ==, examples[i].n_best);
    check_quick_cut (&chain->graph, examples[i].weights, GW_NONE);
  }
}

static void
test_random_trees (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 1000; round++) {
    g_autoptr (GwNetwork) tree = gw_test_random_tree (rand, 1 + round % MAX_TOWERS);
    check_by_removing_each_wire (&tree->graph, NULL, GW_NONE);
  }
}

static void
test_random_networks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint round = 0; round < 3000; round++) {
    guint32 n = 1 + round % MAX_TOWERS;
    g_autoptr (GwNetwork) network = gw_test_random_network (rand, n, gw_test_pick (rand, 2 * n));

    check_by_removing_each_wire (&network->graph, NULL, GW_NONE);
  }
}

static guint32 *
shuffle_numbers (GRand *rand, guint32 n)
{
  guint32 *numbers = g_new0 (guint32, n);

  for (guint32 i = 0; i < n; i++) {
    guint32 place = gw_test_pick (rand, i + 1);

    numbers[i] = numbers[place];
    numbers[place] = i;
  }
  return numbers;
}

/* A path through @n towers that forks about once in @run, and @n_extra wires over any distance. */
static GwWire *
grow_chains (GRand *rand, guint32 n, guint32 run, guint32 n_extra)
{
  g_autofree guint32 *numbers = shuffle_numbers (rand, n);
  GwWire *wires = g_new (GwWire, n + n_extra);

  for (guint32 i = 1; i < n; i++) {
    guint32 a = numbers[i],
            b = numbers[gw_test_pick (rand, run) == 0 ? gw_test_pick (rand, i) : i - 1];

    wires[i - 1] = g_rand_boolean (rand) ? (GwWire){ a, b } : (GwWire){ b, a };
  }
  for (guint32 i = 0; i < n_extra; i++) {
    guint32 a = gw_test_pick (rand, n), span = gw_test_pick (rand, 2U << gw_test_pick (rand, 10));

    wires[n - 1 + i] = (GwWire){ numbers[a], numbers[(a + span) % n] };
  }
  return wires;
}

/* Large enough for every stage: many leaves, more chains than walkers, and chains that are shared.
 */
static void
test_quick_cut (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint round = 0; round < 1000; round++) {
    guint32 n = 1 + gw_test_pick (rand, 4U << (round % 11));
    guint32 n_extra = gw_test_pick (rand, 1U << gw_test_pick (rand, 9)), n_wires = n - 1 + n_extra;
    g_autofree GwWire *wires = grow_chains (rand, n, 1U << gw_test_pick (rand, 12), n_extra);
    g_autofree guint8 *open = g_new0 (guint8, n_wires + 1);
    g_autofree double *weights = round % 3 > 0 ? g_new (double, n) : NULL;

    /* Sevenths have too many digits to be added up in any order. */
    for (guint32 tower = 0; weights != NULL && tower < n; tower++)
      weights[tower] = g_rand_int_range (rand, -100, 1000) / (round % 15 == 1 ? 7.0 : 100.0);
    for (guint i = 0; i < round % 4; i++)
      open[gw_test_pick (rand, n_wires + 1)] = TRUE;
    check_quick_cut (&(GwGraph){ n, n_wires, wires, open }, weights,
                     g_rand_boolean (rand) ? gw_test_pick (rand, n) : GW_NONE);
  }
}

static void
test_examples (void)
{
  static const struct {
    const char *network;
    double difference;
    guint32 n_best, n_bridges;
  } examples[] = {
    { "1-3 2-3 3-4 4-5 4-6 4-7 7-8 7-9", 3, 2, 8 },
    { "", INFINITY, 0, 0 },
    { "1-1", INFINITY, 0, 0 },
    { "1-2 2-1", INFINITY, 0, 0 },
    { "1-2 2~1", 0, 1, 1 },
    { "1-2 2-3 3-1 3-4", 2, 1, 1 },
    { "1-2 2-3 3-1 4-5 5-6", INFINITY, 0, 2 },
    { "1-2 2-3 4-5 5-6 6-4", 1, 2, 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autoptr (GwNetwork) network = gw_test_network (examples[i].network);
    g_autoptr (GwCut) cut = gw_cut_find (&network->graph, NULL, GW_NONE, NULL);

    g_test_message ("%s", examples[i].network);
    g_assert_cmpfloat (cut->difference, ==, examples[i].difference);
    g_assert_cmpuint (cut->n_best, ==, examples[i].n_best);
    g_assert_cmpuint (cut->n_bridges, ==, examples[i].n_bridges);
    check_quick_cut (&network->graph, NULL, GW_NONE);
  }
}

static void
test_long_chain (void)
{
  g_autoptr (GwNetwork) chain = gw_test_chain (400000);
  g_autoptr (GwCut) cut = gw_cut_find (&chain->graph, NULL, GW_NONE, NULL);

  g_assert_cmpuint (cut->n_bridges, ==, 399999);
  g_assert_cmpfloat (cut->difference, ==, 0);
  g_assert_cmpuint (cut->n_best, ==, 1);
  check_quick_cut (&chain->graph, NULL, GW_NONE);
}

static void
test_cancel (void)
{
  g_autoptr (GwNetwork) chain = gw_test_chain (10);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (gw_cut_find (&chain->graph, NULL, GW_NONE, cancellable));
  g_assert_null (gw_cut_find_quickly (&chain->graph, NULL, GW_NONE, TRUE, cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cut/random-trees", test_random_trees);
  g_test_add_func ("/cut/random-networks", test_random_networks);
  g_test_add_func ("/cut/weights-and-components", test_weights_and_components);
  g_test_add_func ("/cut/near-ties", test_near_ties);
  g_test_add_func ("/cut/quick", test_quick_cut);
  g_test_add_func ("/cut/examples", test_examples);
  g_test_add_func ("/cut/long-chain", test_long_chain);
  g_test_add_func ("/cut/cancel", test_cancel);
  return g_test_run ();
}
