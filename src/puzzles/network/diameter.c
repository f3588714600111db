/* The diameter: how long is the longest way in a tree? */
#include "puzzles/network/towers.h"
#include "puzzles/sweeps-replay.h"

/* Heat is a share of the diameter, in so many parts. */
#define N_SHADES 1000

/* A search, and what it measured. */
typedef struct {
  GwSearch *search;
  double *distances;
  guint32 farthest; /* a tower */
} Sweep;

typedef struct {
  Sweep sweeps[2]; /* from the root, and from the tower that is farthest from that */
  GwWay way;       /* empty if there is a loop */
} Result;

static void
diameter_free (gpointer data)
{
  Result *self = data;

  for (guint i = 0; i < G_N_ELEMENTS (self->sweeps); i++) {
    g_clear_pointer (&self->sweeps[i].search, gw_search_free);
    g_free (self->sweeps[i].distances);
  }
  gw_way_clear (&self->way);
  g_free (self);
}

static gpointer
diameter_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  const GwNetwork *network = document->network;
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&network->graph);
  Result *self = g_new0 (Result, 1);
  guint32 from = gw_network_get_start (network);

  for (Sweep *sweep = self->sweeps; sweep < self->sweeps + G_N_ELEMENTS (self->sweeps); sweep++) {
    sweep->search = gw_search_shortest (neighbours, NULL, from, cancellable);
    if (sweep->search == NULL) {
      diameter_free (self);
      return NULL;
    }
    sweep->distances = gw_search_measure (sweep->search, network->graph.n_towers, network->lengths);
    from = sweep->farthest = gw_find_farthest (sweep->distances, network->graph.n_towers);
  }
  if (!gw_search_meets_loop (self->sweeps[1].search, &network->graph))
    self->way = gw_way_find (network, self->sweeps[1].search, from);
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
  gw_note_unreached (solution->document, last->search, report->notes);
  if (self->way.towers.n == 0) {
    report->headline = g_strdup (_ ("No tree"));
    report->sentence = g_strdup (gw_reword (
      solution->document, _ ("The network has a loop, and two searches measure only a tree.")));
    return;
  }
  report->headline = g_strdup (gw_amount (report->answer.number).text);
  report->sentence = gw_way_spell (&self->way, network);
  report->n_steps = 2 * (1 + last->search->n_reached);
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
  return (GwMark){ GW_ROLE_HEAT, gw_accent_ends (sweep->search, sweep->farthest, tower),
                   farthest > 0 ? (gint32) (sweep->distances[tower] / farthest * N_SHADES) : 0, 1 };
}

static GwMark
mark_wire (const GwMarks *marks, guint32 wire)
{
  return gw_mark_tree_wire (marks, get_sweep (marks)->search, &get_result (marks)->way, wire);
}

static GwMarks
mark_sweep (const GwSolution *solution, guint index)
{
  GwMarks marks = { mark_tower,         mark_wire,
                    .source = solution, .hottest = N_SHADES,
                    .tag_prefix = "d=", .get_tag = index == 0 ? get_first_tag : get_second_tag };

  gw_marks_add_key (&marks, GW_KEY_TAG, _ ("distance"));
  gw_add_search_keys (&marks, solution->document, get_sweep (&marks)->search);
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

static gpointer
diameter_record (const GwSolution *solution, GCancellable *cancellable)
{
  const Result *self = solution->result;
  guint32 n_towers = solution->document->network->graph.n_towers;
  GPtrArray *sweeps = gw_sweeps_new ();

  if (self->way.towers.n == 0)
    return sweeps;
  gw_sweeps_add (sweeps, gw_queue_timeline_new (self->sweeps[0].search, n_towers),
                 mark_sweep (solution, 0),
                 g_strdup (gw_reword (solution->document,
                                      _ ("First find the tower that is farthest from the root."))));
  gw_sweeps_add (
    sweeps, gw_queue_timeline_new (self->sweeps[1].search, n_towers), mark_sweep (solution, 1),
    g_strdup_printf (
      gw_reword (
        solution->document,
        _ ("Tower %s is the farthest, so the longest way ends there. Search again from it.")),
      gw_name_subject (solution->document, self->sweeps[0].farthest).text));
  return sweeps;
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
