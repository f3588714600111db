/* Generated inputs are all that an exercise allows, and nothing else. */
#include "exercises/inputs.h"
#include "exercises/promises.h"
#include "exercises/text/reader.h"
#include "formats/encoding.h"

#define N_SMALL (10 * GW_N_STYLES)

/* The catalogue, and each puzzle's plain ones. */
static GPtrArray *
list_exercises (void)
{
  GPtrArray *all = g_ptr_array_new ();

  for (const GwExercise *const *exercise = gw_exercises_list (); *exercise != NULL; exercise++)
    g_ptr_array_add (all, (gpointer) *exercise);
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++) {
    for (guint i = 0; i < 4; i++) {
      const GwExercise *plain =
        gw_puzzle_get_exercise (*puzzle, i % 2 == 0 ? GW_BOARD_MAZE : GW_BOARD_NETWORK, i >= 2);

      if (plain != NULL && !g_ptr_array_find (all, plain, NULL))
        g_ptr_array_add (all, (gpointer) plain);
    }
  }
  return all;
}

static guint
count_files (const char *folder)
{
  g_autoptr (GDir) files =
    g_dir_open (g_test_get_filename (G_TEST_DIST, "..", "data", folder, NULL), 0, NULL);
  guint n = 0;

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    n += g_str_has_suffix (name, ".exercise");
  return n;
}

/* A file with a mistake would end the list early. */
static void
test_every_file_is_listed (void)
{
  g_autoptr (GPtrArray) all = list_exercises ();

  g_assert_cmpuint (all->len, ==, count_files ("exercises") + count_files ("exercises/plain"));
  for (const GwExercise *const *exercise = gw_exercises_list (); *exercise != NULL; exercise++) {
    g_autoptr (GPtrArray) examples = gw_exercise_list_examples (*exercise);

    g_test_message ("%s", (*exercise)->id);
    g_assert_nonnull ((*exercise)->title.korean);
    g_assert_nonnull ((*exercise)->task.english);
    g_assert_nonnull ((*exercise)->task.korean);
    g_assert_cmpuint (examples->len, >, 0);
    for (guint i = 0; i < examples->len; i++)
      g_assert_true (gw_instances_keep_promises (*exercise, examples->pdata[i]));
  }
}

static void
check_reads_back (const GwExercise *exercise, const GPtrArray *instances)
{
  g_autofree char *text = gw_exercise_write (exercise, instances);
  g_auto (GwSource) source = gw_source_new (bytes_of (text), &(GwRequest){ 0 }, NULL);
  g_autoptr (GPtrArray) examples = gw_examples_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (gw_source_decode (&source, NULL));
  gw_exercise_read (exercise, &source, gw_source_get_span (&source), examples, &error);
  g_assert_no_error (error);

  const GwExample *read = examples->pdata[0];
  g_autoptr (GwAnswers) before = gw_answers_new (exercise, instances, NULL),
                        after = gw_answers_new (exercise, read->instances, NULL);
  g_assert_false (read->is_flawed);
  g_assert_true (gw_instances_keep_promises (exercise, read->instances));
  gw_assert_spelled (gw_exercise_write (exercise, read->instances), text);
  g_assert_cmpstr (after->output, ==, before->output);
}

/* The way of a paste into the window, and of the drawing back to text. */
static void
check_survives_drawing (const GwExercise *exercise, const GPtrArray *instances)
{
  const char *key = exercise->question.exercise;
  g_autofree char *text = gw_exercise_write (exercise, instances);
  g_autoptr (GwAnswers) answers = gw_answers_new (exercise, instances, NULL);
  g_autoptr (GString) notes = g_string_new (NULL);
  const GwSolution *first = answers->solutions->pdata[0];
  g_autofree char *drawn = gw_exercise_write_document (exercise, first->document);

  gw_assert_spelled (answer_text (key, text, notes), answers->output);
  gw_assert_spelled (answer_text (key, drawn, NULL), first->report.output);
  g_assert_cmpstr (strstr (notes->str, "exercise"), ==, NULL);
}

static void
test_reads_back (gconstpointer data)
{
  const GwExercise *exercise = data;

  for (guint32 i = 0; i < N_SMALL + GW_N_STYLES; i++) {
    g_autoptr (GPtrArray) instances =
      i < N_SMALL ? generate_small (exercise, i)
                  : generate (exercise, (GwGenerateRequest){ 20, i % GW_N_STYLES, i });

    check_reads_back (exercise, instances);
    if (exercise->question.exercise != NULL && i % 5 == 0)
      check_survives_drawing (exercise, instances);
  }
}

static void
test_reaches_size (gconstpointer data)
{
  const GwExercise *exercise = data;
  guint32 size = MIN (gw_exercise_get_largest_size (exercise), 32);

  for (guint i = 0; i < 2 * GW_N_STYLES; i++) {
    GwGenerateRequest order = { size, i % GW_N_STYLES, i, i >= GW_N_STYLES };
    g_autoptr (GPtrArray) instances = generate (exercise, order),
                          again = generate (exercise, order);
    g_autofree char *text = gw_exercise_write (exercise, instances);
    gint64 n = gw_instance_get (instances->pdata[0], gw_exercise_get_size_field (exercise), 0),
           columns = gw_instance_get (instances->pdata[0], GW_FIELD_COLUMNS, n);

    g_assert_cmpint (order.is_full ? MIN (n, columns) : MAX (n, columns), ==, size);
    gw_assert_spelled (gw_exercise_write (exercise, again), text);
  }
}

typedef enum {
  IS_LEAST = 1 << 0,
  IS_TALL = 1 << 1,
  IS_WIDE = 1 << 2,
  HAS_REPEAT = 1 << 3,
  HAS_SELF_LOOP = 1 << 4,
  HAS_HIGHER_FIRST = 1 << 5,
  HAS_LONE_TOWER = 1 << 6,
  HAS_SEVERAL_CASES = 1 << 7,
} Traits;

static Traits
find_traits (const GwExercise *exercise, const GwInstance *instance)
{
  const gint64 *from = gw_instance_at (instance, GW_FIELD_FROM),
               *to = gw_instance_at (instance, GW_FIELD_TO);
  gint64 rows = gw_instance_get (instance, GW_FIELD_ROWS, 0),
         columns = gw_instance_get (instance, GW_FIELD_COLUMNS, 0),
         n = gw_instance_get (instance, GW_FIELD_N, 0);
  guint wired = 0;
  Traits traits = (rows > columns ? IS_TALL : 0) | (rows < columns ? IS_WIDE : 0);

  /* One tower may allow no wire, nor one cell two ends. */
  if (MAX (MAX (rows, columns), n) <= MAX (gw_exercise_get_least_size (exercise), 2))
    traits |= IS_LEAST;
  for (guint32 i = 0; i < gw_instance_count (instance, GW_FIELD_FROM); i++) {
    traits |= (from[i] == to[i] ? HAS_SELF_LOOP : 0) | (from[i] > to[i] ? HAS_HIGHER_FIRST : 0);
    wired |= 1U << from[i] | 1U << to[i];
    for (guint32 k = 0; k < i; k++)
      if ((from[k] == from[i] && to[k] == to[i]) ||
          (!exercise->is_directed && from[k] == to[i] && to[k] == from[i]))
        traits |= HAS_REPEAT;
  }
  return traits | (n > 1 && __builtin_popcount (wired) < n ? HAS_LONE_TOWER : 0);
}

static Traits
find_allowed_traits (const GwExercise *exercise)
{
  static const struct {
    Traits trait;
    GwPromises against;
  } wires[] = {
    { HAS_REPEAT, GW_PROMISE_NO_REPEATS | GW_PROMISE_TREE | GW_PROMISE_FOREST },
    { HAS_SELF_LOOP,
      GW_PROMISE_NO_SELF_LOOPS | GW_PROMISE_TREE | GW_PROMISE_FOREST | GW_PROMISE_NO_CYCLE },
    { HAS_HIGHER_FIRST, GW_PROMISE_LOWER_FIRST },
    { HAS_LONE_TOWER, GW_PROMISE_TREE | GW_PROMISE_CONNECTED },
  };
  Traits traits = IS_LEAST | (exercise->cases != GW_CASES_ONE ? HAS_SEVERAL_CASES : 0);

  if (exercise->board == GW_BOARD_MAZE)
    return traits | (exercise->is_square ? 0 : IS_TALL | IS_WIDE);
  for (guint i = 0; i < G_N_ELEMENTS (wires); i++)
    traits |= exercise->promises & wires[i].against ? 0 : wires[i].trait;
  return traits;
}

static void
test_has_what_is_allowed (gconstpointer data)
{
  const GwExercise *exercise = data;
  Traits traits = 0;

  for (guint32 i = 0; i < N_SMALL; i++) {
    g_autoptr (GPtrArray) instances = generate_small (exercise, i);

    traits |= instances->len > 1 ? HAS_SEVERAL_CASES : 0;
    for (guint k = 0; k < instances->len; k++)
      traits |= find_traits (exercise, instances->pdata[k]);
  }
  g_assert_cmphex (traits, ==, find_allowed_traits (exercise));
}

/* A program that never gives one of these answers, or always does, must be found out soon. */
static void
test_answers_vary (void)
{
  static const char *const answers[][2] = {
    { "pg-1844", "-1" },   { "boj-2206", "-1" },         { "boj-7576", "-1" },
    { "boj-7569", "-1" },  { "boj-4179", "IMPOSSIBLE" }, { "boj-4179", "1" },
    { "lc-994", "0" },     { "pg-159993", "-1" },        { "boj-21736", "TT" },
    { "cses-1193", "NO" }, { "boj-1976", "NO" },         { "boj-1707", "NO" },
    { "boj-2644", "-1" },  { "boj-18352", "-1" },        { "boj-1068", "0" },
    { "boj-2606", "0" },   { "pg-49191", "0" },          { "boj-1261", "0" },
  };
  const guint n_tries = 2 * N_SMALL;

  for (guint i = 0; i < G_N_ELEMENTS (answers); i++) {
    const GwExercise *exercise = get_exercise (answers[i][0]);
    guint n = 0;

    for (guint32 k = 0; k < n_tries; k++) {
      g_autoptr (GPtrArray) instances = generate_small (exercise, k);
      g_autoptr (GwAnswers) found = gw_answers_new (exercise, instances, NULL);
      const GwSolution *first = found->solutions->pdata[0];

      n += g_str_equal (first->report.output, answers[i][1]);
    }
    g_test_message ("%s gives %s", answers[i][0], answers[i][1]);
    g_assert_cmpuint (n, >=, n_tries / 12);
    g_assert_cmpuint (n, <=, n_tries * 2 / 3);
  }
}

/* Accepted programs often allow recursion just as deep as there are towers or cells. */
static void
test_largest_are_deep_but_not_whole (void)
{
  const GwExercise *tree = get_exercise ("input:\n n\n n-1 lines: from to\nlimits: n 2..1000\n"
                                         "promises: tree\npuzzle: diameter\n"),
                   *grid = get_exercise ("input:\n side\n side lines: characters\n"
                                         "cells: 1 open, 0 wall\npuzzle: regions\noutput: sizes\n");
  g_autoptr (GPtrArray) chain =
                          generate (tree, (GwGenerateRequest){ 1000, GW_STYLE_LONG, 1, TRUE }),
                        field = generate (grid, (GwGenerateRequest){ 100, GW_STYLE_WIDE, 1, TRUE });
  g_autoptr (GwAnswers) diameter = gw_answers_new (tree, chain, NULL),
                        sizes = gw_answers_new (grid, field, NULL);

  g_assert_cmpint (g_ascii_strtoll (diameter->output, NULL, 10), >=, 899);
  g_assert_cmpint (g_ascii_strtoll (diameter->output, NULL, 10), <, 950);
  g_assert_cmpstr (sizes->output, ==, "900 9000");
}

static void
test_the_largest_answers_come (void)
{
  const struct {
    const char *id;
    gint64 least;
  } cases[] = { { "boj-1261", 2 * 40 - 3 }, { "boj-4179", 38 * 38 / 2 - 38 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const GwExercise *exercise = gw_exercise_get (cases[i].id, NULL);
    g_autoptr (GPtrArray) input =
      gw_exercise_generate (exercise, &(GwGenerateRequest){ 40, GW_STYLE_LONG, 1, TRUE }, NULL);
    g_autoptr (GwAnswers) answers = gw_answers_new (exercise, input, NULL);

    g_assert_cmpint (g_ascii_strtoll (answers->output, NULL, 10), >=, cases[i].least);
  }
}

static void
test_large_cases_are_few (void)
{
  const GwExercise *exercise =
    get_exercise ("cases: counted\ninput:\n k\n k values: x\nlimits: cases 1..100, k 1..700000\n");
  g_autoptr (GPtrArray) small = generate (exercise, (GwGenerateRequest){ 5, .n_cases = 100 }),
                        large = generate (exercise, (GwGenerateRequest){ 700000, 0, 1, TRUE, 100 });

  g_assert_cmpuint (small->len, ==, 100);
  g_assert_cmpuint (large->len, ==, 3);
}

static void
test_impossible_promises (void)
{
  const GwExercise *exercise =
    get_exercise ("input:\n n m\n m lines: from to\nlimits: n 5..6, m 1..2\npromises: connected\n");
  g_autoptr (GError) error = NULL;

  g_assert_null (gw_exercise_generate (exercise, &(GwGenerateRequest){ 5 }, &error));
  assert_contains (error->message, "No input of this size");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generate/every-file-is-listed", test_every_file_is_listed);
  g_test_add_func ("/generate/answers-vary", test_answers_vary);
  g_test_add_func ("/generate/deep-but-not-whole", test_largest_are_deep_but_not_whole);
  g_test_add_func ("/generate/largest-answers", test_the_largest_answers_come);
  g_test_add_func ("/generate/large-cases-are-few", test_large_cases_are_few);
  g_test_add_func ("/generate/impossible-promises", test_impossible_promises);

  g_autoptr (GPtrArray) all = list_exercises ();
  for (guint i = 0; i < all->len; i++) {
    const GwExercise *exercise = all->pdata[i];
    g_autofree char *reads = g_strconcat ("/generate/reads-back/", exercise->id, NULL),
                    *size = g_strconcat ("/generate/size/", exercise->id, NULL),
                    *traits = g_strconcat ("/generate/traits/", exercise->id, NULL);

    g_test_add_data_func (reads, exercise, test_reads_back);
    g_test_add_data_func (size, exercise, test_reaches_size);
    g_test_add_data_func (traits, exercise, test_has_what_is_allowed);
  }
  return g_test_run ();
}
