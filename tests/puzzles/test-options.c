/* Options of each kind, and which question a request and a saved file end up asking. */
#include "puzzles/asking.h"
#include "puzzles/input.h"
#include "support/support.h"

#define LIST(...) ((char *const[]){ __VA_ARGS__, NULL })
#define SAVED_MAZE(members)                                                                        \
  "{\"gridwalk\": 1,\n" members ",\n\"starts\": [[1,1]], \"exits\": [[1,2]], \"cells\": [\"..\"]}"

/* "maze diagonal=on", or the error with its line. */
static char *
spell_question (const char *text, const GwRequest *request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) input =
    gw_puzzle_take_input (g_bytes_new (text, strlen (text)), request, NULL, &error);

  if (input == NULL)
    return g_strdup_printf ("%u: %s", gw_error_get_position (error)->line, error->message);

  const GwQuestion *question = &gw_input_get_case (input, 0)->document->question;
  GString *spelled = g_string_new (gw_question_get_puzzle (question)->name);
  for (guint i = 0; i < question->n_rules; i++)
    g_string_append_printf (spelled, " %s=%s", question->rules[i].name, question->rules[i].value);
  return g_string_free (spelled, FALSE);
}

#define check(text, expected, ...)                                                                 \
  gw_assert_spelled (spell_question (text, &(GwRequest){ __VA_ARGS__ }), expected)

static void
test_requests (void)
{
  check ("a b", "cut", 0);
  check ("a b", "bfs", .starts = LIST ("b"));
  check ("a b", "dfs", .starts = LIST ("b"), .puzzle = "dfs");
  check ("a: b\nb: a", "bfs", 0);
  check ("a: b\nb: a", "cut start-part=on", .rules = { { "start-part", "b" } });
  check ("S.E", "maze", .rules = { { "count", "cells" } });
  check ("S.E", "spread spread=on", .puzzle = "spread");
  check ("S.E", "spread diagonal=on spread=on",
         .rules = { { "spread", "on" }, { "diagonal", "on" } });
  check ("1 0 -1", "spread spread=on", .puzzle = "maze");
  check ("a b", "0: The puzzle “bfs” has no option --component.", .puzzle = "bfs",
         .rules = { { "start-part", "b" } });
}

static void
test_saved (void)
{
  check (SAVED_MAZE ("\"puzzle\": \"maze\", \"rules\": [\"all-ways\", \"count-moves\"]"),
         "maze count=moves all-ways=on", 0);
  check (SAVED_MAZE ("\"puzzle\": \"spread\""), "spread spread=on", 0);
  check (SAVED_MAZE ("\"puzzle\": \"maze\",\n\"rules\": [\"weights\"]"),
         "3: The rule “weights” is not one that this document can have. Correct or remove it.", 0);
  check (SAVED_MAZE ("\"puzzle\": \"maze\",\n\"rules\": [\"diagonal=2\"]"),
         "3: The rule “diagonal” is not one that this document can have. Correct or remove it.", 0);
  check (SAVED_MAZE ("\"puzzle\": \"cut\""),
         "2: The input is a maze, but the puzzle “cut” needs a network.", 0);
}

static void
test_number (void)
{
  static const GwOption layers = { "layers", GW_OPTION_NUMBER, .usual = "1", .least = 1,
                                   .most = 9 };
  g_autoptr (GwDocument) plain = gw_document_new_empty (GW_BOARD_MAZE);
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  GwQuestion question = plain->question;

  g_assert_cmpstr (gw_option_get (&layers, plain), ==, "1");
  g_assert_false (gw_option_set (&layers, "10", &question, NULL));
  g_assert_false (gw_option_set (&layers, "two", &question, NULL));
  g_assert_true (gw_option_set (&layers, "+03", &question, NULL));

  g_autoptr (GwDocument) layered = gw_document_with_question (plain, &question);
  g_autoptr (GBytes) saved = gw_format_write (&gw_format_gridwalk, layered, losses, NULL);
  g_autoptr (GwInput) input = gw_input_read (saved, &(GwRequest){ 0 }, NULL, NULL);
  g_assert_cmpstr (gw_option_get (&layers, gw_input_get_case (input, 0)->document), ==, "3");
  g_assert_true (gw_option_set (&layers, "1", &question, NULL));
  g_assert_cmpuint (question.n_rules, ==, 0);
}

static void
test_changing_the_puzzle (void)
{
  g_autoptr (GwDocument) maze =
    gw_test_ask (gw_document_new_empty (GW_BOARD_MAZE), "maze", "diagonal", "break-wall", NULL);
  g_autoptr (GwDocument) spread = gw_document_with_puzzle (maze, gw_puzzle_find ("spread", NULL));
  g_autoptr (GwDocument) again =
    gw_document_with_option (spread, gw_option_find ("spread"), NULL, NULL);

  gw_assert_spelled (gw_document_describe_rules (maze),
                     "Diagonal moves are allowed. One wall may be broken.");
  gw_assert_spelled (gw_document_describe_rules (spread),
                     "It spreads from every start at once. Diagonal moves are allowed.");
  gw_assert_spelled (gw_document_describe_rules (again), "Diagonal moves are allowed.");
  g_assert_true (gw_maze_equal (maze->maze, again->maze));
}

/* What the rest of the program takes for granted of every descriptor. */
static void
test_table (void)
{
  guint n_options = 0;

  for (const GwOption *const *option = gw_list_options (); *option != NULL; option++, n_options++) {
    g_assert_nonnull ((*option)->help);
    g_assert_cmpint ((*option)->board, !=, GW_BOARD_ANY);
    g_assert_true ((*option)->kind != GW_OPTION_NUMBER || (*option)->usual != NULL);
  }
  g_assert_cmpuint (n_options, <=, GW_MAX_RULES);
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++) {
    g_assert_cmpint ((*puzzle)->ends, !=, GW_ENDS_UNSAID);
    g_assert_true ((*puzzle)->ends != GW_ENDS_BOTH || (*puzzle)->board == GW_BOARD_MAZE);
    g_assert_true (((*puzzle)->replay == NULL) == ((*puzzle)->record == NULL));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/options/requests", test_requests);
  g_test_add_func ("/options/saved", test_saved);
  g_test_add_func ("/options/number", test_number);
  g_test_add_func ("/options/changing-the-puzzle", test_changing_the_puzzle);
  g_test_add_func ("/options/table", test_table);
  return g_test_run ();
}
