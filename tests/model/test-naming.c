/* The names of new towers, and the order of names. */
#include "model/builder.h"
#include "model/naming.h"
#include "support/support.h"

/* @names have a space between them. A wire joins each tower to the one before. */
static GwNetwork *
make_path (const char *names)
{
  g_auto (GStrv) each = g_strsplit (names, " ", -1);
  g_autoptr (GwBuilder) builder = gw_builder_new ();

  for (guint32 i = 0; each[i] != NULL; i++) {
    gw_builder_add_tower (builder, each[i], -1);
    if (i > 0)
      gw_builder_add_wire (builder, i - 1, i, FALSE);
  }
  return gw_builder_finish (builder, NULL);
}

static void
test_the_next_name (void)
{
  static const char *const cases[][2] = {
    { "A", "B" },
    { "A B D", "C" },
    { "1 2 A", "B" },
    { "S A T", "B" },
    { "B C", "A" },
    { "a b", "c" },
    { "가 나", "다" },
    { "S", "1" },
    { "S 1 2", "3" },
    { "AB 7", "8" },
    { "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z", "1" },
    { "가 나 다 라 마 바 사 아 자 차 카 타 파 하 4", "5" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GwNetwork) network = make_path (cases[i][0]);
    g_autoptr (GwNetwork) grown = gw_network_add_tower (network, (GwPoint){ 0 });

    g_assert_cmpstr (gw_network_get_name (grown, network->graph.n_towers), ==, cases[i][1]);
  }
}

static void
test_names_sort_as_people_sort_them (void)
{
  static const char *const sorted[] = { "02", "2",   "10",   "A",   "a", "a1", "B2",
                                        "b3", "B10", "B10a", "Bus", "é", "가", "나" };

  for (guint i = 0; i < G_N_ELEMENTS (sorted); i++)
    for (guint k = 0; k < G_N_ELEMENTS (sorted); k++) {
      int order = gw_compare_names (sorted[i], sorted[k]);

      g_assert_cmpint ((order > 0) - (order < 0), ==, (i > k) - (i < k));
    }
}

static void
test_sorting_keeps_the_wires_and_the_start (void)
{
  g_autoptr (GwNetwork) network = make_path ("C A D B");
  g_autoptr (GwNetwork) sorted = gw_network_sort_by_name (network);
  g_autoptr (GwNetwork) numbers = make_path ("-2 -1 3");

  g_assert_false (gw_network_is_in_name_order (network));
  gw_assert_spelled (gw_test_spell_names (sorted), "A B C D");
  g_assert_cmpuint (gw_network_get_start (sorted), ==, 2);
  g_assert_cmpmem (sorted->graph.wires, 3 * sizeof (GwWire),
                   ((GwWire[]){ { 2, 0 }, { 0, 3 }, { 3, 1 } }), 3 * sizeof (GwWire));
  g_assert_true (gw_network_is_in_name_order (numbers));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/naming/the-next-name", test_the_next_name);
  g_test_add_func ("/naming/names-sort-as-people-sort-them", test_names_sort_as_people_sort_them);
  g_test_add_func ("/naming/sorting-keeps-the-wires-and-the-start",
                   test_sorting_keeps_the_wires_and_the_start);
  return g_test_run ();
}
