/* Gets initial positions from Graphviz. It is told nothing but tower indices, so no name needs
 * quoting. */
#include "base/child.h"
#include "base/words.h"
#include "layout/layout.h"

/* neato draws better, but its time grows with the square of the towers at least. */
#define MAX_NEATO_TOWERS 600

/* In usual wire lengths. */
#define MAX_WIRE_LENGTH 16

/* None that it could meet: the user cancels what takes too long. */
#define LIMITS ((GwLimits){ .seconds = 1e7, .output = G_MAXINT32 })

/* Wires at a busy tower are longer, or its branches would pack into one clump. */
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

/* From "node NAME X Y …". */
static void
read_tower (const char *line, GwPoint *initial, guint32 n_towers)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 5);
  gint64 tower;
  GwPoint p;

  if (g_strv_length (words) == 5 && gw_parse_integer (words[1], strlen (words[1]), &tower) &&
      gw_parse_real (words[2], strlen (words[2]), &p.x) &&
      gw_parse_real (words[3], strlen (words[3]), &p.y) && tower >= 0 && tower < n_towers &&
      fabs (p.x) + fabs (p.y) < GW_MAX_COORDINATE)
    initial[tower] = p;
}

/* Leaves NaN for a tower that no wire joins to another. Cuts @output into lines. */
static GwPoint *
read_positions (char *output, guint32 n_towers)
{
  GwPoint *initial = g_new (GwPoint, n_towers + 1);

  for (guint32 tower = 0; tower < n_towers; tower++)
    initial[tower] = (GwPoint){ NAN, NAN };
  for (char *line = output, *end; (end = strchr (line, '\n')) != NULL; line = end + 1) {
    *end = '\0';
    if (g_str_has_prefix (line, "node "))
      read_tower (line, initial, n_towers);
  }
  return initial;
}

static gboolean
is_complete (const GwGraph *graph, const GwPoint *initial)
{
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];

    if (ends.a != ends.b && isnan (initial[ends.a].x + initial[ends.b].x))
      return FALSE;
  }
  return TRUE;
}

GwNetwork *
gw_layout_graphviz (const GwNetwork *network, GCancellable *cancellable, GError **error)
{
  const char *name = network->graph.n_towers <= MAX_NEATO_TOWERS ? "neato" : "sfdp";
  g_autofree char *program = g_find_program_in_path (name);

  if (program == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("This layout needs Graphviz, but its program “%s” is not installed."), name);
    return NULL;
  }

  g_autoptr (GString) dot = write_graph (&network->graph);
  g_auto (GwRun) run = { 0 };
  if (!gw_child_run ((const char *[]){ program, "-Tplain", NULL }, NULL, dot->str, LIMITS,
                     cancellable, &run, error))
    return NULL;

  g_autofree GwPoint *initial = read_positions (run.output, network->graph.n_towers);
  if (run.ending == GW_ENDED_WELL && is_complete (&network->graph, initial)) {
    GwNetwork *placed = gw_layout_from_initial (network, GW_LAYOUT_BEST, initial, cancellable);

    if (placed == NULL)
      g_cancellable_set_error_if_cancelled (cancellable, error);
    return placed;
  }

  /* Its first line says what went wrong. */
  g_strchug (run.errors);
  run.errors[strcspn (run.errors, "\n")] = '\0';
  if (*run.errors != '\0')
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Graphviz failed: %s"), run.errors);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Graphviz ended without a layout."));
  return NULL;
}
