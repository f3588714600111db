/* The questions on networks, against a table of the distances between all towers. */
#include "checks.h"

#define MAX_TOWERS 10
#define N_ROUNDS 200

typedef struct {
  double of[MAX_TOWERS][MAX_TOWERS];
} Table;

/* What a question pays heed to, as GwUses. Without lengths, each wire has 1. */
static Table
list_wires (const GwNetwork *network, GwUses uses)
{
  Table wires;

  for (guint i = 0; i < MAX_TOWERS * MAX_TOWERS; i++)
    wires.of[i / MAX_TOWERS][i % MAX_TOWERS] = i / MAX_TOWERS == i % MAX_TOWERS ? 0 : INFINITY;
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    GwWire ends = network->graph.wires[wire];
    double length = uses & GW_USES_LENGTHS ? gw_network_get_length (network, wire) : 1;

    if (!gw_graph_conducts (&network->graph, wire))
      continue;
    wires.of[ends.a][ends.b] = MIN (wires.of[ends.a][ends.b], length);
    if (!network->is_directed || !(uses & GW_USES_ARROWS))
      wires.of[ends.b][ends.a] = MIN (wires.of[ends.b][ends.a], length);
  }
  return wires;
}

/* Floyd and Warshall's. */
static Table
measure (const GwNetwork *network, GwUses uses)
{
  Table table = list_wires (network, uses);

  for (guint via = 0; via < MAX_TOWERS; via++)
    for (guint a = 0; a < MAX_TOWERS; a++)
      for (guint b = 0; b < MAX_TOWERS; b++)
        table.of[a][b] = MIN (table.of[a][b], table.of[a][via] + table.of[via][b]);
  return table;
}

/* With a start, and by chance with arrows, lengths from 0 in halves, and a target. */
static GwNetwork *
make_network (GRand *rand, gboolean is_tree)
{
  guint32 n = 1 + gw_test_pick (rand, MAX_TOWERS);
  g_autoptr (GwNetwork) plain = is_tree
                                  ? gw_test_random_tree (rand, n)
                                  : gw_test_random_network (rand, n, gw_test_pick (rand, 3 * n));
  double lengths[3 * MAX_TOWERS];

  for (guint32 wire = 0; wire < G_N_ELEMENTS (lengths); wire++)
    lengths[wire] = gw_test_pick (rand, 8) / 2.0;

  g_autoptr (GwNetwork) measured =
    gw_network_with_lengths (plain, g_rand_boolean (rand) ? lengths : NULL);
  g_autoptr (GwNetwork) directed = gw_network_with_arrows (measured, g_rand_boolean (rand));
  g_autoptr (GwNetwork) started = gw_network_with_start (directed, gw_test_pick (rand, n));
  return gw_network_with_target (started, g_rand_boolean (rand) ? gw_test_pick (rand, n) : GW_NONE);
}

static GwSolution *
ask (const GwNetwork *network, const char *puzzle, const char *rules)
{
  return solve (gw_document_new_network (gw_network_ref (network), GW_ENDS_START), puzzle, rules);
}

/* Infinite if @way is empty, or leaps between towers that no wire joins. */
static double
measure_way (const GwNetwork *network, GwUses uses, GwValue way)
{
  Table wires = list_wires (network, uses);
  double length = way.n_items > 0 ? 0 : INFINITY;

  for (guint32 i = 1; i < way.n_items; i++)
    length += wires.of[(guint32) get_item (way, i - 1)][(guint32) get_item (way, i)];
  return length;
}

static void
check_way_to_target (const GwSolution *solution, const GwValues *values, GwUses uses)
{
  const GwNetwork *network = solution->document->network;
  double expected = measure (network, uses).of[network->start][network->target];
  GwValue way = gw_values_find (values, "way");

  g_assert_cmpfloat (as_number (solution->report.answer), ==, expected);
  g_assert_cmpfloat (measure_way (network, uses, way), ==, expected);
  g_assert_true (way.n_items == 0 || (get_item (way, 0) == network->start &&
                                      get_item (way, way.n_items - 1) == network->target));
}

/* Whatever is taken from the heap stood at its top one step before. */
static void
check_heap (const GwSolution *solution)
{
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);

  for (guint32 step = 2; step < trace->n_steps; step++) {
    g_auto (GwStepText) before = gw_trace_tell (trace, step - 1);
    GwMarks marks = gw_trace_mark (trace, step);

    g_assert_true (
      g_str_equal (before.collections[0].items->pdata[0],
                   gw_short_text ("%u:\u00a0%s", marks.current + 1,
                                  gw_amount (marks.get_tag (&marks, marks.current)).text)
                     .text));
  }
}

static void
check_distances (const GwNetwork *network, guint32 at)
{
  g_autoptr (GwSolution) solution = ask (network, "distances", gw_short_text ("at=%u", at).text);
  g_auto (GwValues) values = { 0 };
  Table table = measure (network, GW_USES_ARROWS | GW_USES_LENGTHS);
  GwValue answer = solution->report.answer;
  guint32 n_at = 0;

  check_solution (solution, &values);
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    double expected = table.of[network->start][tower];

    g_assert_cmpfloat (get_item (gw_values_find (&values, "distances"), tower), ==, expected);
    if (at > 0 && expected == at)
      g_assert_cmpfloat (get_item (answer, n_at++), ==, tower);
    else if (at == 0 && network->target == GW_NONE)
      g_assert_cmpfloat (get_item (answer, tower), ==, expected);
  }
  if (at > 0)
    g_assert_cmpuint (answer.n_items, ==, n_at);
  else if (network->target != GW_NONE)
    check_way_to_target (solution, &values, GW_USES_ARROWS | GW_USES_LENGTHS);
  if (network->lengths != NULL)
    check_heap (solution);
}

static guint32
collect_bits (GwValue towers)
{
  guint32 bits = 0;

  for (guint32 i = 0; i < towers.n_items; i++)
    bits |= 1U << (guint32) get_item (towers, i);
  return bits;
}

static void
check_reach (const GwNetwork *network, guint32 round)
{
  g_autoptr (GwSolution) solution = ask (network, "reach", "");
  g_auto (GwValues) values = { 0 };
  Table table = measure (network, GW_USES_ARROWS);
  guint32 reaches = 0, reached_by = 0, start = network->start;

  check_solution (solution, &values);
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    reaches |= (guint32) (tower != start && isfinite (table.of[start][tower])) << tower;
    reached_by |= (guint32) (tower != start && isfinite (table.of[tower][start])) << tower;
  }
  g_assert_cmpuint (collect_bits (gw_values_find (&values, "reaches")), ==, reaches);
  g_assert_cmpuint (collect_bits (gw_values_find (&values, "reached_by")), ==, reached_by);
  g_assert_cmpfloat (as_number (solution->report.answer), ==, __builtin_popcount (reaches));
}

/* @colours has a bit for each tower. */
static gboolean
alternates (const GwGraph *graph, guint32 colours)
{
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    if (gw_graph_conducts (graph, wire) &&
        (colours >> graph->wires[wire].a & 1) == (colours >> graph->wires[wire].b & 1))
      return FALSE;
  return TRUE;
}

static void
check_colours (const GwNetwork *network, guint32 round)
{
  g_autoptr (GwSolution) solution = ask (network, "colours", "");
  g_auto (GwValues) values = { 0 };
  gboolean can = FALSE;
  guint32 given = 0;

  check_solution (solution, &values);
  for (guint32 colours = 0; colours < 1U << network->graph.n_towers; colours++)
    can = can || alternates (&network->graph, colours);
  g_assert_cmpstr (solution->report.answer.text, ==, can ? "YES" : "NO");
  for (guint32 tower = 0; can && tower < network->graph.n_towers; tower++)
    given |= (guint32) (get_item (gw_values_find (&values, "colours"), tower) - 1) << tower;
  g_assert_cmpint (alternates (&network->graph, given), ==, can);

  GwValue loop = gw_values_find (&values, "odd_loop");
  g_assert_cmpint (loop.n_items == 0, ==, can);
  if (!can) {
    g_assert_cmpuint (loop.n_items % 2, ==, 0); /* it names its first tower twice */
    g_assert_cmpfloat (get_item (loop, 0), ==, get_item (loop, loop.n_items - 1));
    g_assert_true (isfinite (measure_way (network, 0, loop)));
  }
}

/* Whether @b is in the subtree of @a. */
static gboolean
is_below (const Table *table, guint32 root, guint32 a, guint32 b)
{
  return table->of[root][b] == table->of[root][a] + table->of[a][b];
}

static guint32
count_leaves (const GwNetwork *network, const Table *table)
{
  guint32 n_leaves = 0, root = network->start, pruned = network->target;

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    guint32 n_left = 0;

    for (guint32 other = 0; other < network->graph.n_towers; other++)
      n_left += is_below (table, root, tower, other) &&
                (pruned == GW_NONE || !is_below (table, root, pruned, other));
    n_leaves += n_left == 1;
  }
  return n_leaves;
}

static void
check_tree (const GwNetwork *network, guint32 round)
{
  const char *asked[] = { "ask=parents", "ask=depths", "ask=sizes", "ask=leaves", "ask=way" };
  g_autoptr (GwSolution) solution = ask (network, "tree", asked[round % 5]);
  g_auto (GwValues) values = { 0 };
  Table table = measure (network, 0);
  guint32 root = network->start;

  check_solution (solution, &values);
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    double expected[] = { INFINITY, table.of[root][tower], 0 };

    for (guint32 other = 0; other < network->graph.n_towers; other++) {
      expected[2] += is_below (&table, root, tower, other);
      if (table.of[other][tower] == 1 && is_below (&table, root, other, tower))
        expected[0] = other;
    }
    for (guint i = 0; i < 3; i++)
      g_assert_cmpfloat (get_item (gw_values_find (&values, asked[i] + 4), tower), ==, expected[i]);
    if (round % 5 == 0 && tower != root)
      g_assert_cmpfloat (get_item (solution->report.answer, tower - (tower > root)), ==,
                         expected[0]);
    else if (round % 5 == 1 || round % 5 == 2)
      g_assert_cmpfloat (get_item (solution->report.answer, tower), ==, expected[round % 5]);
  }
  if (round % 5 == 3)
    g_assert_cmpfloat (as_number (solution->report.answer), ==, count_leaves (network, &table));
  if (round % 5 == 4 && network->target != GW_NONE)
    check_way_to_target (solution, &values, GW_USES_LENGTHS);
}

/* Of the start's part, which may have a loop. */
static void
check_diameter (const GwNetwork *network, guint32 round)
{
  g_autoptr (GwSolution) solution = ask (network, "diameter", "");
  g_auto (GwValues) values = { 0 };
  Table table = measure (network, GW_USES_LENGTHS);
  const double *from_start = table.of[network->start];
  guint32 n_towers = 0, n_wires = 0;
  double longest = 0;

  check_solution (solution, &values);
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++)
    n_wires += gw_graph_leads_somewhere (&network->graph, wire) &&
               isfinite (from_start[network->graph.wires[wire].a]);
  for (guint32 a = 0; a < MAX_TOWERS; a++) {
    n_towers += isfinite (from_start[a]) != 0;
    for (guint32 b = 0; b < MAX_TOWERS; b++)
      if (isfinite (from_start[a] + from_start[b]))
        longest = MAX (longest, table.of[a][b]);
  }
  longest = n_wires < n_towers ? longest : INFINITY;
  g_assert_cmpfloat (as_number (solution->report.answer), ==, longest);
  g_assert_cmpfloat (measure_way (network, GW_USES_LENGTHS, gw_values_find (&values, "way")), ==,
                     longest);
}

static void
check_any_distance (const GwNetwork *network, guint32 round)
{
  check_distances (network, round % 4 == 0 ? 1 + round % 3 : 0);
}

/* Where wires close loops or towers lie apart, the tree is that of the search, and the note says
 * so. */
static void
check_no_tree (const GwNetwork *network, guint32 round)
{
  const char *asked[] = { "", "ask=depths", "ask=sizes", "ask=leaves", "ask=way" };
  g_autoptr (GwSolution) solution = ask (network, "tree", asked[round % 5]);
  g_auto (GwValues) values = { 0 };
  Table table = measure (network, 0);

  check_solution (solution, &values);
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    double parent = get_item (gw_values_find (&values, "parents"), tower);

    if (tower == network->start || !isfinite (table.of[network->start][tower]))
      g_assert_false (isfinite (parent));
    else
      g_assert_cmpfloat (table.of[(guint32) parent][tower], ==, 1);
  }
}

/* BFS and DFS follow the arrows. */
static void
check_order (const GwNetwork *network, guint32 round)
{
  g_autoptr (GwSolution) solution = ask (network, round % 2 == 0 ? "bfs" : "dfs", "");
  g_auto (GwValues) values = { 0 };
  Table table = measure (network, GW_USES_ARROWS);

  check_solution (solution, &values);
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    g_assert_cmpint (collect_bits (solution->report.answer) >> tower & 1, ==,
                     isfinite (table.of[network->start][tower]) != 0);
}

typedef struct {
  const char *path;
  void (*check) (const GwNetwork *network, guint32 round);
  guint trees_in_three;
} Property;

static void
test_property (gconstpointer data)
{
  const Property *property = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);

  for (guint32 round = 0; round < N_ROUNDS; round++) {
    g_autoptr (GwNetwork) network = make_network (rand, round % 3 < property->trees_in_three);

    property->check (network, round);
  }
}

static void
test_no_towers (void)
{
  g_autoptr (GwNetwork) empty = gw_network_new ();
  const char *questions[][2] = { { "distances", "" },   { "distances", "at=2" }, { "reach", "" },
                                 { "colours", "" },     { "diameter", "" },      { "tree", "" },
                                 { "tree", "ask=way" }, { "tree", "ask=leaves" } };

  for (guint i = 0; i < G_N_ELEMENTS (questions); i++) {
    g_autoptr (GwSolution) solution = ask (empty, questions[i][0], questions[i][1]);
    g_auto (GwValues) values = { 0 };

    check_solution (solution, &values);
    g_assert_cmpstr (solution->report.headline, ==, "No nodes");
  }
}

static void
test_sentences (void)
{
  g_autoptr (GwNetwork) plain = gw_test_network ("1-2 1-3 2-3 4-4"), chain = gw_test_chain (3);
  g_autoptr (GwNetwork) measured = gw_network_with_lengths (plain, (double[]){ 1, 5, 2, 1 }),
                        tree = gw_network_with_lengths (chain, (double[]){ 4, 2.5 }),
                        looped = gw_test_network ("1-1");
  g_autoptr (GwSolution) by_heap = ask (measured, "distances", ""),
                         by_queue = ask (plain, "distances", ""),
                         diameter = ask (tree, "diameter", ""), loop = ask (looped, "colours", "");

  check_told (
    by_heap, 3,
    "Take node 2 from the heap: its distance 1 is final. Add 3 at distance 3 instead of 5.");
  check_told (by_queue, 2, "Take node 1 from the queue. Add 2 at distance 1, 3 at distance 1.");
  check_told (diameter, 3, "Take node 2 from the queue. Add 3 at distance 6.5.");
  check_told (
    loop, 1,
    "Node 1 has no colour yet, so it gets colour 1. Take node 1 from the queue. An edge joins it to itself, so no colour will do.");
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "/towers/distances", check_any_distance, 0 },
    { "/towers/reach", check_reach, 1 },
    { "/towers/colours", check_colours, 1 },
    { "/towers/tree", check_tree, 3 },
    { "/towers/no-tree", check_no_tree, 0 },
    { "/towers/diameter", check_diameter, 2 },
    { "/towers/order", check_order, 0 },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].path, &properties[i], test_property);
  g_test_add_func ("/towers/none", test_no_towers);
  g_test_add_func ("/towers/sentences", test_sentences);
  return g_test_run ();
}
