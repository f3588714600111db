/* The questions on a million towers, and regions on 4096 × 4096 cells, as a Markdown table.
 * Gridwalk goes from a document to its report, and a peer from the list of wires to a number. */
#include "bench/bench.h"
#include "model/generate.h"
#include "model/numbered.h"
#include "peers.h"
#include "puzzles/puzzle.h"
#include "support/support.h"

#define N_TOWERS 1000000
#define SIDE 4096
#define N_ROWS_SHOWN 30

typedef enum {
  RANDOM,
  PATH,
  STAR,
  LOOPS,
  PARTS
} Shape;

static const struct {
  const char *name;
  guint32 n_wires;
} shapes[] = {
  [RANDOM] = { "random tree", N_TOWERS - 1 }, [PATH] = { "path", N_TOWERS - 1 },
  [STAR] = { "star", N_TOWERS - 1 },          [LOOPS] = { "with loops", N_TOWERS / 10 * 13 },
  [PARTS] = { "in parts", N_TOWERS },
};

typedef double (*Peer) (PeerWires wires);

/* One input, and what the peer last made of it. */
typedef struct {
  const GwDocument *document;
  Peer peer;
  const guint8 *open; /* a grid in the peer's form */
  double answer;
} Trial;

/* The tower that a wire joins @tower to. */
static guint32
pick_other (GRand *rand, Shape shape, guint32 tower)
{
  if (shape == PATH || shape == STAR)
    return shape == PATH ? tower - 1 : 0;
  return gw_test_pick (rand, shape == PARTS ? N_TOWERS : tower);
}

/* A tree and random wires beyond it, or in parts those alone. The towers' numbers and the wires'
 * order are shuffled. */
static GwNetwork *
generate (Shape shape)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree guint32 *numbers = g_new0 (guint32, N_TOWERS);
  g_autofree GwWire *wires = g_new0 (GwWire, shapes[shape].n_wires);

  for (guint32 tower = 0; tower < N_TOWERS; tower++) {
    guint32 place = gw_test_pick (rand, tower + 1);

    numbers[tower] = numbers[place];
    numbers[place] = tower + 1;
  }
  for (guint32 wire = 0; wire < shapes[shape].n_wires; wire++) {
    guint32 a =
      shape != PARTS && wire + 1 < N_TOWERS ? wire + 1 : 1 + gw_test_pick (rand, N_TOWERS - 1);
    guint32 b = pick_other (rand, shape, a), place = gw_test_pick (rand, wire + 1);

    wires[wire] = wires[place];
    wires[place] = g_rand_boolean (rand) ? (GwWire){ numbers[a], numbers[b] }
                                         : (GwWire){ numbers[b], numbers[a] };
  }
  return gw_network_new_numbered (wires, shapes[shape].n_wires,
                                  (GwNumberRange){ 1, N_TOWERS, TRUE }, GW_NONE, NULL);
}

/* Each is 1 to 1,000 over @divisor. */
static double *
pick_amounts (guint32 n, double divisor)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  double *amounts = g_new (double, n);

  for (guint32 i = 0; i < n; i++)
    amounts[i] = (1 + gw_test_pick (rand, 1000)) / divisor;
  return amounts;
}

/* Takes over @network. @rule may be NULL. */
static GwDocument *
ask (GwNetwork *network, const char *puzzle, const char *rule)
{
  return gw_test_ask (gw_document_new_network (network, GW_ENDS_NONE), puzzle, rule, NULL);
}

static void
solve_as_command (gpointer data)
{
  gw_solution_unref (gw_solve (((Trial *) data)->document, GW_SOLVE_ANSWER, NULL));
}

/* With the marks for the picture, and the rows that the list begins with. */
static void
solve_as_window (gpointer data)
{
  g_autoptr (GwSolution) solution = gw_solve (((Trial *) data)->document, GW_SOLVE_ENTRIES, NULL);

  gw_solution_mark (solution, GW_FOCUS_NONE);
  for (guint32 row = 0; row < MIN (gw_solution_count_entries (solution), N_ROWS_SHOWN); row++)
    gw_solution_get_entry (solution, row);
}

static void
solve_as_peer (gpointer data)
{
  Trial *trial = data;
  const GwNetwork *network = trial->document->network;

  if (network == NULL)
    trial->answer = peer_plain_grid_regions (trial->open, SIDE + 2, SIDE + 2);
  else
    trial->answer = trial->peer ((PeerWires){ network->graph.n_towers, network->graph.n_wires,
                                              &network->graph.wires->a, network->lengths });
}

/* The answer, or the sum of one that is a list. */
static double
add_up_answer (const GwDocument *document)
{
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
  GwValue answer = solution->report.answer;
  double sum = answer.kind == GW_VALUE_NUMBER ? answer.number : 0;

  for (guint32 i = 0; i < answer.n_items; i++)
    sum += gw_value_get_item (&answer, i).number;
  return sum;
}

static void
report_beside (const char *work, GwCost ours, const char *peer, Trial trial)
{
  gw_bench_report (work, ours, peer, gw_bench_measure (solve_as_peer, &trial));
  g_assert_cmpfloat (trial.answer, ==, add_up_answer (trial.document));
}

/* Takes over @document. @boost may be NULL. */
static void
compare (const char *title, Shape shape, GwDocument *document, GwBenchWork solve, Peer plain,
         Peer boost)
{
  g_autofree char *work = g_strdup_printf ("%s, %s", title, shapes[shape].name);
  GwCost ours = gw_bench_measure_ours (solve, &(Trial){ document });

  report_beside (work, ours, "plain C", (Trial){ document, plain });
  if (boost != NULL)
    report_beside (work, ours, "Boost", (Trial){ document, boost });
  gw_document_unref (document);
}

static void
compare_cuts (void)
{
  for (Shape shape = RANDOM; shape <= LOOPS; shape++)
    compare ("Best cut", shape, ask (generate (shape), "cut", NULL), solve_as_command,
             shape == LOOPS ? peer_plain_cut_bridge : peer_plain_cut,
             shape == RANDOM ? peer_boost_cut : NULL);
}

static void
compare_window_with_command (Shape shape, gboolean by_load)
{
  g_autoptr (GwNetwork) network = generate (shape);
  g_autofree double *loads = pick_amounts (N_TOWERS, 10);
  g_autoptr (GwDocument) counted = ask (gw_network_ref (network), "cut", NULL),
                         weighed =
                           ask (gw_network_with_loads (network, loads, "kW"), "cut", "weights");
  g_autofree char *work =
    g_strdup_printf ("The window's cut%s, %s", by_load ? " by load" : "", shapes[shape].name);
  GwCost ours = gw_bench_measure_ours (solve_as_window, &(Trial){ by_load ? weighed : counted });

  gw_bench_report (work, ours, "the count alone",
                   gw_bench_measure (solve_as_command, &(Trial){ counted }));
}

static void
compare_window (void)
{
  for (Shape shape = RANDOM; shape <= LOOPS; shape++)
    compare_window_with_command (shape, FALSE);
  compare_window_with_command (RANDOM, TRUE);
}

static void
compare_trees (void)
{
  for (Shape shape = RANDOM; shape <= PATH; shape++) {
    compare ("Rooted tree", shape, ask (generate (shape), "tree", "ask=sizes"), solve_as_window,
             peer_plain_tree, NULL);
    compare ("Diameter", shape, ask (generate (shape), "diameter", NULL), solve_as_window,
             peer_plain_diameter, NULL);
  }
}

static void
compare_with_lengths (Shape shape)
{
  g_autoptr (GwNetwork) network = generate (shape);
  g_autofree double *lengths = pick_amounts (network->graph.n_wires, 1);

  compare ("Distances with lengths", shape,
           ask (gw_network_with_lengths (network, lengths), "distances", NULL), solve_as_window,
           peer_plain_dijkstra, shape == LOOPS ? peer_boost_dijkstra : NULL);
}

static void
compare_distances (void)
{
  compare ("Distances", LOOPS, ask (generate (LOOPS), "distances", NULL), solve_as_window,
           peer_plain_bfs, peer_boost_bfs);
  compare_with_lengths (LOOPS);
  compare_with_lengths (RANDOM);
}

/* Takes over @maze. */
static void
compare_on_grid (const char *work, GwDocument *maze)
{
  g_autoptr (GwDocument) document = gw_test_ask (maze, "regions", NULL);
  g_autofree guint8 *open = g_new0 (guint8, (SIDE + 2) * (SIDE + 2));
  Trial trial = { document, .open = open };

  for (guint32 cell = 0; cell < SIDE * SIDE; cell++)
    open[(cell / SIDE + 1) * (SIDE + 2) + cell % SIDE + 1] =
      !gw_grid_is_wall (&document->maze->grid, cell);
  report_beside (work, gw_bench_measure_ours (solve_as_window, &trial), "plain C", trial);
}

static GwDocument *
scatter_walls (double share)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  return gw_document_new_maze (gw_test_random_maze (rand, SIDE, SIDE, share), GW_ENDS_BOTH);
}

static void
compare_grids (void)
{
  const GwGenerator *corridors = gw_generators;

  while (!g_str_equal (corridors->shape, "corridors"))
    corridors++;
  compare_on_grid ("Regions, open grid", scatter_walls (0));
  compare_on_grid ("Regions, 30 % walls", scatter_walls (0.3));
  compare_on_grid ("Regions, half walls", scatter_walls (0.5));
  compare_on_grid ("Regions, corridors",
                   gw_generate (&(GwRecipe){ corridors, 0, SIDE, SIDE, 1 }, NULL, NULL));
}

static void
compare_regions (void)
{
  compare ("Regions", PARTS, ask (generate (PARTS), "regions", NULL), solve_as_window,
           peer_plain_regions, NULL);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    void (*compare) (void);
  } parts[] = {
    { "cut", compare_cuts },        { "window", compare_window },
    { "trees", compare_trees },     { "distances", compare_distances },
    { "regions", compare_regions }, { "grids", compare_grids },
  };

  gw_bench_begin_table ();
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (gw_bench_is_chosen (argv, parts[i].name))
      parts[i].compare ();
  return 0;
}
