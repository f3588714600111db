#include "formats/examples.h"

static void
test_marked (void)
{
  static const Example examples[] = {
    { "1. 4 5\n2. 5 6\n3. 5 7\n", "cut 4-5 5-6 5-7", "in front of each line" },
    { "8) 110\n9) 010\n10) 011\n", "maze S.#/#.#/#.E", "in front of each line" },
    { "Wires:\n1. a, b\n2. b, c\n3. c, d\n", "cut a-b b-c c-d", "in front of each line" },
    { "1. 110\n2. 0?0\n3. 011\n", "2:5", "not a cell" },
  };

  check_examples (examples, NULL);
}

static void
test_bare (void)
{
  static const Example examples[] = {
    { "1 110\n2 010\n3 011\n", "1:1", "--lines numbered" },
    { "1\t1 2\n2\t2 3\n3\t2 4\n", "1:1", "--lines numbered" },
    { "1 S.#\n2 #.#\n3 #.E\n", "1:1", "--lines numbered" },
    { "1 2 7\n2 4 8\n3 4 9\n", "cut 1-2 2-4 3-4", "--lines numbered" },
    { "1 4\n2 4\n3 4\n", "cut 1-4 2-4 3-4" },
  };

  check_examples (examples, NULL);
}

static void
test_chosen (void)
{
  check_example (&(Example){ "1 110\n2 010\n3 011\n", "maze S.#/#.#/#.E", "in front of each line" },
                 &(GwRequest){ .lines = GW_LINES_NUMBERED });
  check_example (
    &(Example){ "1 wires = [\n2 [1, 2],\n3 [2, 3]\n4 ]\n", "cut 1-2 2-3", "in front of each line" },
    &(GwRequest){ .lines = GW_LINES_NUMBERED });
  check_example (&(Example){ "1 110\n2 101\n3 111\n", "cut 1-110 2-101 3-111" },
                 &(GwRequest){ .lines = GW_LINES_PLAIN });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/line-numbers/marked", test_marked);
  g_test_add_func ("/line-numbers/bare", test_bare);
  g_test_add_func ("/line-numbers/chosen", test_chosen);
  return g_test_run ();
}
