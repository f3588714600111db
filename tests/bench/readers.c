/* Each reader's CPU time and peak memory at 10⁴, 10⁵ and 10⁶ wires or cells, as a Markdown table.
 * Fails if ten times the input takes over thirty times as much of either. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <time.h>

#include "formats/input.h"
#include "support/support.h"

#define MAX_GROWTH 30

/* Below these, a measurement is mostly noise. */
#define MIN_MILLISECONDS 20
#define MIN_MEBIBYTES 2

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

static double
get_peak_mebibytes (void)
{
  g_autofree char *status = NULL;

  /* Unlike getrusage (), this does not start from the parent's peak. */
  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) / 1024;
}

/* Runs in a process of its own, since a peak never comes down. The input itself counts. */
static int
read_file (const char *path)
{
  double before = get_peak_mebibytes ();
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);

  setrlimit (RLIMIT_CPU, &(struct rlimit){ 60, 60 });

  clock_t start = clock ();
  g_autoptr (GwInput) input = gw_input_read (bytes, &(GwRequest){ 0 }, NULL, NULL);
  g_print ("%f %f", 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC,
           get_peak_mebibytes () - before);
  return input == NULL;
}

typedef struct {
  double milliseconds, mebibytes;
} Cost;

static Cost
measure (const char *program, const Sample *sample, guint n)
{
  g_autoptr (GBytes) bytes = sample->make (sample, n);
  g_autofree char *path = NULL, *report = NULL;
  Cost cost = { INFINITY, INFINITY };
  char *end;
  int status;

  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes), 0, 0600, NULL));
  g_assert_true (g_spawn_sync (NULL, (char *[]){ (char *) program, "--read", path, NULL }, NULL, 0,
                               NULL, NULL, &report, NULL, &status, NULL));
  g_unlink (path);
  if (*report != '\0' && (status == 0 || sample->may_be_refused)) {
    cost.milliseconds = g_ascii_strtod (report, &end);
    cost.mebibytes = g_ascii_strtod (end, NULL);
  }
  return cost;
}

static gboolean
print_row (const char *program, const Sample *sample)
{
  Cost last = { G_MAXFLOAT, G_MAXFLOAT };
  gboolean is_linear = TRUE;

  g_print ("| %s |", sample->title);
  for (guint n = 10000; n <= 1000000 && is_linear; n *= 10) {
    Cost cost = measure (program, sample, n);

    g_print (" %.0f ms, %.0f MiB |", cost.milliseconds, cost.mebibytes);
    is_linear = cost.milliseconds <= MAX_GROWTH * MAX (last.milliseconds, MIN_MILLISECONDS) &&
                cost.mebibytes <= MAX_GROWTH * MAX (last.mebibytes, MIN_MEBIBYTES);
    last = cost;
  }
  g_print (is_linear ? "\n" : " not linear\n");
  return is_linear;
}

/* An argument picks the inputs whose title contains it. */
int
main (int argc, char **argv)
{
  guint n_failed = 0;

  if (argc == 3 && g_str_equal (argv[1], "--read"))
    return read_file (argv[2]);
  g_print ("| Input | 10^4 | 10^5 | 10^6 |\n|---|---|---|---|\n");
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    if (argc < 2 || strstr (samples[i].title, argv[1]) != NULL)
      n_failed += !print_row (argv[0], &samples[i]);
  return n_failed > 0;
}
