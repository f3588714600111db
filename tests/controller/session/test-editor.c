#include "controller/tools/commands.h"
#include "fixtures.h"

static GwDocument *
with_wall (const GwDocument *document, guint32 cell)
{
  GwMaze *maze = gw_maze_copy (document->maze);

  gw_maze_set_wall (maze, cell, TRUE);
  return gw_document_with_maze (document, maze);
}

static GwEditor *
open_maze (GwMaze *maze)
{
  g_autoptr (GwDocument) document = gw_document_new_maze (maze, GW_ENDS_BOTH);

  return gw_editor_new ((GwUndoStep){ document });
}

static void
add_wall (GwEditor *editor, guint32 cell)
{
  gw_editor_apply (editor, with_wall (gw_editor_get_document (editor), cell));
}

static char *
await_answer (GwEditor *editor)
{
  AWAIT (gw_editor_get_solution (editor) != NULL);
  return gw_solution_dup_answer (gw_editor_get_solution (editor));
}

static void
test_history (void)
{
  g_autoptr (GwEditor) editor = open_maze (gw_test_maze ("S.E/..."));

  add_wall (editor, 1);
  add_wall (editor, 4);
  gw_assert_spelled (await_answer (editor), "-1");
  gw_editor_travel (editor, -1);
  gw_assert_spelled (await_answer (editor), "5");
  gw_editor_travel (editor, -1);
  g_assert_false (gw_editor_can_travel (editor, -1));
  add_wall (editor, 3);
  g_assert_false (gw_editor_can_travel (editor, 1));
}

static void
test_edit_that_changes_nothing (void)
{
  g_autoptr (GwEditor) editor = open_maze (gw_test_maze ("S#E"));

  add_wall (editor, 1);
  g_assert_false (gw_editor_can_travel (editor, -1));
}

static void
test_heat_follows_the_brush (void)
{
  const guint32 side = 1100;
  g_autoptr (GwEditor) editor = open_maze (gw_maze_new (side, side));

  gw_assert_spelled (await_answer (editor), "2199");
  for (guint32 cell = side * side - 2; cell > side * side - 20; cell--) {
    gw_editor_preview (editor, with_wall (gw_editor_get_document (editor), cell));
    g_assert_nonnull (gw_editor_get_solution (editor));
  }
  gw_editor_preview (editor, with_wall (gw_editor_get_document (editor), (side - 1) * side - 1));
  gw_assert_spelled (gw_solution_dup_answer (gw_editor_get_solution (editor)), "-1");
  g_assert_null (editor->solving);
}

/* The stroke seals the start in, which is too much to repair, and goes on at once. */
static void
test_stroke_keeps_its_worker (void)
{
  const guint32 side = 1100;
  g_autoptr (GwEditor) editor = open_maze (gw_maze_new (side, side));

  add_wall (editor, 1);
  gw_assert_spelled (await_answer (editor), "2199");
  gw_editor_preview (editor, with_wall (gw_editor_get_document (editor), side));
  gw_editor_preview (editor, with_wall (gw_editor_get_document (editor), 2 * side));
  g_assert_null (gw_editor_get_solution (editor));
  g_assert_false (gw_job_is_cancelled (editor->solving));
  gw_assert_spelled (await_answer (editor), "-1");
  g_assert_true (gw_editor_get_solution (editor)->document->maze ==
                 gw_editor_get_document (editor)->maze);
}

static void
test_no_stale_answer (void)
{
  const guint32 side = 1100;
  g_autoptr (GwEditor) editor = open_maze (gw_maze_new (side, side));

  gw_assert_spelled (await_answer (editor), "2199");
  add_wall (editor, 1);
  add_wall (editor, side);
  g_assert_null (gw_editor_get_solution (editor));
  g_assert_cmpuint (gw_editor_mark (editor).path.n, ==, 0);
  gw_assert_spelled (await_answer (editor), "-1");
  gw_editor_travel (editor, -1);
  gw_editor_travel (editor, 1);
  gw_editor_travel (editor, -1);
  gw_assert_spelled (await_answer (editor), "2199");
}

static void
test_history_keeps_to_its_budget (void)
{
  g_autoptr (GwDocument) document = gw_document_new_maze (gw_maze_new (512, 512), GW_ENDS_BOTH);
  GwHistory *history = gw_history_new ((GwUndoStep){ document }, 11 * sizeof (GwGridPage));
  int n_undoable = 0;

  for (guint32 cell = 0; cell < 40; cell++) {
    if (cell % 7 == 6)
      gw_history_move (history, -3);

    const GwDocument *before = gw_history_peek (history, 0)->document;
    GwMaze *maze = gw_maze_copy (before->maze);
    gw_maze_set_wall (maze, cell, TRUE);

    g_autoptr (GwDocument) after = gw_document_with_maze (before, maze);
    gw_history_push (history, (GwUndoStep){ after });
  }
  while (gw_history_peek (history, -n_undoable - 1) != NULL)
    n_undoable++;
  g_assert_cmpint (n_undoable, ==, 10);
  g_assert_true (gw_grid_is_wall (&gw_history_peek (history, 0)->document->maze->grid, 39));
  gw_history_free (history);
}

static void
test_a_large_edit_waits_for_its_worker (void)
{
  g_autoptr (GwDocument) document = gw_document_new_maze (gw_maze_new (1100, 1100), GW_ENDS_BOTH);
  g_autoptr (GwEditor) editor = gw_editor_new ((GwUndoStep){ document });
  GwTool *tool = &(GwTool){ .editor = editor };

  gw_tool_resize (tool, 1200, 1000);
  g_assert_true (gw_editor_get_document (editor) == document);
  AWAIT (gw_editor_get_document (editor) != document && gw_editor_get_solution (editor) != NULL);
  g_assert_cmpuint (gw_editor_get_document (editor)->maze->grid.rows, ==, 1200);
}

static void
test_large_edits_queue_up (void)
{
  g_autoptr (GwEditor) editor = open_maze (gw_maze_new (1100, 1100));
  GwTool *tool = &(GwTool){ .editor = editor };

  gw_tool_resize (tool, 1101, 1100);
  gw_tool_resize (tool, 60000, 60000);
  gw_tool_resize (tool, 1, 7);
  AWAIT (gw_editor_get_document (editor)->maze->grid.rows == 1);
  gw_editor_travel (editor, -1);
  gw_assert_spelled (await_answer (editor), "2200");
}

static void
test_a_dropped_edit_is_told (void)
{
  g_autoptr (GwEditor) editor = open_maze (gw_maze_new (1100, 1100));
  GwTool *tool = &(GwTool){ .editor = editor };
  guint n_dropped = 0;

  g_signal_connect_swapped (editor, "edit-dropped", G_CALLBACK (count), &n_dropped);
  gw_tool_resize (tool, 1, 7);
  add_wall (editor, 5);
  AWAIT (n_dropped >= 1);
  gw_assert_spelled (await_answer (editor), "2199");

  /* The cell to fill is gone by the time that its turn comes. */
  gw_tool_resize (tool, 1, 5);
  gw_tool_fill (tool, 5000, GW_PAINT_WALL);
  AWAIT (n_dropped >= 2);
  gw_assert_spelled (await_answer (editor), "5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editor/history", test_history);
  g_test_add_func ("/editor/edit-that-changes-nothing", test_edit_that_changes_nothing);
  g_test_add_func ("/editor/heat-follows-the-brush", test_heat_follows_the_brush);
  g_test_add_func ("/editor/stroke-keeps-its-worker", test_stroke_keeps_its_worker);
  g_test_add_func ("/editor/no-stale-answer", test_no_stale_answer);
  g_test_add_func ("/editor/history-budget", test_history_keeps_to_its_budget);
  g_test_add_func ("/editor/large-edit", test_a_large_edit_waits_for_its_worker);
  g_test_add_func ("/editor/large-edits-queue-up", test_large_edits_queue_up);
  g_test_add_func ("/editor/dropped-edit", test_a_dropped_edit_is_told);
  return g_test_run ();
}
