#include "support/support.h"

static void
test_only_moving_asks_the_same (void)
{
  g_autoptr (GwDocument) first = gw_document_new_network (gw_test_network ("1-2"), "bfs");
  const GwPoint positions[] = { { 0, 0 }, { 1, 1 } };
  g_autoptr (GwDocument) moved =
    gw_document_with_network (first, gw_network_with_positions (first->network, positions));
  GwDocument *others[] = {
    gw_document_with_network (first, gw_network_add_wire (first->network, 0, 1)),
    gw_document_with_network (first, gw_network_with_start (first->network, 1)),
    gw_document_with_question (first, "dfs", first->rules),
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
  g_autoptr (GwDocument) ruled = gw_document_with_question (first, "maze", GW_RULE_COUNT_MOVES);
  g_autoptr (GwDocument) edited = gw_document_with_maze (ruled, gw_test_maze ("S#E"));

  g_assert_true (ruled->maze == first->maze);
  g_assert_true (edited->rules & GW_RULE_COUNT_MOVES);
  g_assert_false (gw_document_asks_the_same (first, ruled));
  g_assert_false (gw_document_asks_the_same (ruled, edited));
}

static void
test_set_to_itself (void)
{
  GwDocument *slot = gw_document_new_empty (GW_BOARD_NETWORK);

  gw_document_set (&slot, slot);
  g_assert_cmpstr (slot->puzzle, ==, "cut");
  gw_document_set (&slot, NULL);
  g_assert_null (slot);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/only-moving-asks-the-same", test_only_moving_asks_the_same);
  g_test_add_func ("/document/rules-outlast-edits", test_rules_outlast_edits);
  g_test_add_func ("/document/set-to-itself", test_set_to_itself);
  return g_test_run ();
}
