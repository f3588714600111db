#include "formats/examples.h"

static const char post[] = "# Notes on searching\n"
                           "\n"
                           "The maze (see below) is small enough to walk by hand.\n"
                           "\n"
                           "```\n"
                           "3 4\n1100\n0110\n0011\n"
                           "```\n"
                           "\n"
                           "```python\n"
                           "import sys\nimport heapq\nimport math\n"
                           "```\n"
                           "\n"
                           "A tree is searched in the same way.\n"
                           "\n"
                           "a b\nb c\nb d\n"
                           "\n"
                           "Graphviz draws another like this:\n"
                           "```dot\n"
                           "graph { p -- q -- r }\n"
                           "```\n";

static void
test_sentences_around_data (void)
{
  static const Example examples[] = {
    { "1 2\n2 3\n\nSo the best cut leaves one tower alone.", "cut 1-2 2-3", "Line 4 was left out" },
    { "110\n011\n답은 네 칸이다", "maze S.#/#.E", "Line 3 was left out" },
    { "S.#\n#.E\n\nIt takes three moves.\n\nThanks", "maze S.#/#.E", "Lines 4–6 were left out" },
    { "1 2\n2 3\nand here come some more of them.\n3 4\n4 5", "3:10", "two ends" },
    { "110\n0?1\n\nWhere is my mistake?", "2:2", "not a cell" },
    { "This text has no data.\nNor does this line.", "1:11", "two ends" },
  };

  check_examples (examples, NULL);
}

static void
test_problem_pages (void)
{
  static const Example examples[] = {
    { "창고 탈출\n\n문제\n창고에서 나가는 길을 찾자.\n\n입력\n첫 줄에 크기 R, C(1 ≤ R ≤ 9)가 주어진다.\n\n"
      "출력\n칸의 수를 출력한다.\n\n예제 입력 1\n2 3\n110\n011\n예제 출력 1\n4\n출처\n어느 대회",
      "maze S.#/#.E = 4", "were left out" },
    { "Towers\nInput\nThe first line holds n.\nOutput\nPrint the least difference.\nExamples\n"
      "input\nCopy\n3\n1 2\n2 3\noutput\nCopy\n1\nNote\nCut either wire.",
      "cut 1-2 2-3 = 1", "were left out" },
    { "## Input\n```\n110\n011\n```\nThe walls are the zeros.\n## Output\n```\n4\n```\nThat is all.",
      "maze S.#/#.E = 4", "were left out" },
    { "Input:\n110\n011\nOutput:\n4\nRelated problems\nTags: search", "maze S.#/#.E = 4",
      "left out" },
    { "Input:\n1 2 x y\nOutput:\n4\n\nHere is one that works.\n\n11\n11", "2:5", "two ends" },
    { "Input:\n110\n0?1\nOutput:\n4\nHere is one that works.\n\n11\n11", "3:2", "not a cell" },
  };

  check_examples (examples, NULL);
}

static void
test_command_line_takes_one (void)
{
  static const Example examples[] = {
    { "```\n1 2\n2 3\n```\n\n```\n4 5\n5 6\n6 7\n```", "cut 4-5 5-6 6-7",
      "Lines 2–3: 3 towers and 2 wires (--case 2)" },
    { "wires = [[1,2],[2,3]]\nlevel = [[1,1,0],[0,1,1]]", "cut 1-2 2-3",
      "Line 2: 2 × 3 maze (--case 2)" },
    { "Take wires = [[1,2],[2,3]] first.\n\n```\n110\n011\n011\n```", "cut 1-2 2-3",
      "3 × 3 maze (--case 2)" },
    { "```\n110\n011\n```\nThe distances are these:\n```\n1 2 0 0\n0 3 4 5\n```", "maze S.#/#.E",
      "line 7 could not be read" },
  };

  check_examples (examples, NULL);
  check_example (&(Example){ examples[1].input, "maze S.#/#.E" }, &(GwRequest){ .case_number = 2 });
}

static void
test_window_lists_all (void)
{
  g_autoptr (GwInput) input = read_text (post, &(GwRequest){ .is_for_window = TRUE }, NULL);

  gw_assert_spelled (spell_input (input), "maze S.##/#..#/##.E; cut a-b b-c b-d; cut p-q q-r");
  gw_assert_spelled (gw_case_describe_briefly (gw_input_get_case (input, 0)),
                     "Lines 6–9: 3 × 4 maze");
  g_assert_cmpstr (gw_input_get_case (input, 2)->format, ==, "dot");
}

static void
test_a_choice_is_for_one_piece (void)
{
  g_autoptr (GwInput) input = read_text (
    post, &(GwRequest){ .is_for_window = TRUE, .open_digit = '0', .chosen_line = 6 }, NULL);

  gw_assert_spelled (spell_input (input), "maze s#../.##./..#e; cut a-b b-c b-d; cut p-q q-r");
}

static void
test_mistyped (void)
{
  check_mistyped (post);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study-note/sentences-around-data", test_sentences_around_data);
  g_test_add_func ("/study-note/problem-pages", test_problem_pages);
  g_test_add_func ("/study-note/command-line-takes-one", test_command_line_takes_one);
  g_test_add_func ("/study-note/window-lists-all", test_window_lists_all);
  g_test_add_func ("/study-note/a-choice-is-for-one-piece", test_a_choice_is_for_one_piece);
  g_test_add_func ("/study-note/mistyped", test_mistyped);
  return g_test_run ();
}
