#include "model/builder.h"
#include "support/support.h"

/* Towers 1, 2 and 5 with all that a tower can have; 5 has no position, and is the start. */
static GwNetwork *
furnished_network (void)
{
  g_autoptr (GwBuilder) builder = gw_builder_new ();
  guint32 five = gw_builder_add_tower (builder, "5", -1);
  guint32 two = gw_builder_add_tower (builder, "2", -1);
  guint32 one = gw_builder_add_numbered_tower (builder, 1);

  gw_builder_add_wire (builder, one, two, FALSE);
  gw_builder_add_wire (builder, two, five, TRUE);
  gw_builder_set_label (builder, two, "Mill");
  gw_builder_set_label (builder, five, "5");
  gw_builder_set_weight (builder, two, 2.5);
  gw_builder_set_position (builder, one, (GwPoint){ -10, 0 });
  gw_builder_set_position (builder, two, (GwPoint){ 20, 30 });
  gw_builder_set_position (builder, five, (GwPoint){ 2 * GW_MAX_COORDINATE, 0 });
  gw_builder_set_start (builder, five);
  return gw_builder_finish (builder, NULL);
}

static void
test_order_of_towers (void)
{
  static const char *const examples[][2] = {
    { "10 9 2 9", "2 9 10" },
    { "10 9 b a", "10 9 b a" },
    { "99999999999 7 007 99999999999", "7 007 99999999999" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autoptr (GwNetwork) network = gw_test_network (examples[i][0]);
    gw_assert_spelled (gw_test_spell_names (network), examples[i][1]);
  }
}

static void
test_details_follow_their_tower (void)
{
  g_autoptr (GwNetwork) network = furnished_network ();

  gw_assert_spelled (gw_test_spell_network (network), "1-2 2~5");
  g_assert_cmpstr (gw_network_get_label (network, 1), ==, "Mill");
  g_assert_cmpstr (gw_network_get_label (network, 2), ==, "");
  g_assert_cmpfloat (network->weights[0], ==, 0);
  g_assert_cmpfloat (network->weights[1], ==, 2.5);
  g_assert_false (gw_network_is_placed (network, 2));
  g_assert_cmpfloat (gw_box_width (gw_network_get_bounds (network)), ==, 30);
  g_assert_cmpuint (network->start, ==, 2);
}

static void
test_find (void)
{
  g_autoptr (GwNetwork) network = furnished_network ();

  g_assert_cmpuint (gw_network_find_tower (network, "5"), ==, 2);
  g_assert_cmpuint (gw_network_find_tower (network, "3"), ==, GW_NONE);
}

static void
test_draw_from_nothing (void)
{
  g_autoptr (GwNetwork) empty = gw_network_new ();
  g_autoptr (GwNetwork) one = gw_network_add_tower (empty, (GwPoint){ 1, 2 });
  g_autoptr (GwNetwork) two = gw_network_add_tower (one, (GwPoint){ 3, 4 });
  g_autoptr (GwNetwork) wired = gw_network_add_wire (two, 1, 0);
  g_autoptr (GwNetwork) cleared = gw_network_remove (wired, (guint8[]){ 1, 1 }, NULL);
  g_autoptr (GwNetwork) again = gw_network_add_tower (cleared, (GwPoint){ 0 });

  gw_assert_spelled (gw_test_spell_network (empty), "");
  gw_assert_spelled (gw_test_spell_network (two), "1 2");
  gw_assert_spelled (gw_test_spell_network (wired), "2-1");
  gw_assert_spelled (gw_test_spell_network (again), "1");
  g_assert_cmpfloat (wired->positions[0].y, ==, 2);
  g_assert_true (wired->positions == two->positions);
  g_assert_false (gw_network_shares_wiring (one, two));
  g_assert_false (gw_network_shares_wiring (two, wired));
}

static void
test_add_keeps_details (void)
{
  g_autoptr (GwNetwork) network = furnished_network ();
  g_autoptr (GwNetwork) grown = gw_network_add_tower (network, (GwPoint){ 7, 8 });
  g_autoptr (GwNetwork) wired = gw_network_add_wire (grown, 2, 3);

  gw_assert_spelled (gw_test_spell_network (network), "1-2 2~5");
  gw_assert_spelled (gw_test_spell_network (wired), "1-2 2~5 5-6");
  g_assert_cmpstr (gw_network_get_label (wired, 1), ==, "Mill");
  g_assert_cmpstr (gw_network_get_label (wired, 3), ==, "");
  g_assert_cmpfloat (wired->weights[3], ==, 0);
  g_assert_cmpfloat (wired->positions[3].x, ==, 7);
  g_assert_false (gw_network_is_placed (wired, 2));
}

static void
test_move_shares_wiring (void)
{
  g_autoptr (GwNetwork) network = furnished_network ();
  g_autoptr (GwNetwork) moved =
    gw_network_move (network, (guint8[]){ 0, 1, 1 }, (GwPoint){ 5, 1e300 });
  g_autoptr (GwNetwork) bare = gw_network_with_positions (network, NULL);

  g_assert_cmpfloat (network->positions[1].x, ==, 20);
  g_assert_cmpfloat (moved->positions[0].x, ==, -10);
  g_assert_cmpfloat (moved->positions[1].x, ==, 25);
  g_assert_cmpfloat (moved->positions[1].y, ==, GW_MAX_COORDINATE);
  g_assert_false (gw_network_is_placed (moved, 2));
  g_assert_false (gw_network_is_placed (bare, 0));
  g_assert_true (gw_network_shares_wiring (network, moved));
  g_assert_true (gw_network_shares_wiring (network, bare));
}

static void
test_remove (void)
{
  g_autoptr (GwNetwork) network = furnished_network ();
  g_autoptr (GwNetwork) no_first = gw_network_remove (network, (guint8[]){ 1, 0, 0 }, NULL);
  g_autoptr (GwNetwork) no_start = gw_network_remove (network, (guint8[]){ 0, 0, 1 }, NULL);
  g_autoptr (GwNetwork) no_wire = gw_network_remove (network, NULL, (guint8[]){ 1, 0 });

  gw_assert_spelled (gw_test_spell_network (no_first), "2~5");
  gw_assert_spelled (gw_test_spell_network (no_start), "1-2");
  gw_assert_spelled (gw_test_spell_network (no_wire), "2~5 1");
  g_assert_cmpstr (gw_network_get_label (no_first, 0), ==, "Mill");
  g_assert_cmpfloat (no_first->weights[0], ==, 2.5);
  g_assert_cmpfloat (no_first->positions[0].y, ==, 30);
  g_assert_cmpuint (no_first->start, ==, 1);
  g_assert_cmpuint (no_start->start, ==, GW_NONE);
}

static void
test_limits (void)
{
  g_assert_true (gw_network_check_size (GW_MAX_TOWERS, GW_MAX_WIRES, NULL));
  g_assert_false (gw_network_check_size (GW_MAX_TOWERS + 1, 0, NULL));
  g_assert_false (gw_network_check_size (0, GW_MAX_WIRES + 1, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/network/order-of-towers", test_order_of_towers);
  g_test_add_func ("/network/details-follow-their-tower", test_details_follow_their_tower);
  g_test_add_func ("/network/find", test_find);
  g_test_add_func ("/network/draw-from-nothing", test_draw_from_nothing);
  g_test_add_func ("/network/add-keeps-details", test_add_keeps_details);
  g_test_add_func ("/network/move-shares-wiring", test_move_shares_wiring);
  g_test_add_func ("/network/remove", test_remove);
  g_test_add_func ("/network/limits", test_limits);
  return g_test_run ();
}
