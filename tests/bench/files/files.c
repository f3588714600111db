/* Reading beside fscanf, the whole process beside a small Boost program, and .gridwalk beside
 * plain text.
 *
 *   bench-files GRIDWALK-CLI BENCH-BOOST-SOLVE [reading|trees|mazes|documents] */
#include <glib/gstdio.h>
#include <stdio.h>

#include "base/files.h"
#include "base/system.h"
#include "bench/bench.h"
#include "formats/input.h"
#include "model/generate.h"
#include "support/support.h"

#define TOWERS 1000000
#define SIDE 4096

typedef struct {
  const char *cli, *peer;
  const char *path; /* of the one scratch file */
} Setup;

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
static GBytes *
spell_tree (const char *shape, guint32 n_towers, gboolean header)
{
  g_autoptr (GwDocument) document = generate (GW_BOARD_NETWORK, shape, n_towers);
  const GwGraph *graph = &document->network->graph;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree guint32 *towers = shuffle (rand, n_towers), *wires = shuffle (rand, graph->n_wires);
  GString *text = g_string_new (NULL);

  if (header)
    g_string_append_printf (text, "%u %u\n", n_towers, graph->n_wires);
  for (guint32 i = 0; i < graph->n_wires; i++)
    g_string_append_printf (text, "%u %u\n", towers[graph->wires[wires[i]].a] + 1,
                            towers[graph->wires[wires[i]].b] + 1);
  return g_string_free_to_bytes (text);
}

typedef struct {
  const char *name, *symbols, *separator;
} Spelling;

static GBytes *
spell_maze (const GwMaze *maze, const Spelling *spelling)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%u %u\n", maze->grid.rows, maze->grid.columns);

  gsize first = text->len;
  for (guint32 row = 0; row < maze->grid.rows; row++) {
    gw_maze_append_row (maze, row, spelling->symbols, spelling->separator, text);
    g_string_append_c (text, '\n');
  }
  /* A drawing without marks would run between the gaps in its border. */
  if (*spelling->symbols == '.') {
    text->str[first] = 'S';
    text->str[text->len - 2] = 'E';
  }
  return g_string_free_to_bytes (text);
}

typedef struct {
  GBytes *text;
  gboolean header;
  guint64 sum; /* over the wires, so that the two readers can be compared */
} Reading;

static void
read_with_gridwalk (gpointer data)
{
  Reading *reading = data;
  g_autoptr (GwInput) input = gw_input_read (reading->text, &(GwRequest){ 0 }, NULL, NULL);
  const GwGraph *graph = &gw_input_get_case (input, 0)->document->network->graph;

  reading->sum = 0;
  for (guint32 i = 0; i < graph->n_wires; i++)
    reading->sum += (guint64) i * (graph->wires[i].a + 1) + graph->wires[i].b + 1;
}

static void
read_with_fscanf (gpointer data)
{
  Reading *reading = data;
  gsize size;
  gconstpointer text = g_bytes_get_data (reading->text, &size);
  FILE *file = fmemopen ((gpointer) text, size, "r");
  g_autofree GwWire *wires = g_new (GwWire, size / 4 + 1);
  guint32 n = 0;

  /* NOLINTNEXTLINE(cert-err34-c): fscanf is the peer. */
  while (fscanf (file, "%u %u", &wires[n].a, &wires[n].b) == 2)
    n++;
  (void) fclose (file);
  reading->sum = 0;
  for (guint32 i = reading->header; i < n; i++)
    reading->sum += (guint64) (i - reading->header) * wires[i].a + wires[i].b;
}

static void
compare_reading (const Setup *setup)
{
  for (guint32 n = TOWERS / 10; n <= TOWERS; n *= 10) {
    for (int header = FALSE; header <= TRUE; header++) {
      g_autoptr (GBytes) text = spell_tree ("random", n + 1, header);
      Reading ours = { text, header }, theirs = ours;
      GwCost cost = gw_bench_measure (read_with_gridwalk, &ours);

      gw_bench_report (gw_short_text ("Reading %s lines `u v`%s", gw_count (n).text,
                                      header ? " under a header" : "")
                         .text,
                       cost, "`fscanf`", gw_bench_measure (read_with_fscanf, &theirs),
                       n == TOWERS ? 2.5 : 0);
      g_assert_cmpuint (ours.sum, ==, theirs.sum);
    }
  }
}

/* @allowed is the memory in bytes that the input may take, beside the 50 MB of any run. */
static void
compare_processes (const Setup *setup, GBytes *text, const char *kind, const char *work,
                   double allowed, double target)
{
  g_autofree char *answer = NULL, *expected = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (setup->path);

  g_assert_true (gw_file_store (file, text, NULL));

  GwCost ours = gw_bench_run ((const char *[]){ setup->cli, "solve", setup->path, NULL }, &answer);
  GwCost theirs =
    gw_bench_run ((const char *[]){ setup->peer, kind, setup->path, NULL }, &expected);
  gboolean fits = ours.megabytes * 1048576 <= allowed + 50e6;

  g_assert_cmpstr (answer, ==, expected);
  gw_bench_report (
    gw_short_text ("File to answer, %s%s", work, fits ? "" : " (too much memory)").text, ours,
    "Boost, `fscanf`", theirs, target);
}

static void
compare_trees (const Setup *setup)
{
  static const char *const shapes[] = { "random", "path", "star" };

  for (guint32 n = TOWERS / 10; n <= TOWERS; n *= 10) {
    for (guint i = 0; i < G_N_ELEMENTS (shapes); i++) {
      g_autoptr (GBytes) text = spell_tree (shapes[i], n, TRUE);

      compare_processes (setup, text, "tree",
                         gw_short_text ("%s towers, %s", gw_count (n).text, shapes[i]).text,
                         100.0 * n, n == TOWERS ? 2 : 0);
    }
  }
}

static void
compare_maze (const Setup *setup, const char *shape, guint32 side)
{
  static const Spelling spellings[] = { { "digits", "10", "" },
                                        { "spaced", "10", " " },
                                        { "drawn", ".#", "" } };
  g_autoptr (GwDocument) document = generate (GW_BOARD_MAZE, shape, side);

  for (guint i = 0; i < (side == SIDE ? G_N_ELEMENTS (spellings) : 1); i++) {
    g_autoptr (GBytes) text = spell_maze (document->maze, &spellings[i]);

    compare_processes (setup, text, spellings[i].name,
                       gw_short_text ("%u² %s, %s", side, shape, spellings[i].name).text,
                       8.0 * side * side, side == SIDE ? 4 : 0);
  }
}

static void
compare_mazes (const Setup *setup)
{
  static const char *const shapes[] = { "open", "rooms", "scattered", "corridors" };

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++) {
    compare_maze (setup, shapes[i], 1296); /* a tenth of the cells */
    compare_maze (setup, shapes[i], SIDE);
  }
}

typedef struct {
  const GwDocument *document;
  const GwFormat *format;
  GFile *file;
} Keeping;

static void
save (gpointer data)
{
  const Keeping *keeping = data;
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = gw_format_write (keeping->format, keeping->document, notes, NULL);

  g_assert_true (gw_file_store (keeping->file, bytes, NULL));
}

static void
reopen (gpointer data)
{
  const Keeping *keeping = data;
  g_autoptr (GBytes) bytes = gw_file_load (keeping->file, NULL, NULL);
  g_autoptr (GwInput) input = gw_input_read (bytes, &(GwRequest){ 0 }, NULL, NULL);
  const GwDocument *before = keeping->document, *after = gw_input_get_case (input, 0)->document;

  g_assert_true (before->maze != NULL
                   ? gw_maze_equal (before->maze, after->maze)
                   : before->network->graph.n_wires == after->network->graph.n_wires);
}

static void
report_keeping (const char *verb, const char *what, GwCost native, GwCost text)
{
  gboolean in_time = native.milliseconds <= fmax (5 * text.milliseconds, 2000);

  gw_bench_report (gw_short_text ("%s `.gridwalk`, %s (within 5× or 2 s: %s)", verb, what,
                                  in_time ? "met" : "missed")
                     .text,
                   native, "Plain text", text, 0);
}

static void
compare_document (const Setup *setup, const GwDocument *document, const char *what)
{
  g_autoptr (GFile) file = g_file_new_for_path (setup->path);
  Keeping native = { document, &gw_format_gridwalk, file };
  Keeping text = { document, gw_format_find ("text", NULL), file };
  GwCost saving = gw_bench_measure (save, &native), opening = gw_bench_measure (reopen, &native);

  report_keeping ("Saving", what, saving, gw_bench_measure (save, &text));
  report_keeping ("Opening", what, opening, gw_bench_measure (reopen, &text));
}

/* The positions need all 17 digits, which is the worst case. */
static GwDocument *
generate_placed_tree (guint32 n_towers)
{
  g_autoptr (GwDocument) tree = generate (GW_BOARD_NETWORK, "random", n_towers);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree GwPoint *positions = g_new (GwPoint, n_towers);

  for (guint32 tower = 0; tower < n_towers; tower++)
    positions[tower] =
      (GwPoint){ g_rand_double_range (rand, -1e5, 1e5), g_rand_double_range (rand, -1e5, 1e5) };
  return gw_document_with_network (tree, gw_network_with_positions (tree->network, positions));
}

static void
compare_documents (const Setup *setup)
{
  g_autoptr (GwDocument) tree = generate_placed_tree (TOWERS);
  g_autoptr (GwDocument) maze = generate (GW_BOARD_MAZE, "scattered", SIDE);

  compare_document (setup, tree, "1,000,000 towers with positions");
  compare_document (setup, maze, "4096² cells");
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    void (*compare) (const Setup *setup);
  } parts[] = { { "reading", compare_reading },
                { "trees", compare_trees },
                { "mazes", compare_mazes },
                { "documents", compare_documents } };
  g_autofree char *path = NULL;

  gw_system_init ();
  g_assert_cmpint (argc, >=, 3);
  g_assert_true (g_close (g_file_open_tmp ("gridwalk-bench-XXXXXX", &path, NULL), NULL));
  gw_bench_begin_table ();
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (argc == 3 || g_str_equal (argv[3], parts[i].name))
      parts[i].compare (&(Setup){ argv[1], argv[2], path });
  return g_remove (path);
}
