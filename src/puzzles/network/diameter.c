/* The diameter: how long is the longest way in a tree? */
#include "puzzles/network/towers.h"
#include "puzzles/sweeps-replay.h"
#include "solver/network/rooted.h"

/* Heat is a share of the diameter, in so many parts. */
#define N_SHADES 1000

/* What a search measures. */
typedef struct {
  guint32 start, farthest; /* towers */
  double *distances;
} Sweep;

typedef struct {
  Sweep sweeps[2]; /* from the root, and from the tower that is farthest from that */
  GwSearch *walk;  /* the second's ways; if there is a loop, just what the root reaches */
  GwWay way;       /* empty if there is a loop */
} Result;

static void
diameter_free (gpointer data)
{
  Result *self = data;

  for (guint i = 0; i < G_N_ELEMENTS (self->sweeps); i++)
    g_free (self->sweeps[i].distances);
  g_clear_pointer (&self->walk, gw_search_free);
  gw_way_clear (&self->way);
  g_free (self);
}

/* Takes over @distances. */
static Sweep
sweep_new (guint32 start, double *distances, guint32 n_towers)
{
  return (Sweep){ start, gw_find_farthest (distances, n_towers), distances };
}

/* Leaves the walk NULL if it was cancelled. */
static void
sweep_twice (Result *self, GwRooted *tree, const GwNetwork *network, GCancellable *cancellable)
{
  guint32 n = network->graph.n_towers;

  self->sweeps[0] =
    sweep_new (gw_network_get_start (network), gw_rooted_measure (tree, network->lengths), n);
  gw_rooted_hang_from (tree, self->sweeps[0].farthest);

  g_autofree double *distances =
    network->lengths != NULL ? gw_rooted_measure (tree, network->lengths) : NULL;
  self->walk = gw_rooted_walk (tree, cancellable);
  if (self->walk == NULL)
    return;
  /* Without lengths, the walk has measured them. */
  if (distances == NULL)
    distances = gw_search_measure (self->walk, n);
  self->sweeps[1] = sweep_new (self->sweeps[0].farthest, g_steal_pointer (&distances), n);
  self->way = gw_way_find (network, self->walk, self->sweeps[1].farthest);
}

static gpointer
diameter_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  const GwNetwork *network = document->network;
  guint32 root = gw_network_get_start (network);
  g_autoptr (GwRooted) tree = gw_rooted_new (&network->graph, root, cancellable);
  Result *self = g_new0 (Result, 1);

  if (tree != NULL)
    sweep_twice (self, tree, network, cancellable);
  else
    self->walk = gw_search_wires (&network->graph, GW_BY_QUEUE, NULL, root, cancellable);
  if (self->walk == NULL)
    g_clear_pointer (&self, diameter_free);
  return self;
}

/* The index of a row is its place on the way. */
static GwValue
get_field (const GwValue *row, guint32 i)
{
  const Result *self = row->source;
  guint32 tower = self->way.towers.cells[row->index];

  return i == 0 ? gw_value_place (tower) : gw_value_number (self->sweeps[1].distances[tower]);
}

static void
diameter_report (const GwSolution *solution, GwReport *report)
{
  const GwNetwork *network = solution->document->network;
  const Result *self = solution->result;
  const Sweep *last = &self->sweeps[1];

  report->answer =
    gw_value_distance (self->way.towers.n > 0 ? last->distances[last->farthest] : INFINITY);
  report->heading = _ ("Diameter");
  report->table = (GwTable){ gw_value_table (self->way.towers.n, 2, get_field, self),
                             "tower,distance",
                             { _ ("Way"), _ ("Distance") },
                             .greatest = self->way.towers.n > 0 ? report->answer.number : 0 };
  if (gw_report_no_towers (solution->document, report))
    return;
  gw_note_unreached (solution->document, self->walk, report->notes);
  if (self->way.towers.n == 0) {
    report->headline = g_strdup (_ ("No tree"));
    report->sentence = g_strdup (gw_reword (
      solution->document, _ ("The network has a loop, and two searches measure only a tree.")));
    return;
  }
  report->headline = g_strdup (gw_amount (report->answer.number).text);
  report->sentence = gw_way_spell (&self->way, network);
  report->n_steps = 2 * (1 + self->walk->n_reached);
  report->listing = "diameter";
}

static void
diameter_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const Result *self = solution->result;

  gw_network_list_values (solution->document->network, values);
  gw_values_add (values, "way", gw_value_list_places (self->way.towers.cells, self->way.towers.n));
}

static const Result *
get_result (const GwMarks *marks)
{
  return ((const GwSolution *) marks->source)->result;
}

static double
get_first_tag (const GwMarks *marks, guint32 tower)
{
  return get_result (marks)->sweeps[0].distances[tower];
}

static double
get_second_tag (const GwMarks *marks, guint32 tower)
{
  return get_result (marks)->sweeps[1].distances[tower];
}

static const Sweep *
get_sweep (const GwMarks *marks)
{
  return &get_result (marks)->sweeps[marks->get_tag == get_second_tag];
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  const Sweep *sweep = get_sweep (marks);

  if (!isfinite (sweep->distances[tower]))
    return (GwMark){ GW_ROLE_FAINT };

  double farthest = sweep->distances[sweep->farthest];
  GwAccent accent = tower == sweep->farthest ? GW_ACCENT_TARGET : GW_ACCENT_NONE;
  return (GwMark){ GW_ROLE_HEAT, tower == sweep->start ? GW_ACCENT_START : accent,
                   farthest > 0 ? (gint32) (sweep->distances[tower] / farthest * N_SHADES) : 0, 1 };
}

static GwMark
mark_wire (const GwMarks *marks, guint32 wire)
{
  const Result *self = get_result (marks);
  const GwGraph *graph = &((const GwSolution *) marks->source)->document->network->graph;
  guint32 child = gw_search_find_child (self->walk, graph, wire);

  /* The first sweep takes the wires between the two starts the other way. */
  if (child != GW_NONE && gw_search_is_below (self->walk, child, get_sweep (marks)->start))
    child = gw_wire_other_end (graph->wires[wire], child);
  return gw_mark_wire_to (marks, child, &self->way, wire);
}

static GwMarks
mark_sweep (const GwSolution *solution, guint index)
{
  GwMarks marks = { mark_tower,         mark_wire,
                    .source = solution, .hottest = N_SHADES,
                    .tag_prefix = "d=", .get_tag = index == 0 ? get_first_tag : get_second_tag };

  gw_marks_add_key (&marks, GW_KEY_TAG, _ ("distance"));
  gw_add_search_keys (&marks, solution->document, get_result (&marks)->walk);
  marks.start = get_sweep (&marks)->start;
  gw_marks_add_key (&marks, GW_KEY_VISITED, _ ("coloured by distance"));
  gw_marks_add_key (&marks, GW_KEY_TARGET, _ ("farthest"));
  return marks;
}

static void
diameter_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  if (((const Result *) solution->result)->way.towers.n == 0)
    return;
  *marks = mark_sweep (solution, 1);
  gw_marks_add_key (marks, GW_KEY_WAY, _ ("longest way"));
}

/* The replay searches by queue. Takes over @introduction, and returns FALSE if it was cancelled. */
static gboolean
record_sweep (GPtrArray *sweeps, const GwSolution *solution, const GwNeighbours *neighbours,
              char *introduction, GCancellable *cancellable)
{
  const Sweep *sweep = &((const Result *) solution->result)->sweeps[sweeps->len];
  g_autoptr (GwSearch) search = gw_search_shortest (neighbours, NULL, sweep->start, cancellable);

  return gw_sweeps_add (
    sweeps, search != NULL ? gw_queue_timeline_new (search, neighbours->n_states) : NULL,
    mark_sweep (solution, sweeps->len), introduction);
}

static gpointer
diameter_record (const GwSolution *solution, GCancellable *cancellable)
{
  const GwDocument *document = solution->document;
  const Result *self = solution->result;
  g_autoptr (GPtrArray) sweeps = gw_sweeps_new ();

  if (self->way.towers.n == 0)
    return g_steal_pointer (&sweeps);

  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&document->network->graph);
  char *first =
    g_strdup (gw_reword (document, _ ("First find the tower that is farthest from the root.")));
  if (!record_sweep (sweeps, solution, neighbours, first, cancellable))
    return NULL;

  char *second = g_strdup_printf (
    gw_reword (
      document,
      _ ("Tower %s is the farthest, so the longest way ends there. Search again from it.")),
    gw_name_subject (document, self->sweeps[0].farthest).text);
  return record_sweep (sweeps, solution, neighbours, second, cancellable)
           ? g_steal_pointer (&sweeps)
           : NULL;
}

const GwPuzzle gw_puzzle_diameter = {
  .name = "diameter",
  .title = N_ ("Diameter"),
  .board = GW_BOARD_NETWORK,
  .ends = GW_ENDS_START,
  .solve = diameter_solve,
  .free_result = diameter_free,
  .report = diameter_report,
  .uses = GW_USES_LENGTHS,
  .is_advanced = TRUE,
  .hangs_from_root = TRUE,
  .caption = N_ ("How long is the longest way in the tree?"),
  .list_values = diameter_list_values,
  .mark = diameter_mark,
  .replay = &gw_sweeps_replay,
  .record = diameter_record,
  .method = N_ (
    "In a tree, the tower that is farthest from any other is one end of a longest way. A second search, from that tower, finds the other end."),
  .worksheet = { N_ ("Which two towers are the farthest apart, and how far is that?"),
                 .find_misfit = gw_find_tree_misfit },
};
