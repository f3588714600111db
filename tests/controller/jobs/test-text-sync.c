#include "controller/jobs/text-sync.h"
#include "exercises/answer.h"
#include "exercises/input.h"
#include "layout/layout.h"
#include "model/revise.h"
#include "support/support.h"

/* Writes @base as text, replaces @from by @to in it, and takes that. */
static GwDocument *
retype (const GwDocument *base, const char *format, const char *from, const char *to,
        GError **error)
{
  g_autofree char *written = gw_text_sync_write (base, gw_format_find (format, NULL));
  g_autoptr (GString) typed = g_string_new (written);

  g_assert_cmpuint (g_string_replace (typed, from, to, 1), ==, 1);

  GwTextSync *sync = GW_NEW (GwTextSync, gw_document_ref (base), gw_document_ref (base),
                             g_strdup (written), g_strdup (typed->str));
  g_test_queue_destroy (gw_text_sync_job.free_data, sync);
  return gw_text_sync_job.work (sync, NULL, error) ? gw_document_ref (sync->result) : NULL;
}

static GwDocument *
make_feeder (void)
{
  g_autoptr (GwNetwork) plain = gw_test_network ("1-2 2-3 3~1 4");
  g_autoptr (GwDocument) bare = gw_document_new_network (
    gw_network_describe_tower (plain, 1, "2", "Mill", 40, NULL), GW_ENDS_NONE);

  return gw_layout_document (bare, NULL);
}

static void
test_keeps_what_text_cannot_say (void)
{
  static const char *const edits[][3] = { { "text", "2 3\n", "2 3\n3 9\n" },
                                          { "python", "[2, 3]", "[2, 3], [3, 9]" },
                                          { "csv", "2,3\n", "2,3\n3,9\n" } };
  g_autoptr (GwDocument) base = make_feeder ();

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (GwDocument) typed = retype (base, edits[i][0], edits[i][1], edits[i][2], NULL);
    const GwNetwork *network = typed->network;

    gw_assert_spelled (gw_test_spell_network (network), "1-2 2-3 3-9 3~1 4");
    g_assert_cmpstr (gw_network_get_label (network, 1), ==, "Mill");
    g_assert_cmpfloat (network->weights[1], ==, 40);
    g_assert_cmpmem (network->positions, 4 * sizeof (GwPoint), base->network->positions,
                     4 * sizeof (GwPoint));
    g_assert_true (gw_network_is_placed (network, 4));
  }
}

static void
test_half_a_line_has_its_place (void)
{
  g_autoptr (GwDocument) base = make_feeder ();
  g_autoptr (GError) error = NULL;

  g_assert_null (retype (base, "text", "2 3\n", "2 3\n3", &error));
  g_assert_cmpuint (gw_error_get_position (error)->line, ==, 4);
}

static void
test_maze_keeps_its_second_exit (void)
{
  g_autoptr (GwDocument) base = gw_document_new_maze (gw_test_maze ("S.E/..E"), GW_ENDS_BOTH);
  g_autoptr (GwDocument) typed = retype (base, "text", "111\n", "101\n", NULL);

  gw_assert_spelled (gw_test_spell_maze (typed->maze), "S#E/..E");
}

static char *
answer (const GwDocument *document)
{
  g_autoptr (GwSolution) solution = gw_answer (document, GW_SOLVE_ANSWER, NULL);

  return gw_solution_dup_answer (solution);
}

static GwDocument *
read_document (const char *text, GwRequest request)
{
  g_autoptr (GwInput) input =
    gw_take_input (g_bytes_new (text, strlen (text)), &request, NULL, NULL);

  return gw_lay_out (gw_input_get_case (input, 0)->document, NULL);
}

static void
test_keeps_arrows_lengths_and_target (void)
{
  static const char *const edits[][3] = { { "text", "2 3 4", "2 3 9" },
                                          { "python", "[2, 3, 4]", "[2, 3, 9]" },
                                          { "java", "{2, 3, 4}", "{2, 3, 9}" },
                                          { "csv", "2,3,4", "2,3,9" },
                                          { "dot", "\"4\"", "\"9\"" } };
  g_autoptr (GwDocument) base = read_document (
    "3 3\n1 2 7\n2 1 7\n2 3 4\n",
    (GwRequest){ .is_directed = TRUE, .has_lengths = TRUE, .target = "3", .puzzle = "distances" });

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GwDocument) typed = retype (base, edits[i][0], edits[i][1], edits[i][2], &error);

    g_assert_no_error (error);
    g_assert_true (typed->network->is_directed);
    g_assert_cmpuint (typed->network->graph.n_wires, ==, 3);
    gw_assert_spelled (answer (typed), "16");
  }
}

static void
test_keeps_ground_and_layers (void)
{
  GwMaze *maze = gw_test_maze ("S.../...E");
  g_autoptr (GError) error = NULL;

  maze->grid.layer_columns = 2;
  gw_maze_set_paint (maze, 6, (GwPaint){ FALSE, { GW_KIND_FIRE, 5 } });

  g_autoptr (GwDocument) base = gw_document_new_maze (maze, GW_ENDS_BOTH);
  g_autoptr (GwDocument) typed = retype (base, "text", "1111\n", "1011\n", NULL);
  g_assert_true (gw_grid_is_wall (&typed->maze->grid, 1));
  g_assert_cmpuint (typed->maze->grid.layer_columns, ==, 2);
  g_assert_true (gw_paint_equal (gw_maze_get_paint (typed->maze, 6), gw_maze_get_paint (maze, 6)));

  g_assert_null (retype (base, "text", "2 4\n1111\n1111", "2 3\n111\n111", &error));
  g_assert_nonnull (strstr (error->message, "2 layers"));
}

static void
test_every_example_reads_back (void)
{
  for (const GwExercise *const *exercise = gw_exercises_list (); *exercise != NULL; exercise++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GwDocument) example = gw_exercise_dup_example (*exercise, NULL),
                           base = gw_lay_out (example, NULL);
    g_autoptr (GwDocument) typed = retype (base, "text", "\n", " \n", &error);
    g_autofree char *expected = answer (base);

    g_assert_no_error (error);
    g_assert_true (gw_question_equal (&typed->question, &base->question));
    gw_assert_spelled (answer (typed), expected);
    if (base->network != NULL)
      g_assert_cmpmem (typed->network->positions, typed->network->graph.n_towers * sizeof (GwPoint),
                       base->network->positions, base->network->graph.n_towers * sizeof (GwPoint));
  }
}

static void
test_input_sets_a_rule (void)
{
  g_autoptr (GwDocument) base =
    read_document ("3 2 1 1\n1 2\n2 3\n", (GwRequest){ .exercise = "boj-18352" });
  g_autoptr (GwDocument) typed = retype (base, "text", "3 2 1 1", "3 2 2 1", NULL);

  gw_assert_spelled (answer (base), "2");
  gw_assert_spelled (answer (typed), "3");
}

static gboolean
fits (const char *piece, guint n_pieces, guint n_lines)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 1; i <= n_pieces * n_lines; i++)
    g_string_append (g_string_append (text, piece), i % n_pieces == 0 ? "\n" : "");
  return gw_text_fits_a_view (text->str);
}

static void
test_what_fits_a_view (void)
{
  g_assert_true (fits ("1", 65536, 1));
  g_assert_true (fits ("1, ", 256, 256));
  g_assert_true (fits ("송전탑 ", 2, 5000));
  g_assert_false (fits ("x", 100000, 1));
  g_assert_false (fits ("송전탑 ", 200, 30));
  g_assert_false (fits ("A line of a label", 1, 100000));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text-sync/keeps-what-text-cannot-say", test_keeps_what_text_cannot_say);
  g_test_add_func ("/text-sync/half-a-line-has-its-place", test_half_a_line_has_its_place);
  g_test_add_func ("/text-sync/maze-keeps-its-second-exit", test_maze_keeps_its_second_exit);
  g_test_add_func ("/text-sync/keeps-arrows-lengths-and-target",
                   test_keeps_arrows_lengths_and_target);
  g_test_add_func ("/text-sync/keeps-ground-and-layers", test_keeps_ground_and_layers);
  g_test_add_func ("/text-sync/every-example-reads-back", test_every_example_reads_back);
  g_test_add_func ("/text-sync/input-sets-a-rule", test_input_sets_a_rule);
  g_test_add_func ("/text-sync/what-fits-a-view", test_what_fits_a_view);
  return g_test_run ();
}
