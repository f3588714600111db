/* Which exercises a worksheet sets. */
#include "exercises/answer.h"
#include "exercises/input.h"
#include "export/worksheet.h"
#include "support/support.h"

#define LETTERED "A B\nA C\nB D\nB E\nC F\nC G\nE H\nF H\n"

static GwDocument *
read_document (const char *text, const GwExercise *exercise)
{
  g_autoptr (GError) error = NULL;
  GwRequest request = { .exercise = exercise != NULL ? exercise->question.exercise : NULL };
  g_autoptr (GwInput) input =
    gw_take_input (g_bytes_new (text, strlen (text)), &request, NULL, &error);

  g_assert_no_error (error);
  return gw_lay_out (gw_input_get_case (input, 0)->document, NULL);
}

static GwWorksheetOptions
ask (const char *puzzles, guint count, const GwDocument *drawing)
{
  GwWorksheetOptions options = GW_WORKSHEET_USUAL;
  g_auto (GStrv) names = g_strsplit (puzzles, ",", -1);

  for (; names[options.n_puzzles] != NULL; options.n_puzzles++)
    options.puzzles[options.n_puzzles] = gw_puzzle_find (names[options.n_puzzles], NULL);
  options.count = count;
  options.drawing = drawing;
  return options;
}

static GwWorksheet *
make (GwWorksheetOptions options)
{
  g_autoptr (GError) error = NULL;
  GwWorksheet *sheet = gw_worksheet_new (&options, NULL, &error);

  g_assert_no_error (error);
  return sheet;
}

static const GwWorksheetItem *
get_item (const GwWorksheet *sheet, guint index)
{
  return sheet->items->pdata[index];
}

static guint
count_answers (const GwWorksheet *sheet)
{
  g_autoptr (GHashTable) answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < sheet->items->len; i++)
    g_hash_table_add (answers, gw_solution_dup_answer (get_item (sheet, i)->solution));
  return g_hash_table_size (answers);
}

static void
test_a_seed_repeats (void)
{
  GwWorksheetOptions options = ask ("maze", 6, NULL);
  g_autoptr (GwWorksheet) first = make (options);

  options.without_key = TRUE;

  g_autoptr (GwWorksheet) second = make (options);
  g_assert_cmpuint (first->pages.n, ==, 4);
  g_assert_cmpuint (second->pages.n, ==, 3);
  for (guint i = 0; i < options.count; i++)
    for (guint k = 0; k < options.count; k++)
      g_assert_cmpint (
        gw_maze_equal (get_item (first, i)->document->maze, get_item (second, k)->document->maze),
        ==, i == k);
}

static void
test_answers_differ (void)
{
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++) {
    if (!gw_puzzle_has_worksheet (*puzzle))
      continue;

    g_autoptr (GwWorksheet) sheet = make (ask ((*puzzle)->name, GW_DEFAULT_EXERCISES, NULL));
    gboolean is_yes_or_no = g_str_equal ((*puzzle)->name, "colours");
    g_assert_cmpuint (count_answers (sheet), ==, is_yes_or_no ? 2 : GW_DEFAULT_EXERCISES);
    g_assert_cmpuint (sheet->notes->len, ==, is_yes_or_no);
  }
}

static void
test_a_given_size_is_kept (void)
{
  GwWorksheetOptions options = ask ("cut", 4, NULL);

  options.towers = 5;
  options.varies_size = FALSE;

  g_autoptr (GwWorksheet) sheet = make (options);
  for (guint i = 0; i < options.count; i++)
    g_assert_cmpuint (get_item (sheet, i)->document->network->graph.n_towers, ==, 5);
  g_assert_cmpuint (count_answers (sheet), ==, 2);
  g_assert_nonnull (strstr (sheet->notes->pdata[0], "only 2 different answers"));
}

static void
test_questions_take_turns (void)
{
  GwWorksheetOptions options = ask ("bfs,maze,dfs", 7, NULL);
  g_autoptr (GwWorksheet) sheet = make (options);

  for (guint i = 0; i < options.count; i++)
    g_assert_true (get_item (sheet, i)->solution->puzzle == options.puzzles[i % 3]);
  g_assert_cmpuint (count_answers (sheet), ==, 7);
}

static void
test_a_drawing_keeps_its_towers (void)
{
  g_autoptr (GwDocument) drawing = read_document (LETTERED, NULL);
  g_autoptr (GwWorksheet) sheet = make (ask ("bfs,dfs", 30, drawing));

  gw_assert_spelled (gw_solution_dup_answer (get_item (sheet, 0)->solution), "A B C D E F G H");
  gw_assert_spelled (gw_solution_dup_answer (get_item (sheet, 1)->solution), "A B D E H F C G");
  g_assert_cmpuint (sheet->items->len, ==, 16);
  g_assert_cmpuint (count_answers (sheet), ==, 16);
  g_assert_nonnull (strstr (sheet->notes->pdata[0], "only 16 exercises"));
  for (guint i = 0; i < sheet->items->len; i++) {
    const GwWorksheetItem *item = get_item (sheet, i);
    g_autofree char *answer = gw_solution_dup_answer (item->solution),
                    *start =
                      g_strdup_printf ("from node %c. Take neighbours in alphabetical", *answer);

    g_assert_nonnull (strstr (item->task, start));
    g_assert_cmpmem (item->document->network->positions, 8 * sizeof (GwPoint),
                     drawing->network->positions, 8 * sizeof (GwPoint));
  }
}

static void
test_a_drawn_maze_starts_elsewhere (void)
{
  g_autoptr (GwDocument) drawing = read_document ("S...\n###.\nE...\n", NULL);
  g_autoptr (GwWorksheet) sheet = make (ask ("", 20, drawing));
  g_autoptr (GError) error = NULL;

  /* A corridor of nine cells, of which the last two are too near the exit. */
  g_assert_cmpuint (sheet->items->len, ==, 7);
  g_assert_cmpuint (count_answers (sheet), ==, 7);
  g_assert_true (gw_maze_equal (get_item (sheet, 0)->document->maze, drawing->maze));

  GwWorksheetOptions mixed = ask ("maze,bfs", 2, drawing);
  g_assert_null (gw_worksheet_new (&mixed, NULL, &error));
  g_assert_nonnull (strstr (error->message, "“bfs” needs a network"));
}

/* The key of an exercise is the output for the input as it is printed. */
static void
check_key (GwWorksheetOptions options, const GwExercise *exercise)
{
  g_autoptr (GwWorksheet) sheet = make (options);

  g_assert_cmpuint (sheet->items->len, >=, options.drawing != NULL ? 1 : options.count);
  for (guint i = 0; i < sheet->items->len; i++) {
    const GwWorksheetItem *item = get_item (sheet, i);
    g_autoptr (GwDocument) read = read_document (item->input, exercise);
    g_autoptr (GwSolution) solution = gw_answer (read, GW_SOLVE_ANSWER, NULL);

    g_assert_cmpstr (item->task, ==, gw_bilingual_get (exercise->task));
    g_assert_cmpstr (item->output, ==, solution->report.output);
  }
}

static void
test_every_exercise (void)
{
  for (const GwExercise *const *exercise = gw_exercises_list (); *exercise != NULL; exercise++) {
    GwWorksheetOptions options = ask ("", 2, NULL);

    options.exercise = *exercise;
    check_key (options, *exercise);

    g_autoptr (GwDocument) example = gw_exercise_dup_example (*exercise, NULL);
    g_test_message ("%s", (*exercise)->id);
    check_key (ask ("", 3, example), *exercise);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worksheet/seed", test_a_seed_repeats);
  g_test_add_func ("/worksheet/answers-differ", test_answers_differ);
  g_test_add_func ("/worksheet/given-size", test_a_given_size_is_kept);
  g_test_add_func ("/worksheet/mixed", test_questions_take_turns);
  g_test_add_func ("/worksheet/drawing", test_a_drawing_keeps_its_towers);
  g_test_add_func ("/worksheet/drawn-maze", test_a_drawn_maze_starts_elsewhere);
  g_test_add_func ("/worksheet/every-exercise", test_every_exercise);
  return g_test_run ();
}
