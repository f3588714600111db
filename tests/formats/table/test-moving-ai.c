#include "formats/examples.h"

#define HEADER "type octile\nheight 2\nwidth 4\nmap\n"

static void
test_cells (void)
{
  static const Example examples[] = {
    { HEADER "@.GS\nOT.W\n", "maze #S../##E#" },
    { HEADER "....\r\n\r\n....", "maze S.../...E" },
    { "type octile\nwidth 1\nheight 2\nmap\n.\n.\n", "maze S/E" },
  };

  check_examples (examples, NULL);
}

static void
test_errors (void)
{
  static const Example examples[] = {
    { HEADER "....\n..x.\n", "6:3", "“x” is not a cell" },
    { HEADER "....\n...\n", "6:4", "width is 4" },
    { HEADER "....\n", "5:1", "height is 2" },
    { "type octile\nheight two\nwidth 1\nmap\n", "2:8", "whole number" },
    { "type octile\nheight 1\nmap\n.\n", "2:1", "missing" },
    { "type octile\nheight 99999\nwidth 99999\nmap\n", "2:1", "67,108,864" },
  };

  check_examples (examples, NULL);
}

static void
test_mistyped (void)
{
  check_mistyped (HEADER "@.GS\nOT.W\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map/cells", test_cells);
  g_test_add_func ("/map/errors", test_errors);
  g_test_add_func ("/map/mistyped", test_mistyped);
  return g_test_run ();
}
