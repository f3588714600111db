#include "controller/session/session.h"
#include "controller/tools/commands.h"
#include "controller/tools/cursor.h"
#include "exercises/input.h"
#include "formats/format.h"
#include "model/paint.h"
#include "puzzles/asking.h"
#include "support/support.h"

/* The tool of a new session, which lasts until the test ends. */
static GwTool *
open_tool (GwDocument *document)
{
  g_autoptr (GwDocument) owned = document;
  GwSession *session = gw_session_new (owned, GW_SESSION_BLANK, NULL);

  g_test_queue_unref (session);
  return session->tool;
}

static GwPointer
at (double x, double y)
{
  return (GwPointer){ { x, y } };
}

static GwPointer
at_cell (double row, double column)
{
  return at ((column + 0.5) * GW_CELL_SIZE, (row + 0.5) * GW_CELL_SIZE);
}

static void
drag (GwTool *tool, GwPointer from, GwPointer to)
{
  gw_tool_press (tool, from);
  gw_tool_drag (tool, to);
  gw_tool_release (tool, to);
}

static void
click (GwTool *tool, GwPointer pointer)
{
  drag (tool, pointer, pointer);
}

static char *
spell (const GwTool *tool)
{
  const GwDocument *document = gw_editor_get_document (tool->editor);

  return document->maze != NULL ? gw_test_spell_maze (document->maze)
                                : gw_test_spell_network (document->network);
}

static GwTool *
draw_chain (void)
{
  GwTool *tool = open_tool (gw_document_new_empty (GW_BOARD_NETWORK));

  click (tool, at (0, 0));
  drag (tool, at (0, 0), at (200, 0));
  drag (tool, at (200, 0), at (400, 0));
  return tool;
}

static void
test_drawing (void)
{
  GwTool *tool = draw_chain ();

  drag (tool, at (400, 0), at (5, 5));
  gw_assert_spelled (spell (tool), "1-2 2-3 3-1");
  drag (tool, at (400, 0), at (410, 10));
  gw_editor_travel (tool->editor, -1);
  gw_assert_spelled (spell (tool), "1-2 2-3");
}

static void
test_click_clears_selection_first (void)
{
  GwTool *tool = draw_chain ();

  click (tool, at (0, 0));
  click (tool, at (0, 300));
  gw_assert_spelled (spell (tool), "1-2 2-3");
  click (tool, at (0, 300));
  gw_assert_spelled (spell (tool), "1-2 2-3 4");
}

static void
test_moving_solves_nothing_again (void)
{
  GwTool *tool = draw_chain ();
  g_autoptr (GwSolution) before = gw_solution_ref (gw_editor_get_solution (tool->editor));

  drag (tool, at (150, -80), at (500, 80));
  drag (tool, at (200, 0), at (200, 90));

  const GwPoint *positions = gw_editor_get_document (tool->editor)->network->positions;
  g_assert_cmpfloat (positions[0].y, ==, 0);
  g_assert_cmpfloat (positions[1].y, ==, 90);
  g_assert_cmpfloat (positions[2].y, ==, 90);
  g_assert_true (gw_editor_get_solution (tool->editor) == before);
}

static void
test_erasing (void)
{
  GwTool *tool = draw_chain ();

  tool->mode = GW_MODE_ERASE;
  drag (tool, at (100, -100), at (100, 100));
  gw_assert_spelled (spell (tool), "2-3 1");
  click (tool, at (400, 0));
  gw_assert_spelled (spell (tool), "1 2");
}

static void
test_fast_stroke_has_no_gaps (void)
{
  GwTool *tool =
    open_tool (gw_document_new_maze (gw_test_maze ("S###/####/####/###E"), GW_ENDS_BOTH));

  drag (tool, at_cell (3, 3), at_cell (3, 3));
  tool->mode = GW_MODE_ERASE;
  drag (tool, at_cell (0, 0), at_cell (3, 3));
  gw_assert_spelled (gw_solution_dup_answer (gw_editor_get_solution (tool->editor)), "7");
  gw_editor_travel (tool->editor, -1);
  g_assert_false (gw_editor_can_travel (tool->editor, -1));
}

static void
test_first_cell_decides (void)
{
  GwTool *tool = open_tool (gw_document_new_maze (gw_test_maze ("S.#.E"), GW_ENDS_BOTH));

  drag (tool, at_cell (0, 1), at_cell (0, 40));
  gw_assert_spelled (spell (tool), "S###E");
  drag (tool, at_cell (0, 2), at_cell (0, 3));
  gw_assert_spelled (spell (tool), "S#..E");
}

static void
test_dragged_start_spares_walls (void)
{
  GwTool *tool = open_tool (gw_document_new_maze (gw_test_maze ("S###E"), GW_ENDS_BOTH));

  gw_tool_press (tool, at_cell (0, 0));
  gw_tool_drag (tool, at_cell (0, 1));
  gw_tool_drag (tool, at_cell (0, 2));
  gw_tool_release (tool, at_cell (0, 3));
  gw_assert_spelled (spell (tool), ".##SE");
  drag (tool, at_cell (0, 3), at_cell (0, 4));
  gw_assert_spelled (gw_solution_dup_answer (gw_editor_get_solution (tool->editor)), "1");
}

static void
test_strokes (void)
{
  GwTool *tool =
    open_tool (gw_document_new_maze (gw_test_maze ("S..../...../...../...../....E"), GW_ENDS_BOTH));

  tool->stroke = GW_STROKE_RECTANGLE;
  drag (tool, at_cell (1, 1), at_cell (3, 3));
  gw_assert_spelled (spell (tool), "S..../.###./.#.#./.###./....E");
  tool->stroke = GW_STROKE_FILL;
  click (tool, at_cell (0, 2));
  gw_assert_spelled (spell (tool), "S####/#####/##.##/#####/####E");
  gw_tool_paint_all (tool, gw_maze_invert);
  gw_assert_spelled (spell (tool), "S..../...../..#../...../....E");
  gw_tool_paint_all (tool, gw_maze_clear_walls);
  tool->stroke = GW_STROKE_LINE;
  tool->brush = 3;
  drag (tool, at_cell (0, 1), at_cell (0, 2));
  gw_assert_spelled (spell (tool), "S###./####./...../...../....E");
}

static void
describe (GwTool *tool, GwPointer where, const char *name, const char *weight)
{
  click (tool, where);
  g_assert_true (gw_tool_describe_selection (tool, name, "", weight, NULL));
}

static void
test_towers_keep_their_order_and_weights (void)
{
  GwTool *tool = draw_chain ();

  drag (tool, at (0, 0), at (0, 200));
  drag (tool, at (0, 0), at (400, 0));
  describe (tool, at (200, 0), "11", "7");
  describe (tool, at (400, 0), "10", "");
  describe (tool, at (0, 200), "2", "2.5");
  click (tool, at (0, 0));
  g_assert_false (gw_tool_describe_selection (tool, "2", "", "", NULL));
  gw_tool_start_at_selection (tool);
  gw_assert_spelled (gw_solution_dup_answer (gw_editor_get_solution (tool->editor)), "1 2 10 11");
  gw_tool_delete_selection (tool);

  const GwNetwork *network = gw_editor_get_document (tool->editor)->network;
  g_assert_cmpfloat (network->weights[gw_network_find_tower (network, "11")], ==, 7);
  g_assert_cmpfloat (network->weights[gw_network_find_tower (network, "2")], ==, 2.5);
}

static void
test_paste_switch_and_snap (void)
{
  GwTool *tool = draw_chain ();

  drag (tool, at (150, -80), at (500, 80));

  g_autoptr (GwNetwork) piece = gw_tool_copy_selection (tool);
  gw_tool_paste (tool, piece);
  gw_assert_spelled (spell (tool), "1-2 2-3 4-5");
  g_assert_cmpuint (gw_selection_find_first_tower (&tool->selection), ==, 3);
  click (tool, at (100, 0));
  gw_tool_toggle_switches (tool);
  gw_assert_spelled (spell (tool), "1~2 2-3 4-5");
  gw_tool_toggle_switches (tool);
  gw_assert_spelled (spell (tool), "1-2 2-3 4-5");
  tool->snaps = TRUE;
  drag (tool, at (0, 0), at (-52, 311));
  g_assert_cmpfloat (
    gw_point_distance (gw_editor_get_document (tool->editor)->network->positions[5],
                       (GwPoint){ -60, 300 }),
    ==, 0);
}

static void
ask (GwTool *tool, const char *puzzle)
{
  gw_editor_apply (tool->editor, gw_document_with_puzzle (gw_editor_get_document (tool->editor),
                                                          gw_puzzle_find (puzzle, NULL)));
}

static char *
answer (const GwTool *tool)
{
  return gw_solution_dup_answer (gw_editor_get_solution (tool->editor));
}

static char *
hover (GwTool *tool, GwPointer pointer)
{
  gw_tool_hover (tool, &pointer.at);
  return gw_tool_describe_hover (tool);
}

static void
test_arrows_lengths_and_the_target (void)
{
  GwTool *tool = draw_chain ();
  const char *const bad[] = { "", "-1", "nan", "inf", "1e10", "3 m" };

  ask (tool, "distances");
  click (tool, at (400, 0));
  gw_tool_toggle_target (tool);
  gw_assert_spelled (answer (tool), "2");
  click (tool, at (100, 0));
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (gw_tool_set_length (tool, bad[i], NULL));
  g_assert_true (gw_tool_set_length (tool, "6.5", NULL));
  gw_assert_spelled (answer (tool), "7.5");
  gw_assert_spelled (hover (tool, at (400, 0)), "Node 3 · target · distance 7.5");
  gw_tool_toggle_arrows (tool);
  gw_tool_turn_selection (tool);
  gw_assert_spelled (hover (tool, at (200, 0)), "Node 2 · not reached");
  gw_tool_turn_selection (tool);
  gw_assert_spelled (answer (tool), "7.5");
  gw_tool_forget_lengths (tool);
  gw_assert_spelled (answer (tool), "2");
}

static void
test_painting_numbers_and_fire (void)
{
  GwTool *tool = open_tool (gw_document_new_maze (gw_test_maze ("S...E"), GW_ENDS_BOTH));

  g_assert_false (gw_has_paints (gw_editor_get_document (tool->editor)));
  ask (tool, "cheapest");
  tool->paint = GW_PAINT_OPEN;
  tool->number = 7;
  drag (tool, at_cell (0, 1), at_cell (0, 2));
  gw_assert_spelled (hover (tool, at_cell (0, 2)), "Row 1, column 3 · number 7: costs 14 to reach");
  tool->stroke = GW_STROKE_FILL;
  tool->number = 2;
  click (tool, at_cell (0, 1));
  gw_assert_spelled (answer (tool), "6");

  ask (tool, "fire");
  g_assert_true (tool->paint.is_wall);
  tool->stroke = GW_STROKE_FREE;
  tool->paint = gw_list_paints (gw_editor_get_document (tool->editor)).paints[1];
  for (guint n_clicks = 1; n_clicks <= 2; n_clicks++) {
    click (tool, at_cell (0, 3));
    g_assert_cmpint (gw_maze_get_ground (gw_editor_get_document (tool->editor)->maze, 3).kind, ==,
                     n_clicks == 1 ? GW_KIND_FIRE : GW_KIND_PLAIN);
  }
}

static void
test_resizing_keeps_layers (void)
{
  GwTool *tool = open_tool (gw_document_new_maze (gw_test_maze ("S#/.E"), GW_ENDS_BOTH));

  g_assert_false (gw_tool_set_layers (tool, G_MAXINT32, NULL));
  g_assert_true (gw_tool_set_layers (tool, 3, NULL));
  gw_tool_resize (tool, 2, 4);

  const GwGrid *grid = &gw_editor_get_document (tool->editor)->maze->grid;
  g_assert_cmpuint (grid->columns, ==, 12);
  g_assert_cmpuint (grid->layer_columns, ==, 4);
  g_assert_true (gw_grid_is_wall (grid, 1));
}

static GwTool *
open_exercise (const char *id)
{
  g_autoptr (GwDocument) example = gw_exercise_dup_example (gw_exercise_find (id, NULL), NULL);

  return open_tool (gw_lay_out (example, NULL));
}

static gboolean
has_exercise (const GwTool *tool)
{
  return gw_editor_get_document (tool->editor)->question.exercise != NULL;
}

static void
test_another_question_drops_the_exercise (void)
{
  GwTool *tool = open_exercise ("boj-2178");

  click (tool, at_cell (0, 1));
  g_assert_true (has_exercise (tool));
  g_assert_true (gw_tool_set_option (tool, &gw_option_diagonal, GW_RULE_ON, NULL));
  g_assert_false (has_exercise (tool));
  gw_editor_travel (tool->editor, -1);
  gw_tool_toggle_border_exit (tool);
  g_assert_false (has_exercise (tool));
  gw_editor_travel (tool->editor, -1);
  g_assert_true (has_exercise (tool));
  ask (tool, "regions");
  g_assert_false (has_exercise (tool));

  tool = open_exercise ("boj-18352");
  g_assert_true (gw_tool_set_option (tool, gw_option_find ("at"), "7", NULL));
  g_assert_true (has_exercise (tool));
  gw_selection_set (&tool->selection, gw_editor_get_document (tool->editor)->network,
                    (GwThing){ GW_THING_TOWER, 0 }, TRUE);
  gw_tool_delete_selection (tool);
  g_assert_cmpstr (gw_network_get_name (gw_editor_get_document (tool->editor)->network, 0), ==,
                   "1");
  gw_tool_toggle_arrows (tool);
  g_assert_false (has_exercise (tool));
}

static void
test_an_exercise_has_its_own_paints (void)
{
  GwTool *tool = open_exercise ("boj-10026");
  GwPaints paints = gw_list_paints (gw_editor_get_document (tool->editor));

  g_assert_cmpuint (paints.n, ==, 3);
  g_assert_nonnull (strchr ("RGB", tool->paint.ground.kind));
  g_assert_false (tool->paint.is_wall);
  paints = gw_list_paints (gw_editor_get_document (open_exercise ("pg-154540")->editor));
  g_assert_cmpuint (paints.least, ==, 1);
  g_assert_cmpuint (paints.most, ==, 9);

  /* Where a 1 is a wall to break, the eraser must not leave one. */
  tool = open_exercise ("boj-1261");
  tool->mode = GW_MODE_ERASE;
  tool->brush = 27;
  click (tool, at_cell (2, 2));
  gw_assert_spelled (answer (tool), "0");
}

static void
run_command (GwTool *tool, GRand *rand)
{
  gboolean is_maze = gw_editor_get_document (tool->editor)->maze != NULL;
  guint choice = gw_test_pick (rand, 9);
  g_autoptr (GwNetwork) piece = is_maze ? NULL : gw_tool_copy_selection (tool);

  if (is_maze)
    gw_tool_paint_all (tool, choice > 0 ? gw_maze_invert : gw_maze_clear_walls);
  else if (choice == 0 && piece != NULL && piece->graph.n_towers < 5)
    gw_tool_paste (tool, piece);
  else if (choice == 1)
    gw_tool_describe_selection (tool, gw_count (gw_test_pick (rand, 99)).text, "a", "1", NULL);
  else if (choice == 2)
    gw_tool_toggle_switches (tool);
  else if (choice == 3)
    gw_tool_start_at_selection (tool);
  else if (choice == 4)
    gw_tool_toggle_arrows (tool);
  else if (choice == 5)
    gw_tool_turn_selection (tool);
  else if (choice == 6)
    gw_tool_set_length (tool, "3", NULL);
  else if (choice == 7)
    gw_tool_toggle_target (tool);
  else
    gw_tool_delete_selection (tool);
}

static void
act_at_random (GwTool *tool, GRand *rand)
{
  GwPointer pointer = { { g_rand_double_range (rand, -50, 650),
                          g_rand_double_range (rand, -50, 450) },
                        gw_test_pick (rand, 9) == 0,
                        gw_test_pick (rand, 5) == 0 };
  guint choice = gw_test_pick (rand, 20);

  if (choice < 4) {
    click (tool, pointer);
  } else if (choice < 8) {
    gw_tool_press (tool, pointer);
  } else if (choice < 14) {
    (choice < 11 ? gw_tool_drag : gw_tool_release) (tool, pointer);
  } else if (choice == 14) {
    tool->mode = gw_test_pick (rand, 4) == 0 ? gw_test_pick (rand, 3) : GW_MODE_DRAW;
    tool->stroke = gw_test_pick (rand, 4);
  } else if (choice == 15) {
    gw_editor_travel (tool->editor, g_rand_boolean (rand) ? 1 : -1);
  } else if (choice == 16) {
    gw_cursor_move (tool, (GwPoint){ 1, 0 }, pointer.shift, pointer.at);
    gw_cursor_jump (tool, g_rand_boolean (rand) ? GW_THING_TOWER : GW_THING_WIRE, 1);
    gw_cursor_click (tool, FALSE);
  } else {
    run_command (tool, rand);
  }
  gw_tool_hover (tool, &pointer.at);
  g_free (gw_tool_describe_hover (tool));
}

static GBytes *
save (const GwTool *tool)
{
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);

  return gw_format_write (&gw_format_gridwalk, gw_editor_get_document (tool->editor), losses, NULL);
}

static guint
travel_to_the_end (GwTool *tool, int direction)
{
  guint n = 0;

  for (; gw_editor_can_travel (tool->editor, direction); n++)
    gw_editor_travel (tool->editor, direction);
  return n;
}

static void
test_random_runs (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint run = 0; run < 10; run++) {
    GwTool *tool =
      open_tool (gw_document_new_empty (run % 2 == 0 ? GW_BOARD_NETWORK : GW_BOARD_MAZE));
    g_autoptr (GBytes) first = save (tool);

    for (guint i = 0; i < 2000; i++)
      act_at_random (tool, rand);
    gw_tool_abandon (tool);
    travel_to_the_end (tool, 1);

    g_autoptr (GBytes) last = save (tool);
    g_assert_cmpuint (travel_to_the_end (tool, -1), >, 50);
    g_autoptr (GBytes) undone = save (tool);
    travel_to_the_end (tool, 1);
    g_autoptr (GBytes) redone = save (tool);
    g_assert_true (g_bytes_equal (undone, first));
    g_assert_true (g_bytes_equal (redone, last));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tool/drawing", test_drawing);
  g_test_add_func ("/tool/click-clears-selection-first", test_click_clears_selection_first);
  g_test_add_func ("/tool/moving-solves-nothing-again", test_moving_solves_nothing_again);
  g_test_add_func ("/tool/erasing", test_erasing);
  g_test_add_func ("/tool/fast-stroke-has-no-gaps", test_fast_stroke_has_no_gaps);
  g_test_add_func ("/tool/first-cell-decides", test_first_cell_decides);
  g_test_add_func ("/tool/dragged-start-spares-walls", test_dragged_start_spares_walls);
  g_test_add_func ("/tool/strokes", test_strokes);
  g_test_add_func ("/tool/towers-keep-their-order-and-weights",
                   test_towers_keep_their_order_and_weights);
  g_test_add_func ("/tool/paste-switch-and-snap", test_paste_switch_and_snap);
  g_test_add_func ("/tool/arrows-lengths-and-the-target", test_arrows_lengths_and_the_target);
  g_test_add_func ("/tool/painting-numbers-and-fire", test_painting_numbers_and_fire);
  g_test_add_func ("/tool/resizing-keeps-layers", test_resizing_keeps_layers);
  g_test_add_func ("/tool/dropping-the-exercise", test_another_question_drops_the_exercise);
  g_test_add_func ("/tool/paints-of-an-exercise", test_an_exercise_has_its_own_paints);
  g_test_add_func ("/tool/random-runs", test_random_runs);
  return g_test_run ();
}
