#include "judge/check.h"

#include "exercises/board.h"
#include "exercises/input.h"
#include "exercises/promises.h"
#include "judge/fault.h"

/* Of the very small inputs, the search tries so many of the smallest and as many of the others. */
#define N_SMALLEST 24

/* Shrinking may take this long, and up to as long again for a few runs that time out. */
#define SHRINK_SECONDS 25
#define SHRINK_RUNS 4
#define HINT_SECONDS 15

/* Of the progress bar, for finding the first fault. */
#define SEARCH_SHARE 0.8

GwCheck *
gw_check_new (void)
{
  return GW_NEW (GwCheck,
                 .documents = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_document_unref),
                 .seed = 1, .caveats = g_ptr_array_new_with_free_func (g_free));
}

void
gw_check_free (GwCheck *check)
{
  g_strfreev (check->program.command);
  g_clear_object (&check->program.file);
  g_free (check->program.source);
  g_clear_object (&check->against);
  g_ptr_array_unref (check->documents);
  g_ptr_array_unref (check->caveats);
  gw_attempt_clear (&check->fault);
  g_free (check->input);
  g_free (check);
}

gboolean
gw_exercise_can_be_sealed (const GwExercise *exercise)
{
  return gw_exercise_is_plain (exercise) && exercise->board == GW_BOARD_MAZE &&
         (exercise->promises & GW_PROMISE_HAS_WAY);
}

/* The size up to which @exercise is tried unless another is given. */
static guint32
get_usual_size (const GwExercise *exercise)
{
  return gw_exercise_is_plain (exercise) ? GW_DEFAULT_CHECK_SIZE
                                         : gw_exercise_get_largest_size (exercise);
}

static gboolean
check_request (const GwCheck *self, GError **error)
{
  const GwExercise *exercise = &self->exercise;
  guint32 least = MAX (gw_exercise_get_least_size (exercise), 2),
          most = gw_exercise_get_largest_size (exercise);

  if (self->max_size != 0 &&
      (self->max_size < least || (gw_exercise_is_plain (exercise) && self->max_size > most)))
    return gw_fail (error, GW_ERROR_LIMIT, _ ("The largest size must lie between %s and %s."),
                    gw_count (least).text, gw_count (most).text);
  if (self->sealed && !gw_exercise_can_be_sealed (exercise))
    return gw_fail (error, GW_ERROR_USAGE, "%s",
                    gw_exercise_is_plain (exercise)
                      ? _ ("Only a maze can be sealed.")
                      : _ ("The exercise itself says whether there is always a way."));
  if (exercise->n_outputs == 0 && self->against == NULL)
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ ("This exercise names no puzzle, so it needs another program to be checked against."));
  return gw_check_time_limit (self->seconds, error);
}

/* The inputs of the search for a fault. The large ones are made only when their turn comes. */
typedef struct {
  const GwTestPlan *plan;
  GPtrArray *cases;
  GArray *orders;
} Inputs;

static GwTestCase *
make_input (gconstpointer data, guint index)
{
  const Inputs *inputs = data;

  if (index < inputs->cases->len)
    return g_ptr_array_ref (inputs->cases->pdata[index]);
  return gw_plan_generate (
    inputs->plan, &g_array_index (inputs->orders, GwGenerateRequest, index - inputs->cases->len));
}

static void
add_documents (GwCheck *self, const GwExercise *exercise, GPtrArray *cases)
{
  guint n_skipped = 0;

  for (guint i = 0; exercise->board != GW_BOARD_ANY && i < self->documents->len; i++) {
    const GwDocument *document = self->documents->pdata[i];
    g_autoptr (GwTestCase) test = gw_instances_new ();

    if (gw_document_get_board (document) == exercise->board)
      g_ptr_array_add (test, gw_instance_from_document (exercise, document));
    if (gw_instances_keep_promises (exercise, test) &&
        gw_instance_says_all (exercise, test->pdata[0], document))
      g_ptr_array_add (cases, g_steal_pointer (&test));
    else
      n_skipped++;
  }
  if (n_skipped > 0)
    gw_notes_add (
      self->caveats,
      _ (
        "Of your own drawings and examples, %s could not be tried: the program need not expect such input."),
      gw_count (n_skipped).text);
}

static GPtrArray *
list_first_cases (GwCheck *self, const GwTestPlan *plan)
{
  GPtrArray *cases = gw_test_cases_new ();
  g_autoptr (GPtrArray) small = gw_generate_small_cases (plan);

  add_documents (self, plan->exercise, cases);
  g_ptr_array_extend_and_steal (cases, gw_exercise_list_examples (plan->exercise));
  g_ptr_array_extend_and_steal (cases, gw_sample_small_cases (small, small->len, N_SMALLEST));
  return cases;
}

static gboolean
find_fault (GwCheck *self, const GwTestPlan *plan, GwTestRunner *runner)
{
  g_autoptr (GPtrArray) cases = list_first_cases (self, plan);
  g_autoptr (GArray) orders = gw_plan_list_orders (plan);
  GwCaseSource source = { cases->len + orders->len, make_input, &(Inputs){ plan, cases, orders },
                          SEARCH_SHARE };
  guint index = gw_test_runner_find (runner, source, gw_attempt_is_wrong, &self->fault);

  self->n_tried = index != GW_NONE ? index + 1 : g_hash_table_size (runner->passed);
  if (gw_exercise_can_be_sealed (plan->exercise))
    gw_notes_add (self->caveats, _ ("Mazes without a way out were not tried."));
  if (plan->max_size < get_usual_size (plan->exercise))
    gw_notes_add (self->caveats, _ ("Sizes above %s were not tried."),
                  gw_count (plan->max_size).text);
  if (runner->n_unanswered > 0)
    gw_notes_add (self->caveats,
                  _ ("For %s more inputs there was no right answer to compare with."),
                  gw_count (runner->n_unanswered).text);
  if (runner->overtime > 0 && runner->seconds == 0)
    gw_notes_add (self->caveats, _ ("One input took %s s, which a judge may not allow."),
                  gw_count ((gint64) ceil (runner->overtime)).text);
  if (self->n_tried == 0 && runner->error == NULL)
    gw_fail (
      &runner->error, GW_ERROR_INPUT, "%s",
      runner->n_unanswered > 0
        ? _ ("The program to check against fails on every input.")
        : _ (
            "No input of this size was found that keeps all limits and promises of the exercise."));
  return index != GW_NONE;
}

static void
set_deadline (GwTestRunner *runner, double seconds)
{
  runner->deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
}

static void
explain_fault (GwCheck *self, const GwTestPlan *plan, GwTestRunner *runner)
{
  set_deadline (runner, SHRINK_SECONDS + MIN (SHRINK_RUNS * self->fault.seconds, SHRINK_SECONDS));
  self->is_smallest = gw_shrink (runner, plan, &self->fault);
  set_deadline (runner, HINT_SECONDS);
  self->hint = gw_find_hint (runner, plan, &self->fault);
  self->input = gw_program_write_input (runner->program, self->fault.test);
  self->call = runner->program->is_called ? runner->program->exercise->signature : NULL;
}

gboolean
gw_check_run (GwCheck *check, GwProgress *progress, GError **error)
{
  GCancellable *cancellable = gw_progress_get_cancellable (progress);
  GwExercise exercise = check->exercise;
  guint32 size = check->max_size != 0 ? check->max_size : get_usual_size (&exercise);
  GwTestPlan plan = { &exercise, MIN (size, gw_exercise_get_largest_size (&exercise)),
                      check->seed };

  gw_folders_sweep ();
  if (check->sealed)
    exercise.promises &= ~GW_PROMISE_HAS_WAY;

  g_autoptr (GwProgram) program =
    check_request (check, error)
      ? gw_submission_build (&check->program, &exercise, FALSE, cancellable, error)
      : NULL;
  if (program == NULL)
    return FALSE;

  g_autoptr (GwProgram) against =
    check->against != NULL ? gw_submission_build (&(GwSubmission){ .file = check->against },
                                                  &exercise, FALSE, cancellable, error)
                           : NULL;
  if (check->against != NULL && against == NULL) {
    g_prefix_error (error, "%s ", _ ("The program to check against:"));
    return FALSE;
  }

  g_auto (GwTestRunner) runner = gw_test_runner_new (&exercise, program, check->seconds, progress);
  runner.against = against;
  if (find_fault (check, &plan, &runner) && gw_progress_report (progress, SEARCH_SHARE, NULL))
    explain_fault (check, &plan, &runner);
  if (runner.error == NULL)
    return gw_progress_report (progress, 1, error);
  g_propagate_error (error, g_steal_pointer (&runner.error));
  return FALSE;
}

GwDocument *
gw_check_dup_counterexample (const GwCheck *check)
{
  return gw_instance_to_document (&check->exercise,
                                  check->fault.test->pdata[check->fault.test->len - 1]);
}
