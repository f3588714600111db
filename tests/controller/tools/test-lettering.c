/* A lettered drawing, and the lesson that is shown on it. */
#include "controller/session/session.h"
#include "controller/tools/commands.h"
#include "exercises/input.h"
#include "puzzles/input.h"
#include "support/support.h"

/* A session that lasts until the test ends. */
static GwSession *
open_search (const char *wires)
{
  g_autoptr (GwInput) input = gw_puzzle_take_input (g_bytes_new_static (wires, strlen (wires)),
                                                    &(GwRequest){ .puzzle = "bfs" }, NULL, NULL);
  g_autoptr (GwDocument) placed = gw_lay_out (gw_input_get_case (input, 0)->document, NULL);
  GwSession *session = gw_session_new (placed, GW_SESSION_BLANK, NULL);

  g_test_queue_unref (session);
  return session;
}

static void
assert_order (GwSession *session, const char *order)
{
  gw_assert_spelled (gw_solution_dup_answer (gw_editor_get_solution (session->editor)), order);
}

static void
select_tower (GwSession *session, const char *name)
{
  const GwNetwork *network = gw_session_get_document (session)->network;

  gw_selection_set (&session->tool->selection, network,
                    (GwThing){ GW_THING_TOWER, gw_network_find_tower (network, name) }, TRUE);
}

static void
test_naming_the_last_tower_sorts_them (void)
{
  static const char *const names[][2] = { { "1", "A" }, { "2", "C" }, { "3", "B" } };
  GwSession *session = open_search ("[[1,2],[1,3]]");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    select_tower (session, names[i][0]);
    g_assert_true (gw_tool_describe_selection (session->tool, names[i][1], "", "", NULL));
  }
  assert_order (session, "A B C");
  gw_editor_travel (session->editor, -1);
  assert_order (session, "A C 3");
}

static void
test_a_file_keeps_its_order_until_asked (void)
{
  GwSession *session = open_search ("A C\nA B\n");

  select_tower (session, "A");
  gw_tool_start_at_selection (session->tool);
  assert_order (session, "A C B");
  g_assert_nonnull (gw_editor_get_solution (session->editor)->report.hint);
  gw_tool_sort_by_name (session->tool);
  assert_order (session, "A B C");
  g_assert_null (gw_editor_get_solution (session->editor)->report.hint);
}

static void
test_a_copy_takes_the_free_letter_and_is_selected (void)
{
  GwSession *session = open_search ("A C\nC D\n");

  select_tower (session, "D");

  g_autoptr (GwNetwork) piece = gw_tool_copy_selection (session->tool);
  gw_tool_paste (session->tool, piece);
  g_assert_cmpuint (gw_selection_find_only_tower (&session->tool->selection), ==, 1);
  g_assert_cmpstr (gw_network_get_name (gw_session_get_document (session)->network, 1), ==, "B");
}

static void
assert_rows (const GwCollection *collections, const char *waiting, const char *order)
{
  gw_assert_spelled (gw_collection_join (&collections[0], " "), waiting);
  gw_assert_spelled (gw_collection_join (&collections[1], " "), order);
}

static void
test_both_searches_visit_in_step (void)
{
  GwSession *session = open_search ("[[1,2],[1,3],[2,4],[3,5],[8,9]]");
  GwReplay *replay = session->replay;

  gw_tool_letter (session->tool);
  gw_replay_set_side_by_side (replay, TRUE);
  g_assert_cmpuint (replay->n_steps, ==, 6);
  gw_replay_seek (replay, 4);

  g_auto (GwStepText) fourth = gw_trace_tell (replay->trace, 4),
                      last = gw_trace_tell (replay->trace, 6);
  g_assert_cmpstr (fourth.sentence, ==,
                   "BFS takes node D from the queue. DFS goes back to node A, then on to node C.");
  assert_rows (fourth.collections, "E", "A B C D");
  assert_rows (fourth.second_collections, "A C", "A B D C");
  assert_rows (last.collections, "", "A B C D E");
  assert_rows (last.second_collections, "", "A B D C E");

  gw_editor_travel (session->editor, -1);
  g_assert_false (gw_replay_is_side_by_side (replay));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lettering/naming-the-last-tower-sorts-them",
                   test_naming_the_last_tower_sorts_them);
  g_test_add_func ("/lettering/a-file-keeps-its-order-until-asked",
                   test_a_file_keeps_its_order_until_asked);
  g_test_add_func ("/lettering/a-copy-takes-the-free-letter-and-is-selected",
                   test_a_copy_takes_the_free_letter_and_is_selected);
  g_test_add_func ("/lettering/both-searches-visit-in-step", test_both_searches_visit_in_step);
  return g_test_run ();
}
