/* What a session makes of pastes while it has an exercise, and of the offers of one. */
#include "exercises/catalogue.h"
#include "exercises/input.h"
#include "fixtures.h"

static void
keep_refused (GwReading **kept, const GwReading *reading)
{
  *kept = gw_reading_ref (reading);
}

/* Returns @reading if it was refused, else NULL. */
static GwReading *
load (GwSession *session, GwReading *reading)
{
  g_autoptr (GwDocument) before = gw_document_ref (gw_session_get_document (session));
  GwReading *refused = NULL;

  g_signal_connect_swapped (session, "refused", G_CALLBACK (keep_refused), &refused);
  gw_session_load (session, reading);
  AWAIT (refused != NULL || gw_session_get_document (session) != before);
  g_signal_handlers_disconnect_by_data (session, &refused);
  return refused;
}

static GwReading *
paste (GwSession *session, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return load (session, gw_reading_new_for_bytes (bytes));
}

/* Takes the offer that the shown case, or else the @refused reading, has for @option and @value. */
static void
take_offer (GwSession *session, const GwReading *refused, const char *option, const char *value)
{
  const GwReading *shown = gw_session_get_last_reading (session);
  const GwCase *one = refused == NULL ? gw_input_get_case (shown->input, 0) : NULL;
  const GPtrArray *offers = refused != NULL ? refused->offers : one->offers;

  for (guint i = 0; i < offers->len; i++) {
    const GwOffer *offer = offers->pdata[i];

    if (g_str_equal (offer->option, option) &&
        (value == NULL || g_str_equal (offer->value, value))) {
      g_assert_null (load (session, refused == NULL ? gw_reading_new_again (shown, one, offer)
                                                    : gw_reading_new_retry (refused, i)));
      return;
    }
  }
  g_assert_not_reached ();
}

static GwSession *
open_exercise (const char *id)
{
  g_autoptr (GwDocument) example = gw_exercise_dup_example (gw_exercise_get (id, NULL), NULL),
                         placed = gw_lay_out (example, NULL);

  return gw_session_new (placed, GW_SESSION_EXAMPLE, NULL);
}

static char *
answer (GwSession *session)
{
  return gw_solution_dup_answer (gw_editor_get_solution (session->editor));
}

static void
test_examples_outlast_an_edit (void)
{
  GwSession *session = open_exercise ("boj-1707");

  g_assert_null (paste (session, "2\n3 3\n1 2\n2 3\n3 1\n2 1\n1 2\n"));
  gw_assert_spelled (answer (session), "NO");
  add_tower (session);

  g_autoptr (GPtrArray) examples = gw_session_dup_examples (session);
  g_assert_cmpuint (examples->len, ==, 2);
  gw_assert_spelled (gw_test_spell_network (((GwDocument *) examples->pdata[1])->network), "1-2");
  release (session);
}

static void
test_its_rules_go_with_it (void)
{
  GwSession *session = open_exercise ("boj-7562");
  g_autoptr (GwReading) refused = paste (session, "S.#\n#.#\n#.E\n");

  take_offer (session, refused, "exercise", "");
  g_assert_null (gw_session_get_document (session)->question.exercise);
  g_assert_cmpuint (gw_session_get_document (session)->question.n_rules, ==, 0);
  gw_assert_spelled (answer (session), "5");
  release (session);
}

static void
test_another_puzzle_keeps_the_board (void)
{
  GwSession *session = open_network ("1-2", GW_SESSION_BLANK);
  g_autoptr (GwReading) refused = paste (session, "4 3\n1 0 0 0\n0 -1 -1 0\n0 0 0 0\n");

  take_offer (session, refused, "exercise", "boj-7576");
  gw_assert_spelled (answer (session), "5");
  gw_session_choose_puzzle (session, gw_puzzle_find ("regions", NULL));
  g_assert_null (gw_session_get_document (session)->question.exercise);
  gw_assert_spelled (answer (session), "1");
  release (session);
}

static void
test_lengths_that_are_asked_for_count (void)
{
  GwSession *session = open_network ("1-2", GW_SESSION_BLANK);
  g_autoptr (GwReading) refused = paste (session, "3 3\n1 2 7\n2 3 4\n1 3 20\n");

  take_offer (session, refused, "lengths", NULL);
  gw_assert_spelled (answer (session), "0 7 11");
  release (session);
}

static void
test_costs_are_pasted_for_their_puzzle (void)
{
  g_autoptr (GwDocument) empty = gw_document_new_empty (GW_BOARD_MAZE);
  GwSession *session = gw_session_new (empty, GW_SESSION_BLANK, NULL);

  gw_session_choose_puzzle (session, gw_puzzle_find ("cheapest", NULL));
  g_assert_null (paste (session, "2 2\n1 9\n3 1\n"));
  g_assert_cmpuint (gw_maze_get_ground (gw_session_get_document (session)->maze, 1).number, ==, 9);
  g_assert_null (paste (session, "wires = [[1, 2], [2, 3]]"));
  gw_assert_spelled (spell (session), "1-2 2-3");
  release (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exercise/examples-outlast-an-edit", test_examples_outlast_an_edit);
  g_test_add_func ("/exercise/its-rules-go-with-it", test_its_rules_go_with_it);
  g_test_add_func ("/exercise/another-puzzle-keeps-the-board", test_another_puzzle_keeps_the_board);
  g_test_add_func ("/exercise/lengths-that-are-asked-for-count",
                   test_lengths_that_are_asked_for_count);
  g_test_add_func ("/exercise/costs-are-pasted-for-their-puzzle",
                   test_costs_are_pasted_for_their_puzzle);
  return run_in_new_home ();
}
