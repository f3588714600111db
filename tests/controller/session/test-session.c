#include "controller/tools/commands.h"
#include "fixtures.h"

static GwSession *
open_pair (void)
{
  write_file (at_home ("a.gridwalk"), PAIR);
  return open_file ("a.gridwalk");
}

/* Asks to close, and returns the question that this led to, or GW_NONE if it closed. */
static guint
close_session (GwSession *session)
{
  guint asked = GW_NONE;

  g_signal_connect_swapped (session, "asked", G_CALLBACK (note_question), &asked);
  gw_session_request_close (session);
  AWAIT (asked != GW_NONE || !session->is_closing);
  g_signal_handlers_disconnect_by_data (session, &asked);
  g_assert_true (session->is_closed == (asked == GW_NONE));
  return asked;
}

static void
assert_file_holds (const char *name, const char *spelling)
{
  GwSession *session = open_file (name);

  gw_assert_spelled (spell (session), spelling);
  release (session);
}

static void
test_saves_what_it_was_asked_to (void)
{
  GwSession *session = open_pair ();

  add_tower (session);
  gw_session_save (session);
  add_tower (session);
  AWAIT (!session->is_saving);
  assert_file_holds ("a.gridwalk", "1-2 3");
  g_assert_true (gw_session_is_modified (session));
  gw_editor_travel (session->editor, -1);
  g_assert_false (gw_session_is_modified (session));
  release (session);
}

static void
test_own_saves_are_no_conflict (void)
{
  GwSession *session = open_pair ();

  add_tower (session);
  gw_session_save (session);
  add_tower (session);
  g_assert_cmpuint (save (session), ==, GW_NONE);
  assert_file_holds ("a.gridwalk", "1-2 3 4");
  release (session);
}

/* Opens @data, which is a.gridwalk or a link to that. */
static void
test_asks_before_overwriting (gconstpointer data)
{
  write_file (at_home ("a.gridwalk"), PAIR);
  g_assert_true (
    g_file_make_symbolic_link (file_at_home ("link.gridwalk"), "a.gridwalk", NULL, NULL));

  GwSession *session = open_file (data);
  add_tower (session);
  write_file (at_home ("a.gridwalk"), LONE);
  g_assert_cmpuint (save (session), ==, GW_ASK_OVERWRITE);
  gw_session_cancel (session);
  g_assert_cmpuint (save (session), ==, GW_ASK_OVERWRITE);
  assert_file_holds ("a.gridwalk", "9");
  gw_session_overwrite (session);
  AWAIT (!gw_session_is_modified (session));
  assert_file_holds ("a.gridwalk", "1-2 3");
  release (session);
}

static void
test_a_rewritten_file_is_no_conflict (void)
{
  GwSession *session = open_pair ();

  write_file (at_home ("a.gridwalk"), PAIR);
  g_assert_cmpuint (save (session), ==, GW_NONE);
  release (session);
}

static void
test_reload_is_a_step (void)
{
  GwSession *session = open_pair ();

  write_file (at_home ("a.gridwalk"), LONE);
  gw_session_reload (session);
  AWAIT (gw_editor_can_travel (session->editor, -1));
  gw_assert_spelled (spell (session), "9");
  g_assert_false (gw_session_is_modified (session));
  gw_editor_travel (session->editor, -1);
  g_assert_true (gw_session_is_modified (session));
  g_assert_cmpuint (save (session), ==, GW_NONE);
  release (session);
}

static void
test_spares_a_file_that_became_another_tools (void)
{
  write_file (at_home ("a"), PAIR);

  GwSession *session = open_file ("a");
  write_file (at_home ("a"), "graph { a -- b }");
  gw_session_reload (session);
  AWAIT (gw_editor_can_travel (session->editor, -1));
  g_assert_cmpuint (save (session), ==, GW_ASK_FILE_NAME);
  release (session);
}

static void
test_a_kept_version_is_unsaved (void)
{
  GwSession *session = open_pair ();

  write_file (at_home ("a.gridwalk"), LONE);
  AWAIT (gw_file_watch_get_state (session->watch) == GW_FILE_CHANGED);
  gw_session_keep_version (session);
  g_assert_true (gw_session_is_modified (session));
  g_assert_cmpuint (save (session), ==, GW_NONE);
  assert_file_holds ("a.gridwalk", "1-2");
  release (session);
}

static void
test_a_copy_is_no_save (void)
{
  GwSession *session = open_pair ();

  add_tower (session);
  gw_session_save_as (session, file_at_home ("copy.dot"));
  AWAIT (!session->is_saving);
  assert_file_holds ("copy.dot", "1-2 3");
  g_assert_true (gw_session_is_modified (session));
  g_assert_cmpstr (gw_session_get_title (session), ==, "a.gridwalk");
  release (session);
}

static void
test_closing_asks_about_changes (void)
{
  GwSession *session = open_pair ();

  add_tower (session);
  g_assert_cmpuint (close_session (session), ==, GW_ASK_SAVE_CHANGES);
  gw_session_cancel (session);
  g_assert_cmpuint (close_session (session), ==, GW_ASK_SAVE_CHANGES);
  write_file (at_home ("a.gridwalk"), LONE);
  g_assert_cmpuint (save (session), ==, GW_ASK_OVERWRITE);
  gw_session_save_as (session, file_at_home ("b.gridwalk"));
  AWAIT (session->is_closed);
  assert_file_holds ("a.gridwalk", "9");
  assert_file_holds ("b.gridwalk", "1-2 3");
  release (session);
}

static void
test_closing_waits_for_a_save (void)
{
  GwSession *session = open_pair ();

  add_tower (session);
  gw_session_save (session);
  g_assert_cmpuint (close_session (session), ==, GW_NONE);
  assert_file_holds ("a.gridwalk", "1-2 3");
  release (session);
}

static void
test_a_failed_save_closes_nothing (void)
{
  GwSession *session = open_pair ();
  guint n_failures = 0;

  g_signal_connect_swapped (session, "failed", G_CALLBACK (count), &n_failures);
  add_tower (session);
  close_session (session);
  g_autoptr (GFile) nowhere = g_file_get_child (file_at_home ("no-folder"), "b.gridwalk");
  gw_session_save_as (session, nowhere);
  AWAIT (!session->is_closing);
  g_assert_cmpuint (n_failures, ==, 1);
  g_assert_false (session->is_closed);
  release (session);
}

/* Closes at once, before the system has reported anything. */
static void
test_closing_asks_about_a_deleted_file (gconstpointer content)
{
  write_file (at_home ("a"), content);

  GwSession *session = open_file ("a");
  g_assert_no_errno (g_remove (at_home ("a")));
  g_assert_cmpuint (close_session (session), ==, GW_ASK_SAVE_CHANGES);
  gw_session_save_as (session, file_at_home ("b.gridwalk"));
  AWAIT (session->is_closed);
  assert_file_holds ("b.gridwalk", "1-2");
  release (session);
}

static void
test_only_blanks_and_examples_give_way (void)
{
  for (GwSessionKind kind = GW_SESSION_BLANK; kind <= GW_SESSION_RESTORED; kind++) {
    GwSession *session = open_network ("1-2", kind);

    g_assert_true (gw_session_is_disposable (session) ==
                   (kind == GW_SESSION_BLANK || kind == GW_SESSION_EXAMPLE));
    add_tower (session);
    gw_editor_travel (session->editor, -1);
    g_assert_false (gw_session_is_disposable (session));
    release (session);
  }
}

static void
keep_spawned (GwSession **kept, GwSession *spawned)
{
  *kept = g_object_ref (spawned);
}

/* Returns the new session that shows it, or NULL if @session does. */
static GwSession *
find_counterexample (GwSession *session, const char *spelling)
{
  g_autoptr (GwDocument) document =
    gw_document_new_network (gw_test_network (spelling), GW_ENDS_START);
  GwSession *spawned = NULL;

  g_signal_connect_swapped (session, "spawned", G_CALLBACK (keep_spawned), &spawned);
  g_signal_emit_by_name (session->runner, "refuted",
                         &(GwCheckJob){ gw_check_new (), .counterexample = document });
  g_signal_handlers_disconnect_by_data (session, &spawned);
  return spawned;
}

static void
test_a_counterexample_has_its_own_session (void)
{
  GwSession *session = open_pair (), *first = find_counterexample (session, "7-8");

  gw_assert_spelled (spell (session), "1-2");
  gw_assert_spelled (spell (first), "7-8");
  g_assert_cmpuint (save (first), ==, GW_ASK_FILE_NAME);

  /* The next takes its place, until the user has drawn on it. */
  g_assert_null (find_counterexample (first, "5-6"));
  add_tower (first);
  release (find_counterexample (first, "3-4"));
  gw_assert_spelled (spell (first), "5-6 7");
  release (first);
  release (session);
}

static void
test_a_paste_takes_an_examples_title (void)
{
  GwSession *session = open_network ("1-2", GW_SESSION_EXAMPLE);
  g_autoptr (GBytes) bytes = g_bytes_new_static (LONE, strlen (LONE));

  gw_session_load (session, gw_reading_new_for_bytes (bytes));
  AWAIT (gw_editor_can_travel (session->editor, -1));
  add_tower (session);
  g_assert_cmpstr (gw_session_get_title (session), ==, "Untitled");
  gw_editor_travel (session->editor, -2);
  g_assert_cmpstr (gw_session_get_title (session), ==, "Title");
  release (session);
}

static gboolean
answers (GwSession *session, const char *words)
{
  g_autofree char *answer = gw_solution_describe (gw_editor_get_solution (session->editor));

  return g_str_has_prefix (answer, words);
}

static void
paste (GwSession *session, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  gw_session_load (session, gw_reading_new_for_bytes (bytes));
}

/* Between two corners of 0, a maze's 0s are open. */
static void
test_regions_count_the_ones (void)
{
  GwSession *session = open_network ("1-2", GW_SESSION_BLANK);

  paste (session, "01010\n00000\n");
  AWAIT (answers (session, "Shortest way: 6 cells"));
  gw_session_choose_puzzle (session, gw_puzzle_find ("regions", NULL));
  AWAIT (answers (session, "Regions: 2."));
  gw_session_reread (session, 0);
  AWAIT (answers (session, "Regions: 1."));
  paste (session, "0101010\n");
  AWAIT (answers (session, "Regions: 3."));
  paste (session, "a b\nc d\n");
  AWAIT (answers (session, "Regions: 2."));
  paste (session, "{\"gridwalk\": 1, \"puzzle\": \"dfs\", \"towers\": []}");
  AWAIT (answers (session, "Depth-first order"));
  release (session);
}

static void
test_regions_are_asked_of_every_example (void)
{
  GwSession *session = open_network ("1-2", GW_SESSION_BLANK);

  paste (session, "Example 1:\nInput: grid = [[1,1,0],[0,0,1]]\nOutput: 2\n"
                  "Example 2:\nInput: grid = [[1,0,1],[0,1,0]]\nOutput: 3\n");
  AWAIT (answers (session, "Shortest way"));
  gw_session_choose_puzzle (session, gw_puzzle_find ("regions", NULL));
  AWAIT (answers (session, "Regions: 2."));
  for (guint i = 0; i < 2; i++)
    g_assert_cmpint (gw_editor_get_step (session->editor)->reading->verdicts[i], ==,
                     GW_VERDICT_AGREES);
  gw_editor_travel (session->editor, -1);
  AWAIT (answers (session, "Shortest way"));
  gw_editor_travel (session->editor, 1);
  gw_session_show_case (session, 1);
  AWAIT (answers (session, "Regions: 3."));

  g_assert_true (gw_tool_set_option (session->tool, &gw_option_diagonal, GW_RULE_ON, NULL));
  paste (session, "1001\n0100\n");
  AWAIT (answers (session, "Regions, with diagonals: 2."));
  paste (session, "a b\nc d\ne f\n");
  AWAIT (answers (session, "Regions: 3."));
  g_assert_cmpuint (gw_session_get_document (session)->question.n_rules, ==, 0);
  release (session);
}

static void
test_a_paste_keeps_the_question (void)
{
  g_autoptr (GwDocument) blank = gw_document_new_empty (GW_BOARD_NETWORK);
  GwSession *session = gw_session_new (blank, GW_SESSION_BLANK, NULL);

  paste (session, "{1: [2], 2: [1, 3], 3: [2]}");
  AWAIT (answers (session, "Least difference: 1"));
  /* A start asks for a search, as long as nobody has asked for anything else. */
  paste (session, "4 3 2\n1 2\n2 3\n3 4");
  AWAIT (answers (session, "Breadth-first order: 2 1 3 4"));
  paste (session, "a b\nb c\nc d");
  AWAIT (answers (session, "Least difference: 0"));
  gw_session_choose_puzzle (session, gw_puzzle_find ("dfs", NULL));
  paste (session, "1 2\n1 3\n2 4\n4 5");
  AWAIT (answers (session, "Depth-first order: 1 2 4 5 3"));
  paste (session, "110\n011");
  AWAIT (answers (session, "Shortest way: 4 cells"));
  g_assert_true (gw_session_set_option (session, &gw_option_diagonal, GW_RULE_ON, NULL));
  paste (session, "100\n010\n001");
  AWAIT (answers (session, "Shortest way, with diagonals: 3 cells"));
  release (session);
}

static gboolean
spreads_from (GwSession *session, guint32 n_starts)
{
  const GwDocument *document = gw_session_get_document (session);

  return document->question.ends == GW_ENDS_START && document->maze != NULL &&
         document->maze->ends[GW_END_START].n == n_starts;
}

static void
test_spreading_reads_the_digits_again (void)
{
  GwSession *session = open_network ("1-2", GW_SESSION_BLANK);
  const GwOption *spread = gw_option_find ("spread");

  paste (session, "1 0 -1\n0 0 1\n0 0 0");
  AWAIT (spreads_from (session, 2));
  paste (session, "1 1 0\n0 1 1");
  AWAIT (answers (session, "Shortest way: 4 cells"));
  gw_session_set_option (session, spread, GW_RULE_ON, NULL);
  AWAIT (spreads_from (session, 4));
  paste (session, "1 0 1\n0 0 1");
  AWAIT (spreads_from (session, 3));
  gw_session_set_option (session, spread, NULL, NULL);
  AWAIT (answers (session, "Shortest way: No way out"));
  gw_assert_spelled (gw_test_spell_maze (gw_session_get_document (session)->maze), "S#./##E");
  release (session);
}

static void
test_a_resized_maze_is_fitted (void)
{
  g_autoptr (GwDocument) document = gw_document_new_maze (gw_maze_new (5, 5), GW_ENDS_BOTH);
  GwSession *session = gw_session_new (document, GW_SESSION_BLANK, NULL);

  g_assert_true (gw_session_resize_view (session, (GwPoint){ 800, 600 }, 1));
  gw_tool_resize (session->tool, 90, 5);
  g_assert_cmpfloat (gw_camera_to_view (&session->camera, (GwPoint){ 0, 90 * GW_CELL_SIZE }).y, <,
                     600);
  gw_session_zoom (session, 2, NULL);
  g_assert_false (gw_session_resize_view (session, (GwPoint){ 400, 300 }, 1));
  release (session);
}

static void
replace_by_paste (GwSession *session, const char *text)
{
  g_autoptr (GwDocument) before = gw_document_ref (gw_session_get_document (session));

  paste (session, text);
  AWAIT (gw_session_get_document (session) != before);
}

static void
test_replacing_a_drawing_is_told (void)
{
  GwSession *session = open_network ("1-2", GW_SESSION_EXAMPLE);
  guint n_told = 0;

  g_signal_connect_swapped (session, "told", G_CALLBACK (count), &n_told);
  replace_by_paste (session, "[[1, 2], [2, 3]]");
  replace_by_paste (session, "[[1, 2], [1, 3]]");
  g_assert_cmpuint (n_told, ==, 0);
  add_tower (session);
  replace_by_paste (session, "[[1, 2], [2, 3]]");
  g_assert_cmpuint (n_told, ==, 1);
  gw_editor_travel (session->editor, -1);
  gw_assert_spelled (spell (session), "1-2 1-3 4");
  release (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/session/asks-before-overwriting/file", "a.gridwalk",
                        test_asks_before_overwriting);
  g_test_add_data_func ("/session/asks-before-overwriting/link", "link.gridwalk",
                        test_asks_before_overwriting);
  g_test_add_data_func ("/session/deleted-file/own", PAIR, test_closing_asks_about_a_deleted_file);
  g_test_add_data_func ("/session/deleted-file/foreign", "graph { 1 -- 2 }",
                        test_closing_asks_about_a_deleted_file);
  g_test_add_func ("/session/regions-of-every-example", test_regions_are_asked_of_every_example);
  g_test_add_func ("/session/saves-what-it-was-asked-to", test_saves_what_it_was_asked_to);
  g_test_add_func ("/session/own-saves-are-no-conflict", test_own_saves_are_no_conflict);
  g_test_add_func ("/session/a-rewritten-file-is-no-conflict",
                   test_a_rewritten_file_is_no_conflict);
  g_test_add_func ("/session/reload-is-a-step", test_reload_is_a_step);
  g_test_add_func ("/session/spares-a-file-that-became-another-tools",
                   test_spares_a_file_that_became_another_tools);
  g_test_add_func ("/session/a-kept-version-is-unsaved", test_a_kept_version_is_unsaved);
  g_test_add_func ("/session/a-copy-is-no-save", test_a_copy_is_no_save);
  g_test_add_func ("/session/closing-asks-about-changes", test_closing_asks_about_changes);
  g_test_add_func ("/session/closing-waits-for-a-save", test_closing_waits_for_a_save);
  g_test_add_func ("/session/a-failed-save-closes-nothing", test_a_failed_save_closes_nothing);
  g_test_add_func ("/session/only-blanks-and-examples-give-way",
                   test_only_blanks_and_examples_give_way);
  g_test_add_func ("/session/a-counterexample-has-its-own-session",
                   test_a_counterexample_has_its_own_session);
  g_test_add_func ("/session/a-paste-takes-an-examples-title",
                   test_a_paste_takes_an_examples_title);
  g_test_add_func ("/session/replacing-a-drawing-is-told", test_replacing_a_drawing_is_told);
  g_test_add_func ("/session/regions-count-the-ones", test_regions_count_the_ones);
  g_test_add_func ("/session/a-paste-keeps-the-question", test_a_paste_keeps_the_question);
  g_test_add_func ("/session/spreading-reads-the-digits-again",
                   test_spreading_reads_the_digits_again);
  g_test_add_func ("/session/a-resized-maze-is-fitted", test_a_resized_maze_is_fitted);
  return run_in_new_home ();
}
