#include "exercises/answer.h"
#include "exercises/file/exercise-file.h"
#include "exercises/generate/generate.h"
#include "exercises/input.h"
#include "exercises/text/page.h"
#include "exercises/text/writer.h"
#include "formats/encoding.h"
#include "fuzz/attempt.h"

/* Solving the millions of places that a short header may declare would only cost time. */
#define MAX_PLACES 1000

static gboolean
is_small (const GwExercise *exercise, const GPtrArray *instances)
{
  guint64 n = 0;

  for (guint i = 0; i < instances->len; i++)
    n += gw_instance_count_places (exercise, instances->pdata[i]);
  return n <= MAX_PLACES;
}

/* What is made for an exercise must be read by it. */
static void
check_generates (const GwExercise *exercise, guint32 seed)
{
  for (guint field = 0; field < GW_MAX_FIELDS; field++)
    if (exercise->fields[field].least > 20)
      return;

  g_autoptr (GPtrArray) instances = gw_exercise_generate (
    exercise, &(GwGenerateRequest){ 1 + seed % 5, seed % GW_N_STYLES, seed }, NULL);
  if (instances == NULL)
    return;

  char *text = gw_exercise_write (exercise, instances);
  g_auto (GwSource) source =
    gw_source_new (g_bytes_new_take (text, strlen (text)), &(GwRequest){ 0 }, NULL);
  g_autoptr (GPtrArray) examples = gw_examples_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (gw_source_decode (&source, NULL));
  gw_exercise_read (exercise, &source, gw_source_get_span (&source), examples, &error);
  g_assert_no_error (error);
  gw_answers_free (gw_answers_new (exercise, instances, NULL));
}

/* Not through the catalogue, which would keep every exercise that it has seen. */
void
gw_fuzz_attempt_exercise_file (GBytes *bytes)
{
  g_auto (GwSource) source = gw_source_new (g_bytes_ref (bytes), &(GwRequest){ 0 }, NULL);
  g_autoptr (GError) error = NULL;
  GwExercise exercise;

  if (gw_source_decode (&source, &error) && gw_exercise_parse (&source, &exercise, &error))
    check_generates (&exercise, g_bytes_hash (bytes));
  else
    gw_fuzz_check_refusal (error);
}

static gboolean
are_small (const GwExercise *exercise, const GPtrArray *examples)
{
  for (guint i = 0; i < examples->len; i++)
    if (!is_small (exercise, ((GwExample *) examples->pdata[i])->instances))
      return FALSE;
  return TRUE;
}

static void
attempt_input (const GwExercise *exercise, GBytes *bytes)
{
  GwRequest request = { .exercise = exercise->question.exercise };
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) input = gw_take_input (g_bytes_ref (bytes), &request, NULL, &error);

  if (input == NULL)
    gw_fuzz_check_refusal (error);
  for (guint i = 0; input != NULL && i < input->cases->len; i++) {
    const GwCase *one = gw_input_get_case (input, i);
    g_autoptr (GwSolution) solution = gw_answer (one->document, GW_SOLVE_ANSWER, NULL);

    gw_fuzz_check_case (one);
    g_assert_true (gw_answer_agrees (solution, solution->report.output));
    g_free (gw_exercise_write_document (exercise, one->document));
  }
}

void
gw_fuzz_attempt_exercise_input (GBytes *bytes)
{
  g_auto (GwSource) source = gw_source_new (g_bytes_ref (bytes), &(GwRequest){ 0 }, NULL);

  if (!gw_source_decode (&source, NULL) || source.text == NULL)
    return;
  source.length = gw_text_fold (source.text, source.length);

  g_auto (GwPaste) paste = gw_paste_new (&source);
  for (const GwExercise *const *exercise = gw_exercises_list (); *exercise != NULL; exercise++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GPtrArray) examples = gw_paste_read (&paste, *exercise, &error);

    if (examples == NULL)
      gw_fuzz_check_refusal (error);
    else if (are_small (*exercise, examples))
      attempt_input (*exercise, bytes);
  }
}
