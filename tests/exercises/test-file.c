/* A user's own exercise file. */
#include "exercises/inputs.h"

#define WIRES "input:\n  n m\n  m lines: from to\n"
#define GRID "input:\n  rows columns\n  rows lines: characters\n"

static void
test_mistakes (void)
{
  static const struct {
    const char *text;
    guint line, column;
    const char *words;
  } mistakes[] = {
    { "title: Mine\n", 1, 1, "needs “input:”" },
    { "titel: Mine\n", 1, 1, "“titel” has no meaning here. Choose one of: id, title" },
    { "input:\nn m\n", 2, 1, "Expected a key and a colon" },
    { WIRES "input: n\n", 4, 1, "“input” is given twice" },
    { "input:\n  n\n  m lines: from to\n", 3, 3, "“m” must be a count that a line above gives" },
    { "input:\n  n m\n  m rows: from to\n", 3, 5, "lines, values" },
    { "input:\n  n m\n  m lines: from\n", 3, 12, "A repeated line has" },
    { "input:\n  n from to\n", 2, 5, "belongs on a line that is repeated" },
    { "input:\n  n n\n", 2, 5, "The name “n” is taken" },
    { GRID, 2, 3, "Say what the cells" },
    { GRID "cells: 1 open, 0 lava\n", 4, 18, "“lava” has no meaning" },
    { GRID "cells: 1 open, -1 wall\n", 4, 16, "cannot hold “-1”" },
    { GRID "cells: 1 open, 1 wall\n", 4, 16, "“1” is given twice" },
    { WIRES "limits: k 1..5\n", 4, 9, "no number “k”" },
    { WIRES "limits: n 5..1\n", 4, 11, "the lower first" },
    { WIRES "limits: n 0..5\n", 4, 11, "must lie within 1 and" },
    { WIRES "promises: tree, open-start\n", 4, 17, "“open-start” has no meaning" },
    { WIRES "puzzle: mace\n", 4, 9, "mace" },
    { WIRES "puzzle: maze\n", 4, 9, "that the puzzle “maze” needs" },
    { WIRES "puzzle: bfs\nrules: diagonal\n", 5, 8, "diagonal" },
    { WIRES "puzzle: bfs\noutput: answer sum\n", 5, 16, "“sum” has no meaning" },
    { WIRES "puzzle: bfs\noutput: answer or NO\n", 5, 19, "in quotes" },
    { WIRES "output: answer\n", 4, 9, "comes from a puzzle" },
    { WIRES "function: solution(n)\n", 2, 5, "Nothing more was expected" },
    { WIRES "seconds: 0\n", 4, 10, "time limit" },
    { WIRES "example:\n  2 1\n  1 3\n", 6, 5, "a tower from 1 to 2" },
    { WIRES "puzzle: regions\nexample:\n  3 1\n  1 3\nanswer: 1\n", 8, 9, "give “2”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    g_autoptr (GError) error = NULL;

    g_test_message ("%s", mistakes[i].words);
    g_assert_null (gw_exercise_load (bytes_of (mistakes[i].text), "mine.exercise", &error));
    assert_refusal (error, mistakes[i].line, mistakes[i].column, mistakes[i].words);
  }
}

static void
test_own_file (void)
{
  const GwExercise *exercise = gw_exercise_load (
    bytes_of ("\xef\xbb\xbf# A comment.\r\nfirst: 0\r\ninput:\r\n\tn m\r\n\tm lines: to from\r\n"
              "wires: arrows\r\npuzzle: reach\r\noutput: \"Reached:\" answer\r\n"),
    "/somewhere/mine.exercise", NULL);

  g_assert_cmpstr (exercise->id, ==, "mine");
  gw_assert_spelled (answer_text (exercise->question.exercise, "4 3\n1 0\n2 1\n0 3\n", NULL),
                     "Reached: 2");
}

/* The document must open where the file is gone. */
static void
test_is_saved_in_document (void)
{
  const GwExercise *exercise =
    get_exercise (GRID "cells: . open, # wall\npuzzle: regions\noutput: lines: sizes\n"
                       "example:\n  1 4\n  ..#.\n");
  g_autoptr (GwDocument) document = gw_exercise_dup_example (exercise, NULL);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) saved = gw_write_document (&gw_format_gridwalk, document, notes, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved));

  gw_assert_spelled (answer_text (NULL, text, NULL), "1\n2");
}

static void
test_layout_alone (void)
{
  const GwExercise *exercise =
    get_exercise ("input:\n  k goal\n  k values: coin\nlimits: k 3..3, goal 7..7, coin 2..2\n");
  g_autoptr (GPtrArray) instances = generate (exercise, (GwGenerateRequest){ 5 });
  g_autoptr (GwAnswers) answers = gw_answers_new (exercise, instances, NULL);

  gw_assert_spelled (gw_exercise_write (exercise, instances), "3 7\n2 2 2\n");
  g_assert_null (answers->output);
}

/* Each block that the manual marks as an exercise. */
static void
test_manual (void)
{
  g_autofree char *manual = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "..", "docs", "exercises.md", NULL), &manual, NULL, NULL));

  g_auto (GStrv) blocks = g_strsplit (manual, "```yaml\n", -1);
  g_assert_cmpuint (g_strv_length (blocks), >, 1);
  for (char **block = blocks + 1; *block != NULL; block++) {
    *strstr (*block, "```") = '\0';
    g_ptr_array_unref (generate (get_exercise (*block), (GwGenerateRequest){ 8 }));
  }
  for (const GwExercise *const *exercise = gw_exercises_list (); *exercise != NULL; exercise++)
    g_assert_cmpstr (strstr (manual, (*exercise)->id) != NULL ? (*exercise)->id : NULL, ==,
                     (*exercise)->id);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/file/mistakes", test_mistakes);
  g_test_add_func ("/file/own", test_own_file);
  g_test_add_func ("/file/saved-in-document", test_is_saved_in_document);
  g_test_add_func ("/file/layout-alone", test_layout_alone);
  g_test_add_func ("/file/manual", test_manual);
  return g_test_run ();
}
