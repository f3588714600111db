/* Distances: how far is each tower from the start, and which way leads to the target? */
#include "puzzles/network/towers.h"
#include "replay/heap-replay.h"
#include "replay/queue-replay.h"

/* With lengths, heat is a share of the farthest distance, in so many parts. */
#define N_SHADES 1000

static const GwOption at = {
  .name = "at",
  .kind = GW_OPTION_NUMBER,
  .board = GW_BOARD_NETWORK,
  .help = N_ ("List the towers at this distance; 0 for all distances"),
  .label = N_ ("Towers at One _Distance…"),
  .caption = N_ ("Which towers are at distance %s?"),
  .usual = "0",
  .most = (guint32) GW_MAX_LENGTH,
};

typedef struct {
  GwSearch *search;
  double *distances, farthest;
  GwWay way;      /* to the target */
  double sought;  /* the distance that is asked about; NaN if none is */
  GArray *chosen; /* guint32: the towers at that distance */
} Result;

static gpointer
distances_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  const GwNetwork *network = document->network;
  GwSearch *search =
    gw_network_search (network, network->lengths != NULL ? GW_BY_HEAP : GW_BY_QUEUE, cancellable);

  if (search == NULL)
    return NULL;

  Result *self = GW_NEW (Result, search, gw_search_measure (search, network->graph.n_towers), 0,
                         gw_way_find (network, search, network->target), NAN,
                         g_array_new (FALSE, FALSE, sizeof (guint32)));
  if (search->n_reached > 0)
    self->farthest = self->distances[search->order[search->n_reached - 1]];
  if (gw_option_is_on (&at, document))
    self->sought = g_ascii_strtod (gw_option_get (&at, document), NULL);
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    if (self->distances[tower] == self->sought)
      g_array_append_val (self->chosen, tower);
  return self;
}

static void
distances_free (gpointer data)
{
  Result *self = data;

  gw_search_free (self->search);
  g_free (self->distances);
  gw_way_clear (&self->way);
  g_array_unref (self->chosen);
  g_free (self);
}

/* The index of a row is its rank. */
static GwValue
get_field (const GwValue *row, guint32 i)
{
  const Result *self = row->source;
  guint32 tower = self->search->order[row->index];

  if (i == 2)
    return gw_value_number (self->distances[tower]);
  return gw_value_place (i == 0 ? tower : gw_search_get_parent (self->search, tower));
}

static void
report_way (const Result *self, const GwDocument *document, GwReport *report)
{
  const GwNetwork *network = document->network;
  report->answer = gw_value_distance (self->distances[network->target]);
  report->heading = _ ("Shortest way");
  if (self->way.towers.n > 0) {
    report->headline = g_strdup (gw_amount (report->answer.number).text);
    report->sentence = gw_way_spell (&self->way, network);
  } else {
    report->headline = g_strdup (_ ("No way"));
    report->sentence =
      g_strdup_printf (gw_reword (document, _ ("Nothing leads from tower %s to tower %s.")),
                       gw_name_tower (network, self->search->order[0]).text,
                       gw_name_tower (network, network->target).text);
  }
}

static void
distances_report (const GwSolution *solution, GwReport *report)
{
  const GwNetwork *network = solution->document->network;
  const Result *self = solution->result;

  report->answer = gw_value_list_distances (self->distances, network->graph.n_towers);
  report->heading = _ ("Distances");
  report->n_steps = 1 + self->search->n_reached;
  report->listing = network->lengths != NULL ? "heap" : "steps";
  if (network->lengths == NULL)
    report->replay = &gw_queue_replay;
  report->table = (GwTable){ gw_value_table (self->search->n_reached, 3, get_field, self),
                             "tower,from,distance",
                             { _ ("Order"), _ ("Distance") },
                             .greatest = self->farthest };
  if (gw_report_no_towers (solution->document, report))
    return;
  gw_note_unreached (solution->document, self->search, report->notes);
  if (network->target != GW_NONE && isnan (self->sought)) {
    report_way (self, solution->document, report);
    return;
  }
  if (!isnan (self->sought)) {
    report->answer = gw_value_list_places ((guint32 *) self->chosen->data, self->chosen->len);
    report->heading = gw_reword (solution->document, _ ("Towers at one distance"));
  } else if (network->lengths == NULL && solution->document->question.exercise == NULL) {
    report->hint = gw_reword (solution->document, _ ("Double-click a wire to give it a length."));
  }
  report->is_by_tower = isnan (self->sought);
  gw_report_list (solution->document, _ ("None"), report);
  report->sentence = g_strdup_printf (
    isnan (self->sought)
      ? gw_reword (solution->document, _ ("From tower %s: %s reached, the farthest %s away"))
      : gw_reword (solution->document, _ ("From tower %s: %s at distance %s")),
    gw_name_tower (network, self->search->order[0]).text,
    gw_say_towers (solution->document,
                   isnan (self->sought) ? self->search->n_reached : self->chosen->len)
      .text,
    gw_amount (isnan (self->sought) ? self->farthest : self->sought).text);
}

static void
distances_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const GwNetwork *network = solution->document->network;
  const Result *self = solution->result;

  gw_network_list_values (network, values);
  gw_values_add (values, "distances",
                 gw_value_list_distances (self->distances, network->graph.n_towers));
  gw_values_add (values, "reached", gw_value_count (self->search->n_reached));
  gw_values_add (values, "farthest", gw_value_number (self->farthest));
  gw_values_add (values, "target", gw_value_place (network->target));
  gw_values_add (values, "way", gw_value_list_places (self->way.towers.cells, self->way.towers.n));
}

static double
get_tag (const GwMarks *marks, guint32 tower)
{
  return ((const Result *) ((const GwSolution *) marks->source)->result)->distances[tower];
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  const GwSolution *solution = marks->source;
  const Result *self = solution->result;
  double distance = self->distances[tower];
  GwAccent accent =
    distance == self->sought
      ? GW_ACCENT_TARGET
      : gw_accent_ends (self->search,
                        isnan (self->sought) ? solution->document->network->target : GW_NONE,
                        tower);

  if (!isfinite (distance))
    return (GwMark){ GW_ROLE_FAINT, accent };
  return (GwMark){ GW_ROLE_HEAT, accent,
                   self->farthest > 0 ? (gint32) round (distance / self->farthest * marks->hottest)
                                      : 0,
                   1 };
}

static GwMark
mark_wire (const GwMarks *marks, guint32 wire)
{
  const Result *self = ((const GwSolution *) marks->source)->result;

  return gw_mark_tree_wire (marks, self->search, isnan (self->sought) ? &self->way : NULL, wire);
}

static void
distances_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const GwNetwork *network = solution->document->network;
  const Result *self = solution->result;

  marks->tower = mark_tower;
  marks->wire = mark_wire;
  marks->get_tag = get_tag;
  marks->tag_prefix = "d=";
  marks->highest_tag = self->farthest;
  marks->hottest = network->lengths != NULL ? N_SHADES : (gint32) self->farthest;
  if (self->search->n_reached == 0)
    return;
  gw_marks_add_key (marks, GW_KEY_RAMP, gw_amount (self->farthest).text);
  gw_marks_add_key (marks, GW_KEY_TAG, _ ("distance"));
  gw_add_search_keys (marks, solution->document, self->search);
  if (isnan (self->sought) && self->way.towers.n > 1)
    gw_marks_add_key (marks, GW_KEY_WAY, _ ("shortest way"));
  if (!isnan (self->sought) || network->target != GW_NONE)
    gw_marks_add_key (marks, GW_KEY_TARGET,
                      isnan (self->sought) ? _ ("target") : _ ("at that distance"));
}

static gpointer
distances_record (const GwSolution *solution, GCancellable *cancellable)
{
  const GwNetwork *network = solution->document->network;
  const GwSearch *search = ((const Result *) solution->result)->search;

  if (network->lengths == NULL)
    return gw_queue_timeline_new (search, network->graph.n_towers);

  g_autoptr (GwNeighbours) neighbours = gw_network_list_neighbours (network);
  GwSpace towers = gw_length_space (neighbours, network->lengths);
  return gw_heap_replay_record (
    search, &towers, (GwCells){ search->order, MIN (search->n_reached, 1) }, cancellable);
}

static void
distances_pose (const GwPosing *posing)
{
  guint32 target = posing->document->network->target;

  gw_pose_start (posing, _ ("Start at tower %s."));
  if (target != GW_NONE)
    gw_pose_tower (posing, _ ("How long is the shortest way to tower %s?"), target);
  else if (gw_posing_follows (posing, "at", NULL))
    gw_pose (posing, _ ("How far away is each tower?"));
}

const GwPuzzle gw_puzzle_distances = {
  .name = "distances",
  .title = N_ ("Distances"),
  .board = GW_BOARD_NETWORK,
  .ends = GW_ENDS_START,
  .solve = distances_solve,
  .free_result = distances_free,
  .report = distances_report,
  .options = { &at },
  .uses = GW_USES_ARROWS | GW_USES_LENGTHS | GW_USES_TARGET,
  .is_advanced = TRUE,
  .list_values = distances_list_values,
  .mark = distances_mark,
  .replay = &gw_heap_replay,
  .record = distances_record,
  .pose = distances_pose,
  .method = N_ (
    "The search always takes the nearest tower that is waiting. No other way to it can be shorter, so its distance is final, and it may shorten the way to its neighbours. With lengths a heap finds that tower; without them a queue does."),
  .worksheet = { N_ (
    "Start at the tower that the input names. Write each tower’s distance from it.") },
  .compared = { GW_COMPARE_LIST, "distances",
                N_ ("Paste the distances that your program printed, in the order of the towers.") },
};
