/* The generated inputs are read back from their text, as a learner's program would read them. */
#include "judge/case-generator.h"
#include "support/support.h"

static GwTestPlan
plan_for (const char *puzzle, guint32 max_size, guint32 seed)
{
  return (GwTestPlan){ gw_exercise_find (puzzle, NULL), max_size, seed };
}

static guint32
read_number (char **text)
{
  return g_ascii_strtoull (*text, text, 10);
}

static void
assert_network_is_allowed (const GwTestPlan *plan, char *text)
{
  gboolean is_tree = plan->exercise->input == GW_INPUT_TREE;
  guint32 n = read_number (&text), n_wires = is_tree ? n - 1 : read_number (&text);
  guint32 start = is_tree ? 1 : read_number (&text);
  g_autoptr (GHashTable) pairs = g_hash_table_new (NULL, NULL);
  g_autofree guint32 *part = g_new (guint32, n + 1);

  g_assert_true (n >= 2 && n <= plan->max_size && n_wires > 0 && start >= 1 && start <= n);
  for (guint32 tower = 0; tower <= n; tower++)
    part[tower] = tower;
  for (guint32 wire = 0; wire < n_wires; wire++) {
    guint32 a = read_number (&text), b = read_number (&text);

    g_assert_true (MIN (a, b) >= 1 && MAX (a, b) <= n && a != b);
    g_assert_true (g_hash_table_add (pairs, GUINT_TO_POINTER (MIN (a, b) * n + MAX (a, b))));

    guint32 kept = part[a], merged = part[b];
    g_assert_false (is_tree && kept == merged);
    for (guint32 tower = 0; tower <= n; tower++)
      part[tower] = part[tower] == merged ? kept : part[tower];
  }
  g_assert_cmpstr (text, ==, "\n");
}

/* Marks with "*" all that the first cell reaches. The line ends keep it from wrapping round. */
static void
flood (char *cells, int length, int stride)
{
  const int steps[] = { -1, 1, -stride, stride };

  cells[0] = '*';
  for (gboolean grew = TRUE; grew;) {
    grew = FALSE;
    for (int at = 0; at < length; at++) {
      for (guint i = 0; cells[at] == '*' && i < G_N_ELEMENTS (steps); i++) {
        int next = at + steps[i];

        if (next >= 0 && next < length && cells[next] == '1') {
          cells[next] = '*';
          grew = TRUE;
        }
      }
    }
  }
}

/* Returns whether it has a way out. */
static gboolean
assert_maze_is_allowed (const GwTestPlan *plan, char *text)
{
  guint32 rows = read_number (&text), columns = read_number (&text);
  char *cells = text + 1;
  int length = (int) strlen (cells);

  g_assert_true (rows * columns >= 2 && MAX (rows, columns) <= plan->max_size);
  g_assert_cmpint (length, ==, (gint64) rows * (columns + 1));
  g_assert_true (cells[0] == '1' && cells[length - 2] == '1');
  flood (cells, length, (int) columns + 1);
  return cells[length - 2] == '*';
}

static void
test_cases_keep_their_promises (gconstpointer puzzle)
{
  for (guint32 max_size = 2; max_size <= 40; max_size += max_size / 2) {
    GwTestPlan plan = plan_for (puzzle, max_size, max_size);
    g_autoptr (GPtrArray) cases = gw_generate_cases (&plan);
    guint32 largest = 0;

    g_assert_cmpuint (cases->len, >, 90);
    for (guint i = 0; i < cases->len; i++) {
      const GwTestCase *test = cases->pdata[i];
      g_autofree char *text = gw_test_case_write (test);

      if (plan.exercise->input == GW_INPUT_MAZE)
        g_assert_true (assert_maze_is_allowed (&plan, text));
      else
        assert_network_is_allowed (&plan, text);
      largest = MAX (largest, test->n_towers + test->rows);
    }
    g_assert_cmpuint (largest, ==, max_size);
  }
}

static void
test_sealed_mazes_answer_minus_one (void)
{
  GwTestPlan plan = plan_for ("maze", 12, 1);
  guint n_sealed = 0;

  plan.sealed = TRUE;

  g_autoptr (GPtrArray) cases = gw_generate_cases (&plan);
  for (guint i = 0; i < cases->len; i++) {
    g_autofree char *text = gw_test_case_write (cases->pdata[i]);
    g_autofree char *answer = gw_test_case_dup_answer (cases->pdata[i]);
    gboolean is_sealed = !assert_maze_is_allowed (&plan, text);

    g_assert_cmpint (g_str_equal (answer, "-1"), ==, is_sealed);
    n_sealed += is_sealed;
  }
  g_assert_cmpuint (n_sealed, >, 50);
}

static void
test_small_cases_are_all_there_in_order (void)
{
  GwTestPlan plan = plan_for ("cut", 100, 1);
  g_autoptr (GPtrArray) trees = gw_generate_small_cases (&plan);

  /* By Cayley's formula, and each both ways round. */
  g_assert_cmpuint (trees->len, ==, 2L * (1 + 3 + 16));
  plan = plan_for ("maze", 100, 1);
  plan.sealed = TRUE;

  g_autoptr (GPtrArray) mazes = gw_generate_small_cases (&plan);
  g_assert_cmpuint (mazes->len, ==, 2 * (1 + 2 + 16) + 4 + 128);
  gw_assert_spelled (gw_test_case_write (mazes->pdata[0]), "1 2\n11\n");
  gw_assert_spelled (gw_test_case_write (mazes->pdata[mazes->len - 1]), "3 3\n100\n000\n001\n");
  for (guint i = 1; i < mazes->len; i++)
    g_assert_cmpint (gw_test_case_compare_sizes (mazes->pdata[i - 1], mazes->pdata[i]), <=, 0);
}

static char *
write_last (guint32 seed)
{
  GwTestPlan plan = plan_for ("bfs", 30, seed);
  g_autoptr (GPtrArray) cases = gw_generate_cases (&plan);

  return gw_test_case_write (cases->pdata[cases->len - 1]);
}

static void
test_the_seed_decides (void)
{
  g_autofree char *first = write_last (1), *again = write_last (1), *other = write_last (2);

  g_assert_cmpstr (first, ==, again);
  g_assert_cmpstr (first, !=, other);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/cases/promises/cut", "cut", test_cases_keep_their_promises);
  g_test_add_data_func ("/cases/promises/bfs", "bfs", test_cases_keep_their_promises);
  g_test_add_data_func ("/cases/promises/maze", "maze", test_cases_keep_their_promises);
  g_test_add_func ("/cases/sealed", test_sealed_mazes_answer_minus_one);
  g_test_add_func ("/cases/small", test_small_cases_are_all_there_in_order);
  g_test_add_func ("/cases/seed", test_the_seed_decides);
  return g_test_run ();
}
