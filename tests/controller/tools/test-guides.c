/* Guides, aligning and distributing. */
#include "controller/session/session.h"
#include "controller/tools/commands.h"

static GwPointer
at (double x, double y)
{
  return (GwPointer){ { x, y } };
}

static void
drag (GwTool *tool, GwPointer from, GwPointer to)
{
  gw_tool_press (tool, from);
  gw_tool_drag (tool, to);
  gw_tool_release (tool, to);
}

/* The tool of a session with these towers, which lasts until the test ends. */
static GwTool *
open_with (const GwPoint *towers, guint n)
{
  g_autoptr (GwDocument) blank = gw_document_new_empty (GW_BOARD_NETWORK);
  GwSession *session = gw_session_new (blank, GW_SESSION_BLANK, NULL);

  g_test_queue_unref (session);
  for (guint i = 0; i < n; i++)
    drag (session->tool, (GwPointer){ towers[i], .control = TRUE },
          (GwPointer){ towers[i], .control = TRUE });
  return session->tool;
}

static void
assert_positions (const GwTool *tool, const char *expected)
{
  const GwNetwork *network = gw_editor_get_document (tool->editor)->network;
  g_autoptr (GString) spelled = g_string_new (NULL);

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    g_string_append_printf (spelled, "%g,%g ", network->positions[tower].x,
                            network->positions[tower].y);
  g_assert_cmpstr (g_strchomp (spelled->str), ==, expected);
}

static void
test_dragging (void)
{
  GwTool *tool = open_with ((GwPoint[]){ { 101, 101 }, { 400, 305 }, { 200, 500 } }, 3);

  tool->mode = GW_MODE_MOVE;
  gw_tool_press (tool, at (200, 500));
  gw_tool_drag (tool, at (105, 301));
  assert_positions (tool, "101,101 400,305 101,305");
  g_assert_cmpuint (gw_tool_get_overlay (tool).n_guides, ==, 2);
  gw_tool_drag (tool, (GwPointer){ { 105, 301 }, .control = TRUE });
  assert_positions (tool, "101,101 400,305 105,301");
  g_assert_cmpuint (gw_tool_get_overlay (tool).n_guides, ==, 0);

  /* Its own old place is no guide. */
  gw_tool_drag (tool, at (203, 600));
  assert_positions (tool, "101,101 400,305 203,600");

  tool->snaps = TRUE;
  gw_tool_drag (tool, at (104, 607));
  assert_positions (tool, "101,101 400,305 101,600");
  g_assert_cmpuint (gw_tool_get_overlay (tool).n_guides, ==, 1);
  gw_tool_release (tool, at (104, 607));
  gw_tool_hover (tool, &(GwPoint){ 104, 607 });
  g_assert_cmpuint (gw_tool_get_overlay (tool).n_guides, ==, 0);
}

static void
test_adding (void)
{
  GwTool *tool = open_with (&(GwPoint){ 100, 100 }, 1);

  drag (tool, at (300, 104), at (300, 104));
  gw_tool_hover (tool, &(GwPoint){ 300, 104 });
  g_assert_cmpuint (gw_tool_get_overlay (tool).n_guides, ==, 1);
  gw_tool_hover (tool, &(GwPoint){ 600, 600 });
  g_assert_cmpuint (gw_tool_get_overlay (tool).n_guides, ==, 0);
  drag (tool, at (100, 100), at (296, 300));
  assert_positions (tool, "100,100 300,100 300,300");
}

static void
test_aligning (void)
{
  GwTool *tool = open_with ((GwPoint[]){ { 400, 10 }, { 0, 100 }, { 10, 250 }, { 900, 900 } }, 4);

  gw_selection_add_box (&tool->selection, gw_editor_get_document (tool->editor)->network,
                        (GwBox){ 0, 0, 500, 500 });
  gw_tool_align (tool, TRUE);
  assert_positions (tool, "400,120 0,120 60,120 900,900");
  gw_tool_distribute (tool, TRUE);
  assert_positions (tool, "400,120 0,120 200,120 900,900");
  /* That changes nothing, and is no step. */
  gw_tool_distribute (tool, TRUE);
  gw_editor_travel (tool->editor, -1);
  gw_editor_travel (tool->editor, -1);
  assert_positions (tool, "400,10 0,100 10,250 900,900");

  tool->snaps = TRUE;
  gw_tool_align (tool, FALSE);
  gw_tool_distribute (tool, FALSE);
  assert_positions (tool, "150,10 150,130 150,250 900,900");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guides/dragging", test_dragging);
  g_test_add_func ("/guides/adding", test_adding);
  g_test_add_func ("/guides/aligning", test_aligning);
  return g_test_run ();
}
