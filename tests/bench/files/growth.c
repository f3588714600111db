#include "bench/files/growth.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "formats/input.h"
#include "support/support.h"

#define SIZE 200000
#define MAX_GROWTH 30

/* Below these, a measurement is mostly noise. */
#define MIN_MILLISECONDS 4
#define MIN_MEGABYTES 2

typedef struct Sample Sample;
struct Sample {
  const char *title;
  GBytes *(*make) (const Sample *sample, guint n);
  const char *head;                         /* or the format to write */
  const char *tower, *middle, *wire, *tail; /* $ is a tower, and @ one before it */
  gboolean may_be_refused;
};

static void
append_repeated (GString *out, const char *pattern, guint first, guint last)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint tower = first; pattern != NULL && tower <= last; tower++) {
    for (const char *p = pattern; *p != '\0'; p++) {
      if (*p == '$' || *p == '@')
        g_string_append_printf (out, "%u", *p == '$' ? tower : 1 + gw_test_pick (rand, tower - 1));
      else
        g_string_append_c (out, *p);
    }
  }
}

static GBytes *
fill_in (const Sample *sample, guint n)
{
  GString *out = g_string_new (sample->head);

  append_repeated (out, sample->tower, 1, n + 1);
  g_string_append (out, sample->middle);
  append_repeated (out, sample->wire, 2, n + 1);
  return g_string_free_to_bytes (g_string_append (out, sample->tail));
}

static GBytes *
write_document (const Sample *sample, const GwDocument *document)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  return gw_format_write (gw_format_find (sample->head, NULL), document, notes, NULL);
}

static GBytes *
write_tree (const Sample *sample, guint n)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwDocument) document =
    gw_document_new_network (gw_test_random_tree (rand, n + 1), GW_ENDS_NONE);

  return write_document (sample, document);
}

static GBytes *
write_maze (const Sample *sample, guint n)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GwMaze *maze = gw_test_random_maze (rand, n / 1000, 1000, 0.3);

  /* Where the ends are decides whether a writer uses digits or characters. */
  gw_maze_set_wall (maze, 0, FALSE);
  gw_maze_set_wall (maze, n - 1, FALSE);
  gw_maze_set_end (maze, GW_END_START, 0);
  gw_maze_set_end (maze, GW_END_EXIT, n - 1);

  g_autoptr (GwDocument) document = gw_document_new_maze (maze, GW_ENDS_BOTH);
  return write_document (sample, document);
}

static GBytes *
paint_maze (const Sample *sample, guint n)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GdkPixbuf) pixbuf =
    gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 1000, (int) n / 1000);
  char *data;
  gsize size;

  for (gsize cell = 0; cell < n; cell++)
    memset (gdk_pixbuf_get_pixels (pixbuf) + 3 * cell, gw_test_pick (rand, 3) > 0 ? 255 : 0, 3);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, sample->head, NULL, NULL));
  return g_bytes_new_take (data, size);
}

static const Sample samples[] = {
  { "Lines", write_tree, "text" },
  { "List of pairs", write_tree, "python" },
  { "Neighbour lists", fill_in, "", NULL, "", "$: @\n", "" },
  { "CSV", write_tree, "csv" },
  { "DOT", write_tree, "dot" },
  { "GraphML", write_tree, "graphml" },
  { "GML", fill_in, "graph [\n", "node [ id $ ]\n", "", "edge [ source $ target @ ]\n", "]" },
  { "TGF", fill_in, "", "$ tower $\n", "#\n", "$ @\n", "" },
  { "MATPOWER", fill_in, "mpc.bus = [\n", "$ 1 5;\n", "];\nmpc.branch = [\n",
    "$ @ 0 0 0 0 0 0 0 0 1;\n", "];" },
  { "Gridwalk network", write_tree, "gridwalk" },
  { "Maze as text", write_maze, "text" },
  { "Maze as lists", write_maze, "python" },
  { "Maze as CSV", write_maze, "csv" },
  { "Moving AI", write_maze, "map" },
  { "PNG", paint_maze, "png" },
  { "Gridwalk maze", write_maze, "gridwalk" },
  /* Degenerate inputs, where looking ahead could become quadratic. */
  { "One line of wires", fill_in, "", NULL, "", "$-@, ", "" },
  { "One line of DOT", fill_in, "graph {", NULL, "", "$--@;", "}" },
  { "One DOT name", fill_in, "graph { ", NULL, "", "ab", "}", TRUE },
  { "One DOT string", fill_in, "graph { \"", NULL, "", "a\n", "\"}", TRUE },
  { "DOT attributes", fill_in, "graph {", NULL, "", "$[a$=1]", "}", TRUE },
  { "DOT subgraphs", fill_in, "graph {", NULL, "", "{$}", "}", TRUE },
  { "XML attributes", fill_in, "<graphml ", NULL, "", "a$='' ", "/>", TRUE },
  { "One XML text", fill_in, "<graphml><data>", NULL, "", "&lt;a", "</data></graphml>" },
  { "One row of fields", fill_in, "from,to\n", NULL, "", "\"$\",", "" },
  { "Open quotes", fill_in, "[", NULL, "", " \\' \"\\", "", TRUE },
  { "Escaped quotes", fill_in, "1 ", NULL, "", "'a\\", "", TRUE },
  { "Open fields", fill_in, "from,to\n", NULL, "", "\"a\"b,c\n", "", TRUE },
  { "Headings", fill_in, "", NULL, "", "Input:\n# none\n", "", TRUE },
  { "Comments", fill_in, "(a ", NULL, "", "//2)(a", "", TRUE },
  { "Settings", fill_in, "", NULL, "", "n: 1\n\n", "", TRUE },
  { "Sentences", fill_in, "", NULL, "", "It is $.\n\n1 2\n2 3\n\n", "", TRUE },
  { "Fences", fill_in, "", NULL, "", "```\n[[1,$],[2,3]]\n", "", TRUE },
  { "Numbered lines", fill_in, "", NULL, "", "$. $ @\n", "", TRUE },
  { "Graphs", fill_in, "", NULL, "", "graph{$--@}", "", TRUE },
  { "Brackets", fill_in, "", NULL, "", "a[<", "", TRUE },
};

typedef struct {
  const Sample *sample;
  GBytes *bytes;
} Reading;

static void
read_sample (gpointer data)
{
  const Reading *reading = data;
  g_autoptr (GwInput) input = gw_input_read (reading->bytes, &(GwRequest){ 0 }, NULL, NULL);

  g_assert_true (input != NULL || reading->sample->may_be_refused);
}

static GwCost
measure (const Sample *sample, guint n)
{
  g_autoptr (GBytes) bytes = sample->make (sample, n);

  return gw_bench_measure (read_sample, &(Reading){ sample, bytes });
}

void
gw_bench_check_growth (void)
{
  for (const Sample *sample = samples; sample < samples + G_N_ELEMENTS (samples); sample++) {
    GwCost small = measure (sample, SIZE / 10), large = measure (sample, SIZE);

    if (large.milliseconds > MAX_GROWTH * MAX (small.milliseconds, MIN_MILLISECONDS) ||
        large.megabytes > MAX_GROWTH * MAX (small.megabytes, MIN_MEGABYTES)) {
      gw_bench_report (sample->title, large, "A tenth of it", small);
      g_error ("Reading “%s” is not linear.", sample->title);
    }
  }
}
