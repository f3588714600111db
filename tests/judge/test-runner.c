/* Finding a fault, shrinking it and naming its cause. The programs are in awk, which starts fast.
 */
#include "exercises/catalogue.h"
#include "exercises/promises.h"
#include "exercises/text/writer.h"
#include "judge/fault.h"
#include "support/support.h"

/* Far more than any run takes, so that a slow machine changes nothing. */
#define SECONDS 100

/* Sets `answer` by a search in the first `ways` of: down, right, up, left. */
#define MAZE                                                                                       \
  "NR == 1 { rows = $1; columns = $2; next }"                                                      \
  "{ for (c = 1; c <= columns; c++) open[NR - 1, c] = substr($0, c, 1) == 1 }"                     \
  "END { split(\"1 0 -1 0\", down); split(\"0 1 0 -1\", across);"                                  \
  "  R[n = 1] = C[1] = count[1, 1] = 1;"                                                           \
  "  for (i = 1; i <= n; i++) for (w = 1; w <= ways; w++) {"                                       \
  "    r = R[i] + down[w]; c = C[i] + across[w];"                                                  \
  "    if (open[r, c] && !count[r, c]) {"                                                          \
  "      count[r, c] = count[R[i], C[i]] + 1; R[++n] = r; C[n] = c } }"                            \
  "  answer = count[rows, columns] + 0 }"

/* Sets `answer` to the least difference, taking each wire one way, or if `both`, both ways. */
#define CUT                                                                                        \
  "function size(t, from,  i, s) { s = 1;"                                                         \
  "  for (i = 1; i <= degree[t]; i++) if (to[t, i] != from) s += size(to[t, i], t);"               \
  "  d = n - 2 * s; if (d < 0) d = -d; if (from && d < answer) answer = d; return s }"             \
  "NR == 1 { answer = n = $1; next }"                                                              \
  "{ to[$1, ++degree[$1]] = $2; if (both) to[$2, ++degree[$2]] = $1 }"                             \
  "END { size(1, 0) }"

typedef struct {
  GwTestPlan plan;
  GwProgram *program;
  GwTestRunner runner;
  GwAttempt fault;
  guint index;
} Outcome;

static void
outcome_clear (Outcome *self)
{
  gw_attempt_clear (&self->fault);
  gw_test_runner_clear (&self->runner);
  gw_program_free (self->program);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)

static Outcome
find_fault (const char *puzzle, const char *script, guint n_threads)
{
  const GwExercise *exercise =
    gw_puzzle_get_exercise (gw_puzzle_find (puzzle, NULL), GW_BOARD_ANY, FALSE);
  Outcome self = { { exercise, 12, 1 } };
  g_autoptr (GArray) orders = gw_plan_list_orders (&self.plan);
  g_autoptr (GPtrArray) cases = gw_test_cases_new ();

  for (guint i = 0; i < orders->len; i++)
    g_ptr_array_add (cases,
                     gw_plan_generate (&self.plan, &g_array_index (orders, GwGenerateRequest, i)));
  self.program =
    gw_program_new_for_command ((const char *[]){ "awk", script, NULL }, exercise, NULL);
  self.runner = gw_test_runner_new (exercise, self.program, SECONDS, NULL);
  self.runner.n_threads = n_threads;
  self.index = gw_test_runner_find (&self.runner, gw_case_source_from_list (cases),
                                    gw_attempt_is_wrong, &self.fault);
  g_assert_no_error (self.runner.error);
  return self;
}

static char *
shrink (Outcome *self)
{
  g_assert_cmpuint (self->index, !=, GW_NONE);
  g_assert_true (gw_shrink (&self->runner, &self->plan, &self->fault));
  g_assert_true (gw_attempt_is_wrong (&self->fault));
  return gw_exercise_write (self->plan.exercise, self->fault.test);
}

static void
test_right_programs_pass (void)
{
  g_auto (Outcome) maze = find_fault ("maze", "BEGIN { ways = 4 }" MAZE "END { print answer }", 2);
  g_auto (Outcome) cut = find_fault ("cut", "BEGIN { both = 1 }" CUT "END { print answer }", 2);

  g_assert_cmpuint (maze.index, ==, GW_NONE);
  g_assert_cmpuint (cut.index, ==, GW_NONE);
  g_assert_null (cut.fault.test);
}

/* Most trees fail, so threads race to report one. */
static void
test_threads_change_nothing (void)
{
  const char *script = "BEGIN { both = 1 }" CUT "END { print answer + (n > 4 && n != 9) }";
  g_auto (Outcome) alone = find_fault ("cut", script, 1);
  g_autofree char *smallest = shrink (&alone);

  g_assert_cmpuint (alone.index, >, 0);
  for (guint n_threads = 2; n_threads <= 16; n_threads *= 2) {
    g_auto (Outcome) shared = find_fault ("cut", script, n_threads);

    g_assert_cmpuint (shared.index, ==, alone.index);
    gw_assert_spelled (shrink (&shared), smallest);
  }
}

static void
test_a_tree_shrinks_to_the_least_that_fails (void)
{
  g_auto (Outcome) outcome =
    find_fault ("cut", "BEGIN { both = 1 }" CUT "END { print answer + (n > 6) }", 2);

  g_free (shrink (&outcome));

  GwGraph graph = gw_instance_dup_graph (outcome.plan.exercise, outcome.fault.test->pdata[0]);
  g_autofree const GwWire *wires = graph.wires;
  g_assert_cmpuint (graph.n_towers, ==, 7);
  g_assert_true (gw_instances_keep_promises (outcome.plan.exercise, outcome.fault.test));
  for (guint32 wire = 0; wire < graph.n_wires; wire++)
    g_assert_cmpuint (wires[wire].a, <, wires[wire].b);
  g_assert_null (gw_find_hint (&outcome.runner, &outcome.plan, &outcome.fault));
}

static void
test_a_maze_loses_rows_columns_and_walls (void)
{
  g_auto (Outcome) outcome = find_fault (
    "maze", "BEGIN { ways = 4 }" MAZE "END { print answer + (rows > 3 && columns == 4) }", 2);

  gw_assert_spelled (shrink (&outcome), "4 4\n1111\n1111\n1111\n1111\n");
}

static void
test_a_stopped_runner_claims_nothing (void)
{
  g_auto (Outcome) outcome =
    find_fault ("maze", "BEGIN { ways = 4 }" MAZE "END { print answer - 1 }", 2);

  outcome.runner.deadline = 0;
  g_assert_false (gw_shrink (&outcome.runner, &outcome.plan, &outcome.fault));
  g_assert_null (gw_find_hint (&outcome.runner, &outcome.plan, &outcome.fault));
}

static void
test_hints (void)
{
  const struct {
    const char *puzzle, *script, *hint;
  } cases[] = {
    { "maze", "BEGIN { ways = 4 }" MAZE "END { print answer - 1 }", "one too few" },
    { "maze", "BEGIN { ways = 2 }" MAZE "END { print answer }", "never goes up or left" },
    { "maze", "BEGIN { ways = 4 }" MAZE "END { print answer + (rows != columns) }",
      "square grids" },
    { "cut", CUT "END { print answer }", "parent first" },
    /* These fail on the same inputs at first, but the cause does not hold on further ones. */
    { "maze", "BEGIN { ways = 4 }" MAZE "END { print answer - (rows < 3) }", NULL },
    { "maze", "BEGIN { ways = 3 }" MAZE "END { print answer }", NULL },
    { "cut", "BEGIN { print \"RecursionError\" > \"/dev/stderr\"; exit 1 }", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Outcome) outcome = find_fault (cases[i].puzzle, cases[i].script, 2);

    g_free (shrink (&outcome));

    const char *hint = gw_find_hint (&outcome.runner, &outcome.plan, &outcome.fault);
    if (hint == NULL || cases[i].hint == NULL || strstr (hint, cases[i].hint) == NULL)
      g_assert_cmpstr (hint, ==, cases[i].hint);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runner/right-programs-pass", test_right_programs_pass);
  g_test_add_func ("/runner/threads-change-nothing", test_threads_change_nothing);
  g_test_add_func ("/runner/stopped", test_a_stopped_runner_claims_nothing);
  g_test_add_func ("/shrink/tree", test_a_tree_shrinks_to_the_least_that_fails);
  g_test_add_func ("/shrink/maze", test_a_maze_loses_rows_columns_and_walls);
  g_test_add_func ("/hints", test_hints);
  return g_test_run ();
}
