/* From file to answer: beside small programs in plain C and on Boost Graph, in each notation
 * beside the plainest, and with a table beside without.
 *
 *   bench-files GRIDWALK-CLI PLAIN-SOLVE BOOST-SOLVE [trees|mazes|notations|tables|growth…] */
#include <glib/gstdio.h>

#include "base/files.h"
#include "bench/files/growth.h"
#include "model/generate.h"
#include "support/support.h"

#define TOWERS 1000000
#define SIDE 4095

/* What `solve` may take, in bytes. */
#define MEMORY_OF_RUN 50e6
#define MEMORY_OF_TREE (100.0 * TOWERS)
#define MEMORY_OF_MAZE (8.0 * SIDE * SIDE)

typedef struct {
  const char *cli, *plain, *boost; /* the last is empty if it was not built */
  const char *folder;
} Setup;

/* How rows of values are spelt. */
typedef struct {
  const char *title, *file;
  const char *head, *opening, *separator, *closing, *between, *tail;
} Notation;

static const Notation lines = { "lines `u v`", "lines.txt", "1000000 999999\n", "", " ", "",
                                "\n",          "\n" };
static const Notation digits = {
  "rows of digits", "rows.txt", "4095 4095\n", "", "", "", "\n", "\n"
};

static const Notation tree_notations[] = {
  { "`[[1,3],…]`", "in.txt", "[", "[", ",", "]", ",", "]\n" },
  { "`n = …, wires = [[1, 3], …]`", "in.txt", "n = 1000000, wires = [", "[", ", ", "]", ", ",
    "]\n" },
  { "a list, one pair a line", "in.txt", "[\n", "    [", ", ", "]", ",\n", "\n]\n" },
  { "CSV", "in.csv", "from,to\n", "", ",", "", "\n", "\n" },
  { "CSV with BOM and CRLF", "in.csv", "\ufefffrom,to\r\n", "", ",", "", "\r\n", "\r\n" },
  { "CSV with names", "in.csv", "from,to\n", "bus", ",bus", "", "\n", "\n" },
};

static const Notation maze_notations[] = {
  { "`[[1,0,…],…]`", "in.txt", "[", "[", ",", "]", ",", "]\n" },
  { "CSV", "in.csv", "", "", ",", "", "\n", "\n" },
};

static GwDocument *
generate (GwBoard board, const char *shape, guint32 size)
{
  const GwGenerator *generator = gw_generators;

  while (generator->board != board || !g_str_equal (generator->shape, shape))
    generator++;
  return gw_generate (&(GwRecipe){ generator, size, size, size, 1 }, NULL, NULL);
}

static guint32 *
shuffle (GRand *rand, guint32 n)
{
  guint32 *order = g_new0 (guint32, n);

  for (guint32 i = 0; i < n; i++) {
    guint32 other = gw_test_pick (rand, i + 1);

    order[i] = order[other];
    order[other] = i;
  }
  return order;
}

/* The numbers and the lines are both shuffled. */
static GString *
spell_tree (const GwGraph *graph, const Notation *notation)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree guint32 *towers = shuffle (rand, graph->n_towers),
                     *wires = shuffle (rand, graph->n_wires);
  GString *text = g_string_new (notation->head);

  for (guint32 i = 0; i < graph->n_wires; i++) {
    GwWire wire = graph->wires[wires[i]];

    g_string_append (text, notation->opening);
    gw_append_integer (text, towers[wire.a] + 1);
    g_string_append (text, notation->separator);
    gw_append_integer (text, towers[wire.b] + 1);
    g_string_append (text, notation->closing);
    g_string_append (text, i + 1 < graph->n_wires ? notation->between : notation->tail);
  }
  return text;
}

static GString *
spell_maze (const GwMaze *maze, const Notation *notation)
{
  GString *text = g_string_new (notation->head);

  for (guint32 row = 0; row < maze->grid.rows; row++) {
    g_string_append (text, notation->opening);
    gw_maze_append_row (maze, row, "10", notation->separator, text);
    g_string_append (text, notation->closing);
    g_string_append (text, row + 1 < maze->grid.rows ? notation->between : notation->tail);
  }
  return text;
}

/* A file that `solve` has answered. */
typedef struct {
  char *path, *answer;
  GwCost cost;
} Solved;

static void
solved_clear (Solved *solved)
{
  (void) g_remove (solved->path);
  g_free (solved->path);
  g_free (solved->answer);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Solved, solved_clear)

static Solved
solve (const Setup *setup, const GwDocument *document, const Notation *notation)
{
  g_autoptr (GString) text = document->maze != NULL
                               ? spell_maze (document->maze, notation)
                               : spell_tree (&document->network->graph, notation);
  Solved self = { g_build_filename (setup->folder, notation->file, NULL) };

  g_assert_true (
    g_file_set_contents_full (self.path, text->str, (gssize) text->len, 0, 0600, NULL));
  self.cost =
    gw_bench_run_ours ((const char *[]){ setup->cli, "solve", self.path, NULL }, &self.answer);
  g_assert_cmpfloat (self.cost.megabytes * 1048576, <=,
                     MEMORY_OF_RUN + (document->maze != NULL ? MEMORY_OF_MAZE : MEMORY_OF_TREE));
  return self;
}

static GwCost
run_peer (const char *peer, GwBoard board, const Solved *solved)
{
  g_autofree char *answer = NULL;
  GwCost cost = gw_bench_run (
    (const char *[]){ peer, board == GW_BOARD_MAZE ? "maze" : "tree", solved->path, NULL },
    &answer);

  g_assert_cmpstr (answer, ==, solved->answer);
  return cost;
}

static void
compare_with_peers (const Setup *setup, GwBoard board, const char *shape, const char *work,
                    gboolean with_boost)
{
  g_autoptr (GwDocument) document = generate (board, shape, board == GW_BOARD_MAZE ? SIDE : TOWERS);
  g_auto (Solved) ours = solve (setup, document, board == GW_BOARD_MAZE ? &digits : &lines);

  gw_bench_report (work, ours.cost, "Plain C", run_peer (setup->plain, board, &ours));
  if (with_boost && *setup->boost != '\0')
    gw_bench_report (work, ours.cost, "Boost, `fscanf`", run_peer (setup->boost, board, &ours));
}

static void
compare_trees (const Setup *setup)
{
  compare_with_peers (setup, GW_BOARD_NETWORK, "random", "A random tree of 10⁶ towers", TRUE);
  compare_with_peers (setup, GW_BOARD_NETWORK, "path", "A path of 10⁶ towers", FALSE);
}

static void
compare_mazes (const Setup *setup)
{
  compare_with_peers (setup, GW_BOARD_MAZE, "open", "A maze of 4095², open", FALSE);
  compare_with_peers (setup, GW_BOARD_MAZE, "scattered", "A maze of 4095², 30 % walls", FALSE);
  compare_with_peers (setup, GW_BOARD_MAZE, "corridors", "A maze of 4095², corridors", FALSE);
  compare_with_peers (setup, GW_BOARD_MAZE, "rooms", "A maze of 4095², rooms", FALSE);
}

static void
compare_with_plainest (const Setup *setup, const GwDocument *document, const Notation *plainest,
                       const Notation *others, guint n_others)
{
  g_auto (Solved) plain = solve (setup, document, plainest);

  for (const Notation *other = others; other < others + n_others; other++) {
    g_auto (Solved) ours = solve (setup, document, other);

    g_assert_cmpstr (ours.answer, ==, plain.answer);
    gw_bench_report (
      gw_short_text ("The %s as %s", document->maze != NULL ? "maze" : "tree", other->title).text,
      ours.cost, gw_short_text ("As %s", plainest->title).text, plain.cost);
  }
}

static void
compare_notations (const Setup *setup)
{
  g_autoptr (GwDocument) tree = generate (GW_BOARD_NETWORK, "random", TOWERS);
  g_autoptr (GwDocument) maze = generate (GW_BOARD_MAZE, "scattered", SIDE);

  compare_with_plainest (setup, tree, &lines, tree_notations, G_N_ELEMENTS (tree_notations));
  compare_with_plainest (setup, maze, &digits, maze_notations, G_N_ELEMENTS (maze_notations));
}

/* The output is thrown away, since a pipe or a disk would be timed too. */
static void
compare_with_flag (const Setup *setup, const char *board, const Solved *plain, const char *flag)
{
  g_autofree char *printed = NULL;
  GwCost cost = gw_bench_run_ours ((const char *[]){ "sh", "-c", "exec \"$0\" \"$@\" > /dev/null",
                                                     setup->cli, "solve", flag, plain->path, NULL },
                                   &printed);

  gw_bench_report (gw_short_text ("The %s with `%s`", board, flag).text, cost, "The answer alone",
                   plain->cost);
}

static void
compare_tables (const Setup *setup)
{
  g_autoptr (GwDocument) tree = generate (GW_BOARD_NETWORK, "random", TOWERS);
  g_autoptr (GwDocument) maze = generate (GW_BOARD_MAZE, "scattered", SIDE);
  g_auto (Solved) cut = solve (setup, tree, &lines), way = solve (setup, maze, &digits);

  compare_with_flag (setup, "tree", &cut, "--csv");
  compare_with_flag (setup, "tree", &cut, "--list");
  compare_with_flag (setup, "tree", &cut, "--all");
  compare_with_flag (setup, "maze", &way, "--json");
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    void (*compare) (const Setup *setup);
  } parts[] = { { "trees", compare_trees },
                { "mazes", compare_mazes },
                { "notations", compare_notations },
                { "tables", compare_tables } };

  g_assert_cmpint (argc, >=, 4);

  g_autofree char *folder = g_dir_make_tmp ("gridwalk-bench-XXXXXX", NULL);
  gw_bench_begin_table ();
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (gw_bench_is_chosen (argv + 3, parts[i].name))
      parts[i].compare (&(Setup){ argv[1], argv[2], argv[3], folder });
  if (gw_bench_is_chosen (argv + 3, "growth"))
    gw_bench_check_growth ();
  return g_rmdir (folder);
}
