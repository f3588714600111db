#include "fixtures.h"

#define TREE "1-2 1-3 2-4 3-5"

static void
assert_at_rest (GwReplay *replay)
{
  g_assert_cmpuint (replay->step, ==, replay->n_steps);
  g_assert_false (replay->is_playing);
}

static void
test_stays_within_its_steps (void)
{
  g_autoptr (GwSession) session = open_network (TREE, GW_SESSION_BLANK);
  GwReplay *replay = session->replay;

  assert_at_rest (replay);
  gw_replay_step (replay, 1);
  assert_at_rest (replay);
  gw_replay_seek (replay, 0);
  gw_replay_step (replay, -1);
  g_assert_cmpuint (replay->step, ==, 1);
  gw_replay_seek (replay, GW_NONE);
  assert_at_rest (replay);
}

static void
test_plays_in_fractions_to_the_end (void)
{
  g_autoptr (GwSession) session = open_network (TREE, GW_SESSION_BLANK);
  GwReplay *replay = session->replay;

  gw_replay_set_playing (replay, TRUE);
  gw_replay_play_on (replay, 0.75);
  g_assert_cmpuint (replay->step, ==, 1);
  gw_replay_play_on (replay, 1.25);
  g_assert_cmpuint (replay->step, ==, 3);
  gw_replay_play_on (replay, 1000);
  assert_at_rest (replay);
}

static guint
count_presses (GwReplay *replay)
{
  guint n = 0;

  for (gw_replay_seek (replay, 1); replay->step < replay->n_steps; n++)
    gw_replay_step (replay, 1);
  return n;
}

static void
test_goes_by_level (void)
{
  g_autoptr (GwSession) session = open_network (TREE, GW_SESSION_BLANK);

  g_assert_cmpuint (count_presses (session->replay), ==, 6);
  gw_replay_set_by_level (session->replay, TRUE);
  /* Three levels, then the answer. */
  g_assert_cmpuint (count_presses (session->replay), ==, 4);
}

static void
test_only_a_new_answer_ends_it (void)
{
  g_autoptr (GwSession) session = open_network (TREE, GW_SESSION_BLANK);

  add_tower (session);

  const GwDocument *document = gw_session_get_document (session);
  gw_replay_seek (session->replay, 2);
  gw_editor_apply (session->editor,
                   gw_document_with_network (
                     document, gw_network_place (document->network, 0, (GwPoint){ 7, 7 })));
  g_assert_cmpuint (session->replay->step, ==, 2);
  gw_replay_set_playing (session->replay, TRUE);
  add_tower (session);
  assert_at_rest (session->replay);
}

/* Returns whether it was right. */
static gboolean
answer (GwReplay *replay, const char *text)
{
  guint32 before = replay->step;

  gw_replay_answer_text (replay, text);
  g_assert_nonnull (replay->feedback);
  g_assert_true (replay->was_right == (replay->step > before));
  return replay->was_right;
}

static void
test_practice_waits_for_the_right_answer (void)
{
  g_autoptr (GwSession) session = open_network (TREE, GW_SESSION_BLANK);
  GwReplay *replay = session->replay;

  gw_replay_set_practising (replay, TRUE);
  g_assert_true (answer (replay, "1"));
  g_assert_false (answer (replay, "3"));
  g_assert_false (answer (replay, "no such tower"));
  g_assert_true (answer (replay, " 2 "));
  gw_replay_step (replay, -1);
  g_assert_true (answer (replay, "2"));
  gw_replay_set_playing (replay, TRUE);
  g_assert_false (replay->is_practising);
}

static void
test_practice_scores_first_tries (void)
{
  g_autoptr (GwSession) session = open_network (TREE, GW_SESSION_BLANK);
  GwReplay *replay = session->replay;

  gw_replay_set_practising (replay, TRUE);
  g_assert_false (answer (replay, "no such tower")); /* a slip of the hand is no try */
  g_assert_true (answer (replay, "1"));
  g_assert_false (answer (replay, "3"));
  g_assert_true (answer (replay, "2"));
  gw_replay_step (replay, -1);
  g_assert_true (answer (replay, "2"));
  g_assert_cmpuint (replay->score.n_right, ==, 1);
  g_assert_cmpuint (replay->score.n_asked, ==, 3);

  /* Peeking at the answer wins nothing. */
  gw_replay_step (replay, 1);
  gw_replay_step (replay, -1);
  g_assert_true (answer (replay, "3"));
  gw_replay_seek (replay, GW_NONE);
  g_assert_false (gw_replay_is_asking (replay));
  g_assert_cmpuint (replay->score.n_right, ==, 1);

  gw_replay_set_practising (replay, TRUE);
  g_assert_true (gw_replay_is_asking (replay));
  g_assert_cmpuint (replay->score.n_right, ==, 0);
  g_assert_cmpuint (replay->score.n_asked, ==, 1);
}

static void
test_practice_on_a_maze_gives_nothing_away (void)
{
  g_autoptr (GwDocument) document = gw_document_new_maze (gw_maze_new (3, 3), GW_ENDS_BOTH);
  g_autoptr (GwSession) session = gw_session_new (document, GW_SESSION_BLANK, NULL);

  gw_replay_set_practising (session->replay, TRUE);

  GwMarks marks = gw_replay_mark (session->replay);

  g_assert_cmpint (marks.keys[0].symbol, ==, GW_KEY_RAMP);
  g_assert_cmpstr (marks.keys[0].text, ==, "?");
  session->tool->hover = (GwThing){ GW_THING_CELL, 4 };
  gw_assert_spelled (gw_tool_describe_hover (session->tool), "Row 2, column 2: not reached yet");
  g_assert_false (answer (session->replay, "1 1 1"));
  g_assert_true (answer (session->replay, "1 1"));
}

static void
test_practice_leaves_a_run (void)
{
  g_autoptr (GwSession) session = open_network (TREE, GW_SESSION_BLANK);
  GwReplay *replay = session->replay;

  gw_replay_show_run (replay, gw_replay_get_trace (replay), 3);
  gw_replay_set_practising (replay, FALSE);
  g_assert_true (replay->is_run);
  gw_replay_set_practising (replay, TRUE);
  g_assert_false (replay->is_run);
  g_assert_true (answer (replay, "1"));
}

static void
test_a_large_trace_comes_from_a_worker (void)
{
  g_autoptr (GwDocument) document = gw_document_new_maze (gw_maze_new (500, 500), GW_ENDS_BOTH);
  GwSession *session = gw_session_new (document, GW_SESSION_BLANK, NULL);

  AWAIT (session->replay->n_steps > 0);
  gw_replay_seek (session->replay, 2);
  gw_assert_spelled (gw_replay_dup_sentence (session->replay), "Preparing the steps…");
  AWAIT (gw_replay_get_trace (session->replay) != NULL);

  g_autofree char *sentence = gw_replay_dup_sentence (session->replay);
  g_assert_true (g_str_has_prefix (sentence, "Take cell"));
  release (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replay/stays-within-its-steps", test_stays_within_its_steps);
  g_test_add_func ("/replay/plays-in-fractions-to-the-end", test_plays_in_fractions_to_the_end);
  g_test_add_func ("/replay/practice-scores-first-tries", test_practice_scores_first_tries);
  g_test_add_func ("/replay/practice-leaves-a-run", test_practice_leaves_a_run);
  g_test_add_func ("/replay/practice-on-a-maze-gives-nothing-away",
                   test_practice_on_a_maze_gives_nothing_away);
  g_test_add_func ("/replay/goes-by-level", test_goes_by_level);
  g_test_add_func ("/replay/only-a-new-answer-ends-it", test_only_a_new_answer_ends_it);
  g_test_add_func ("/replay/practice-waits-for-the-right-answer",
                   test_practice_waits_for_the_right_answer);
  g_test_add_func ("/replay/a-large-trace-comes-from-a-worker",
                   test_a_large_trace_comes_from_a_worker);
  return run_in_new_home ();
}
