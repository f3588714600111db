/* BFS and DFS: in which order does the search reach the towers? */
#include "puzzles/results.h"
#include "replay/queue-replay.h"
#include "replay/stack-replay.h"

/* About two lines of the headline. */
#define HEADLINE_LENGTH 36

static gpointer
bfs_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&document->network->graph);

  return gw_search_new (neighbours, GW_BY_QUEUE,
                        &(guint32){ gw_network_get_start (document->network) }, 1, cancellable);
}

static gpointer
dfs_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&document->network->graph);

  return gw_search_new (neighbours, GW_BY_STACK,
                        &(guint32){ gw_network_get_start (document->network) }, 1, cancellable);
}

static gboolean
is_depth_first (const GwSolution *solution)
{
  return solution->puzzle->solve == dfs_solve;
}

static char *
begin_order (const GwNetwork *network, const GwSearch *search)
{
  GString *order = g_string_new (NULL);
  guint32 rank = 0;

  for (; rank < search->n_reached && g_utf8_strlen (order->str, -1) < HEADLINE_LENGTH; rank++)
    g_string_append_printf (order, "%s%s", rank > 0 ? " " : "",
                            gw_name_tower (network, search->order[rank]).text);
  g_string_append (order, rank < search->n_reached ? " …" : rank == 0 ? _ ("No towers") : "");
  return g_string_free (order, FALSE);
}

static void
search_report (GwSolution *solution, GwReport *report)
{
  const GwNetwork *network = solution->document->network;
  const GwSearch *search = solution->result;
  guint32 n_missed = network->graph.n_towers - search->n_reached;

  report->heading = is_depth_first (solution) ? _ ("Depth-first order") : _ ("Breadth-first order");
  report->headline = begin_order (network, search);
  solution->n_steps = is_depth_first (solution)
                        ? 2 * search->n_reached
                        : gw_queue_replay_count_steps (search->n_reached, 0);
  solution->listing = solution->puzzle->name;
  report->columns[0] = _ ("Order");
  report->columns[1] = is_depth_first (solution) ? _ ("Depth") : _ ("Distance");
  if (search->n_reached == 0)
    report->sentence = g_strdup (_ ("Add a tower, and the search starts there."));
  else
    report->sentence = g_strdup_printf (
      is_depth_first (solution) ? _ ("From tower %s: %s reached, at most %s deep")
                                : _ ("From tower %s: %s reached, the farthest %s away"),
      gw_name_tower (network, search->order[0]).text, gw_count_towers (search->n_reached).text,
      gw_count_wires (search->farthest).text);
  if (n_missed > 0)
    gw_notes_add (
      report->notes,
      ngettext ("%s tower is not connected to the start, so the search never reaches it.",
                "%s towers are not connected to the start, so the search never reaches them.",
                n_missed),
      gw_count (n_missed).text);
}

static void
search_write_answer (const GwSolution *solution, GString *out)
{
  const GwSearch *search = solution->result;

  for (guint32 rank = 0; rank < search->n_reached; rank++) {
    g_string_append (out, rank > 0 ? " " : "");
    g_string_append (out, gw_network_get_name (solution->document->network, search->order[rank]));
  }
}

static void
search_write_json (const GwSolution *solution, gboolean all, GString *out)
{
  const GwNetwork *network = solution->document->network;
  const GwSearch *search = solution->result;

  gw_json_add_integer (out, "towers", network->graph.n_towers);
  gw_json_add_integer (out, "wires", gw_graph_count_conducting (&network->graph));
  g_string_append (out, search->n_reached > 0 ? ",\"start\":" : ",\"start\":null");
  if (search->n_reached > 0)
    gw_append_json_string (out, gw_network_get_name (network, search->order[0]));
  g_string_append (out, ",\"order\":[");
  for (guint32 rank = 0; rank < search->n_reached; rank++) {
    g_string_append (out, rank > 0 ? "," : "");
    gw_append_json_string (out, gw_network_get_name (network, search->order[rank]));
  }
  g_string_append (out, is_depth_first (solution) ? "],\"depth\":[" : "],\"distance\":[");
  for (guint32 rank = 0; rank < search->n_reached; rank++) {
    g_string_append (out, rank > 0 ? "," : "");
    gw_append_integer (out, search->depth[search->order[rank]]);
  }
  g_string_append_c (out, ']');
  gw_json_add_integer (out, "reached", search->n_reached);
  if (!is_depth_first (solution))
    gw_json_add_integer (out, "farthest", search->farthest);
}

static void
search_write_table (const GwSolution *solution, GwTable *table)
{
  const GwSearch *search = solution->result;

  gw_table_add_headings (table, is_depth_first (solution) ? "tower,depth" : "tower,distance");
  for (guint32 rank = 0; rank < search->n_reached; rank++) {
    gw_table_add_text (table,
                       gw_network_get_name (solution->document->network, search->order[rank]));
    gw_table_add_count (table, search->depth[search->order[rank]]);
    gw_table_end_row (table);
  }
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
  const GwSolution *solution = marks->source;
  guint32 child =
    gw_search_find_child (solution->result, &solution->document->network->graph, wire);

  return child != GW_NONE ? marks->tower (marks, child) : (GwMark){ GW_ROLE_FAINT };
}

static void
search_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const GwSearch *search = solution->result;

  marks->tower = mark_tower;
  marks->wire = mark_wire;
  marks->hottest = (gint32) search->farthest;
  marks->tag_prefix = "#";
  if (search->n_reached == 0)
    return;
  gw_marks_add_key (marks, GW_KEY_RAMP,
                    gw_phrase (is_depth_first (solution) ? _ ("%s deep") : _ ("%s away"),
                               gw_count_wires (search->farthest).text)
                      .text);
  gw_marks_add_key (marks, GW_KEY_TAG, _ ("visiting order"));
  gw_marks_add_switch_key (marks, &solution->document->network->graph);
}

static guint32
search_count_entries (const GwSolution *solution)
{
  return ((GwSearch *) solution->result)->n_reached;
}

static void
search_get_entry (const GwSolution *solution, guint32 index, GwEntry *entry)
{
  const GwSearch *search = solution->result;
  guint32 tower = search->order[index];

  *entry = (GwEntry){
    .index = tower,
    .title = gw_phrase (_ ("#%u  Tower %s"), index + 1,
                        gw_name_tower (solution->document->network, tower).text),
    .value = gw_count (search->depth[tower]),
    .share = (double) search->depth[tower] / MAX (search->farthest, 1),
  };
}

static gpointer
record_queue (const GwSolution *solution, GCancellable *cancellable)
{
  return gw_queue_timeline_new (solution->result, solution->document->network->graph.n_towers);
}

static gpointer
record_stack (const GwSolution *solution, GCancellable *cancellable)
{
  const GwSearch *search = solution->result;

  return gw_stack_timeline_new (search, search->n_reached > 0 ? search->order[0] : GW_NONE);
}

#define SEARCH_INPUT N_ ("a line “n m start”, then m lines “u v”")

#define SEARCH_PUZZLE                                                                              \
  .board = GW_BOARD_NETWORK, .answers_in_words = TRUE,                                             \
  .free_result = (GDestroyNotify) gw_search_free, .report = search_report,                         \
  .write_answer = search_write_answer, .write_json = search_write_json,                            \
  .write_table = search_write_table, .mark = search_mark, .compare = gw_compare_order,             \
  .compared =                                                                                      \
    N_ ("Paste the visiting order that your program printed for the network on the canvas."),      \
  .count_entries = search_count_entries, .get_entry = search_get_entry

const GwPuzzle gw_puzzle_bfs = {
  .name = "bfs",
  .title = N_ ("BFS"),
  .method = N_ (
    "Breadth-first search keeps a queue. It takes the tower that has waited longest and adds its unvisited neighbours, so it reaches the towers in the order of their distance."),
  .exercise = N_ (
    "Search breadth first from tower 1, lowest neighbour first. Keep track of the queue, and write the order of the towers."),
  .exercise_shape = "loops",
  .judged = { "bfs", GW_INPUT_SEARCH, NULL, SEARCH_INPUT },
  .solve = bfs_solve,
  .replay = &gw_queue_replay,
  .record = record_queue,
  SEARCH_PUZZLE
};
const GwPuzzle gw_puzzle_dfs = {
  .name = "dfs",
  .title = N_ ("DFS"),
  .method = N_ (
    "Depth-first search keeps a stack. It goes on to an unvisited neighbour for as long as there is one, and only then steps back."),
  .exercise = N_ (
    "Search depth first from tower 1, lowest neighbour first. Keep track of the stack, and write the order of the towers."),
  .exercise_shape = "loops",
  .judged = { "dfs", GW_INPUT_SEARCH, NULL, SEARCH_INPUT },
  .solve = dfs_solve,
  .replay = &gw_stack_replay,
  .record = record_stack,
  SEARCH_PUZZLE
};
