/* The supply, against letting power spread until nothing changes, with each switch tried. */
#include "solver/network/supply.h"
#include "support/support.h"

#define MAX_TOWERS 12
#define MAX_WIRES 18

typedef struct {
  GwGraph graph;
  double loads[MAX_TOWERS];
  guint32 sources[3], n_sources;
} Feeder;

/* Spreads the set @lit, with a bit for each tower, along the set of @wires. */
static guint32
spread (const GwGraph *graph, guint32 wires, guint32 lit)
{
  for (guint32 round = 0; round < graph->n_towers; round++) {
    for (guint32 wire = 0; wire < graph->n_wires; wire++) {
      guint32 ends = 1U << graph->wires[wire].a | 1U << graph->wires[wire].b;

      lit |= (wires >> wire & 1) && (lit & ends) ? ends : 0;
    }
  }
  return lit;
}

static double
add_up (const Feeder *feeder, guint32 towers)
{
  double sum = 0;

  for (guint32 tower = 0; tower < feeder->graph.n_towers; tower++)
    sum += (towers >> tower & 1) ? feeder->loads[tower] : 0;
  return sum;
}

/* Whether the ends of @wire are joined by the other @wires, with all @sources taken for one. */
static gboolean
has_way_round (const GwGraph *graph, guint32 wires, guint32 sources, guint32 wire)
{
  guint32 others = wires & ~(1U << wire), lit = spread (graph, others, 1U << graph->wires[wire].a);

  if (lit & sources)
    lit = spread (graph, others, lit | sources);
  return (lit >> graph->wires[wire].b & 1) != 0;
}

/* It is one loop if each wire has a way round, and none has once any other is gone. */
static void
check_loop (const GwSupply *supply, const GwGraph *graph, guint32 sources, guint32 member)
{
  guint32 closer = gw_supply_find_closer (supply, graph, member), loop = 0;

  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    loop |= (guint32) gw_supply_is_on_loop (supply, graph, closer, wire) << wire;
  g_assert_true (loop >> member & 1);
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    if ((loop >> wire & 1) == 0)
      continue;
    g_assert_true (wire == member || gw_graph_conducts (graph, wire));
    g_assert_true (has_way_round (graph, loop, sources, wire));
    g_assert_true (wire == member || !has_way_round (graph, loop ^ 1U << member, sources, wire));
  }
}

static void
check_restoring (const Feeder *feeder, const GwSupply *supply, guint32 closed, guint32 lit)
{
  const GwRestoring *found = (GwRestoring *) supply->restoring->data;
  guint32 listed = 0;

  for (guint i = 0; i < supply->restoring->len; i++) {
    guint32 gained = spread (&feeder->graph, closed | 1U << found[i].wire, lit) & ~lit;

    g_assert_cmpuint (found[i].n_towers, ==, __builtin_popcount (gained));
    g_assert_cmpfloat (found[i].load, ==, add_up (feeder, gained));
    g_assert_true (i == 0 || found[i - 1].load >= found[i].load);
    listed ^= 1U << found[i].wire;
  }
  for (guint32 wire = 0; wire < feeder->graph.n_wires; wire++)
    g_assert_cmpint (listed >> wire & 1, ==,
                     spread (&feeder->graph, closed | 1U << wire, lit) != lit);
}

static void
check_feeder (const Feeder *feeder)
{
  const GwGraph *graph = &feeder->graph;
  g_autoptr (GwSupply) supply =
    gw_supply_find (graph, feeder->loads, feeder->sources, feeder->n_sources, NULL);
  guint32 closed = 0, sources = 0, n_live = 0;

  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    closed |= (guint32) gw_graph_conducts (graph, wire) << wire;
  for (guint32 i = 0; i < feeder->n_sources; i++)
    sources |= 1U << feeder->sources[i];

  guint32 lit = spread (graph, closed, sources);
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    g_assert_cmpint (gw_supply_reaches (supply, tower), ==, lit >> tower & 1);
  g_assert_cmpuint (supply->n_dead, ==, graph->n_towers - __builtin_popcount (lit));
  g_assert_cmpfloat (supply->lost, ==, add_up (feeder, ~lit));
  g_assert_cmpfloat (supply->supplied, ==, add_up (feeder, lit));
  check_restoring (feeder, supply, closed, lit);
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];
    gboolean is_live = ends.a != ends.b && (lit >> ends.a & 1),
             loops = is_live && has_way_round (graph, closed, sources, wire);

    n_live += is_live && gw_graph_conducts (graph, wire);
    g_assert_cmpint (gw_supply_find_closer (supply, graph, wire) != GW_NONE, ==, loops);
    if (loops)
      check_loop (supply, graph, sources, wire);
  }
  g_assert_cmpuint (supply->n_loops, ==, n_live + feeder->n_sources - __builtin_popcount (lit));
}

static void
test_random (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);

  for (guint round = 0; round < 3000; round++) {
    guint32 n = 1 + gw_test_pick (rand, MAX_TOWERS), first = gw_test_pick (rand, n);
    g_autoptr (GwNetwork) network =
      gw_test_random_network (rand, n, gw_test_pick (rand, MAX_WIRES));
    Feeder feeder = { network->graph, .n_sources = MIN (1 + round % 3, n) };

    for (guint32 tower = 0; tower < n; tower++)
      feeder.loads[tower] = g_rand_int_range (rand, -8, 40) / 4.0;
    for (guint32 i = 0; i < feeder.n_sources; i++)
      feeder.sources[i] = (first + i) % n;
    check_feeder (&feeder);
  }
}

static void
test_sums (void)
{
  g_autoptr (GwNetwork) network = gw_test_network ("1~2 2-3");
  const guint32 source = 0;
  g_autoptr (GwSupply) tidy =
    gw_supply_find (&network->graph, (double[]){ 0, 0.1, 0.2 }, &source, 1, NULL);
  g_autoptr (GwSupply) huge =
    gw_supply_find (&network->graph, (double[]){ 0, 1e308, 1e308 }, &source, 1, NULL);

  g_assert_cmpfloat (tidy->lost, ==, 0.3);
  g_assert_false (huge->has_loads);
  g_assert_cmpuint (huge->n_dead, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/supply/random", test_random);
  g_test_add_func ("/supply/sums", test_sums);
  return g_test_run ();
}
