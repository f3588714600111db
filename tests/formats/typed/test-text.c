#include "formats/examples.h"

static void
test_judges_forms (void)
{
  static const Example examples[] = {
    { "4\n1 3\n2 3\n3 4\n", "cut 1-3 2-3 3-4" },
    { "3 2\n1 3\n2 3\n", "cut 1-3 2-3" },
    { "4\n2\n1 3\n2 3\n", "cut 1-3 2-3 4" },
    { "4 2 2\n1 3\n2 3\n", "bfs 1-3 2-3 4 from 2" },
    { "3\n0 1\n1 2\n", "cut 0-1 1-2" },
    { "3 3\n110\n010\n011\n", "maze S.#/#.#/#.E" },
    { "3\n110\n010\n011\n", "maze S.#/#.#/#.E" },
    { "3 2\n110\n011\n", "maze S.#/#.E", "columns first" },
    { "3 3\n1 2\n3 3\n110\n010\n011\n", "maze .S#/#.#/#.E" },
    { "2 4\n1 2\n2 3\n0110\n0011\n", "maze #S.#/##E." },
    { "2 2\n2 1\n2 2\n01\n11\n", "maze #./SE" },
    { "3 3\n#A#\n#.#\n#B#\n", "maze #S#/#.#/#E#" },
  };

  check_examples (examples, NULL);
}

static void
test_lists_in_any_language (void)
{
  static const Example examples[] = {
    { "[[1,3],[2,3]]", "cut 1-3 2-3" },
    { "{{1,3},{2,3}}", "cut 1-3 2-3" },
    { "[(1,3),(2,3),]", "cut 1-3 2-3" },
    { "(1,3)\n(2,3)", "cut 1-3 2-3" },
    { "int[][] wires = new int[][]{{1,3},{2,3}};", "cut 1-3 2-3" },
    { "arrayOf(intArrayOf(1,3),intArrayOf(2,3))", "cut 1-3 2-3" },
    { "vector<vector<int>> wires = {{1,3},{2,3}};", "cut 1-3 2-3" },
    { "int wires[2][2] = {{1,3},{2,3}};", "cut 1-3 2-3" },
    { "let wires: [[Int]] = [[1,3],[2,3]]", "cut 1-3 2-3" },
    { "g.add_edge(1,3)\ng.add_edge(2,3)", "cut 1-3 2-3" },
    { "[{\"from\":1,\"to\":3},{\"from\":2,\"to\":3}]", "cut 1-3 2-3" },
    { "String[][] w = {{\"Busan\", \"Andong\"}};", "cut Busan-Andong" },
    { "n = 4\nwires = [[1,3],[2,3]]", "cut 1-3 2-3 4" },
    { "print(solution(4, [[1,3],[2,3]]))", "cut 1-3 2-3 4" },
    { "{\"n\": 4, \"wires\": [[1,3],[2,3]]}", "cut 1-3 2-3 4" },
    { "dx = [1,0,-1]\nwires = [[1,3],[2,3]]", "cut 1-3 2-3", "passed over" },
    { "[[1,3,5],[2,3,7]]", "cut 1-3 2-3", "cost" },
  };

  check_examples (examples, NULL);
}

static void
test_expected_answers (void)
{
  static const Example examples[] = {
    { "입력값 〉 3, [[1,3],[2,3]]\n기댓값 〉 1", "cut 1-3 2-3 = 1" },
    { "Input: n = 3, edges = [[0,1],[1,2]]\nOutput: 1", "cut 0-1 1-2 = 1" },
    { "n\twires\tresult\n3\t[[1,3],[2,3]]\t1\n2\t[[1,2]]\t0", "cut 1-3 2-3 = 1; cut 1-2 = 0" },
    { "| n | wires | result |\n|---|---|---|\n| 2 | [[1,2]] | 0 |", "cut 1-2 = 0" },
    { "예제 입력 1\n2 1 2\n1 2\n예제 출력 1\n2 1\n", "bfs 1-2 from 2 = 2 1" },
  };

  check_examples (examples, NULL);
}

static void
test_neighbour_lists (void)
{
  static const Example examples[] = {
    { "{1: [3], 2: [3], 3: [1, 2]}", "bfs 1-3 2-3" },
    { "[[],[3],[3],[1,2]]", "bfs 1-3 2-3" },
    { "[[2],[2],[0,1]]", "bfs 0-2 1-2" },
    { "1: 3\n2: 3\n3: 1 2", "bfs 1-3 2-3" },
    { "0 -> 1, 2\n1 -> 0\n2 -> 0\n3 ->", "bfs 0-1 0-2 3" },
    { "0 -> 1 7\n1 -> 2 5", "cut 0-1 1-2", "cost" },
    { "adj[1] = {3};\nadj[2] = {3};\nadj[3] = {1,2};", "bfs 1-3 2-3" },
    { "{'A': ['B'], 'B': ['A']}", "bfs A-B" },
    { "graph = [[],[2],[1]]\nbfs(graph, 2, visited)", "bfs 1-2 from 2" },
    { "a: b, c\nb: a\nc:", "bfs a-b a-c", "one end only" },
  };

  check_examples (examples, NULL);
}

static void
test_lines (void)
{
  static const Example examples[] = {
    { "1 3\n2 3", "cut 1-3 2-3" },
    { "1-3, 2-3", "cut 1-3 2-3" },
    { "1 -- 3\n2 -> 3", "cut 1-3 2-3", "Arrows" },
    { "1 3 5\n2 3 7", "cut 1-3 2-3", "cost" },
    { "1 3\n3 1\n2 3\n3 2", "cut 1-3 2-3", "both directions" },
    { "1-3\n3-1\n2-3", "cut 1-3 3-1 2-3", "Some wires stand again with their ends swapped" },
    { "서울 부산\n부산 대구", "cut 서울-부산 부산-대구" },
    { "New York - Boston", "cut New York-Boston" },
    { "A-B\nB-E", "cut A-B B-E" },
  };

  check_examples (examples, NULL);
}

static void
test_what_else_a_wire_has (void)
{
  static const Example examples[] = {
    { "1 2 {}\n2 3 {'open': True}\n3 4 {'open': False}", "cut 1-2 2~3 3-4" },
    { "a b {'weight': 2, 'in_service': 0}\nb c {'weight': 3}", "cut a~b b-c", "“weight”" },
    { "[{\"from\": 1, \"to\": 2, \"status\": \"open\"}, {\"from\": 2, \"to\": 3, \"km\": 4}]",
      "cut 1~2 2-3", "“km”" },
    { "a -> b\nb -> a\nb -> c", "cut a-b b-c", "one wire" },
    { "(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}", "cut (0, 0)-(0, 1) (0, 1)-(1, 1)", "name of a tower" },
    { "(1, 2) (2, 3)\n(3, 4) (4, 5)", "cut 1-2 2-3 3-4 4-5" },
    { "L1 4 5\nL2 5 6", "1:1", "--columns 2,3" },
    { "n = 3, edges = [[0,1],[1,2]], source = 0, destination = 2", "bfs 0-1 1-2 from 0",
      "The goal “2”" },
  };

  check_examples (examples, NULL);
  check_example (&(Example){ "1 2\n2 1\n2 3\n3 4", "cut 1-2 2-3 3-4", "one wire" },
                 &(GwRequest){ .shape = GW_SHAPE_ARROWS });
  check_example (&(Example){ "0 7 -1\n7 0 2\n-1 2 0", "cut 1-2 2-3", "no wire" },
                 &(GwRequest){ .shape = GW_SHAPE_MATRIX });
}

static void
test_digit_mazes (void)
{
  static const Example examples[] = {
    { "110\n010\n011", "maze S.#/#.#/#.E" },
    { "1 1 0\n0 1 0\n0 1 1", "maze S.#/#.#/#.E" },
    { "1;1;0\n0;1;0\n0;1;1", "maze S.#/#.#/#.E" },
    { "[[1,1,0],[0,1,0],[0,1,1]]", "maze S.#/#.#/#.E" },
    { "[\"110\",\"010\",\"011\"]", "maze S.#/#.#/#.E" },
    { "int maze[3][3] = {{1,1,0},{0,1,0},{0,1,1}};", "maze S.#/#.#/#.E" },
    { "001\n101\n100", "maze S.#/#.#/#.E" },
    { "1111\n1001\n1111", "maze S.../.##./...E", "--open 0" },
    { "11111\n00001\n11101\n11100\n11111", "maze S..../####./...#./...##/....E", "--open 0" },
    { "00000\n11110\n00010\n00011\n00000", "maze S..../####./...#./...##/....E", "--open 1" },
  };

  check_examples (examples, NULL);
  check_example (
    &(Example){ "11111\n00001\n11101\n11100\n11111", "maze #####/S...#/###.#/###.E/#####" },
    &(GwRequest){ .open_digit = '0' });
  check_example (&(Example){ "S.\n#E", "maze S./#E", "changes nothing" },
                 &(GwRequest){ .open_digit = '0' });
}

static void
test_drawn_mazes (void)
{
  static const Example examples[] = {
    { "S.#\n#.E", "maze S.#/#.E" },
    { "  #.#\n  #.#", "maze #S#/#E#" },
    { "■□■\n■□■", "maze #S#/#E#" },
    { "XOX\nXOX", "maze #S#/#E#" },
    { "SXG\nA.B", "maze S#E/S.E" },
    { "####\n#..#\n####", "maze ####/#SE#/####" },
    { "####\n   #\n#\n####", "maze ####/S..#/#..E/####" },
    { "## Q1\n#S#\n# the hall\n#E#", "maze #S#/#E#", "Line 3 was left out" },
    { "S #\n   \n# E", "maze S.#/.../#.E" },
    { "  S #\n  \n  # E\n  ", "maze S.#/#.E" },
    { "   \nS#E\n", "maze .../S#E" },
    { "#####\n#S..#\n#kmp#\n#..E#\n#####", "3:2", "“k” is not a cell" },
    { "#####\n#S..#\n#kmpq\n#..E#\n#####", "3:2", "“k” is not a cell" },
    { "maze = [[\"+\",\"+\",\".\"],[\".\",\".\",\".\"]], entrance = [1,0]", "maze ##./S..",
      "from 0" },
    { "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+", "maze #####/#S..#/###.#/#E..#/#####" },
    { "o-o\n| |\no o\n| |\no o\n| |\no-o", "maze ###/#.#/#.#/#E#/#.#/#S#/###" },
  };

  check_examples (examples, NULL);
}

static void
test_dressing_changes_nothing (void)
{
  static const Example examples[] = {
    { "\ufeff1 3\r\n\r\n\t2 3 \r\n", "cut 1-3 2-3" },
    { "1 3\r2 3\r", "cut 1-3 2-3" },
    { "１\u3000３\n2\u200b\u00a03", "cut 1-3 2-3" },
    { "[[“a”,“b”]]", "cut a-b" },
    { "My grid\n1 3\n2 3", "cut 1-3 2-3", "Line 1 was left out" },
    { "2178번\n110\n010\n011", "maze S.#/#.#/#.E", "Line 1 was left out" },
    { "3 x 3 maze\n110\n010\n011", "maze S.#/#.#/#.E", "Line 1 was left out" },
    { "```python\nwires = [[1,3],[2,3]]\n```", "cut 1-3 2-3" },
    { "# 9 9\n1 3 // first\n2 3 /* last */", "cut 1-3 2-3" },
    { "// 1 3\n// 2 3", "cut 1-3 2-3" },
    { "#####\n# 1 3\n# 2 3\n#####", "cut 1-3 2-3" },
    { "#110\n#010\n#011", "maze S.#/#.#/#.E" },
    { "graph = [\n#0 [],\n#1 [2],\n#2 [1]\n]", "bfs 1-2" },
    { "\274\255\277\357 \272\316\273\352", "cut 서울-부산", "CP949" },
    { "\274\255\277\357 \272\316\273\352\r\n\032", "cut 서울-부산", "CP949" },
    { "\214c \272\316\273\352\275\303", "cut 똠-부산시", "CP949" },
    { "\305rhus Odense", "cut Århus-Odense", "Windows-1252" },
    { "\305rhus Esta\347\343o", "cut Århus-Estação", "Windows-1252" },
    { "M\374nchen K\366ln", "cut München-Köln", "Windows-1252" },
    { "a\201 b", "cut a\302\201-b", "ISO-8859-1" },
    { "# encoding=KOI8-R\n\357\315\323\313 b", "cut Омск-b", "KOI8-R" },
    { "1 3\r\n2 3\r\n\032", "cut 1-3 2-3" },
    { "# encoding=utf-16\ncaf\351 b\n\n", "cut café-b", "Windows-1252" },
    { "[[\"\\ud83d\\ude00\", \"\\ud83d\\u0041\"], [\"\\ud83d\", \"b\"]]",
      "cut 😀-\ufffdA \ufffd-b" },
  };

  check_examples (examples, NULL);
}

static void
test_two_readings (void)
{
  static const Example examples[] = {
    { "4 2\n1 2\n2 3", "cut 1-2 2-3 4", "--as bare-wires" },
    { "4 3\n1 2\n2 3", "cut 4-3 1-2 2-3", "If it is a header" },
    { "[[1,0],[1,1]]", "maze S#/.E", "--as wires" },
    { "[[1,0]]", "cut 1-0", "--as maze" },
    { "[[2,3],[1,3],[1,2]]", "bfs 1-2 1-3 2-3", "--as wires" },
    { "010\n101\n010", "maze S#./#.#/.#E", "--as matrix" },
    { "A B\nB E", "1:1", "both a maze and a list of wires" },
  };

  check_examples (examples, NULL);
}

static void
test_rows_are_never_dropped_as_titles (void)
{
  static const Example examples[] = {
    { "S10\n010\n011", "maze S.#/#.#/#.E" },
    { "1x0\n010\n011", "1:2", "“x” is not a cell" },
    { "x#.\n.#.\n...", "1:1", "“x” is not a cell" },
    { "NaN,-1,0,0\n0,-1,0,0\n0,0,0,0", "1:1", "“NaN” is not a cell" },
    { ".xx\n.#.\n...", "1:2", "“x” is not a cell" },
    { "#.#\n#x#\n#.#", "2:2", "“x” is not a cell" },
    { "1 two\n2 3\n3 4", "cut 1-two 2-3 3-4", "typing error" },
    { "1 2 main\n2 3", "1:5", "two ends" },
  };

  check_examples (examples, NULL);
}

static void
test_errors (void)
{
  static const Example examples[] = {
    { "", "1:1", "no data" },
    { "[[1,2],\n [2,3]", "1:1", "never closed" },
    { "[[1,2],[2,3]]]", "1:14", "closes nothing" },
    { "[[1,2),[2,3]]", "1:6", "Expected “]”" },
    { "[[1,2],[2],[4,5]]", "1:8", "two ends" },
    { "[[1,2],3,[4,5]]", "1:8", "Expected a list" },
    { "{1: [(2,5)], 2: [(1,5)]}", "1:17", "three deep" },
    { "3\n1 2\n2 4", "3:3", "from 1 to 3" },
    { "3\n5\n1 2", "1:1", "promises 5 wires" },
    { "3 1 7\n1 2", "1:5", "no tower “7”" },
    { "서울 부산\n부산 대구 광주", "2:7", "two ends" },
    { "110\n01\n011", "2:3", "width is 3" },
    { "110\n020\n011", "2:2", "“2” is not a cell" },
    { "4 3\n110\n011", "1:1", "promises 4 rows" },
    { "+--+\n|  |\n+--+\n|  |", "4:1", "no bottom wall" },
    { "99999 99999\n11\n11", "1:1", "67,108,864" },
    { "99999999999\n1 2", "1:1", "20,000,000" },
  };

  check_examples (examples, NULL);
}

static void
check_utf16 (const char *text, const char *result)
{
  const char *encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE" };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize size;
    char *data = g_convert (text, -1, encodings[i], "UTF-8", NULL, &size, NULL);
    g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
    g_autoptr (GwInput) input = gw_input_read (bytes, &(GwRequest){ 0 }, NULL, NULL);

    g_assert_nonnull (input);
    gw_assert_spelled (spell_input (input), result);
  }
}

static void
test_utf16 (void)
{
  check_utf16 ("a 탑\r\na b\r\n", "cut a-탑 a-b");
  check_utf16 ("서울 a\r\na b\r\n", "cut 서울-a a-b");
  /* U+AC00 has its zero where ASCII has none. */
  check_utf16 ("가 Busan\r\nBusan Daegu\r\n", "cut 가-Busan Busan-Daegu");
}

static void
check_repeated (const char *part, guint times, const char *place, const char *words)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < times; i++)
    g_string_append (text, part);
  check_example (&(Example){ text->str, place, words }, NULL);
}

static void
test_limits (void)
{
  check_repeated ("[", GW_MAX_NESTING + 1, "1:65", "limit is 64");
  check_repeated ("a=[1]\n", GW_MAX_CASES * 10 + 1, "100001:5", "limit is 100,000");
}

static void
test_says_how_it_read (void)
{
  g_autoptr (GwInput) maze = read_text ("110\n010\n011", NULL, NULL);
  g_autoptr (GwInput) network = read_text ("[[1,2]]", NULL, NULL);

  gw_assert_spelled (gw_case_describe (gw_input_get_case (maze, 0), GW_NODES_USUAL),
                     "3 × 3 maze, 1 is open, from top left to bottom right");
  gw_assert_spelled (gw_case_describe (gw_input_get_case (network, 0), GW_NODES_USUAL),
                     "2 towers and 1 wire, a list of pairs");
}

static void
test_error_shows_its_place (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) input = read_text ("110\n0?0\n011", NULL, &error);
  g_autofree char *described = gw_error_describe (error, "a.txt");

  g_assert_true (g_str_has_prefix (described, "a.txt:2:2: “?”"));
  g_assert_cmpstr (gw_error_get_position (error)->excerpt, ==, "0?0");
  g_assert_cmpuint (gw_error_get_position (error)->excerpt_column, ==, 1);
}

static void
test_mistyped (void)
{
  check_mistyped ("4 3 1\n1 2\n2 3\n3 4\n");
  check_mistyped ("n = 3\nwires = [[1, 2], [2, 3]] # a chain\n");
  check_mistyped ("{'a': ['b', '탑'], 'b': ['a']}");
  check_mistyped ("a: b c\nb: a\nstart = a\n");
  check_mistyped ("Input:\n3 3\n1 1\n3 3\n110\n010\n011\nOutput: 5");
  check_mistyped ("maze = [\"S.#\", \"#.E\"]; start = (0, 1)");
  check_mistyped ("#####\n S  #\n##█E#\n");
  check_mistyped ("+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/judges-forms", test_judges_forms);
  g_test_add_func ("/text/lists-in-any-language", test_lists_in_any_language);
  g_test_add_func ("/text/expected-answers", test_expected_answers);
  g_test_add_func ("/text/neighbour-lists", test_neighbour_lists);
  g_test_add_func ("/text/lines", test_lines);
  g_test_add_func ("/text/what-else-a-wire-has", test_what_else_a_wire_has);
  g_test_add_func ("/text/digit-mazes", test_digit_mazes);
  g_test_add_func ("/text/drawn-mazes", test_drawn_mazes);
  g_test_add_func ("/text/dressing-changes-nothing", test_dressing_changes_nothing);
  g_test_add_func ("/text/two-readings", test_two_readings);
  g_test_add_func ("/text/rows-are-never-dropped-as-titles", test_rows_are_never_dropped_as_titles);
  g_test_add_func ("/text/errors", test_errors);
  g_test_add_func ("/text/utf16", test_utf16);
  g_test_add_func ("/text/limits", test_limits);
  g_test_add_func ("/text/says-how-it-read", test_says_how_it_read);
  g_test_add_func ("/text/error-shows-its-place", test_error_shows_its_place);
  g_test_add_func ("/text/mistyped", test_mistyped);
  return g_test_run ();
}
