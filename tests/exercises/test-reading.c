/* Reading an input by its exercise: mistakes, broken promises, pasted pages, and offers. */
#include "base/offer.h"
#include "exercises/inputs.h"

static void
test_mistakes (void)
{
  static const struct {
    const char *id, *text;
    guint line, column;
    const char *words;
  } mistakes[] = {
    { "boj-2178", "2 3\n111\n1x1\n", 3, 2, "Expected a cell (1, 0), but found “x”" },
    { "boj-2178", "2 3\n111\n11\n", 3, 3, "Expected a cell (1, 0), but nothing follows" },
    { "boj-2178", "2 3\n111\n1111\n", 3, 4, "Expected the end of the line" },
    { "boj-2178", "3 2\n11\n11\n", 3, 3, "after 2 of the 3 lines that “rows” promises" },
    { "boj-2178", "2 2\n11\n11\n11\n", 4, 1, "more follows" },
    { "boj-2178", "2 0\n", 1, 3, "for “columns”" },
    { "boj-7576", "2 2\n1 0\n0 2\n", 3, 3, "a cell (1, 0, -1)" },
    { "boj-1260", "3 2 1\n1 2\n2 4\n", 3, 3, "a tower from 1 to 3, but found “4”" },
    { "boj-1260", "3 2\n1 2\n2 3\n", 1, 4, "a tower from 1 to 3, but nothing follows" },
    { "boj-1753", "2 1\n1\n1 2 -5\n", 3, 5, "for “length”" },
    { "boj-1916", "2\n1\n1 2 5\n", 3, 6, "a line “start target” must follow" },
    { "boj-1012", "1\n3 2 1\n0 2\n", 3, 3, "from 0 to 1 for “row”" },
    { "boj-1167", "2\n1 2 5 -1\n1 2 5 -1\n", 3, 1, "a tower that has no line yet" },
    { "boj-1167", "2\n1 2 5\n2 1 5 -1\n", 2, 6, "a neighbour, or -1" },
    { "boj-11403", "2\n0 2\n0 0\n", 2, 3, "1 for a wire or 0 for none" },
    { "pg-86971", "3, [[1, 2], [2, 4]]", 1, 17, "a tower from 1 to 3" },
    { "pg-86971", "4, [[1, 2], [2, 3]]", 1, 4, "needs 3 items, but the count is 2" },
    { "pg-1844", "[[1, 1],\n [1, 1, 1]]", 2, 9, "“]” to close the list" },
    { "pg-1844", "[[1, 1], [1, 1]", 1, 16, "“]” to close the list" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    g_autoptr (GError) error = NULL;

    g_test_message ("%s: %s", mistakes[i].id, mistakes[i].words);
    g_assert_null (take_text (mistakes[i].id, mistakes[i].text, &error));
    assert_refusal (error, mistakes[i].line, mistakes[i].column, mistakes[i].words);
  }
}

static void
test_broken_promises (void)
{
  static const char *const broken[][4] = {
    { "boj-2178", "2 2\n10\n01\n", "-1", "promises that there is a way" },
    { "boj-2178", "1 2\n11\n", "2", "“rows” from 2 to 100, but here it is 1" },
    { "boj-1261", "2 1\n01\n", "1", "the exit is open" },
    { "boj-2468", "2\n1 200\n200 1\n", "2", "“cell” from 1 to 100, but here it is 200" },
    { "boj-21736", "1 3\nIPI\n", "1", "one cell “I”, but the count is 2" },
    { "boj-1012", "1\n2 2 2\n0 0\n0 0\n", "1", "nothing is listed twice" },
    { "boj-4963", "1 1\n1\n", "1", "line of zeros" },
    { "boj-11724", "2 2\n1 2\n2 1\n", "1", "nothing is listed twice" },
    { "boj-11724", "2 1\n1 1\n", "2", "joins a tower to itself" },
    { "boj-9372", "1\n3 1\n1 2\n", "1", "a connected network" },
    { "boj-1967", "3\n1 3 1\n1 2 1\n", "2", "wires are sorted" },
    { "boj-1967", "2\n2 1 5\n", "5", "names the parent first" },
    { "boj-2644", "2\n1 1\n1\n1 2\n", "0", "ends elsewhere" },
    { "boj-1240", "2 1\n1 2 5\n2 2\n", "0", "ends elsewhere" },
    { "boj-1976", "2\n2\n0 1\n0 0\n1 2\n", "YES", "both ends list a wire alike" },
    { "pg-86971", "2, [[2, 1]]", "0", "lower tower first" },
    { "pg-49191", "2, [[1, 2], [2, 1]]", "2", "round in a circle" },
    { "pg-43162", "1, [[0]]", "1", "1 on the diagonal" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (broken); i++) {
    g_autoptr (GString) notes = g_string_new (NULL);

    gw_assert_spelled (answer_text (broken[i][0], broken[i][1], notes), broken[i][2]);
    assert_contains (notes->str, broken[i][3]);
  }
}

static void
test_spellings (void)
{
  static const char *const spellings[][3] = {
    { "boj-2178",
      "\xef\xbb\xbf"
      "2 3\r\n110\r\n011\r\n",
      "4" },
    { "boj-2178", "\n\n  2\t3 \n\n110  \n\n011", "4" },
    { "boj-2178", "２　３\n１１０\n０１１\n", "4" },
    { "boj-2178", "2\u00a03\n110\n011\n", "4" },
    { "boj-2178", "```text\n2 3\n110\n011\n```\n", "4" },
    { "boj-7576", "2 2\n1 \u22121\n0 0\n", "2" },
    { "pg-86971", "solution(4, [[1,2],[2,3],[3,4]])", "0" },
    { "pg-86971", "print(solution(4, [[1,2],[2,3],[3,4]]))", "0" },
    { "pg-86971", "n = 4\nwires = [(1, 2), (2, 3), (3, 4),]\n", "0" },
    { "pg-86971", "int n = 4;\nint[][] wires = {{1, 2}, {2, 3}, {3, 4}};\n", "0" },
    { "pg-154540", "['1X2', 'XXX', '3X4']", "[1, 2, 3, 4]" },
    { "pg-154540", "[“1X2”, “XXX”, “3X4”]", "[1, 2, 3, 4]" },
    { "lc-200", "grid = [\n  [\"1\",\"0\"],\n  [\"0\",\"1\"]\n]", "2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    g_test_message ("%s", spellings[i][1]);
    gw_assert_spelled (answer_text (spellings[i][0], spellings[i][1], NULL), spellings[i][2]);
  }
}

static void
test_pages (void)
{
  /* The last is what the page expects of each case. */
  static const char *const pages[][3] = {
    { "boj-2178",
      "미로\n시간 제한\t메모리 제한\n1 초\t192 MB\n문제\n가장 짧은 길을 찾는다.\n\n입력\n"
      "첫째 줄에 N, M(2 ≤ N, M ≤ 100)이 주어진다.\n\n출력\n칸의 수를 출력한다.\n\n"
      "예제 입력 1 \n2 2\n11\n01\n예제 출력 1 \n3\n예제 입력 2 \n2 3\n110\n011\n예제 출력 2 \n4\n"
      "출처\n우리 반\n",
      "3|4" },
    { "boj-1707", "Sample Input\n2\n2 1\n1 2\n3 3\n1 2\n2 3\n3 1\nSample Output\nYES\nNO\n",
      "YES|NO" },
    { "cses-1193",
      "Input\nThe first line has the size.\nOutput\nPrint a way.\nExample\nInput:\n\n"
      "2 2\nA.\n.B\nOutput:\n\nYES\n2\nDR\n",
      "YES\n2\nDR" },
    { "pg-86971",
      "제한사항\nn은 2 이상 100 이하입니다.\n입출력 예\nn\twires\tresult\n"
      "4\t[[1,2],[2,3],[3,4]]\t0\n3\t[[1,2],[1,3]]\t1\n입출력 예 설명\n가운데를 끊습니다.\n",
      "0|1" },
    { "pg-154540",
      "| maps | result |\n|---|---|\n| [\"1X2\",\"XXX\",\"XXX\"] | [1, 2] |\n"
      "| [\"XXX\",\"XXX\",\"XXX\"] | [-1] |\n",
      "[1, 2]|[-1]" },
    { "lc-994",
      "Example 1:\n\nInput: grid = [[2,1],[0,1]]\nOutput: 2\nExample 2:\n\n"
      "Input: grid = [[2,0,1]]\nOutput: -1\nExplanation: The last is cut off.\n\n"
      "Constraints:\n\n1 <= m, n <= 10\n",
      "2|-1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GwInput) input = take_text (pages[i][0], pages[i][1], &error);
    g_auto (GStrv) expected = g_strsplit (pages[i][2], "|", -1);

    g_test_message ("%s", pages[i][0]);
    g_assert_no_error (error);
    g_assert_cmpuint (input->cases->len, ==, g_strv_length (expected));
    for (guint k = 0; k < input->cases->len; k++) {
      const GwCase *one = gw_input_get_case (input, k);
      g_autoptr (GwSolution) solution = gw_answer (one->document, GW_SOLVE_ANSWER, NULL);

      g_assert_cmpstr (one->expected, ==, expected[k]);
      g_assert_true (gw_answer_agrees (solution, one->expected));
    }
  }
}

static void
test_mistake_in_page (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (take_text ("boj-2178",
                            "Sample Input 1\n2 2\n11\n01\nSample Output 1\n3\n"
                            "Sample Input 2\n2 2\n11\n21\nSample Output 2\n3\n",
                            &error));
  assert_refusal (error, 10, 1, "Expected a cell");
}

/* Their ids, each followed by a space. */
static char *
list_offers (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) input = take_text (NULL, text, &error);
  const GPtrArray *offers =
    input != NULL ? gw_input_get_case (input, 0)->offers : gw_error_get_offers (error);
  GString *ids = g_string_new (NULL);

  for (guint i = 0; offers != NULL && i < offers->len; i++) {
    const GwOffer *offer = offers->pdata[i];

    if (g_str_equal (offer->option, "exercise"))
      g_string_append_printf (ids, "%s ", offer->value);
  }
  return g_string_free (ids, FALSE);
}

static void
test_examples_are_offered (void)
{
  for (const GwExercise *const *exercise = gw_exercises_list (); *exercise != NULL; exercise++) {
    g_autofree char *offers = list_offers ((*exercise)->examples[0]),
                    *id = g_strconcat ((*exercise)->id, " ", NULL);

    assert_contains (offers, id);
  }
}

static void
test_answer_narrows_offers (void)
{
  gw_assert_spelled (list_offers ("2 3\n110\n011\n"), "boj-2178 ice-tray ");
  gw_assert_spelled (list_offers ("Input\n2 3\n110\n011\nOutput\n2\n"), "ice-tray ");
  gw_assert_spelled (list_offers ("Input\n2 3\n110\n011\nOutput\n4\n"), "boj-2178 ");
  gw_assert_spelled (list_offers ("Input\n2 3\n110\n011\nOutput\n9\n"), "boj-2178 ice-tray ");
  gw_assert_spelled (list_offers ("2 3\n110\n001\n"), "ice-tray ");
  gw_assert_spelled (list_offers ("a b\nb c\n"), "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reading/mistakes", test_mistakes);
  g_test_add_func ("/reading/broken-promises", test_broken_promises);
  g_test_add_func ("/reading/spellings", test_spellings);
  g_test_add_func ("/reading/pages", test_pages);
  g_test_add_func ("/reading/mistake-in-page", test_mistake_in_page);
  g_test_add_func ("/reading/examples-are-offered", test_examples_are_offered);
  g_test_add_func ("/reading/answer-narrows-offers", test_answer_narrows_offers);
  return g_test_run ();
}
