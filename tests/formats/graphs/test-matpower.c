#include "formats/examples.h"
#include "formats/graphs/arithmetic.h"

#define BUSES "mpc.bus = [\n1 3 0;\n2 1 5;\n7 1 2.5;\n];\n"
#define UNUSED " 0 0 0 0 0 0 0 0 "
#define BRANCHES "mpc.branch = [\n1 2" UNUSED "1;\n];\n"

static void
test_tables (void)
{
  static const Example examples[] = {
    { BUSES BRANCHES, "cut 1-2 7" },
    { BRANCHES BUSES "mpc.bus(:, 3) = 0;\n", "cut 1-2 7", "“mpc.bus(:, 3) = 0”" },
    { BUSES "mpc.branch = [1 2" UNUSED "1\n2,7" UNUSED "0];", "cut 1-2 2~7" },
    { BUSES "mpc.branch = [ % ends\n% 1 2" UNUSED "1;\n2 7 ...\n" UNUSED "1];", "cut 2-7 1" },
    { "%{\nmpc.bus = [9 1 0];\n%}\n" BUSES BRANCHES, "cut 1-2 7" },
    { "mpc.bus = [1 3 0 Inf; 2 1 0 f(1, 2)];\n" BRANCHES, "cut 1-2" },
  };

  check_examples (examples, NULL);
}

static void
test_errors (void)
{
  static const Example examples[] = {
    { BUSES, "1:1", "mpc.branch" },
    { BUSES "mpc.branch = [\n1 2" UNUSED "1;\n", "6:14", "never closed" },
    { BUSES "mpc.branch = [\n1 3" UNUSED "1];", "7:3", "bus 3" },
    { BUSES "mpc.branch = [\n1 2 1];", "7:1", "need 11" },
    { "mpc.bus = [1 3 0; 1 1 0];\n" BRANCHES, "1:19", "twice" },
    { "mpc.bus = [1 3 load];\n" BRANCHES, "1:16", "“load”" },
    { "mpc.bus = [1.5 3 0];\n" BRANCHES, "1:12", "whole number" },
  };

  check_examples (examples, NULL);
}

static void
test_loads_and_labels (void)
{
  g_autoptr (GwInput) input = read_text ("mpc.bus_name = {\n'Mill ';\n'King''s Cross';\n};\n"
                                         "mpc.bus = [2 1 8 - 6/sqrt(4) 0; 1 3 2 -1];\n" BRANCHES,
                                         NULL, NULL);
  const GwNetwork *network = gw_input_get_case (input, 0)->document->network;

  g_assert_cmpstr (input->format->name, ==, "matpower");
  g_assert_cmpfloat (network->weights[0], ==, 2);
  g_assert_cmpfloat (network->weights[1], ==, 5);
  g_assert_cmpstr (gw_network_get_label (network, 0), ==, "King's Cross");
  g_assert_cmpstr (gw_network_get_label (network, 1), ==, "Mill");
}

static double
evaluate (const char *text)
{
  double value;

  return gw_arithmetic_evaluate ((GwSpan){ text, text + strlen (text) }, &value) ? value : NAN;
}

static void
test_arithmetic (void)
{
  static const struct {
    const char *text;
    double value;
  } sums[] = {
    { "1+2*3", 7 },  { "(1+2)*3", 9 },  { "8-4-2", 2 },     { "-2^2", -4 }, { "2^-1*4", 2 },
    { "2^3^2", 64 }, { "1e2/.5", 200 }, { "-sqrt(9)", -3 }, { "pi", G_PI },
  };
  g_autofree char *too_deep = g_strnfill (1000, '(');
  const char *refused[] = { "", "1+", "(1", "1)", "1/0", "sqrt(-1)", "x", too_deep };

  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    g_assert_cmpfloat (evaluate (sums[i].text), ==, sums[i].value);
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_true (isnan (evaluate (refused[i])));
}

static void
test_mistyped (void)
{
  check_mistyped (BUSES BRANCHES "mpc.bus_name = {'a'; 'b'};");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/matpower/tables", test_tables);
  g_test_add_func ("/matpower/errors", test_errors);
  g_test_add_func ("/matpower/loads-and-labels", test_loads_and_labels);
  g_test_add_func ("/matpower/arithmetic", test_arithmetic);
  g_test_add_func ("/matpower/mistyped", test_mistyped);
  return g_test_run ();
}
