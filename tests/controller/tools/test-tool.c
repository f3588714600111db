#include "controller/session/session.h"
#include "controller/tools/commands.h"
#include "controller/tools/cursor.h"
#include "formats/format.h"
#include "model/paint.h"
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
run_command (GwTool *tool, GRand *rand)
{
  gboolean is_maze = gw_editor_get_document (tool->editor)->maze != NULL;
  guint choice = gw_test_pick (rand, 5);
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
  g_test_add_func ("/tool/random-runs", test_random_runs);
  return g_test_run ();
}
