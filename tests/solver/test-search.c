#include "solver/network/bridges.h"
#include "solver/network/neighbours.h"
#include "support/support.h"

#define MAX_TOWERS 14

/* A search as a textbook does it, on an adjacency matrix. */
typedef struct {
  gboolean joined[MAX_TOWERS][MAX_TOWERS];
  gboolean seen[MAX_TOWERS];
  guint32 order[MAX_TOWERS], depth[MAX_TOWERS], parent[MAX_TOWERS], n;
} Plain;

static void
visit (Plain *self, guint32 tower, guint32 parent)
{
  self->seen[tower] = TRUE;
  self->order[self->n++] = tower;
  self->parent[tower] = parent;
  self->depth[tower] = parent == GW_NONE ? 0 : self->depth[parent] + 1;
}

static Plain
plain_new (const GwGraph *graph, guint32 start)
{
  Plain self = { 0 };

  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];

    if (gw_graph_conducts (graph, wire))
      self.joined[ends.a][ends.b] = self.joined[ends.b][ends.a] = TRUE;
  }
  visit (&self, start, GW_NONE);
  return self;
}

static guint32
lowest_unseen (const Plain *self, guint32 tower)
{
  for (guint32 other = 0; other < MAX_TOWERS; other++)
    if (self->joined[tower][other] && !self->seen[other])
      return other;
  return GW_NONE;
}

/* Works on the front of a queue, or with @depth_first on its back, which makes it a stack. */
static Plain
search_plainly (const GwGraph *graph, guint32 start, gboolean depth_first)
{
  Plain self = plain_new (graph, start);
  guint32 waiting[MAX_TOWERS] = { start }, front = 0, back = 1;

  while (front < back) {
    guint32 parent = waiting[depth_first ? back - 1 : front], next = lowest_unseen (&self, parent);

    if (next != GW_NONE) {
      visit (&self, next, parent);
      waiting[back++] = next;
    } else if (depth_first) {
      back--;
    } else {
      front++;
    }
  }
  return self;
}

static void
check_search (const GwGraph *graph, const GwSearch *search, const Plain *plain)
{
  guint32 farthest = 0;

  g_assert_cmpmem (search->order, search->n_reached * sizeof (guint32), plain->order,
                   plain->n * sizeof (guint32));
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    g_assert_cmpint (search->rank[tower] != GW_NONE, ==, plain->seen[tower]);
  for (guint32 rank = 1; rank < plain->n; rank++) {
    guint32 tower = plain->order[rank], via = search->via[tower];

    g_assert_cmpuint (search->rank[tower], ==, rank);
    g_assert_cmpuint (search->depth[tower], ==, plain->depth[tower]);
    g_assert_true (gw_graph_conducts (graph, via));
    g_assert_cmpuint (gw_wire_other_end (graph->wires[via], tower), ==, plain->parent[tower]);
    farthest = MAX (farthest, plain->depth[tower]);
  }
  g_assert_cmpuint (search->farthest, ==, farthest);
}

static void
check_no_shortcut (const GwGraph *graph, const GwSearch *search)
{
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];

    if (gw_graph_conducts (graph, wire))
      g_assert_cmpint (ABS ((int) search->depth[ends.a] - (int) search->depth[ends.b]), <=, 1);
  }
}

static void
check_subtrees (const GwSearch *search, const Plain *plain)
{
  for (guint32 i = 0; i < plain->n; i++) {
    for (guint32 j = 0; j < plain->n; j++) {
      guint32 root = plain->order[i], above = plain->order[j];

      while (above != GW_NONE && above != root)
        above = plain->parent[above];
      g_assert_cmpint (gw_search_is_below (search, root, plain->order[j]), ==, above == root);
    }
  }
}

static void
test_random_networks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 2000; round++) {
    guint32 n = 1 + round % MAX_TOWERS, start = gw_test_pick (rand, n);
    g_autoptr (GwNetwork) network = gw_test_random_network (rand, n, gw_test_pick (rand, 3 * n));
    g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&network->graph);
    g_autoptr (GwSearch) wide = gw_search_new (neighbours, GW_BY_QUEUE, &start, 1, NULL);
    g_autoptr (GwSearch) deep = gw_search_new (neighbours, GW_BY_STACK, &start, 1, NULL);
    Plain queued = search_plainly (&network->graph, start, FALSE);
    Plain stacked = search_plainly (&network->graph, start, TRUE);

    check_search (&network->graph, wide, &queued);
    check_no_shortcut (&network->graph, wide);
    check_search (&network->graph, deep, &stacked);
    check_subtrees (deep, &stacked);
  }
}

/* Follows the plain algorithm along the order of @search. */
static void
check_long_queue (const GwNeighbours *neighbours, const GwSearch *search, guint32 start)
{
  g_autofree gboolean *seen = g_new0 (gboolean, neighbours->n_states);
  guint32 tail = 1;

  g_assert_cmpuint (search->order[0], ==, start);
  seen[start] = TRUE;
  for (guint32 head = 0; head < tail; head++) {
    guint32 tower = search->order[head];

    g_assert_cmpuint (search->rank[tower], ==, head);
    for (guint32 i = neighbours->first[tower]; i < neighbours->first[tower + 1]; i++) {
      GwMove next = neighbours->list[i];

      if (seen[next.to])
        continue;
      seen[next.to] = TRUE;
      g_assert_cmpuint (search->order[tail++], ==, next.to);
      g_assert_cmpuint (search->via[next.to], ==, next.via);
      g_assert_cmpuint (search->depth[next.to], ==, search->depth[tower] + 1);
    }
  }
  g_assert_cmpuint (search->n_reached, ==, tail);
  g_assert_cmpuint (search->farthest, ==, search->depth[search->order[tail - 1]]);
}

static void
test_long_queues (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint32 n = 100; n < 2000; n += 77) {
    guint32 start = gw_test_pick (rand, n);
    g_autoptr (GwNetwork) network = gw_test_random_network (rand, n, 2 * n);
    g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&network->graph);
    g_autoptr (GwSearch) search = gw_search_new (neighbours, GW_BY_QUEUE, &start, 1, NULL);

    check_long_queue (neighbours, search, start);
  }
}

static void
test_classic (void)
{
  g_autoptr (GwNetwork) network = gw_test_network ("1-8 1-3 1-2 2-7 3-5 3-4 4-5 7-8 6-7");
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&network->graph);
  g_autoptr (GwSearch) wide = gw_search_new (neighbours, GW_BY_QUEUE, &(guint32){ 0 }, 1, NULL);
  g_autoptr (GwSearch) deep = gw_search_new (neighbours, GW_BY_STACK, &(guint32){ 0 }, 1, NULL);

  for (guint i = 0; i < 8; i++) {
    g_assert_cmpint (*gw_network_get_name (network, wide->order[i]), ==, "12387456"[i]);
    g_assert_cmpint (*gw_network_get_name (network, deep->order[i]), ==, "12768345"[i]);
  }
}

static void
assert_reaches_all_of_chain (guint32 n)
{
  g_autoptr (GwNetwork) chain = gw_test_chain (n);
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&chain->graph);
  g_autoptr (GwSearch) wide = gw_search_new (neighbours, GW_BY_QUEUE, &(guint32){ 0 }, 1, NULL);
  g_autoptr (GwSearch) deep = gw_search_new (neighbours, GW_BY_STACK, &(guint32){ 0 }, 1, NULL);

  g_assert_cmpuint (wide->n_reached, ==, n);
  g_assert_cmpuint (deep->n_reached, ==, n);
  g_assert_cmpmem (wide->rank, n * sizeof (guint32), deep->rank, n * sizeof (guint32));
  g_assert_cmpmem (wide->depth, n * sizeof (guint32), deep->depth, n * sizeof (guint32));
  g_assert_cmpmem (wide->via, n * sizeof (guint32), deep->via, n * sizeof (guint32));
}

static void
test_no_towers (void)
{
  assert_reaches_all_of_chain (0);
}

static void
test_long_chain (void)
{
  assert_reaches_all_of_chain (1000000);
}

static void
test_is_tree (void)
{
  static const struct {
    const char *network;
    gboolean is_tree;
  } examples[] = {
    { "1-2 2-3", TRUE },    { "1-2 2-3 3~1", TRUE },  { "1", FALSE },
    { "1-2 2-1 3", FALSE }, { "1-2 2-3 3-1", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autoptr (GwNetwork) network = gw_test_network (examples[i].network);
    g_assert_cmpint (gw_graph_is_tree (&network->graph), ==, examples[i].is_tree);
  }
}

static void
test_cancel (void)
{
  g_autoptr (GwNetwork) chain = gw_test_chain (10);
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&chain->graph);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (gw_search_new (neighbours, GW_BY_QUEUE, &(guint32){ 0 }, 1, cancellable));
  g_assert_null (gw_search_new (neighbours, GW_BY_STACK, &(guint32){ 0 }, 1, cancellable));
}

/* Returns what follows those wires in @list. */
static const GwMove *
check_wires_between (const GwGraph *graph, guint32 tower, guint32 other, const GwMove *list)
{
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];

    if (gw_graph_leads_somewhere (graph, wire) && (ends.a == tower || ends.b == tower) &&
        gw_wire_other_end (ends, tower) == other) {
      g_assert_cmpuint (list->to, ==, other);
      g_assert_cmpuint (list->via, ==, wire);
      list++;
    }
  }
  return list;
}

/* Short lists and long ones are sorted in different ways. */
static void
test_neighbours_are_sorted (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint32 n_wires = 1; n_wires < 20000; n_wires *= 3) {
    g_autoptr (GwNetwork) network = gw_test_random_network (rand, 40, n_wires);
    const GwGraph *graph = &network->graph;
    g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (graph);
    const GwMove *next = neighbours->list;

    for (guint32 tower = 0; tower < graph->n_towers; tower++) {
      for (guint32 other = 0; other < graph->n_towers; other++)
        next = check_wires_between (graph, tower, other, next);
      g_assert_true (next == neighbours->list + neighbours->first[tower + 1]);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/random-networks", test_random_networks);
  g_test_add_func ("/search/long-queues", test_long_queues);
  g_test_add_func ("/search/classic", test_classic);
  g_test_add_func ("/search/no-towers", test_no_towers);
  g_test_add_func ("/search/long-chain", test_long_chain);
  g_test_add_func ("/search/is-tree", test_is_tree);
  g_test_add_func ("/search/cancel", test_cancel);
  g_test_add_func ("/search/neighbours-are-sorted", test_neighbours_are_sorted);
  return g_test_run ();
}
