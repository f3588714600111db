/* The best cut, the bridges and BFS beside Boost Graph, LEMON and igraph, as a Markdown table. */
#include "base/system.h"
#include "bench/bench.h"
#include "peers.h"
#include "solver/network/cut.h"
#include "support/support.h"

#define MILLION 1000000

typedef enum {
  RANDOM,
  PATH,
  STAR
} Shape;
typedef enum {
  BOOST,
  LEMON,
  IGRAPH,
  N_PEERS
} PeerId;

typedef struct {
  const char *name;
  guint32 (*cut) (PeerWires wires);
  gpointer (*build) (PeerWires wires);
  void (*free) (gpointer network);
  void (*bridges) (gpointer network, guint32 *is_bridge);
  void (*bfs) (gpointer network, guint32 *distances);
} Peer;

static const Peer peers[N_PEERS] = {
  { "Boost", peer_boost_cut, peer_boost_new, peer_boost_free, NULL, peer_boost_bfs },
  { "LEMON", peer_lemon_cut, peer_lemon_new, peer_lemon_free, peer_lemon_bridges, peer_lemon_bfs },
  { "igraph", peer_igraph_cut, peer_igraph_new, peer_igraph_free, peer_igraph_bridges,
    peer_igraph_bfs },
};

/* One input, and what the last run made of it. */
typedef struct {
  GwGraph graph;
  GwNeighbours *neighbours;
  const Peer *peer;
  gpointer network; /* in the peer's form */
  double difference;
  guint32 *values; /* for each wire or tower */
} Trial;

/* A tree, and random wires beyond it. The towers' numbers and the wires' order are shuffled. */
static GwWire *
generate (Shape shape, guint32 n_towers, guint32 n_wires)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree guint32 *numbers = g_new0 (guint32, n_towers);
  GwWire *wires = g_new0 (GwWire, n_wires);

  for (guint32 tower = 0; tower < n_towers; tower++) {
    guint32 place = gw_test_pick (rand, tower + 1);

    numbers[tower] = numbers[place];
    numbers[place] = tower;
  }
  for (guint32 wire = 0; wire < n_wires; wire++) {
    guint32 a = wire + 1 < n_towers ? wire + 1 : 1 + gw_test_pick (rand, n_towers - 1);
    guint32 b = shape == RANDOM ? gw_test_pick (rand, a) : shape == PATH ? a - 1 : 0;
    guint32 place = gw_test_pick (rand, wire + 1);

    wires[wire] = wires[place];
    wires[place] = g_rand_boolean (rand) ? (GwWire){ numbers[a], numbers[b] }
                                         : (GwWire){ numbers[b], numbers[a] };
  }
  return wires;
}

static PeerWires
get_wires (const Trial *trial)
{
  return (PeerWires){ trial->graph.n_towers, trial->graph.n_wires,
                      (const guint32 *) trial->graph.wires };
}

static void
cut_ours (gpointer data)
{
  Trial *trial = data;
  g_autoptr (GwCut) cut = gw_cut_find_quickly (&trial->graph, NULL, GW_NONE, FALSE, NULL);

  trial->difference = cut->difference;
}

static void
cut_theirs (gpointer data)
{
  Trial *trial = data;

  trial->difference = trial->peer->cut (get_wires (trial));
}

static void
bridges_ours (gpointer data)
{
  gw_bridges_free (gw_bridges_find (&((Trial *) data)->graph, FALSE, NULL));
}

static void
bridges_theirs (gpointer data)
{
  Trial *trial = data;

  trial->peer->bridges (trial->network, trial->values);
}

static void
bfs_ours (gpointer data)
{
  gw_search_free (
    gw_search_new (((Trial *) data)->neighbours, GW_BY_QUEUE, &(guint32){ 0 }, 1, NULL));
}

static void
bfs_theirs (gpointer data)
{
  Trial *trial = data;

  trial->peer->bfs (trial->network, trial->values);
}

static void
report (const char *work, const Trial *trial, GwCost ours, GwCost theirs, double target)
{
  static const char *const powers[] = { "⁵", "⁶", "⁷" };
  guint32 n = trial->graph.n_towers;
  g_autofree char *title =
    g_strdup_printf ("%s, 10%s towers", work, powers[(n >= MILLION) + (n > MILLION)]);

  gw_bench_report (title, ours, trial->peer->name, theirs, n >= MILLION ? target : 0);
}

/* Everyone starts from the list of wires. The slower peers sit out the largest size. */
static void
compare_cuts (const char *work, Shape shape, guint32 n)
{
  g_autofree GwWire *wires = generate (shape, n, n - 1);
  Trial trial = { { n, n - 1, wires } };
  GwCost ours = gw_bench_measure (cut_ours, &trial);
  double difference = trial.difference;

  for (PeerId id = BOOST; id < (n > MILLION ? LEMON : N_PEERS); id++) {
    trial.peer = &peers[id];
    report (work, &trial, ours, gw_bench_measure (cut_theirs, &trial), id == BOOST ? 4 : 0);
    g_assert_cmpfloat (trial.difference, ==, difference);
  }
}

/* Gridwalk starts from the list of wires; the peers' building is not counted. */
static void
compare_bridges (Trial *trial)
{
  GwCost ours = gw_bench_measure (bridges_ours, trial);
  g_autoptr (GwBridges) bridges = gw_bridges_find (&trial->graph, FALSE, NULL);

  for (PeerId id = LEMON; id < N_PEERS; id++) {
    trial->peer = &peers[id];
    trial->network = trial->peer->build (get_wires (trial));
    report ("Bridges", trial, ours, gw_bench_measure (bridges_theirs, trial), id == LEMON ? 3 : 0);
    trial->peer->free (trial->network);
    for (guint32 wire = 0; wire < trial->graph.n_wires; wire++)
      g_assert_cmpuint (trial->values[wire], ==, bridges->sides[wire].n_towers > 0);
  }
}

/* Nobody's building is counted. */
static void
compare_searches (Trial *trial)
{
  GwCost ours = gw_bench_measure (bfs_ours, trial);
  g_autoptr (GwSearch) search =
    gw_search_new (trial->neighbours, GW_BY_QUEUE, &(guint32){ 0 }, 1, NULL);

  for (PeerId id = BOOST; id < N_PEERS; id++) {
    trial->peer = &peers[id];
    trial->network = trial->peer->build (get_wires (trial));
    memset (trial->values, 0xff, trial->graph.n_towers * sizeof (guint32));
    report ("BFS", trial, ours, gw_bench_measure (bfs_theirs, trial), id == BOOST ? 3 : 0);
    trial->peer->free (trial->network);
    for (guint32 tower = 0; tower < trial->graph.n_towers; tower++)
      g_assert_cmpuint (trial->values[tower], ==, search->depth[tower]);
  }
}

static void
compare_with_loops (void (*compare) (Trial *trial), guint32 n)
{
  guint32 n_wires = n / 10 * 13;
  g_autofree GwWire *wires = generate (RANDOM, n, n_wires);
  g_autofree guint32 *values = g_new0 (guint32, n_wires);
  GwGraph graph = { n, n_wires, wires };
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&graph);

  compare (&(Trial){ graph, neighbours, .values = values });
}

/* An argument picks "cut", "bridges" or "bfs". */
int
main (int argc, char **argv)
{
  gw_system_init ();
  gw_bench_begin_table ();
  for (guint32 n = MILLION / 10; n <= 10 * MILLION; n *= 10) {
    if (argc < 2 || g_str_equal (argv[1], "cut")) {
      compare_cuts ("Best cut, random tree", RANDOM, n);
      compare_cuts ("Best cut, path", PATH, n);
      compare_cuts ("Best cut, star", STAR, n);
    }
    if (n <= MILLION && (argc < 2 || g_str_equal (argv[1], "bridges")))
      compare_with_loops (compare_bridges, n);
    if (n <= MILLION && (argc < 2 || g_str_equal (argv[1], "bfs")))
      compare_with_loops (compare_searches, n);
  }
  return 0;
}
