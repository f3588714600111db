/* Inputs that can be read, though perhaps not as they were meant. */
#include "formats/examples.h"

static void
test_between_rows (void)
{
  static const Example examples[] = {
    { "1 2\n2 3\n\n7 8\n8 9\n9 1\n", "cut 1-2 2-3 7-8 8-9 9-1", "blank line 3" },
    { "1 2\n\n2 3\n\n3 4\n\n4 5\n", "cut 1-2 2-3 3-4 4-5" },
    { "1 2\n2 3\n# tree 2\n3 4\n4 5\n", "cut 1-2 2-3 3-4 4-5", "Line 3" },
    { "1 2\n2 3\n# the long one\n3 4\n", "cut 1-2 2-3 3-4" },
    { "1 1 0\n# # 0\n0 1 1\n", "maze S.#/#.E", "Line 2" },
    { "1 1 0\n0 1 1\n# # 0\n", "maze S.#/#.E", "Line 3" },
  };

  check_examples (examples, NULL);
}

static void
test_towers_that_are_none (void)
{
  static const Example examples[] = {
    { "a,b\nb,c\nc,NaN\n", "cut a-b b-c c-NaN", "missing value" },
    { "{1: [2, None], 2: [1]}", "bfs 1-2 1-None", "missing value" },
    { "mother daughter\nAnn Bea\nAnn Cat\nCat Dee\n", "cut mother-daughter Ann-Bea Ann-Cat Cat-Dee",
      "heading" },
    { "1 2\n2 3\n3 4\n0 0\n", "cut 1-2 2-3 3-4 0-0", "ends the list" },
  };

  check_examples (examples, NULL);
}

static void
test_other_shapes (void)
{
  static const Example examples[] = {
    { "a: 0 1 1\nb: 1 0 0\nc: 1 0 0\n", "bfs a-b a-c" },
    { "0 -> 1 -> 2\n1 -> 0 -> 3\n", "cut 0-1 1-2 0-3", "--as neighbours" },
    { "id source target\n1 7 8\n2 8 9\n", "cut 7-8 8-9" },
    { "   source  target\n0       7       8\n1       8       9\n", "cut 7-8 8-9" },
    { "_id,_start,_end\n5,7,8\n9,8,9\n", "cut 7-8 8-9", "_id" },
    { "g.add_edge(1, 2)\nprint(g)\ng.add_edge(2, 3)\ng.add_edge(3, 4)\n", "cut 1-2 2-3 3-4",
      "Line 2" },
    { "g.add_edge(1, 2)\ng.add_edge(2, 3)\ng = Graph()\ng.add_edge(3, 4)\ng.add_edge(4, 5)\n",
      "cut 1-2 2-3; cut 3-4 4-5", "Line 3" },
    { "int main() {\n  Graph g(3);\n  g.addEdge(0, 1);\n  g.addEdge(0, 2);\n}\n", "cut 0-1 0-2",
      "left out" },
    { "from,to,open\n1,2,true\n2,3,false\n", "cut 1~2 2-3", "open" },
  };

  check_examples (examples, NULL);
  check_example (&(Example){ examples[1].input, "bfs 0-1 0-2 1-3", "one" },
                 &(GwRequest){ .shape = GW_SHAPE_NEIGHBOURS });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/doubts/between-rows", test_between_rows);
  g_test_add_func ("/doubts/towers-that-are-none", test_towers_that_are_none);
  g_test_add_func ("/doubts/other-shapes", test_other_shapes);
  return g_test_run ();
}
