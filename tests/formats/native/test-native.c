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
assert_written_as (const GwDocument *document, const char *sample)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = gw_format_write (&gw_format_gridwalk, document, notes, NULL);
  g_autofree char *text = load_sample (sample);

  gw_assert_spelled (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)), text);
}

static void
test_version_2_network (void)
{
  g_autoptr (GwDocument) document =
    open_sample ("v2-network.gridwalk", "distances plant-마을 마을-7 plant~7 7-plant from plant");
  const GwNetwork *network = document->network;

  g_assert_true (network->is_directed);
  g_assert_cmpuint (network->target, ==, 2);
  g_assert_cmpmem (network->lengths, 4 * sizeof (double), ((double[]){ 2.5, 0, 1, 9 }),
                   4 * sizeof (double));
  g_assert_cmpmem (network->queries, network->n_queries * sizeof (guint32),
                   ((guint32[]){ 1, GW_NONE }), 2 * sizeof (guint32));
  assert_written_as (document, "v2-network.gridwalk");
}

static void
test_version_2_feeder (void)
{
  static const Example examples[] = {
    { CUT TOWERS "\"sources\": [\"z\"]}", "3:12", "“z”" },
    { CUT TOWERS "\"sources\": \"a\"}", "3:12", "[\"1\"]" },
    { CUT TOWERS "\"unit\": \"k W\"}", "3:9", "kW" },
  };
  g_autoptr (GwDocument) document = open_sample ("v2-feeder.gridwalk", "supply 1-2 2~3 3~4 from 2");
  const GwNetwork *network = document->network;

  g_assert_cmpmem (network->sources, network->n_sources * sizeof (guint32), ((guint32[]){ 0, 3 }),
                   2 * sizeof (guint32));
  g_assert_cmpstr (network->unit, ==, "kW");
  assert_written_as (document, "v2-feeder.gridwalk");
  check_examples (examples, NULL);
}

static void
test_version_2_grid (void)
{
  g_autoptr (GwDocument) document = open_sample ("v2-grid.gridwalk", "cheapest S#../...E");
  const GwMaze *maze = document->maze;

  g_assert_cmpuint (maze->grid.layer_columns, ==, 2);
  g_assert_cmpint (gw_maze_get_paint (maze, 2).ground.kind, ==, GW_KIND_FIRE);
  g_assert_cmpint (gw_maze_get_paint (maze, 4).ground.kind, ==, GW_KIND_WAYPOINT);
  g_assert_cmpint (gw_maze_get_paint (maze, 5).ground.kind, ==, 'R');
  g_assert_cmpint (gw_maze_get_paint (maze, 7).ground.number, ==, 7);
  assert_written_as (document, "v2-grid.gridwalk");
}

/* As the puzzles, which lie above this layer, would settle regions. */
static gboolean
settle_without_ends (GwQuestion *question, GwBoard board, GError **error)
{
  question->ends = GW_ENDS_NONE;
  return TRUE;
}

static void
test_version_2_exercise (void)
{
  g_autofree char *text = load_sample ("v2-exercise.gridwalk");
  g_autoptr (GwInput) input =
    read_text (text, &(GwRequest){ .settle_saved = settle_without_ends }, NULL);
  const GwDocument *document = gw_input_get_case (input, 0)->document;

  g_assert_cmpstr (document->question.exercise, ==, "boj-2667");
  assert_written_as (document, "v2-exercise.gridwalk");
}

static void
test_version_1_is_still_written (void)
{
  g_autoptr (GwDocument) document = open_sample ("v1-border.gridwalk", "maze #.#/#S./###");

  assert_written_as (document, "v1-border.gridwalk");
}

#define GRID "{\"gridwalk\": 2, \"puzzle\": \"regions\", \"cells\": [\"...\"],\n"

static void
test_version_2_errors (void)
{
  static const Example examples[] = {
    { CUT TOWERS "\"wires\": [[\"a\", \"b\", -1]]}", "3:11", "7]" },
    { CUT TOWERS "\"wires\": [[\"a\", \"b\", \"open\", 3]]}", "3:11", "Expected" },
    { CUT TOWERS "\"target\": \"c\"}", "3:11", "no tower “c”" },
    { CUT TOWERS "\"queries\": [\"a\", 2]}", "3:12", "“queries” should have" },
    { CUT TOWERS "\"directed\": 1}", "3:13", "true" },
    { CUT TOWERS "\"exercise\": 1}", "3:13", "“exercise” should have" },
    { GRID "\"layers\": 2}", "2:11", "must divide" },
    { GRID "\"layers\": 0}", "2:11", "must divide" },
    { GRID "\"numbers\": [[1, 2]]}", "2:12", "for each cell" },
    { GRID "\"numbers\": [[1, 2, -3]]}", "2:12", "for each cell" },
    { GRID "\"numbers\": [[1, 2, 0.5]]}", "2:12", "for each cell" },
  };

  check_examples (examples, NULL);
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
    { "{\"gridwalk\": 3, \"towers\": 5}", "1:14", "Update Gridwalk" },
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

  g_autofree char *arrows = load_sample ("v2-network.gridwalk"),
                  *painted = load_sample ("v2-grid.gridwalk");
  check_mistyped (arrows);
  check_mistyped (painted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/native/version-1-network", test_version_1_network);
  g_test_add_func ("/native/version-1-maze", test_version_1_maze);
  g_test_add_func ("/native/version-1-rules", test_version_1_rules);
  g_test_add_func ("/native/version-1-border-exit", test_version_1_border_exit);
  g_test_add_func ("/native/version-1-is-still-written", test_version_1_is_still_written);
  g_test_add_func ("/native/version-2-network", test_version_2_network);
  g_test_add_func ("/native/version-2-grid", test_version_2_grid);
  g_test_add_func ("/native/version-2/feeder", test_version_2_feeder);
  g_test_add_func ("/native/version-2-exercise", test_version_2_exercise);
  g_test_add_func ("/native/version-2-errors", test_version_2_errors);
  g_test_add_func ("/native/members-in-any-order", test_members_in_any_order);
  g_test_add_func ("/native/errors", test_errors);
  g_test_add_func ("/native/mistyped", test_mistyped);
  return g_test_run ();
}
