#include "exercises/answer.h"
#include "judge/fault.h"

#define MAX_PROBED_SIZE 9
#define N_PROBES 40

/* A program that mixes up rows and columns fails on a grid as small as this. */
#define MAX_MIXED_UP_CELLS 8

/* Small probes say nothing about the fault of an input larger than this. In one that is not, a
 * stack overflows only if the recursion never ends. */
#define MAX_SHALLOW_MEASURE 300

typedef struct {
  GwTestRunner *runner;
  const GwExercise *exercise;
  const GwAttempt *fault;
  GPtrArray *cases; /* the fault's, and many small ones */
} Probe;

/* What is tried in the place of @test; NULL to pass over it. */
typedef GwTestCase *(*Sieve) (const GwExercise *exercise, GwTestCase *test);

/* Whether no attempt @is_exception, on an even sample of what @sieve makes of the cases. */
static gboolean
has_no_exception (const Probe *self, Sieve sieve,
                  gboolean (*is_exception) (const GwAttempt *attempt))
{
  g_autoptr (GPtrArray) sifted = gw_test_cases_new (), sample = g_ptr_array_new ();
  g_auto (GwAttempt) exception = { 0 };

  for (guint i = 0; i < self->cases->len; i++) {
    GwTestCase *test = sieve (self->exercise, self->cases->pdata[i]);

    if (test != NULL)
      g_ptr_array_add (sifted, test);
  }
  for (guint i = 0, n = MIN (sifted->len, N_PROBES); i < n; i++)
    g_ptr_array_add (sample, sifted->pdata[i * sifted->len / n]);
  return sample->len > 1 &&
         gw_test_runner_find (self->runner, gw_case_source_from_list (sample), is_exception,
                              &exception) == GW_NONE &&
         !gw_test_runner_has_stopped (self->runner);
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

/* The answer of its first instance, as a number. */
static gint64
find_answer (const GwExercise *exercise, const GwTestCase *test)
{
  g_autoptr (GwAnswers) answers = gw_answers_new (exercise, test, NULL);

  return answers->output != NULL ? g_ascii_strtoll (answers->output, NULL, 10) : 0;
}

/* Whether its shortest way is longer than one that goes only down and right. */
static gboolean
must_turn_back (const GwExercise *exercise, const GwTestCase *maze)
{
  return find_answer (exercise, maze) >= gw_instance_get (maze->pdata[0], GW_FIELD_ROWS, 0) +
                                           gw_instance_get (maze->pdata[0], GW_FIELD_COLUMNS, 0);
}

static gboolean
is_square (const GwTestCase *test)
{
  for (guint i = 0; i < test->len; i++)
    if (gw_instance_get (test->pdata[i], GW_FIELD_ROWS, 0) !=
        gw_instance_get (test->pdata[i], GW_FIELD_COLUMNS, 0))
      return FALSE;
  return TRUE;
}

static GwTestCase *
keep_all (const GwExercise *exercise, GwTestCase *test)
{
  return g_ptr_array_ref (test);
}

static GwTestCase *
keep_if_turning_back (const GwExercise *exercise, GwTestCase *test)
{
  return must_turn_back (exercise, test) ? g_ptr_array_ref (test) : NULL;
}

static GwTestCase *
keep_if_straight (const GwExercise *exercise, GwTestCase *test)
{
  return !must_turn_back (exercise, test) ? g_ptr_array_ref (test) : NULL;
}

static GwTestCase *
keep_if_answered (const GwExercise *exercise, GwTestCase *test)
{
  return find_answer (exercise, test) != -1 ? g_ptr_array_ref (test) : NULL;
}

static GwTestCase *
keep_if_square (const GwExercise *exercise, GwTestCase *test)
{
  return is_square (test) ? g_ptr_array_ref (test) : NULL;
}

static GwTestCase *
keep_if_one_case (const GwExercise *exercise, GwTestCase *test)
{
  return test->len == 1 ? g_ptr_array_ref (test) : NULL;
}

/* The same trees, with every wire from the end nearer the root. */
static GwTestCase *
put_parents_first (const GwExercise *exercise, GwTestCase *test)
{
  GwExercise hanging = *exercise;
  GwTestCase *trees = gw_instances_copy (test);

  hanging.promises = GW_PROMISE_TREE | GW_PROMISE_PARENT_FIRST;
  for (guint i = 0; i < trees->len; i++)
    gw_instance_tidy (&hanging, trees->pdata[i]);
  return trees;
}

/* Whether the way runs from corner to corner by the four moves, and its cells are counted. */
static gboolean
is_plain_maze (const GwExercise *exercise)
{
  return g_str_equal (exercise->question.puzzle, "maze") && exercise->question.n_rules == 0 &&
         (exercise->promises & GW_PROMISE_OPEN_START);
}

static const char *
find_mistake_of_form (const Probe *self)
{
  const GwProgram *program = self->runner->program;
  const GwRun *run = &self->fault->run;

  if (g_regex_match_simple ("RecursionError|StackOverflowError|Maximum call stack", run->errors, 0,
                            0) &&
      gw_test_case_measure (self->exercise, self->fault->test) > MAX_SHALLOW_MEASURE)
    return _ ("The recursion goes too deep. Keep a stack of your own, or raise the limit.");
  if (program->is_called && gw_is_one_of (run->output, strlen (run->output), "None|undefined"))
    return _ ("The function returned nothing. It must return the answer, not print it.");
  if (!program->is_called && program->only_defines && *run->output == '\0')
    return _ ("No function is called here. The program must read its input and print the answer.");
  if (program->reads_a_file && has_no_exception (self, keep_all, is_right))
    return _ ("The program opens a file for its input. Let it read standard input instead.");
  if (gw_is_one_of (self->exercise->question.puzzle, strlen (self->exercise->question.puzzle),
                    "bfs|dfs") &&
      !is_not_two_orders (self->fault) && has_no_exception (self, keep_all, is_not_two_orders))
    return _ ("The program prints two orders, and one of them is right. Print that one alone.");
  return NULL;
}

static const char *
find_mistake_of_search (const Probe *self)
{
  const GwExercise *exercise = self->exercise;
  const GwTestCase *test = self->fault->test;

  if (is_plain_maze (exercise) && !is_not_one_too_few (self->fault) &&
      has_no_exception (self, keep_if_answered, is_not_one_too_few))
    return _ ("The answer is always one too few: it counts moves, but the start is a cell too.");
  if (is_plain_maze (exercise) && must_turn_back (exercise, test) &&
      has_no_exception (self, keep_if_straight, gw_attempt_is_wrong) &&
      has_no_exception (self, keep_if_turning_back, is_right))
    return _ (
      "The answer is right only when the way never goes up or left. Try all four directions.");
  if ((exercise->promises & (GW_PROMISE_TREE | GW_PROMISE_PARENT_FIRST)) == GW_PROMISE_TREE &&
      has_no_exception (self, put_parents_first, gw_attempt_is_wrong))
    return _ (
      "The answer is right when every wire lists the parent first. A wire has no direction: add it both ways.");
  if (test->len > 1 && has_no_exception (self, keep_if_one_case, gw_attempt_is_wrong))
    return _ (
      "Inputs with one case are answered rightly. Something of one case may be left over in the next.");
  if (g_str_equal (self->fault->expected, "-1") &&
      has_no_exception (self, keep_if_answered, gw_attempt_is_wrong))
    return _ ("The answer is right wherever it is not -1. That case needs an answer of its own.");
  if (!is_square (test) &&
      gw_instance_count_places (exercise, test->pdata[0]) <= MAX_MIXED_UP_CELLS &&
      has_no_exception (self, keep_if_square, gw_attempt_is_wrong))
    return _ ("The answer is right on square grids. Rows and columns may be mixed up.");
  return NULL;
}

const char *
gw_find_hint (GwTestRunner *runner, const GwTestPlan *plan, const GwAttempt *fault)
{
  GwTestPlan small = { plan->exercise,
                       MIN (plan->max_size,
                            MAX (MAX_PROBED_SIZE, gw_exercise_get_least_size (plan->exercise))),
                       plan->seed };
  g_autoptr (GPtrArray) cases = gw_generate_small_cases (&small);
  g_autoptr (GArray) orders = gw_plan_list_orders (&small);
  Probe self = { runner, plan->exercise, fault, cases };

  g_ptr_array_set_size (cases, MIN (cases->len, N_PROBES));
  g_ptr_array_insert (cases, 0, g_ptr_array_ref (fault->test));
  for (guint i = 0; i < orders->len; i++) {
    GwTestCase *test = gw_plan_generate (&small, &g_array_index (orders, GwGenerateRequest, i));

    if (test != NULL)
      g_ptr_array_add (cases, test);
  }

  const char *hint = find_mistake_of_form (&self);
  if (hint != NULL || fault->run.ending == GW_ENDED_LATE || fault->run.ending == GW_ENDED_FLOODING)
    return hint;
  if (gw_test_case_measure (plan->exercise, fault->test) <= MAX_SHALLOW_MEASURE)
    return find_mistake_of_search (&self);
  g_ptr_array_remove_index (cases, 0);
  if (has_no_exception (&self, keep_all, gw_attempt_is_wrong))
    return _ (
      "Small inputs are answered rightly. An array, a number’s type or a value for “infinity” may be too small.");
  return NULL;
}
