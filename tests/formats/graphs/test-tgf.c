#include "formats/examples.h"

static void
test_recognised (void)
{
  static const Example examples[] = {
    { "1 First node\n2 Second, last\n3 Alone\n#\n1 2 Edge between the two\n", "cut 1-2 3",
      "“Edge between the two”" },
    { "1\n2\n3\n#\n1 2\n2 3\n3 2", "cut 1-2 2-3",
      "Two arrows that run against each other were read as one wire" },
    { "0 0\n1 1\n2 2\n#\n0 1\n", "cut 0-1 2" },
    { "10 a\n20 2024\n5 c\n#\n10 5 7\n", "cut 10-5 20", "“7”" },
    { "1\ta\r\n2\tb\r\n\r\n # \r\n1\t2\r\n", "cut 1-2" },
    { "１\u00a0a\n２\u3000b\n#\u00a0\n1\u00a02\n", "cut 1-2" },
    { "My network\n```\n#\n# towers\n1 a\n2 b\n#\n// wires\n1 2\n#\n2 1\n```\n", "cut 1-2",
      "Two arrows that run against each other were read as one wire" },
  };

  check_examples (examples, NULL);
}

static void
test_divider_far_down (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint tower = 1; tower <= 2000; tower++)
    g_string_append_printf (text, "%u 마을\n", tower);

  g_autoptr (GwInput) wires = read_text (text->str, NULL, NULL);
  g_autoptr (GwInput) towers = read_text (g_string_append (text, "#\n1 2\n")->str, NULL, NULL);
  g_assert_cmpstr (wires->format->name, ==, "text");
  g_assert_cmpstr (towers->format->name, ==, "tgf");
}

static void
test_named (void)
{
  static const Example examples[] = {
    { "a b\nb c\n#\na b\n", "cut a-b" },
    { "Towers:\na\nb\n#\na b\n", "cut a-b", "Line 1 was left out" },
    { "1 2\n2 3\n#\n", "cut 1 2" },
    { "1 a\n2 b\n1 2\n", "3:1", "twice" },
    { "1 a\n2 b\n", "2:4", "line is missing" },
    { "", "1:1", "line is missing" },
  };

  check_examples (examples, &(GwRequest){ .name = "graph.tgf" });
}

static void
test_labels (void)
{
  gw_assert_spelled (spell_towers ("1 마을\n2  Old mill #2 \n3 3\n4\n#\n1 2 road\n"),
                     "1=마을 2=Old mill #2 3 4");
}

static void
test_typed_text_is_left_alone (void)
{
  static const Example examples[] = {
    { "1 3\n2 4\n#\n1 2\n", "cut 1-3 2-4 1-2" },
    { "1 3 # left\n2 4 # right\n#\n1 2\n", "cut 1-3 2-4 1-2" },
    { "1 - 3\n2 - 4\n#\n1 2\n", "cut 1-3 2-4 1-2" },
    { "a x\nb y\n#\na b\n", "cut a-x b-y a-b" },
    { "1 a\n2 a\n#\n2 b\n", "cut 1-a 2-a 2-b" },
    { "3\n#\n1 2\n2 3\n", "cut 1-2 2-3" },
    { "3\n2\n#\n2 3\n1 2\n", "cut 2-3 1-2" },
    { "1 1 0\n0 1 0\n#\n0 1 1\n", "maze S.#/#.#/#.E", "Line 3" },
    { "S\n.\n#\nE\n", "maze S/./#/E" },
  };

  check_examples (examples, NULL);
  check_example (&(Example){ "1 a\n2 b\n#\n1 2\n", "cut 1-a 2-b 1-2" },
                 &(GwRequest){ .shape = GW_SHAPE_WIRES });
}

static void
test_errors (void)
{
  static const Example examples[] = {
    { "1 a\n2 b\n#\n1 2\n2  3\n", "5:4", "no tower “3”" },
    { "1 a\n2 b\n 2 c\n#\n1 2\n", "3:2", "twice" },
    { "1 a\n2 b\n#\n1 2\n2\n", "5:1", "two ends" },
  };

  check_examples (examples, NULL);
}

static void
test_mistyped (void)
{
  check_mistyped ("Title:\n1 Mill\n2 Farm\n3 Town\n#\n1 2 road\n2 3\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tgf/recognised", test_recognised);
  g_test_add_func ("/tgf/divider-far-down", test_divider_far_down);
  g_test_add_func ("/tgf/named", test_named);
  g_test_add_func ("/tgf/labels", test_labels);
  g_test_add_func ("/tgf/typed-text-is-left-alone", test_typed_text_is_left_alone);
  g_test_add_func ("/tgf/errors", test_errors);
  g_test_add_func ("/tgf/mistyped", test_mistyped);
  return g_test_run ();
}
