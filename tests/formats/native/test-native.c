#include "formats/examples.h"

#define CUT "{\"gridwalk\": 1, \"puzzle\": \"cut\",\n"
#define MAZE "{\"gridwalk\": 1, \"puzzle\": \"maze\", \"starts\": [[1,1]],\n"
#define TOWERS "\"towers\": [{\"name\": \"a\"}, {\"name\": \"b\"}],\n"

static char *
load_sample (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "samples", name, NULL),
                                      &text, NULL, NULL));
  return text;
}

/* Users have files like the samples, so these are never edited: a new version adds its own. */
static GwDocument *
open_sample (const char *name, const char *spelling)
{
  g_autofree char *text = load_sample (name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) input = read_text (text, NULL, &error);

  g_assert_no_error (error);
  gw_assert_spelled (spell_input (input), spelling);
  return gw_document_ref (gw_input_get_case (input, 0)->document);
}

static void
test_version_1_network (void)
{
  g_autoptr (GwDocument) document =
    open_sample ("v1-network.gridwalk", "dfs plant-마을 마을-7 7-마을 7~plant 7-7 spare from 마을");
  const GwNetwork *network = document->network;

  gw_assert_spelled (gw_test_spell_names (network), "plant 마을 7 spare");
  g_assert_cmpstr (gw_network_get_label (network, 0), ==, "The \"old\" plant\nnorth");
  g_assert_cmpfloat (network->positions[1].x, ==, -120.5);
  g_assert_cmpfloat (network->positions[1].y, ==, 0.1);
  g_assert_false (gw_network_is_placed (network, 3));
  g_assert_cmpfloat (network->weights[1], ==, 2.5);
}

static void
test_version_1_maze (void)
{
  g_autoptr (GwDocument) document =
    open_sample ("v1-maze.gridwalk", "maze #####/#S.S#/###.#/#E..E/#####");

  g_assert_true (document->maze->thin_walls);
  g_assert_cmpstr (gw_question_get_rule (&document->question, "count"), ==, "moves");
}

static void
test_version_1_rules (void)
{
  g_autoptr (GwDocument) document =
    open_sample ("v1-rules.gridwalk", "maze #####/#S.S#/###.#/#E..E/#####");

  g_autoptr (GwDocument) expected = gw_test_ask (gw_document_ref (document), "maze", "diagonal",
                                                 "break-wall", "all-ways", "count=moves", NULL);

  g_assert_true (gw_question_equal (&document->question, &expected->question));
}

static void
test_version_1_border_exit (void)
{
  g_autoptr (GwDocument) document = open_sample ("v1-border.gridwalk", "maze #.#/#S./###");

  g_assert_true (document->maze->border_exit);
  g_assert_cmpuint (document->question.n_rules, ==, 0);
}

static void
test_members_in_any_order (void)
{
  static const Example examples[] = {
    { CUT
      "\"wires\": [[\"b\", \"a\"]], \"start\": \"b\",\n\"towers\": [{\"name\": \"a\"}, {\"name\": \"b\"}]}",
      "cut b-a from b" },
    { "{\"cells\": [\"..\"], \"exits\": [[1,2]], \"starts\": [[1,1]], \"puzzle\": \"maze\", \"gridwalk\": 1}",
      "maze SE" },
  };

  check_examples (examples, NULL);
}

static void
test_errors (void)
{
  static const Example examples[] = {
    { "{\"gridwalk\": 2, \"towers\": 5}", "1:14", "Update Gridwalk" },
    { CUT TOWERS "\"wires\": [[\"a\", \"c\"]]}", "3:11", "no tower “c”" },
    { CUT TOWERS "\"wires\": [[\"a\"]]}", "3:11", "Expected a value like" },
    { CUT TOWERS "\"wires\": [[\"a\", \"b\"]", "3:21", "cut short" },
    { CUT TOWERS "\"strat\": \"a\"}", "3:10", "“strat”" },
    { CUT "\"wires\": [[\"a\", \"b\"]],\n" TOWERS "\"wires\": []}", "4:10",
      "“wires” is given twice" },
    { CUT TOWERS "\"puzzle\": \"bfs\"}", "3:11", "“puzzle” is given twice" },
    { "{\"gridwalk\": 1,\n" TOWERS "\"puzzle\": 7}", "3:11", "“puzzle”" },
    { CUT TOWERS "\"wires\": []} more", "3:14", "more text" },
    { CUT "\"towers\": [{\"name\": \"a\"}, {\"name\": \"a\"}]}", "2:27", "twice" },
    { MAZE "\"exits\": [[1,3]], \"cells\": [\"..\"]}", "2:10", "outside the maze" },
    { MAZE "\"exits\": [], \"cells\": [\"..\"]}", "2:10", "“exits”" },
    { MAZE "\"exits\": \"border\", \"cells\": [\"..\", \".\"]}", "2:36", "width is 2" },
    { MAZE "\"exits\": \"border\", \"cells\": [\".\"], \"wires\": []}", "1:1", "either" },
  };

  check_examples (examples, NULL);
}

static void
test_mistyped (void)
{
  g_autofree char *network = load_sample ("v1-network.gridwalk");
  g_autofree char *maze = load_sample ("v1-maze.gridwalk");

  check_mistyped (network);
  check_mistyped (maze);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/native/version-1-network", test_version_1_network);
  g_test_add_func ("/native/version-1-maze", test_version_1_maze);
  g_test_add_func ("/native/version-1-rules", test_version_1_rules);
  g_test_add_func ("/native/version-1-border-exit", test_version_1_border_exit);
  g_test_add_func ("/native/members-in-any-order", test_members_in_any_order);
  g_test_add_func ("/native/errors", test_errors);
  g_test_add_func ("/native/mistyped", test_mistyped);
  return g_test_run ();
}
