#include "judge/case-generator.h"

#include "exercises/text/writer.h"
#include "judge/reductions.h"

#define N_SMALL 400
#define N_RANDOM 90
#define MAX_RANDOM_SIZE 100
#define MAX_CASES 4

/* An exercise has more ways to go wrong than a plain puzzle, and some show in one input of fifty.
 * So it gets these too, at its least size and the next few. */
#define N_MODEST 168
#define N_MODEST_SIZES 12

/* Below the exercise's own largest size, a count may be so many times the size. */
#define COUNT_FACTOR 3

GwTestCase *
gw_plan_generate (const GwTestPlan *plan, const GwGenerateRequest *order)
{
  GwExercise limited = *plan->exercise;

  for (guint field = 0;
       plan->max_size < gw_exercise_get_largest_size (plan->exercise) && field < GW_MAX_FIELDS;
       field++) {
    GwFieldInfo *info = &limited.fields[field];
    gboolean is_size = field <= GW_FIELD_LAYERS || field == gw_exercise_get_size_field (&limited);

    if (is_size || info->is_count)
      info->most =
        CLAMP ((is_size ? 1 : COUNT_FACTOR) * (gint64) plan->max_size, info->least, info->most);
  }
  return gw_exercise_generate (&limited, order, NULL);
}

/* Each plan has seeds of its own for its orders. */
static guint32
get_seed (const GwTestPlan *plan, guint index)
{
  return plan->seed * 100003 + index;
}

/* Takes over @test, which may be NULL. */
static void
add_if_new (const GwExercise *exercise, GwTestCase *test, GPtrArray *cases, GHashTable *texts)
{
  if (test != NULL && g_hash_table_add (texts, gw_exercise_write (exercise, test)))
    g_ptr_array_add (cases, test);
  else if (test != NULL)
    g_ptr_array_unref (test);
}

static int
compare_sizes (gconstpointer a, gconstpointer b, gpointer exercise)
{
  return gw_test_case_compare_sizes (exercise, *(GwTestCase *const *) a, *(GwTestCase *const *) b);
}

GPtrArray *
gw_generate_small_cases (const GwTestPlan *plan)
{
  const GwExercise *exercise = plan->exercise;
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *cases = gw_test_cases_new ();
  guint32 least = gw_exercise_get_least_size (exercise),
          most = MAX (least + 1, exercise->board == GW_BOARD_MAZE ? 3 : 5);

  for (guint i = 0; i < N_SMALL; i++) {
    guint32 size = MIN (least + i % (most - least + 1), plan->max_size);
    GwTestCase *test =
      gw_plan_generate (&(GwTestPlan){ exercise, size },
                        &(GwGenerateRequest){ size, GW_STYLE_WILD, get_seed (plan, i) });

    if (test != NULL)
      add_if_new (exercise, gw_reduce (exercise, test, (GwReduction){ GW_REDUCE_ORDER, .end = 1 }),
                  cases, texts);
    add_if_new (exercise, test, cases, texts);
  }
  g_ptr_array_sort_with_data (cases, compare_sizes, (gpointer) exercise);
  return cases;
}

GPtrArray *
gw_sample_small_cases (const GPtrArray *small, guint end, guint n)
{
  GPtrArray *sample = gw_test_cases_new ();
  guint n_first = MIN (end, n), n_left = end - n_first, n_spread = MIN (n_left, n);

  for (guint i = 0; i < n_first; i++)
    g_ptr_array_add (sample, g_ptr_array_ref (small->pdata[i]));
  for (guint i = 0; i < n_spread; i++)
    g_ptr_array_add (sample, g_ptr_array_ref (small->pdata[n_first + i * n_left / n_spread]));
  return sample;
}

static void
add_order (const GwTestPlan *plan, GArray *orders, GwGenerateRequest order)
{
  order.seed = get_seed (plan, N_SMALL + orders->len);
  g_array_append_val (orders, order);
}

GArray *
gw_plan_list_orders (const GwTestPlan *plan)
{
  GArray *orders = g_array_new (FALSE, FALSE, sizeof (GwGenerateRequest));
  guint32 lowest = gw_exercise_get_least_size (plan->exercise),
          most = MIN (plan->max_size, MAX (MAX_RANDOM_SIZE, lowest)),
          least = MIN (MAX (4, lowest), most);

  for (guint i = 0; !gw_exercise_is_plain (plan->exercise) && i < N_MODEST; i++) {
    guint32 size = MIN (lowest + 1 + i * N_MODEST_SIZES / N_MODEST, plan->max_size);

    add_order (plan, orders,
               (GwGenerateRequest){ size, i % 2 == 0 ? GW_STYLE_WILD : i / 2 % GW_STYLE_WILD,
                                    .n_cases = 1 + i % 3 });
  }
  /* Most are small, since small inputs find most faults and shrink soonest. */
  for (guint i = 0; i < N_RANDOM; i++) {
    guint32 size =
      (guint32) round (least * pow ((double) most / least, pow (i / (N_RANDOM - 1.0), 2)));

    add_order (plan, orders,
               (GwGenerateRequest){ size, i % 3 == 2 ? GW_STYLE_WILD : (i - i / 3) % GW_STYLE_WILD,
                                    .n_cases = 1 + i % MAX_CASES });
  }
  /* A fault that needs some size is sooner found, and shrunk, below the largest. */
  for (GwStyle style = 0; plan->max_size > 2 * most && style <= GW_STYLE_WIDE; style++)
    add_order (
      plan, orders,
      (GwGenerateRequest){ (guint32) sqrt ((double) most * plan->max_size), style, .n_cases = 2 });
  for (GwStyle style = 0; style < GW_N_STYLES; style++)
    add_order (plan, orders,
               (GwGenerateRequest){ plan->max_size, style, .is_full = style != GW_STYLE_WILD,
                                    .n_cases = style == GW_STYLE_NATURAL ? 2 : 1 });
  return orders;
}
