/* Shrinking cuts one kind of part at a time: long stretches, then shorter. */
#include "judge/fault.h"
#include "judge/reductions.h"

/* Of the very small inputs, so many of the smallest and as many others are tried against a fault.
 */
#define N_RIVALS 80

/* One pass along the parts of a fault, trying to cut each stretch of @length. */
typedef struct {
  const GwExercise *exercise;
  GwAttempt *fault;
  GwReduction cut;
  guint32 length;
  guint32 n_kept; /* the stretches at the front that have proved necessary */
} Pass;

static GwTestCase *
make_smaller (gconstpointer data, guint index)
{
  const Pass *pass = data;
  GwReduction cut = pass->cut;

  cut.first = (pass->n_kept + index) * pass->length;
  cut.end = cut.first + pass->length;
  return gw_reduce (pass->exercise, pass->fault->test, cut);
}

/* Returns whether the fault has shrunk. */
static gboolean
make_pass (GwTestRunner *runner, Pass pass)
{
  for (gboolean has_shrunk = FALSE;; has_shrunk = TRUE) {
    guint32 n =
      (gw_reduction_count_parts (pass.exercise, pass.fault->test, pass.cut) + pass.length - 1) /
      pass.length;
    GwCaseSource source = { n - MIN (pass.n_kept, n), make_smaller, &pass };
    guint index = gw_test_runner_find (runner, source, gw_attempt_is_wrong, pass.fault);

    if (index == GW_NONE)
      return has_shrunk;
    /* The next stretch has moved up into the place of the one that went. */
    pass.n_kept += index;
  }
}

static gboolean
cut_part (GwTestRunner *runner, GwAttempt *fault, GwReduction cut)
{
  guint32 n = gw_reduction_count_parts (runner->exercise, fault->test, cut);
  gboolean has_shrunk = FALSE;

  /* From the least power of two that covers them all. */
  for (guint32 length = n > 0 ? 1U << g_bit_storage (n - 1) : 0; length > 0; length /= 2)
    has_shrunk |= make_pass (runner, (Pass){ runner->exercise, fault, cut, length });
  return has_shrunk;
}

/* No cut leads to a smaller input that has another shape, or its wires in another order. */
static gboolean
try_the_very_small (GwTestRunner *runner, const GPtrArray *small, GwAttempt *fault)
{
  guint end = small->len;

  while (end > 0 &&
         gw_test_case_compare_sizes (runner->exercise, small->pdata[end - 1], fault->test) >= 0)
    end--;

  g_autoptr (GPtrArray) rivals = gw_sample_small_cases (small, end, N_RIVALS);
  return gw_test_runner_find (runner, gw_case_source_from_list (rivals), gw_attempt_is_wrong,
                              fault) != GW_NONE;
}

gboolean
gw_shrink (GwTestRunner *runner, const GwTestPlan *plan, GwAttempt *fault)
{
  g_autoptr (GPtrArray) small = gw_generate_small_cases (plan);

  /* Cuts come first, since they gain most if the time runs out. */
  for (gboolean has_shrunk = TRUE; has_shrunk && !gw_test_runner_has_stopped (runner);) {
    has_shrunk = FALSE;
    for (GwReductionKind part = 0; part < GW_N_REDUCTION_KINDS; part++)
      for (guint instance = 0; instance < fault->test->len; instance++)
        for (guint field = 0; field < GW_MAX_FIELDS; field++)
          has_shrunk |= cut_part (runner, fault, (GwReduction){ part, instance, field });
    has_shrunk = has_shrunk || try_the_very_small (runner, small, fault);
  }
  return !gw_test_runner_has_stopped (runner);
}
