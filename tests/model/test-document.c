#include "support/support.h"

static void
test_only_moving_asks_the_same (void)
{
  g_autoptr (GwDocument) first = gw_document_new_network (gw_test_network ("1-2"), GW_ENDS_START);
  const GwPoint positions[] = { { 0, 0 }, { 1, 1 } };
  g_autoptr (GwDocument) moved =
    gw_document_with_network (first, gw_network_with_positions (first->network, positions));
  GwDocument *others[] = {
    gw_document_with_network (first, gw_network_add_wire (first->network, 0, 1)),
    gw_document_with_network (first, gw_network_with_start (first->network, 1)),
    gw_test_ask (gw_document_ref (first), "dfs", NULL),
    gw_document_new_empty (GW_BOARD_MAZE),
  };

  g_assert_true (gw_document_asks_the_same (first, moved));
  for (guint i = 0; i < G_N_ELEMENTS (others); i++) {
    g_assert_false (gw_document_asks_the_same (first, others[i]));
    gw_document_unref (others[i]);
  }
}

static void
test_rules_outlast_edits (void)
{
  g_autoptr (GwDocument) first = gw_document_new_empty (GW_BOARD_MAZE);
  g_autoptr (GwDocument) ruled = gw_test_ask (gw_document_ref (first), "maze", "count=moves", NULL);
  g_autoptr (GwDocument) edited = gw_document_with_maze (ruled, gw_test_maze ("S#E"));

  g_assert_true (ruled->maze == first->maze);
  g_assert_cmpstr (gw_question_get_rule (&edited->question, "count"), ==, "moves");
  g_assert_false (gw_document_asks_the_same (first, ruled));
  g_assert_false (gw_document_asks_the_same (ruled, edited));
}

static char *
spell_with_ends (GwMaze *maze, GwEnds from, GwEnds to)
{
  gw_maze_change_ends (maze, from, to);
  return gw_test_spell_maze (maze);
}

static void
test_ends_are_set_aside (void)
{
  g_autoptr (GwMaze) listed = gw_test_maze (".E./#S."), border = gw_test_maze ("..S");

  gw_assert_spelled (spell_with_ends (listed, GW_ENDS_BOTH, GW_ENDS_START), ".../#S.");
  gw_assert_spelled (spell_with_ends (listed, GW_ENDS_START, GW_ENDS_NONE), ".../#..");
  g_assert_false (listed->border_exit);

  g_autoptr (GwMaze) resized = gw_maze_resize (listed, 2, 2, 1);
  gw_assert_spelled (spell_with_ends (listed, GW_ENDS_NONE, GW_ENDS_BOTH), ".E./#S.");
  gw_assert_spelled (spell_with_ends (resized, GW_ENDS_NONE, GW_ENDS_BOTH), "S./#E");
  gw_assert_spelled (spell_with_ends (border, GW_ENDS_BOTH, GW_ENDS_NONE), "...");
  gw_assert_spelled (spell_with_ends (border, GW_ENDS_NONE, GW_ENDS_BOTH), "..S");
  g_assert_true (border->border_exit);
}

static void
test_set_to_itself (void)
{
  GwDocument *slot = gw_document_new_empty (GW_BOARD_NETWORK);

  gw_document_set (&slot, slot);
  g_assert_cmpstr (slot->question.puzzle, ==, "cut");
  gw_document_set (&slot, NULL);
  g_assert_null (slot);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/only-moving-asks-the-same", test_only_moving_asks_the_same);
  g_test_add_func ("/document/rules-outlast-edits", test_rules_outlast_edits);
  g_test_add_func ("/document/ends-are-set-aside", test_ends_are_set_aside);
  g_test_add_func ("/document/set-to-itself", test_set_to_itself);
  return g_test_run ();
}
