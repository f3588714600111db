/* Switching a feeder, and editing its sources and loads. */
#include "controller/session/session.h"
#include "controller/tools/commands.h"
#include "controller/tools/feeder.h"
#include "layout/layout.h"
#include "puzzles/asking.h"
#include "support/support.h"

/* A session that lasts until the test ends. */
static GwSession *
open_feeder (const char *wires, const char *puzzle)
{
  g_autoptr (GwDocument) read = gw_document_new_network (gw_test_network (wires), GW_ENDS_NONE);
  g_autoptr (GwDocument) asked = gw_document_with_puzzle (read, gw_puzzle_find (puzzle, NULL));
  g_autoptr (GwDocument) placed = gw_layout_document (asked, NULL);
  GwSession *session = gw_session_new (placed, GW_SESSION_BLANK, NULL);

  g_test_queue_unref (session);
  return session;
}

static const GwNetwork *
get_network (GwSession *session)
{
  return gw_session_get_document (session)->network;
}

static GwTool *
choose (GwSession *session, GwThingKind kind, guint32 index)
{
  gw_selection_clear (&session->tool->selection);
  gw_selection_set (&session->tool->selection, get_network (session), (GwThing){ kind, index },
                    TRUE);
  return session->tool;
}

/* A character for each tower, a space, and one for each wire. */
static char *
spell_marks (GwSession *session)
{
  static const char symbols[] = {
    [GW_ROLE_PLAIN] = 'p',  [GW_ROLE_FAINT] = '~',     [GW_ROLE_SIDE_A] = 's',
    [GW_ROLE_SIDE_B] = 's', [GW_ROLE_CUT] = 'x',       [GW_ROLE_SUPPLIED] = '*',
    [GW_ROLE_DEAD] = '.',   [GW_ROLE_RESTORING] = 'r', [GW_ROLE_CLOSED_LOOP] = 'o'
  };
  const GwGraph *graph = &get_network (session)->graph;
  GwMarks marks = gw_editor_mark (session->editor);
  GString *out = g_string_new (NULL);

  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    g_string_append_c (out, symbols[gw_marks_get_tower (&marks, tower).role]);
  g_string_append_c (out, ' ');
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    g_string_append_c (out, symbols[gw_marks_get_wire (&marks, wire).role]);
  return g_string_free (out, FALSE);
}

static void
test_switching (void)
{
  GwSession *session = open_feeder ("1-2 2-3 3-4 2-5 5~4", "supply");

  gw_assert_spelled (spell_marks (session), "***** ****~");
  gw_editor_hover_wire (session->editor, 4);
  gw_assert_spelled (spell_marks (session), "***** *oooo");
  gw_tool_toggle_switches (choose (session, GW_THING_WIRE, 1));
  gw_assert_spelled (spell_marks (session), "**..* *r.*r");
  gw_editor_choose_wire (session->editor, 4);
  gw_assert_spelled (spell_marks (session), "**..* *~.*r");
  gw_tool_toggle_switches (choose (session, GW_THING_WIRE, 4));
  gw_tool_toggle_switches (choose (session, GW_THING_WIRE, 1));
  gw_editor_choose_wire (session->editor, GW_NONE);
  gw_assert_spelled (spell_marks (session), "***** *oooo");
}

static void
test_a_new_loop_stands_out_in_a_mesh (void)
{
  GwSession *session = open_feeder ("1-2 2-3 3-1 3-4 4-5 5~3", "supply");

  gw_tool_toggle_switches (choose (session, GW_THING_WIRE, 5));
  gw_assert_spelled (spell_marks (session), "***** oooooo");

  GwMarks marks = gw_editor_mark (session->editor);
  for (guint32 wire = 0; wire < 6; wire++)
    g_assert_cmpint (gw_marks_get_wire (&marks, wire).accent, ==,
                     wire < 3 ? GW_ACCENT_ASIDE : GW_ACCENT_NONE);
}

static void
test_the_cut_lights_the_supplied_side (void)
{
  GwSession *session = open_feeder ("1-2 2~3 3-4 4-5 5-6", "cut");

  gw_assert_spelled (spell_marks (session), "**.... *~.x.");
  gw_tool_feed_from_selection (choose (session, GW_THING_TOWER, 5));
  gw_assert_spelled (spell_marks (session), "..ssss .~sxs");
  gw_assert_spelled (spell_marks (open_feeder ("1-2 3", "cut")), "ss~ x");
}

static void
test_sources (void)
{
  GwSession *session = open_feeder ("1~2 2~3", "supply");

  gw_tool_toggle_source (choose (session, GW_THING_TOWER, 2));
  gw_assert_spelled (spell_marks (session), "*.* rr");
  gw_tool_toggle_source (choose (session, GW_THING_TOWER, 0));
  gw_assert_spelled (spell_marks (session), "..* ~r");
  gw_tool_feed_from_selection (choose (session, GW_THING_TOWER, 1));
  gw_assert_spelled (spell_marks (session), ".*. rr");
}

static void
assert_loads (GwSession *session, double a, double b, double c)
{
  g_assert_cmpmem (get_network (session)->weights, 3 * sizeof (double), ((double[]){ a, b, c }),
                   3 * sizeof (double));
}

static void
test_loads (void)
{
  static const char *const refused[] = { "1,2", "5\nx", "1\n2\n3", "a\t1\nz\t2", "a\t1\n2" };
  GwSession *session = open_feeder ("a-b b-c", "supply");

  g_assert_true (gw_tool_set_loads (session->tool, 0, " ", NULL));
  g_assert_null (get_network (session)->weights);
  g_assert_true (gw_tool_set_loads (session->tool, 1, "1,200\r\n7\r\n", NULL));
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (gw_tool_set_loads (session->tool, 1, refused[i], NULL));
  assert_loads (session, 0, 1200, 7);
  g_assert_true (gw_tool_set_loads (session->tool, 1, "c\t\n\na\tMill\t2.5\n", NULL));
  assert_loads (session, 2.5, 1200, 0);
  gw_editor_travel (session->editor, -1);
  gw_tool_set_unit (session->tool, "kW");
  g_assert_true (
    gw_tool_describe_selection (choose (session, GW_THING_TOWER, 0), "a", "", "1,500 W", NULL));
  assert_loads (session, 1.5, 1200, 7);
  gw_tool_forget_loads (session->tool);
  g_assert_null (get_network (session)->weights);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/feeder/switching", test_switching);
  g_test_add_func ("/feeder/a-new-loop-stands-out-in-a-mesh", test_a_new_loop_stands_out_in_a_mesh);
  g_test_add_func ("/feeder/the-cut-lights-the-supplied-side",
                   test_the_cut_lights_the_supplied_side);
  g_test_add_func ("/feeder/sources", test_sources);
  g_test_add_func ("/feeder/loads", test_loads);
  return g_test_run ();
}
