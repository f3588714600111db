#include "judge/fault.h"

#include "solver/network/neighbours.h"

#define MAX_PROBED_SIZE 9
#define N_PROBES 40

/* With no more towers or cells than this, a stack overflows only if the recursion never ends. */
#define MAX_SHALLOW_PLACES 100

typedef GwTestCase *(*Sieve) (const GwTestCase *test);

/* Whether no probe @is_exception. The probes are what @sieve makes of the fault and of an even
 * sample of small test cases; it returns NULL to pass over one. */
static gboolean
has_no_exception (GwTestRunner *runner, const GwTestPlan *plan, const GwAttempt *fault, Sieve sieve,
                  gboolean (*is_exception) (const GwAttempt *attempt))
{
  g_autoptr (GPtrArray) all = gw_generate_cases (
    &(GwTestPlan){ plan->exercise, MIN (plan->max_size, MAX_PROBED_SIZE), plan->seed });
  g_autoptr (GPtrArray) sifted =
                          g_ptr_array_new_with_free_func ((GDestroyNotify) gw_test_case_free),
                        probes = g_ptr_array_new ();
  g_auto (GwAttempt) exception = { 0 };

  g_ptr_array_insert (all, 0, gw_test_case_copy (fault->test));
  for (guint i = 0; i < all->len; i++) {
    GwTestCase *probe = sieve (all->pdata[i]);

    if (probe != NULL)
      g_ptr_array_add (sifted, probe);
  }
  for (guint i = 0, n = MIN (sifted->len, N_PROBES); i < n; i++)
    g_ptr_array_add (probes, sifted->pdata[i * sifted->len / n]);
  return probes->len > 1 &&
         gw_test_runner_find (runner, gw_case_source_from_list (probes), is_exception,
                              &exception) == GW_NONE &&
         !gw_test_runner_has_stopped (runner);
}

static gboolean
is_right (const GwAttempt *attempt)
{
  return !gw_attempt_is_wrong (attempt);
}

static gboolean
is_not_one_too_few (const GwAttempt *attempt)
{
  return !g_str_equal (attempt->run.output,
                       gw_real (g_ascii_strtod (attempt->expected, NULL) - 1).text);
}

static gboolean
is_not_two_orders (const GwAttempt *attempt)
{
  const char *got = attempt->run.output;

  return strlen (got) != 2 * strlen (attempt->expected) + 1 ||
         !(g_str_has_prefix (got, attempt->expected) || g_str_has_suffix (got, attempt->expected));
}

/* Whether its shortest way is longer than one that goes only down and right. */
static gboolean
must_turn_back (const GwTestCase *maze)
{
  g_autofree char *answer = gw_test_case_dup_answer (maze);

  return g_ascii_strtoll (answer, NULL, 10) >= maze->rows + maze->columns;
}

static GwTestCase *
keep_if_turning_back (const GwTestCase *maze)
{
  return must_turn_back (maze) ? gw_test_case_copy (maze) : NULL;
}

static GwTestCase *
keep_if_straight (const GwTestCase *maze)
{
  return must_turn_back (maze) ? NULL : gw_test_case_copy (maze);
}

/* The same tree, with every wire from the end nearer tower 1. */
static GwTestCase *
put_parents_first (const GwTestCase *tree)
{
  GwGraph graph = gw_test_case_get_graph (tree);
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&graph);
  g_autoptr (GwSearch) search = gw_search_new (neighbours, GW_BY_QUEUE, &(guint32){ 0 }, 1, NULL);
  GwTestCase *self = gw_test_case_new_network (tree->exercise, tree->n_towers);

  for (guint32 wire = 0; wire < graph.n_wires; wire++) {
    guint32 child = gw_search_find_child (search, &graph, wire);

    gw_test_case_add_wire (self, gw_search_get_parent (search, child), child);
  }
  return self;
}

const char *
gw_find_hint (GwTestRunner *runner, const GwTestPlan *plan, const GwAttempt *fault)
{
  GwInputKind input = plan->exercise->input;
  guint32 n_places = gw_test_case_count_places (fault->test);

  if (g_regex_match_simple ("RecursionError|StackOverflowError|Maximum call stack",
                            fault->run.errors, 0, 0) &&
      n_places > MAX_SHALLOW_PLACES)
    return _ ("The recursion goes too deep. Keep a stack of your own, or raise the limit.");
  /* Two towers or cells are the smallest input, so the program fails whatever it is given. */
  if (runner->program->reads_a_file && n_places == 2)
    return _ ("The program opens a file for its input. Let it read standard input instead.");
  if (runner->program->is_called &&
      gw_is_one_of (fault->run.output, strlen (fault->run.output), "None|undefined"))
    return _ ("The function returned nothing. It must return the answer, not print it.");
  if (input == GW_INPUT_SEARCH && !is_not_two_orders (fault) &&
      has_no_exception (runner, plan, fault, gw_test_case_copy, is_not_two_orders))
    return _ ("The program prints two orders, and one of them is right. Print that one alone.");
  if (fault->run.ending == GW_ENDED_LATE || fault->run.ending == GW_ENDED_FLOODING)
    return NULL;
  if (input == GW_INPUT_MAZE &&
      has_no_exception (runner, plan, fault, gw_test_case_copy, is_not_one_too_few))
    return _ ("The answer is always one too few: it counts moves, but the start is a cell too.");
  if (input == GW_INPUT_MAZE && must_turn_back (fault->test) &&
      has_no_exception (runner, plan, fault, keep_if_straight, gw_attempt_is_wrong) &&
      has_no_exception (runner, plan, fault, keep_if_turning_back, is_right))
    return _ (
      "The answer is right only when the way never goes up or left. Try all four directions.");
  if (input == GW_INPUT_TREE &&
      has_no_exception (runner, plan, fault, put_parents_first, gw_attempt_is_wrong))
    return _ (
      "The answer is right when every wire lists the parent first. A wire has no direction: add it both ways.");
  return NULL;
}
