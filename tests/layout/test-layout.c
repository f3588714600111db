#include "layout/layout.h"
#include "layout/tree.h"
#include "model/builder.h"
#include "solver/network/neighbours.h"
#include "support/support.h"

static const GwLayout layouts[] = { GW_LAYOUT_BEST, GW_LAYOUT_TIDY, GW_LAYOUT_RADIAL,
                                    GW_LAYOUT_STRESS, GW_LAYOUT_LEVELS };

static GwBuilder *
start_network (guint32 n_towers)
{
  GwBuilder *builder = gw_builder_new ();

  for (guint32 tower = 0; tower < n_towers; tower++)
    gw_builder_add_numbered_tower (builder, tower + 1);
  return builder;
}

/* Each tower hangs from one of the @reach before it, so 1 makes a chain. */
static GwBuilder *
start_tree (guint32 n, guint32 reach, GRand *rand)
{
  GwBuilder *builder = start_network (n);

  for (guint32 tower = 1; tower < n; tower++)
    gw_builder_add_wire (builder, g_rand_int_range (rand, tower - MIN (tower, reach), tower), tower,
                         FALSE);
  return builder;
}

/* Self-loops, parallel wires and open switches all occur. */
static void
add_random_wires (GwBuilder *builder, guint32 n_wires, GRand *rand)
{
  guint32 n = gw_builder_count_towers (builder);

  for (guint32 wire = 0; wire < n_wires; wire++) {
    guint32 a = g_rand_int_range (rand, 0, n), b = g_rand_int_range (rand, 0, n);

    gw_builder_add_wire (builder, a, b, wire % 7 == 6);
  }
}

static GwNetwork *
arrange (GwBuilder *new_builder, GwLayout layout)
{
  g_autoptr (GwBuilder) builder = new_builder;
  g_autoptr (GwNetwork) network = gw_builder_finish (builder, NULL);

  return gw_layout_arrange (network, layout, NULL);
}

static void
assert_well_placed (const GwNetwork *network, guint32 tower)
{
  GwPoint p = network->positions[tower];

  g_assert_true (fabs (p.x) <= GW_MAX_COORDINATE && fabs (p.y) <= GW_MAX_COORDINATE);
  g_assert_true (p.x == round (p.x) && p.y == round (p.y));
  for (guint32 other = 0; other < network->graph.n_towers; other++)
    if (other != tower)
      g_assert_cmpfloat (gw_point_distance (p, network->positions[other]), >=, GW_TOWER_GAP);
}

static void
assert_all_well_placed (const GwNetwork *network)
{
  guint32 n = network->graph.n_towers;

  for (guint32 tower = 0; tower < n; tower += 1 + n / 2000 * (n / 100))
    assert_well_placed (network, tower);
}

static void
assert_landscape (const GwNetwork *network)
{
  GwBox box = gw_network_get_bounds (network);

  g_assert_cmpfloat_with_epsilon (gw_box_width (box) / gw_box_height (box), 1.6, 0.6);
}

static double
side (GwPoint a, GwPoint b, GwPoint p)
{
  return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static void
assert_no_crossings (const GwNetwork *network)
{
  const GwWire *wires = network->graph.wires;

  for (guint32 i = 0; i < network->graph.n_wires; i++) {
    for (guint32 k = 0; k < i; k++) {
      GwPoint a = network->positions[wires[i].a], b = network->positions[wires[i].b];
      GwPoint c = network->positions[wires[k].a], d = network->positions[wires[k].b];

      g_assert_false (side (a, b, c) * side (a, b, d) < 0 && side (c, d, a) * side (c, d, b) < 0);
    }
  }
}

static void
assert_wires_within (const GwNetwork *network, double length)
{
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    GwWire ends = network->graph.wires[wire];

    g_assert_cmpfloat (gw_point_distance (network->positions[ends.a], network->positions[ends.b]),
                       <=, length);
  }
}

static void
test_any_network (gconstpointer data)
{
  GwLayout layout = *(const GwLayout *) data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint32 n = 0; n < 50; n++) {
    GwBuilder *builder = start_network (n);
    add_random_wires (builder, n * (1 + n % 5) / 2, rand);
    g_autoptr (GwNetwork) network = arrange (builder, layout);
    g_autoptr (GwNetwork) again = gw_layout_arrange (network, layout, NULL);
    gsize size = n * sizeof (GwPoint);

    assert_all_well_placed (network);
    g_assert_true (gw_network_shares_wiring (network, again));
    g_assert_cmpmem (network->positions, size, again->positions, size);
  }
}

static void
test_any_tree (gconstpointer data)
{
  GwLayout layout = *(const GwLayout *) data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint32 reach = 1; reach < 1000; reach *= 3) {
    g_autoptr (GwNetwork) network = arrange (start_tree (700, reach, rand), layout);

    assert_all_well_placed (network);
  }
}

static void
test_tidy_has_no_crossings (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint32 n = 2; n < 200; n++) {
    guint32 reach = g_rand_int_range (rand, 1, n);
    g_autoptr (GwNetwork) network = arrange (start_tree (n, reach, rand), GW_LAYOUT_TIDY);

    assert_all_well_placed (network);
    assert_no_crossings (network);
  }
}

static void
test_tidy_hangs_in_search_order (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint32 n = 2; n < 120; n++) {
    GwBuilder *builder = start_tree (n, g_rand_int_range (rand, 1, n), rand);
    guint32 root = g_rand_int_range (rand, 0, n);

    add_random_wires (builder, n % 3, rand);
    gw_builder_set_start (builder, root);

    g_autoptr (GwNetwork) network = arrange (builder, GW_LAYOUT_TIDY);
    g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&network->graph);
    g_autoptr (GwSearch) search = gw_search_new (neighbours, GW_BY_QUEUE, &network->start, 1, NULL);

    /* The picture reads like a page, in breadth-first order. */
    for (guint32 i = 1; i < n; i++) {
      GwPoint before = network->positions[search->order[i - 1]],
              at = network->positions[search->order[i]];

      g_assert_true (at.y > before.y || (at.y == before.y && at.x > before.x));
    }
  }
}

static void
test_levels_follow_distance (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (guint32 n = 1; n < 2000; n += 1 + n / 2) {
    GwBuilder *builder = start_network (n);
    add_random_wires (builder, 3 * n / 2, rand);
    gw_builder_set_start (builder, n / 2);
    g_autoptr (GwNetwork) network = arrange (builder, GW_LAYOUT_LEVELS);
    g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&network->graph);
    g_autoptr (GwSearch) search =
      gw_search_new (neighbours, GW_BY_QUEUE, &(guint32){ n / 2 }, 1, NULL);

    assert_all_well_placed (network);
    for (guint32 i = 1; i < search->n_reached; i++) {
      guint32 a = search->order[i - 1], b = search->order[i];

      if (search->depth[a] == search->depth[b])
        g_assert_cmpfloat (network->positions[a].y, ==, network->positions[b].y);
      else
        g_assert_cmpfloat (network->positions[a].y, <, network->positions[b].y);
    }
  }
}

static void
test_levels_untangle (void)
{
  /* In the order of the search, 4-5 crosses 3-6, and 2-4 runs over 3. */
  g_autoptr (GwNetwork) tangled = gw_test_network ("1-2 1-3 1-4 2-5 3-6 4-5 2-4");
  g_autoptr (GwNetwork) network = gw_layout_arrange (tangled, GW_LAYOUT_LEVELS, NULL);
  const GwPoint *at = network->positions;

  assert_no_crossings (network);
  g_assert_cmpfloat (gw_segment_distance (at[1], at[3], at[2]), >=, GW_TOWER_GAP);
}

static void
test_chain_folds (void)
{
  GwBuilder *builder = start_network (200000);

  /* The first tower is not at an end. */
  gw_builder_add_wire (builder, 0, 500, FALSE);
  for (guint32 tower = 1; tower < 200000; tower++)
    if (tower != 500)
      gw_builder_add_wire (builder, tower - 1, tower, FALSE);

  g_autoptr (GwNetwork) network = arrange (builder, GW_LAYOUT_BEST);
  assert_all_well_placed (network);
  assert_wires_within (network, GW_WIRE_LENGTH);
  assert_landscape (network);
}

static void
test_long_tree_winds (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (GwNetwork) network = arrange (start_tree (20000, 3, rand), GW_LAYOUT_BEST);

  assert_all_well_placed (network);
  g_assert_cmpfloat (gw_box_width (gw_network_get_bounds (network)), <, 500 * GW_WIRE_LENGTH);
}

static void
test_ring_is_round (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  GwBuilder *builder = start_tree (40, 1, rand);
  gw_builder_add_wire (builder, 39, 0, FALSE);
  g_autoptr (GwNetwork) network = arrange (builder, GW_LAYOUT_BEST);
  GwPoint centre = gw_box_centre (gw_network_get_bounds (network));

  for (guint32 tower = 0; tower < 40; tower++)
    g_assert_cmpfloat_with_epsilon (gw_point_distance (centre, network->positions[tower]),
                                    40 * GW_WIRE_LENGTH / (2 * G_PI), 3);
  assert_wires_within (network, GW_WIRE_LENGTH + 2);
}

static void
test_mesh_unfolds (void)
{
  for (guint32 rows = 3; rows < 30; rows *= 3) {
    GwBuilder *builder = start_network (rows * (rows + 2));

    for (guint32 tower = 0; tower < rows * (rows + 2); tower++) {
      if (tower % rows > 0)
        gw_builder_add_wire (builder, tower - 1, tower, FALSE);
      if (tower >= rows)
        gw_builder_add_wire (builder, tower - rows, tower, FALSE);
    }

    g_autoptr (GwNetwork) network = arrange (builder, GW_LAYOUT_BEST);
    assert_all_well_placed (network);
    assert_no_crossings (network);
    assert_wires_within (network, 2 * GW_WIRE_LENGTH);
    assert_landscape (network);
  }
}

static void
test_open_switches_stay_short (void)
{
  GwBuilder *builder = start_network (25);

  /* Three lines from one source, with switches between their far ends. */
  for (guint32 tower = 1; tower < 25; tower++)
    gw_builder_add_wire (builder, tower % 8 == 1 ? 0 : tower - 1, tower, FALSE);
  gw_builder_add_wire (builder, 8, 16, TRUE);
  gw_builder_add_wire (builder, 16, 24, TRUE);

  g_autoptr (GwNetwork) network = arrange (builder, GW_LAYOUT_BEST);
  assert_all_well_placed (network);
  assert_no_crossings (network);
  assert_wires_within (network, 4 * GW_WIRE_LENGTH);
}

static void
test_components_pack (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  GwBuilder *builder = start_network (1500);
  add_random_wires (builder, 500, rand);
  g_autoptr (GwNetwork) network = arrange (builder, GW_LAYOUT_BEST);

  assert_all_well_placed (network);
  assert_landscape (network);
}

/* A forest in which one tower in @period has a position, in a square of @size at @corner. */
static GwNetwork *
new_partly_placed (guint32 period, double corner, double size)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (GwBuilder) builder = start_network (600);

  add_random_wires (builder, 400, rand);
  for (guint32 tower = 0; tower < 600; tower += period) {
    double x = corner + size * g_rand_double (rand), y = corner + size * g_rand_double (rand);

    gw_builder_set_position (builder, tower, (GwPoint){ x, y });
  }
  return gw_builder_finish (builder, NULL);
}

static void
check_completion (guint32 period, double corner, double size)
{
  g_autoptr (GwNetwork) before = new_partly_placed (period, corner, size);
  g_autoptr (GwNetwork) after = gw_layout_complete (before, NULL);

  for (guint32 tower = 0; tower < before->graph.n_towers; tower++) {
    if (gw_network_is_placed (before, tower))
      g_assert_cmpmem (&before->positions[tower], sizeof (GwPoint), &after->positions[tower],
                       sizeof (GwPoint));
    else
      assert_well_placed (after, tower);
  }
}

static void
test_complete_keeps_positions (void)
{
  check_completion (2, -1000, 3000);
  check_completion (50, 0, 500);
  check_completion (3, 37.5, 0);
  check_completion (5, GW_MAX_COORDINATE - 100, 100);
  check_completion (5, -GW_MAX_COORDINATE, 100);
}

static void
test_complete_stays_near (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  g_autoptr (GwBuilder) builder = start_tree (12, 4, rand);
  gw_builder_set_position (builder, 5, (GwPoint){ 9000, -9000 });
  g_autoptr (GwNetwork) before = gw_builder_finish (builder, NULL);
  g_autoptr (GwNetwork) after = gw_layout_complete (before, NULL);

  assert_wires_within (after, 2 * GW_WIRE_LENGTH);
}

static void
test_complete_all_or_none (void)
{
  g_autoptr (GwNetwork) placed = new_partly_placed (1, 0, 100);
  g_autoptr (GwNetwork) same = gw_layout_complete (placed, NULL);
  g_autoptr (GwNetwork) bare = gw_network_with_positions (placed, NULL);
  g_autoptr (GwNetwork) completed = gw_layout_complete (bare, NULL);
  g_autoptr (GwNetwork) arranged = gw_layout_arrange (bare, GW_LAYOUT_BEST, NULL);
  gsize size = bare->graph.n_towers * sizeof (GwPoint);

  g_assert_true (same == placed);
  g_assert_cmpmem (completed->positions, size, arranged->positions, size);
}

static void
test_cancelled (void)
{
  g_autoptr (GwNetwork) network = new_partly_placed (2, 0, 1000);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (gw_layout_complete (network, cancellable));
  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    g_assert_null (gw_layout_arrange (network, layouts[i], cancellable));
}

/* A chain begins at it, a tree hangs from it, and a feeder with ties has it at the left. */
static void
test_grows_from_the_source (void)
{
  static const struct {
    const char *wires;
    GwLayout layout;
    gboolean is_on_top;
  } feeders[] = {
    { "1-2 2-3 3-4 4-5 5-6", GW_LAYOUT_BEST, FALSE },
    { "1-2 2-3 3-4 4-5 5-6 6-1", GW_LAYOUT_BEST, TRUE },
    { "1-2 2-3 2-4 4-5 5-6", GW_LAYOUT_TIDY, TRUE },
    { "1-2 2-3 3-4 4-5 5-6 4-7 7-8 8-9 9~1 7~2", GW_LAYOUT_BEST, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (feeders); i++) {
    g_autoptr (GwNetwork) read = gw_test_network (feeders[i].wires);
    g_autoptr (GwNetwork) fed = gw_network_with_sources (read, &(guint32){ 5 }, 1);
    g_autoptr (GwNetwork) network = gw_layout_arrange (fed, feeders[i].layout, NULL);

    g_assert_cmpfloat (feeders[i].is_on_top ? network->positions[5].y : network->positions[5].x, ==,
                       0);
  }
}

static void
test_a_whole_tree_has_the_wires_and_the_middle_of_any_component (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint32 n = 2; n < 3000; n += 1 + n / 4) {
    g_autoptr (GwNetwork) tree = gw_test_random_tree (rand, n);
    GwGraph graph = tree->graph;
    g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&graph);
    g_autoptr (GwSearch) search = gw_search_new_everywhere (neighbours, GW_BY_STACK, NULL);
    g_autoptr (GwComponent) plain = gw_component_new (&graph, neighbours, search, 0),
                            quick = gw_component_new (&graph, NULL, search, 0);

    g_assert_cmpmem (quick->graph.wires, quick->graph.n_wires * sizeof (GwWire), plain->graph.wires,
                     plain->graph.n_wires * sizeof (GwWire));
    g_assert_cmpmem (quick->graph.open, n - 1, plain->graph.open, n - 1);

    /* The middle, as two searches find it. */
    g_autoptr (GwTree) from_first = gw_tree_new (plain, 0);
    g_autoptr (GwTree) from_end = gw_tree_new (plain, from_first->tower[n - 1]);
    g_autoptr (GwTree) centred = gw_tree_new_centred (quick);
    guint32 middle = n - 1;
    for (guint32 steps = from_end->height / 2; steps > 0; steps--)
      middle = from_end->parent[middle];
    g_assert_cmpuint (centred->tower[0], ==, from_end->tower[middle]);
  }
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "best", "tidy", "radial", "stress", "levels" };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++) {
    g_autofree char *network = g_strdup_printf ("/layout/%s/any-network", names[i]);
    g_autofree char *tree = g_strdup_printf ("/layout/%s/any-tree", names[i]);

    g_test_add_data_func (network, &layouts[i], test_any_network);
    g_test_add_data_func (tree, &layouts[i], test_any_tree);
  }
  g_test_add_func ("/layout/tidy/no-crossings", test_tidy_has_no_crossings);
  g_test_add_func ("/layout/tidy-hangs-in-search-order", test_tidy_hangs_in_search_order);
  g_test_add_func ("/layout/levels/follow-distance", test_levels_follow_distance);
  g_test_add_func ("/layout/levels/untangle", test_levels_untangle);
  g_test_add_func ("/layout/best/chain-folds", test_chain_folds);
  g_test_add_func ("/layout/best/long-tree-winds", test_long_tree_winds);
  g_test_add_func ("/layout/best/ring-is-round", test_ring_is_round);
  g_test_add_func ("/layout/best/mesh-unfolds", test_mesh_unfolds);
  g_test_add_func ("/layout/best/open-switches-stay-short", test_open_switches_stay_short);
  g_test_add_func ("/layout/best/components-pack", test_components_pack);
  g_test_add_func ("/layout/complete/keeps-positions", test_complete_keeps_positions);
  g_test_add_func ("/layout/complete/stays-near", test_complete_stays_near);
  g_test_add_func ("/layout/complete/all-or-none", test_complete_all_or_none);
  g_test_add_func ("/layout/grows-from-the-source", test_grows_from_the_source);
  g_test_add_func ("/layout/cancelled", test_cancelled);
  g_test_add_func ("/layout/whole-tree",
                   test_a_whole_tree_has_the_wires_and_the_middle_of_any_component);
  return g_test_run ();
}
