/* For every exercise: what is tried, and what that shrinks to, is input that it allows. */
#include "exercises/answer.h"
#include "exercises/catalogue.h"
#include "exercises/promises.h"
#include "exercises/text/reader.h"
#include "exercises/text/writer.h"
#include "judge/case-generator.h"
#include "judge/reductions.h"
#include "support/support.h"

#define MAX_SIZE 8
#define N_CUTS 150

static void
assert_is_allowed (const GwExercise *exercise, const GwTestCase *test)
{
  g_autofree char *text = gw_exercise_write (exercise, test);
  g_auto (GwSource) empty = gw_source_new (g_bytes_new_static ("", 0), &(GwRequest){ 0 }, NULL);
  g_auto (GwSource) source = gw_source_new_part (&empty, empty.request, gw_span_of (text), 1);
  g_autoptr (GPtrArray) examples = gw_examples_new ();
  g_autoptr (GError) error = NULL;

  if (!gw_exercise_read (exercise, &source, gw_source_get_span (&source), examples, &error))
    g_error ("%s: %s\n%s", exercise->id, error->message, text);

  const GwExample *read = examples->pdata[0];
  g_autoptr (GwAnswers) meant = gw_answers_new (exercise, test, NULL),
                        found = gw_answers_new (exercise, read->instances, NULL);
  if (read->is_flawed || !gw_instances_keep_promises (exercise, read->instances))
    g_error ("%s: a promise is broken by\n%s", exercise->id, text);
  gw_assert_spelled (gw_exercise_write (exercise, read->instances), text);
  g_assert_nonnull (meant->output);
  g_assert_cmpstr (found->output, ==, meant->output);
}

/* One of the cuts that @test has parts for. */
static GwReduction
pick_cut (const GwExercise *exercise, const GwTestCase *test, GRand *rand)
{
  for (;;) {
    GwReduction cut = { g_rand_int_range (rand, 0, GW_N_REDUCTION_KINDS),
                        g_rand_int_range (rand, 0, (gint32) test->len) };

    if (cut.part == GW_REDUCE_LINES || cut.part == GW_REDUCE_VALUES)
      cut.field = g_rand_int_range (rand, 0, GW_MAX_FIELDS);

    guint32 n = gw_reduction_count_parts (exercise, test, cut);
    if (n > 0) {
      cut.first = g_rand_int_range (rand, 0, (gint32) n);
      cut.end = cut.first + g_rand_int_range (rand, 1, 3);
      return cut;
    }
  }
}

static void
test_exercise (gconstpointer data)
{
  const GwExercise *exercise = data;
  GwTestPlan plan = { exercise, MIN (MAX_SIZE, gw_exercise_get_largest_size (exercise)), 7 };
  g_autoptr (GArray) orders = gw_plan_list_orders (&plan);
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  guint n_shrunk = 0;

  for (guint i = 0; i < orders->len; i += orders->len / 5) {
    g_autoptr (GwTestCase) test =
      gw_plan_generate (&plan, &g_array_index (orders, GwGenerateRequest, orders->len - 1 - i));

    g_assert_nonnull (test);
    assert_is_allowed (exercise, test);
    g_assert_cmpint (gw_instance_get (test->pdata[0], gw_exercise_get_size_field (exercise), 0), <=,
                     MAX_SIZE);
    for (guint k = 0; k < N_CUTS; k++) {
      GwTestCase *smaller = gw_reduce (exercise, test, pick_cut (exercise, test, rand));

      if (smaller == NULL)
        continue;
      assert_is_allowed (exercise, smaller);
      g_ptr_array_unref (test);
      test = smaller;
      n_shrunk++;
    }
  }
  g_assert_cmpuint (n_shrunk, >, 4);
}

static void
test_small_cases_are_all_different_and_sorted (void)
{
  GwTestPlan plan = { gw_puzzle_get_exercise (gw_puzzle_find ("bfs", NULL), GW_BOARD_ANY, FALSE),
                      100, 1 };
  g_autoptr (GPtrArray) cases = gw_generate_small_cases (&plan);
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_cmpuint (cases->len, >, 100);
  for (guint i = 0; i < cases->len; i++) {
    g_assert_true (g_hash_table_add (texts, gw_exercise_write (plan.exercise, cases->pdata[i])));
    g_assert_cmpint (
      gw_test_case_compare_sizes (plan.exercise, cases->pdata[MAX (i, 1) - 1], cases->pdata[i]), <=,
      0);
  }
}

static void
add_exercise (const char *name, const GwExercise *exercise)
{
  g_autofree char *path = g_strconcat ("/allowed/", name, NULL);

  g_test_add_data_func (path, exercise, test_exercise);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const GwExercise *const *exercise = gw_exercises_list (); *exercise != NULL; exercise++)
    add_exercise ((*exercise)->id, *exercise);
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
    add_exercise ((*puzzle)->name, gw_puzzle_get_exercise (*puzzle, GW_BOARD_ANY, FALSE));
  g_test_add_func ("/small-cases", test_small_cases_are_all_different_and_sorted);
  return g_test_run ();
}
