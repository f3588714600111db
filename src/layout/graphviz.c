/* Has Graphviz draft a layout. It is told nothing but tower indices, so no name needs quoting. */
#include "base/words.h"
#include "layout/draft.h"
#include "layout/layout.h"

/* neato draws better, but its time grows with the square of the towers at least. */
#define MAX_NEATO_TOWERS 600

/* In usual wire lengths. */
#define MAX_WIRE_LENGTH 16

/* Wires at a busy tower are longer, or its branches would crowd into one clump. */
static GString *
write_graph (const GwGraph *graph)
{
  /* Overlaps are left to us: some builds of sfdp fail when asked to remove them. */
  GString *dot =
    g_string_new ("strict graph {\noverlap=true; pack=true; maxiter=100; node [shape=point]\n");
  g_autofree guint32 *degrees = g_new0 (guint32, graph->n_towers + 1);

  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    degrees[graph->wires[wire].a]++;
    degrees[graph->wires[wire].b]++;
  }
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];
    double length = (degrees[ends.a] + degrees[ends.b]) / 4.0;

    if (ends.a != ends.b)
      g_string_append_printf (dot, "%u--%u [len=%s]\n", ends.a, ends.b,
                              gw_real (CLAMP (length, 1, MAX_WIRE_LENGTH)).text);
  }
  return g_string_append (dot, "}\n");
}

/* A temporary file, since writing to the pipe of a child that has died would end this program. */
static GFile *
store_graph (const GwGraph *graph, GError **error)
{
  g_autoptr (GString) dot = write_graph (graph);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("gridwalk-XXXXXX.dot", &stream, error);

  if (file == NULL)
    return NULL;

  GOutputStream *output = g_io_stream_get_output_stream (G_IO_STREAM (stream));
  if (g_output_stream_write_all (output, dot->str, dot->len, NULL, NULL, error) &&
      g_io_stream_close (G_IO_STREAM (stream), NULL, error))
    return g_steal_pointer (&file);
  g_file_delete (file, NULL, NULL);
  return NULL;
}

static GSubprocess *
start (const GwGraph *graph, GFile *file, GError **error)
{
  const char *name = graph->n_towers <= MAX_NEATO_TOWERS ? "neato" : "sfdp";
  g_autofree char *program = g_find_program_in_path (name);

  if (program == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("This layout needs Graphviz, but its program “%s” is not installed."), name);
    return NULL;
  }
  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, error,
                           program, "-Tplain", g_file_peek_path (file), NULL);
}

/* From "node NAME X Y …". */
static void
read_tower (const char *line, GwPoint *draft, guint32 n_towers)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 5);
  gint64 tower;
  GwPoint p;

  if (g_strv_length (words) == 5 && gw_parse_integer (words[1], strlen (words[1]), &tower) &&
      gw_parse_real (words[2], strlen (words[2]), &p.x) &&
      gw_parse_real (words[3], strlen (words[3]), &p.y) && tower >= 0 && tower < n_towers &&
      fabs (p.x) + fabs (p.y) < GW_MAX_COORDINATE)
    draft[tower] = p;
}

/* Fills @draft, and returns the first line that is no part of a layout, or NULL. */
static char *
read_output (GSubprocess *child, GwPoint *draft, guint32 n_towers, GCancellable *cancellable)
{
  g_autoptr (GDataInputStream) lines =
    g_data_input_stream_new (g_subprocess_get_stdout_pipe (child));
  char *complaint = NULL;

  while (TRUE) {
    g_autofree char *line = g_data_input_stream_read_line (lines, NULL, cancellable, NULL);

    if (line == NULL)
      return complaint;
    if (g_str_has_prefix (line, "node "))
      read_tower (line, draft, n_towers);
    else if (complaint == NULL && *line != '\0' &&
             !gw_is_one_of (line, strcspn (line, " \r"), "graph|edge|stop"))
      complaint = g_utf8_make_valid (line, -1);
  }
}

static gboolean
is_complete (const GwGraph *graph, const GwPoint *draft)
{
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];

    if (ends.a != ends.b && isnan (draft[ends.a].x + draft[ends.b].x))
      return FALSE;
  }
  return TRUE;
}

/* Leaves NaN for a tower that no wire joins to another. */
static gboolean
run (const GwGraph *graph, GFile *file, GwPoint *draft, GCancellable *cancellable, GError **error)
{
  g_autoptr (GSubprocess) child = start (graph, file, error);

  if (child == NULL)
    return FALSE;
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    draft[tower] = (GwPoint){ NAN, NAN };

  g_autofree char *complaint = read_output (child, draft, graph->n_towers, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
      !g_subprocess_wait (child, cancellable, error)) {
    g_subprocess_force_exit (child);
    g_subprocess_wait (child, NULL, NULL);
    return FALSE;
  }
  if (g_subprocess_get_successful (child) && is_complete (graph, draft))
    return TRUE;
  if (complaint != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Graphviz failed: %s"), complaint);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Graphviz ended without a layout."));
  return FALSE;
}

GwNetwork *
gw_layout_graphviz (const GwNetwork *network, GCancellable *cancellable, GError **error)
{
  g_autofree GwPoint *draft = g_new0 (GwPoint, network->graph.n_towers + 1);
  g_autoptr (GFile) file = store_graph (&network->graph, error);

  if (file == NULL)
    return NULL;

  gboolean drafted = run (&network->graph, file, draft, cancellable, error);
  g_file_delete (file, NULL, NULL);
  if (!drafted)
    return NULL;

  GwNetwork *placed = gw_layout_follow_draft (network, draft, cancellable);
  if (placed == NULL)
    g_cancellable_set_error_if_cancelled (cancellable, error);
  return placed;
}
