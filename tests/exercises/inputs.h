/* What the tests and the benchmark of exercises share. */
#pragma once

#include "exercises/answer.h"
#include "exercises/generate/generate.h"
#include "exercises/input.h"
#include "exercises/text/writer.h"
#include "support/support.h"

static inline GBytes *
bytes_of (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

/* By an id, or from the text of a file. */
static inline const GwExercise *
get_exercise (const char *key)
{
  g_autoptr (GError) error = NULL;
  const GwExercise *exercise = gw_exercise_get (key, &error);

  g_assert_no_error (error);
  return exercise;
}

/* @key may be NULL, for no exercise. */
static inline GwInput *
take_text (const char *key, const char *text, GError **error)
{
  return gw_take_input (bytes_of (text), &(GwRequest){ .exercise = key }, NULL, error);
}

/* The output of each case on its lines. With @notes, those of reading and solving are added there.
 */
static inline char *
answer_text (const char *key, const char *text, GString *notes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) input = take_text (key, text, &error);
  GString *output = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint i = 0; i < input->cases->len; i++) {
    const GwCase *one = gw_input_get_case (input, i);
    g_autoptr (GwSolution) solution = gw_answer (one->document, GW_SOLVE_ANSWER, NULL);
    g_autofree char *read = gw_notes_join (one->notes, "\n"),
                    *solved = gw_notes_join (solution->report.notes, "\n");

    g_string_append_printf (output, "%s%s", i > 0 ? "\n" : "", solution->report.output);
    if (notes != NULL)
      g_string_append_printf (notes, "%s\n%s\n", read, solved);
  }
  return g_string_free (output, FALSE);
}

static inline GPtrArray *
generate (const GwExercise *exercise, GwGenerateRequest order)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *instances = gw_exercise_generate (exercise, &order, &error);

  g_assert_no_error (error);
  return instances;
}

/* The @nth of a series that goes through every style at each of the ten least sizes. */
static inline GPtrArray *
generate_small (const GwExercise *exercise, guint32 nth)
{
  return generate (
    exercise, (GwGenerateRequest){ gw_exercise_get_least_size (exercise) + nth / GW_N_STYLES % 10,
                                   nth % GW_N_STYLES, nth, .n_cases = 1 + nth / 2 % 3 });
}

/* Fails with @needle and @text on show. */
#define assert_contains(text, needle)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr (text, needle) == NULL)                                                             \
      g_assert_cmpstr (text, ==, needle);                                                          \
  }                                                                                                \
  G_STMT_END

static inline void
assert_refusal (const GError *error, guint line, guint column, const char *words)
{
  g_assert_nonnull (error);
  assert_contains (error->message, words);
  g_assert_cmpuint (gw_error_get_position (error)->line, ==, line);
  g_assert_cmpuint (gw_error_get_position (error)->column, ==, column);
}
