/* BFS and DFS: in which order does the search reach the towers? */
#include "model/naming.h"
#include "puzzles/network/towers.h"
#include "replay/queue-replay.h"
#include "replay/stack-replay.h"

static gboolean
is_depth_first (const GwDocument *document)
{
  return g_str_equal (document->question.puzzle, "dfs");
}

static gpointer
search_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  return gw_network_search (document->network,
                            is_depth_first (document) ? GW_BY_STACK : GW_BY_QUEUE, cancellable);
}

static GwValue
get_depth (const GwValue *list, guint32 rank)
{
  const GwSearch *search = list->source;

  return gw_value_count (search->depth[search->order[rank]]);
}

/* The index of a row is its rank. */
static GwValue
get_field (const GwValue *row, guint32 i)
{
  const GwSearch *search = row->source;

  return i == 0 ? gw_value_place (search->order[row->index]) : get_depth (row, row->index);
}

static void
search_report (const GwSolution *solution, GwReport *report)
{
  const GwNetwork *network = solution->document->network;
  const GwSearch *search = solution->result;
  gboolean by_stack = is_depth_first (solution->document);

  report->answer = gw_value_list_places (search->order, search->n_reached);
  report->heading = by_stack ? _ ("Depth-first order") : _ ("Breadth-first order");
  gw_report_list (solution->document, gw_reword (solution->document, _ ("No towers")), report);
  report->n_steps =
    by_stack ? 2 * search->n_reached : gw_queue_replay_count_steps (search->n_reached, 0);
  report->listing = solution->puzzle->name;
  report->table = (GwTable){
    .rows = gw_value_table (search->n_reached, 2, get_field, search),
    .headings = by_stack ? "tower,depth" : "tower,distance",
    .titles = { _ ("Order"), by_stack ? _ ("Depth") : _ ("Distance") },
    .greatest = search->farthest,
  };
  if (search->n_reached == 0)
    report->sentence =
      g_strdup (gw_reword (solution->document, _ ("Add a tower, and the search starts there.")));
  else
    report->sentence = g_strdup_printf (
      by_stack
        ? gw_reword (solution->document, _ ("From tower %s: %s reached, at most %s deep"))
        : gw_reword (solution->document, _ ("From tower %s: %s reached, the farthest %s away")),
      gw_name_tower (network, search->order[0]).text,
      gw_say_towers (solution->document, search->n_reached).text,
      gw_say_wires (solution->document, search->farthest).text);
  gw_note_unreached (solution->document, search, report->notes);
  if (gw_network_is_lettered (network) && !gw_network_is_in_name_order (network))
    report->hint = _ (
      "Neighbours are taken as they were first listed. For A before B, choose Arrange ▸ Take Neighbours by Name.");
}

static void
search_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const GwSearch *search = solution->result;

  gw_network_list_values (solution->document->network, values);
  gw_values_add (values, "order", solution->report.answer);
  gw_values_add (values, is_depth_first (solution->document) ? "depth" : "distance",
                 gw_value_list (search->n_reached, get_depth, search, 0));
  gw_values_add (values, "reached", gw_value_count (search->n_reached));
  if (!is_depth_first (solution->document))
    gw_values_add (values, "farthest", gw_value_count (search->farthest));
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  const GwSearch *search = ((const GwSolution *) marks->source)->result;

  if (search->rank[tower] == GW_NONE)
    return (GwMark){ GW_ROLE_FAINT };
  return (GwMark){ GW_ROLE_HEAT, search->rank[tower] == 0 ? GW_ACCENT_START : GW_ACCENT_NONE,
                   (gint32) search->depth[tower], search->rank[tower] + 1 };
}

static GwMark
mark_wire (const GwMarks *marks, guint32 wire)
{
  return gw_mark_tree_wire (marks, ((const GwSolution *) marks->source)->result, NULL, wire);
}

static void
search_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const GwSearch *search = solution->result;

  marks->tower = mark_tower;
  marks->wire = mark_wire;
  marks->hottest = (gint32) search->farthest;
  marks->tag_prefix = "#";
  marks->highest_tag = search->n_reached;
  marks->heat_is_distance = !is_depth_first (solution->document);
  if (search->n_reached == 0)
    return;
  g_autofree char *deepest =
    g_strdup_printf (_ ("%s deep"), gw_say_wires (solution->document, search->farthest).text);
  if (marks->heat_is_distance)
    gw_marks_add_distance_ramp (marks, gw_count (search->farthest).text);
  else
    gw_marks_add_key (marks, GW_KEY_RAMP, deepest);
  gw_marks_add_key (marks, GW_KEY_TAG, _ ("visiting order"));
  gw_add_search_keys (marks, solution->document, search);
}

static gpointer
search_record (const GwSolution *solution, GCancellable *cancellable)
{
  const GwSearch *search = solution->result;

  if (!is_depth_first (solution->document))
    return gw_queue_timeline_new (search, solution->document->network->graph.n_towers);
  return gw_stack_timeline_new (search, search->n_reached > 0 ? search->order[0] : GW_NONE);
}

/* One exercise asks for both orders, each on a line. */
static gboolean
search_agrees_with_lines (const GwSolution *solution, char **lines)
{
  GwQuestion question = solution->document->question;

  question.puzzle = g_intern_static_string (is_depth_first (solution->document) ? "bfs" : "dfs");

  g_autoptr (GwDocument) document = gw_document_with_question (solution->document, &question);
  g_autoptr (GwSolution) twin = gw_solve (document, GW_SOLVE_ANSWER, NULL);
  g_autofree char *own = gw_solution_dup_answer (solution), *other = gw_solution_dup_answer (twin);
  return g_strv_equal ((const char *const *) lines, (const char *[]){ own, other, NULL }) ||
         g_strv_equal ((const char *const *) lines, (const char *[]){ other, own, NULL });
}

static void
search_pose (const GwPosing *posing)
{
  gw_pose_start (posing, is_depth_first (posing->document)
                           ? _ ("Search depth first from tower %s.")
                           : _ ("Search breadth first from tower %s."));
  gw_pose_order (posing);
  gw_pose (posing, _ ("In which order are the towers visited?"));
}

#define SEARCH_PUZZLE                                                                              \
  .board = GW_BOARD_NETWORK, .ends = GW_ENDS_START, .uses = GW_USES_ARROWS, .solve = search_solve, \
  .record = search_record, .pose = search_pose, .free_result = (GDestroyNotify) gw_search_free,    \
  .report = search_report, .list_values = search_list_values, .mark = search_mark,                 \
  .agrees_with_lines = search_agrees_with_lines,                                                   \
  .compared = {                                                                                    \
    GW_COMPARE_LIST, "order",                                                                      \
    N_ ("Paste the visiting order that your program printed for the network on the canvas.")       \
  }

const GwPuzzle gw_puzzle_bfs = {
  .name = "bfs",
  .title = N_ ("BFS"),
  .long_title = N_ ("Breadth-first search (BFS)"),
  .method = N_ (
    "Breadth-first search keeps a queue. It takes the tower that has waited longest and adds its unvisited neighbours, so it reaches the towers in the order of their distance."),
  .worksheet = { N_ (
                   "Search breadth first from tower 1, lowest neighbour first. Keep track of the queue, and write the order of the towers."),
                 "loops" },
  .replay = &gw_queue_replay,
  SEARCH_PUZZLE
};

const GwPuzzle gw_puzzle_dfs = {
  .name = "dfs",
  .title = N_ ("DFS"),
  .long_title = N_ ("Depth-first search (DFS)"),
  .method = N_ (
    "Depth-first search keeps a stack. It goes on to an unvisited neighbour for as long as there is one, and only then steps back."),
  .worksheet = { N_ (
                   "Search depth first from tower 1, lowest neighbour first. Keep track of the stack, and write the order of the towers."),
                 "loops" },
  .replay = &gw_stack_replay,
  SEARCH_PUZZLE
};
