/* Find, going to the answer, and the invitation of a blank document. */
#include "../session/fixtures.h"
#include "controller/session/finder.h"
#include "controller/session/invitation.h"
#include "controller/tools/commands.h"
#include "controller/tools/find.h"

#include "puzzles/asking.h"

#define STATIONS                                                                                   \
  "graph { 1417; \"x417\"; 4170; 417; 9 [label=\"417\"]; mill; Mill; 8 [label=\"Old MILL\"];"      \
  " 7 [label=\"서울역\"]; \"bus 2\"; 2 }"

static GwSession *
open_sized (const char *name, const char *text)
{
  write_file (at_home (name), text);

  GwSession *session = open_file (name);
  gw_session_resize_view (session, (GwPoint){ 680, 530 }, 1);
  AWAIT (gw_editor_get_solution (session->editor) != NULL);
  return session;
}

/* @expected is the names of the matches, or the message. */
static void
assert_finds (GwSession *session, const char *text, const char *expected)
{
  const GwDocument *document = gw_editor_get_shown (session->editor);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) places = gw_find_places (document, text, NULL, &error);
  g_autoptr (GString) found = g_string_new (error != NULL ? error->message : "");

  for (guint i = 0; places != NULL && i < places->len; i++)
    g_string_append_printf (found, "%s;",
                            gw_name_place (document, g_array_index (places, guint32, i)).text);
  g_string_replace (found, "\u00a0", "", 0);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_towers (void)
{
  GwSession *session = open_sized ("stations.dot", STATIONS);

  assert_finds (session, "417", "417;9;4170;1417;x417;");
  assert_finds (session, " Bus 417 ", "417;9;");
  assert_finds (session, "417번 모선", "417;9;");
  assert_finds (session, "bus 2", "bus 2;2;");
  assert_finds (session, "Mill", "Mill;mill;8;");
  assert_finds (session, "울", "7;");
  assert_finds (session, "\u1109\u1165", "7;");
  assert_finds (session, "４１７０", "4170;");
  assert_finds (session, "tower", "No tower has that name or label.");
  release (session);
}

static void
test_cells (void)
{
  GwSession *session = open_sized ("maze.txt", "S...\n....\n...E\n");

  assert_finds (session, "2,4", "(2,4);");
  assert_finds (session, "(2 4)", "(2,4);");
  assert_finds (session, "2행 4열", "(2,4);");
  assert_finds (session, "2", "Type a row and a column, such as 2,3.");
  assert_finds (session, "-1,1", "Rows run from 1 to 3, columns from 1 to 4.");
  assert_finds (session, "1,99999999999999999999", "Rows run from 1 to 3, columns from 1 to 4.");
  gw_session_set_numbering (session, GW_NUMBERING_FROM_ZERO);
  assert_finds (session, "0 3", "(0,3);");
  assert_finds (session, "2,4", "Rows run from 0 to 2, columns from 0 to 3.");
  g_assert_true (gw_tool_set_layers (session->tool, 2, NULL));
  assert_finds (session, "1,2,3", "(2,3) of layer 1;");
  assert_finds (session, "2,3", "(2,3) of layer 0;(2,3) of layer 1;");
  assert_finds (session, "2,2,3", "Layers run from 0 to 1.");
  release (session);
}

static void
assert_legible (GwSession *session, GwThing thing)
{
  GwPoint centre = gw_thing_get_centre (gw_session_get_document (session), thing);

  g_assert_cmpfloat (session->camera.scale, >=, 0.5);
  g_assert_true (
    gw_box_contains ((GwBox){ 20, 54, 660, 474 }, gw_camera_to_view (&session->camera, centre)));
}

/* Of towers 1 to 3,000, whose best cut is 1500–1501. */
static GwSession *
open_chain (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint tower = 1; tower < 3000; tower++)
    g_string_append_printf (text, "%u %u\n", tower, tower + 1);
  return open_sized ("chain.txt", text->str);
}

static void
test_stepping (void)
{
  GwSession *session = open_chain ();
  GwFinder *finder = gw_finder_new (session);

  gw_finder_set_text (finder, "5");
  gw_finder_set_text (finder, "417");
  gw_finder_step (finder, 1);
  AWAIT (!gw_finder_is_busy (finder));
  g_assert_cmpstr (gw_finder_get_status (finder), ==, "417: match 1 of 3");
  assert_legible (session, (GwThing){ GW_THING_TOWER, 416 });
  g_assert_true (gw_tool_get_overlay (session->tool).has_cursor);
  gw_finder_step (finder, -1);
  g_assert_cmpstr (gw_finder_get_status (finder), ==, "2417: match 3 of 3");
  g_assert_cmpuint (gw_selection_find_only_tower (&session->tool->selection), ==, 2416);

  gw_tool_delete_selection (session->tool);
  AWAIT (gw_session_get_document (session)->network->graph.n_towers == 2999);
  g_assert_false (gw_tool_get_overlay (session->tool).has_cursor);
  AWAIT (!gw_finder_is_busy (finder));
  g_assert_cmpstr (gw_finder_get_status (finder), ==, "2 matches. Enter goes to each.");
  release (finder);
  release (session);
}

static void
test_going_to_the_cut (void)
{
  GwSession *session = open_chain ();

  gw_session_go_to (session, (GwThing){ GW_THING_WIRE, 7 });
  assert_legible (session, (GwThing){ GW_THING_TOWER, 7 });
  assert_legible (session, (GwThing){ GW_THING_TOWER, 8 });
  gw_session_go_to_answer (session);
  assert_legible (session, (GwThing){ GW_THING_TOWER, 1499 });
  assert_legible (session, (GwThing){ GW_THING_TOWER, 1500 });
  g_assert_cmpuint (gw_editor_mark (session->editor).cut_wire, ==, 1499);
  release (session);
}

static void
test_going_along_a_long_way (void)
{
  g_autofree char *open = g_strnfill (298, '.'), *text = g_strconcat ("S", open, "E\n", NULL);
  GwSession *session = open_sized ("way.txt", text);

  gw_session_go_to_answer (session);
  g_assert_cmpfloat (session->camera.scale, <, 0.1);
  gw_session_go_to_answer (session);
  assert_legible (session, (GwThing){ GW_THING_CELL, 299 });
  gw_session_go_to_answer (session);
  assert_legible (session, (GwThing){ GW_THING_CELL, 0 });
  gw_session_go_to_answer (session);
  g_assert_cmpfloat (session->camera.scale, <, 0.1);
  gw_replay_set_practising (session->replay, TRUE);
  g_assert_false (gw_session_can_go_to_answer (session));
  release (session);
}

static void
test_every_question_has_a_place (void)
{
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++) {
    GwSession *session = gw_puzzle_suits (*puzzle, GW_BOARD_NETWORK)
                           ? open_sized ("tree.txt", "[[1,2],[2,3],[2,4]]")
                           : open_sized ("maze.txt", "S..\n.#.\n..E\n");
    GwBox bounds = gw_scene_get_bounds (gw_session_get_document (session));

    gw_session_choose_puzzle (session, *puzzle);
    AWAIT (gw_session_can_go_to_answer (session));
    gw_session_pan (session, (GwPoint){ 9000, 9000 });
    gw_session_go_to_answer (session);
    g_assert_true (gw_box_contains (gw_box_grow (bounds, 1),
                                    gw_camera_to_world (&session->camera, (GwPoint){ 340, 264 })) ||
                   gw_box_contains ((GwBox){ 0, 0, 680, 530 }, session->camera.origin));
    release (session);
  }
}

static void
assert_says (GwSession *session, const char *beginning)
{
  g_autofree char *sentence = gw_replay_dup_sentence (session->replay);

  g_assert_true (g_str_has_prefix (sentence, beginning));
}

static void
test_invitation (void)
{
  g_autoptr (GwDocument) blank = gw_document_new_empty (GW_BOARD_NETWORK);
  GwSession *session = gw_session_new (blank, GW_SESSION_BLANK, NULL);

  assert_says (session, "Click to add a tower.");
  add_tower (session);
  assert_says (session, "Drag from a tower");
  g_assert_false (gw_session_can_go_to_answer (session));
  gw_session_choose_puzzle (session, gw_puzzle_find ("bfs", NULL));
  assert_says (session, "Breadth-first order: 1");
  g_assert_nonnull (
    strstr (gw_invitation_find (gw_editor_get_shown (session->editor)).sentence, "an edge"));
  release (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/find/towers", test_towers);
  g_test_add_func ("/find/cells", test_cells);
  g_test_add_func ("/find/stepping", test_stepping);
  g_test_add_func ("/find/going-to-the-cut", test_going_to_the_cut);
  g_test_add_func ("/find/going-along-a-long-way", test_going_along_a_long_way);
  g_test_add_func ("/find/every-question-has-a-place", test_every_question_has_a_place);
  g_test_add_func ("/find/invitation", test_invitation);
  return run_in_new_home ();
}
