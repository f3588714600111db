#include "model/loads.h"
#include "model/revise.h"
#include "support/support.h"

static void
test_spelling (void)
{
  static const struct {
    double load;
    const char *text;
  } loads[] = { { 0, "0" },
                { 2055.4, "2,055" },
                { 999.96, "1,000" },
                { 14.87354, "14.87" },
                { -0.1 - 0.2, "-0.3" },
                { 0.000012345678, "0.00001235" },
                { 1234567.8, "1,234,568" } };

  for (guint i = 0; i < G_N_ELEMENTS (loads); i++)
    g_assert_cmpstr (gw_load_spell (loads[i].load).text, ==, loads[i].text);
}

static void
test_parsing (void)
{
  static const struct {
    const char *text;
    double load;
  } loads[] = { { "1,200", 1200 },  { " -1,234,567.5 ", -1234567.5 },
                { "1e3", 1000 },    { "−2", -2 },
                { "1.5 MW", 1500 }, { "１２㎾", 12 },
                { "500w", 0.5 } };
  static const char *const refused[] = { "",        "1,2",      "1,20",     "0,200",
                                         "1,2000",  "1234,567", ",200",     "1,200,",
                                         "1.200,5", "1 200",    "5 kVA",    "5 mW",
                                         "1e999",   "nan",      "1e308 GW", "\xff" };
  double load;

  for (guint i = 0; i < G_N_ELEMENTS (loads); i++) {
    g_assert_true (gw_load_parse (loads[i].text, "kW", &load, NULL));
    g_assert_cmpfloat (load, ==, loads[i].load);
  }
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (gw_load_parse (refused[i], "kW", &load, NULL));
  g_assert_false (gw_load_parse ("5 kW", NULL, &load, NULL));
}

static void
test_headings (void)
{
  static const char *const others[] = {
    "p", "Q_kVAr", "loading", "P_loss_kW", "load flow (kW)", "load_factor", "load (2024)", ""
  };
  const char *unit;

  g_assert_true (gw_name_is_of_load ("Peak demand [mva]", &unit));
  g_assert_cmpstr (unit, ==, "MVA");
  g_assert_true (gw_name_is_of_load ("Load (A)", &unit));
  g_assert_cmpstr (unit, ==, "A");
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (gw_name_is_of_load (others[i], &unit));
}

static void
test_sources_and_unit_outlast_edits (void)
{
  g_autoptr (GwNetwork) plain = gw_test_network ("1-2 2-3 3-4");
  g_autoptr (GwNetwork) loaded = gw_network_with_loads (plain, (double[]){ 1, 2, 3, 4 }, "kW");
  g_autoptr (GwNetwork) fed = gw_network_with_sources (loaded, (guint32[]){ 2, 0, 2 }, 3);
  g_autoptr (GwNetwork) renamed = gw_network_describe_tower (fed, 0, "9", "", 1, NULL);
  g_autoptr (GwNetwork) less = gw_network_remove (fed, (guint8[]){ 1, 0, 0, 0 }, NULL);
  g_autoptr (GwNetwork) typed = gw_network_inherit (plain, fed, plain);

  g_assert_cmpmem (renamed->sources, renamed->n_sources * sizeof (guint32), ((guint32[]){ 1, 3 }),
                   8);
  g_assert_cmpmem (less->sources, less->n_sources * sizeof (guint32), ((guint32[]){ 1 }), 4);
  g_assert_cmpmem (typed->sources, typed->n_sources * sizeof (guint32), ((guint32[]){ 0, 2 }), 8);
  g_assert_true (renamed->unit == fed->unit && less->unit == fed->unit && typed->unit == fed->unit);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/loads/spelling", test_spelling);
  g_test_add_func ("/loads/parsing", test_parsing);
  g_test_add_func ("/loads/headings", test_headings);
  g_test_add_func ("/loads/sources-and-unit-outlast-edits", test_sources_and_unit_outlast_edits);
  return g_test_run ();
}
