#include "formats/examples.h"

static void
test_lists (void)
{
  static const Example examples[] = {
    { "Creator \"graph [v2]\"\ngraph [ node [ id 1 ] ]", "cut 1" },
    { "Creator \"a [tool]\"\n"
      "graph\n"
      "[\n"
      "  node\n"
      "  [\n"
      "    id 1\n"
      "  ]\n"
      "  node [ id 2 ] # b\n"
      "  edge [ source 1 target 2 ]\n"
      "  edge [ target 1 source 2 ]\n"
      "]\n",
      "cut 1-2 2-1" },
    { "graph [ directed 1 edge [ source 1 target 2 ] node [ id 1 ] node [ id 2 ] ]", "cut 1-2",
      "Arrows" },
    { "graph [ node [ id 1 data [ id 9 ] ] ]", "cut 1", "“data”" },
    { "graph [ node [ id 1 ] ]\n# see [1]\n", "cut 1" },
  };

  check_examples (examples, NULL);
}

static void
test_attributes (void)
{
  gw_assert_spelled (spell_towers ("graph [\n"
                                   "node [ id 0 label \"1\" graphics [ x 0 y 5 ] ]\n"
                                   "node [ label \"caf&#233;\" id 1 graphics [ x 100 y 5 ] ]\n"
                                   "edge [ source 0 target 1 label \"z\" ] ]"),
                     "0=1@0,5 1=café@100,5");
  gw_assert_spelled (spell_towers ("graph [ node [ id 0 Longitude 3 Latitude 4 weight 2 ] ]"),
                     "0@3,-4*2");
}

static void
test_errors (void)
{
  static const Example examples[] = {
    { "graph [ node [ id 1 ]\nedge [ source 1 target 3 ] ]", "2:24", "no tower “3”" },
    { "graph [ node [ id 1 ]\nnode [ id 1 ] ]", "2:11", "twice" },
    { "graph [ node [ label \"a\" ] ]", "1:14", "no “id”" },
    { "graph [ node [ id 1 ]\nedge [ source 1 ] ]", "2:6", "lacks" },
    { "graph [ node [ id 1", "1:14", "never closed" },
    { "graph [ node [ id 1 label \"a ] ]", "1:27", "in quotes" },
    { "graph [ node [ id 1 ] ]\nnode [ id 2 ] ]", "2:1", "more text follows" },
  };

  check_examples (examples, NULL);
}

static void
test_mistyped (void)
{
  check_mistyped ("graph [\n node [ id 1 label \"a\" ]\n edge [ source 1 target 1 ]\n]\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gml/lists", test_lists);
  g_test_add_func ("/gml/attributes", test_attributes);
  g_test_add_func ("/gml/errors", test_errors);
  g_test_add_func ("/gml/mistyped", test_mistyped);
  return g_test_run ();
}
