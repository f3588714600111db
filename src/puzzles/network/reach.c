/* Reach: which towers can be reached from the start, and from which can the start be reached? */
#include "puzzles/network/towers.h"
#include "puzzles/sweeps-replay.h"

typedef struct {
  GwSearch *forwards;
  GwSearch *backwards; /* against the arrows; NULL if there are none */
} Result;

static void
reach_free (gpointer data)
{
  Result *self = data;

  g_clear_pointer (&self->forwards, gw_search_free);
  g_clear_pointer (&self->backwards, gw_search_free);
  g_free (self);
}

static gpointer
reach_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  const GwNetwork *network = document->network;
  guint32 start = gw_network_get_start (network);
  g_autoptr (GwNeighbours) against =
    network->is_directed ? gw_neighbours_new_reversed (&network->graph) : NULL;
  Result *self =
    GW_NEW (Result, gw_network_search (network, GW_BY_QUEUE, cancellable),
            against != NULL ? gw_search_shortest (against, NULL, start, cancellable) : NULL);

  if (self->forwards == NULL || (against != NULL && self->backwards == NULL))
    g_clear_pointer (&self, reach_free);
  return self;
}

static const GwSearch *
get_backwards (const Result *self)
{
  return self->backwards != NULL ? self->backwards : self->forwards;
}

/* All that @search reached but its start. */
static GwValue
list_others (const GwSearch *search)
{
  return gw_value_list_places (search->order + 1, MAX (search->n_reached, 1) - 1);
}

/* The index of a row is its rank. */
static GwValue
get_field (const GwValue *row, guint32 i)
{
  const GwSearch *search = row->source;
  guint32 tower = search->order[row->index];

  return i == 0 ? gw_value_place (tower) : gw_value_count (search->depth[tower]);
}

static void
reach_report (const GwSolution *solution, GwReport *report)
{
  const GwNetwork *network = solution->document->network;
  const Result *self = solution->result;
  guint32 n_others = list_others (self->forwards).n_items;

  report->answer = gw_value_count (n_others);
  report->heading = _ ("Reached from the start");
  report->n_steps =
    1 + self->forwards->n_reached + (self->backwards != NULL ? 1 + self->backwards->n_reached : 0);
  report->listing = "reach";
  report->table =
    (GwTable){ gw_value_table (self->forwards->n_reached, 2, get_field, self->forwards),
               "tower,distance",
               { _ ("Order"), _ ("Distance") },
               .greatest = self->forwards->farthest };
  if (gw_report_no_towers (solution->document, report))
    return;
  report->headline = g_strdup (gw_say_towers (solution->document, n_others).text);
  report->sentence =
    g_strdup_printf (gw_reword (solution->document, _ ("Tower %s reaches %s of the %s others.")),
                     gw_name_tower (network, self->forwards->order[0]).text,
                     gw_count (n_others).text, gw_count (network->graph.n_towers - 1).text);
  if (self->backwards != NULL)
    gw_report_add_fact (report, gw_reword (solution->document, _ ("Towers that reach the start")),
                        gw_count (list_others (self->backwards).n_items).text);
}

static void
reach_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const Result *self = solution->result;

  gw_network_list_values (solution->document->network, values);
  gw_values_add (values, "reaches", list_others (self->forwards));
  gw_values_add (values, "reached_by", list_others (get_backwards (self)));
}

static const Result *
get_result (const GwMarks *marks)
{
  return ((const GwSolution *) marks->source)->result;
}

static GwMark
mark_in (const GwSearch *search, GwRole role, guint32 tower)
{
  if (search->rank[tower] == GW_NONE)
    return (GwMark){ GW_ROLE_FAINT };
  return (GwMark){ role, gw_accent_ends (search, GW_NONE, tower), (gint32) search->depth[tower] };
}

static GwMark
mark_reached (const GwMarks *marks, guint32 tower)
{
  return mark_in (get_result (marks)->forwards, GW_ROLE_HEAT, tower);
}

static GwMark
mark_reaching (const GwMarks *marks, guint32 tower)
{
  return mark_in (get_backwards (get_result (marks)), GW_ROLE_SIDE_B, tower);
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  GwMark mark = mark_reached (marks, tower);

  return mark.role != GW_ROLE_FAINT ? mark : mark_reaching (marks, tower);
}

static GwMark
mark_wire_along (const GwMarks *marks, guint32 wire)
{
  return gw_mark_tree_wire (marks, get_result (marks)->forwards, NULL, wire);
}

static GwMark
mark_wire_against (const GwMarks *marks, guint32 wire)
{
  return gw_mark_tree_wire (marks, get_backwards (get_result (marks)), NULL, wire);
}

static GwMark
mark_wire (const GwMarks *marks, guint32 wire)
{
  GwMark against = mark_wire_against (marks, wire);

  return against.role == GW_ROLE_SIDE_B ? against : mark_wire_along (marks, wire);
}

static void
mark_forwards (const GwSolution *solution, GwMarks *marks)
{
  const GwSearch *search = ((const Result *) solution->result)->forwards;
  g_autofree char *farthest =
    g_strdup_printf (_ ("%s away"), gw_say_wires (solution->document, search->farthest).text);

  *marks = (GwMarks){ mark_reached, mark_wire_along, .source = solution,
                      .hottest = (gint32) search->farthest };
  if (search->n_reached == 0)
    return;
  gw_marks_add_key (marks, GW_KEY_RAMP, farthest);
  gw_add_search_keys (marks, solution->document, search);
}

static gboolean
has_one_way_towers (const Result *self)
{
  for (guint32 rank = 0; self->backwards != NULL && rank < self->backwards->n_reached; rank++)
    if (self->forwards->rank[self->backwards->order[rank]] == GW_NONE)
      return TRUE;
  return FALSE;
}

static void
reach_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  mark_forwards (solution, marks);
  marks->tower = mark_tower;
  marks->wire = mark_wire;
  if (has_one_way_towers (solution->result))
    gw_marks_add_key (marks, GW_KEY_SIDE_B, _ ("only leads to the start"));
}

static gpointer
reach_record (const GwSolution *solution, GCancellable *cancellable)
{
  const Result *self = solution->result;
  guint32 n_towers = solution->document->network->graph.n_towers;
  GPtrArray *sweeps = gw_sweeps_new ();
  GwMarks marks;

  mark_forwards (solution, &marks);
  gw_sweeps_add (sweeps, gw_queue_timeline_new (self->forwards, n_towers), marks,
                 g_strdup (_ ("Find all that the start reaches.")));
  marks = (GwMarks){ mark_reaching, mark_wire_against, .source = solution };
  gw_marks_add_key (&marks, GW_KEY_SIDE_B, _ ("leads to the start"));
  if (self->backwards != NULL)
    gw_sweeps_add (sweeps, gw_queue_timeline_new (self->backwards, n_towers), marks,
                   g_strdup (_ ("Now go against the arrows, to find all that reach the start.")));
  return sweeps;
}

static void
reach_pose (const GwPosing *posing)
{
  gw_pose_start (posing, _ ("Start at tower %s."));
  gw_pose (posing, _ ("How many other towers can you reach?"));
}

const GwPuzzle gw_puzzle_reach = {
  .name = "reach",
  .title = N_ ("Reach"),
  .board = GW_BOARD_NETWORK,
  .ends = GW_ENDS_START,
  .solve = reach_solve,
  .free_result = reach_free,
  .report = reach_report,
  .uses = GW_USES_ARROWS,
  .is_advanced = TRUE,
  .caption = N_ ("How many towers can be reached from the start?"),
  .list_values = reach_list_values,
  .mark = reach_mark,
  .replay = &gw_sweeps_replay,
  .record = reach_record,
  .pose = reach_pose,
  .method = N_ (
    "One search along the arrows finds every tower that the start reaches. Another, against them, finds every tower that reaches the start."),
  .worksheet = { N_ (
    "Start at the tower that the input names, and follow the arrows. How many other towers can you reach?") },
};
