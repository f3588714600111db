/* What the examples of a problem page tell: which question it asks, and how it spells its input. */
#pragma once

#include "exercises/input.h"

/* A puzzle, and perhaps a rule. */
typedef struct {
  const GwPuzzle *puzzle;
  const GwOption *option;
  const GwChoice *choice; /* NULL for a flag */
} GwAgreeingQuestion;

static inline const char *
gw_agreeing_get_value (GwAgreeingQuestion question)
{
  return question.choice != NULL ? question.choice->value : GW_RULE_ON;
}

/* A question whose answers are those that @bytes expect, where @input, read from them, has others.
 * Its puzzle is NULL if there is none, or no need for one. */
GwAgreeingQuestion gw_examples_find_question (GBytes *bytes, const GwRequest *request,
                                              const GwInput *input, GCancellable *cancellable);

/* How a page's grid differs from the input of its puzzle's plain exercise. */
typedef enum {
  GW_SPELLING_SPACED = 1 << 0,
  GW_SPELLING_SWAPPED = 1 << 1, /* the digits for open and wall */
} GwSpelling;

/* 0 unless @example, which was read from @bytes, has an answer and is spelled in such a way. */
GwSpelling gw_example_find_spelling (GBytes *bytes, const GwCase *example);

/* Changes a plain exercise to @spelling, where that applies. */
void gw_exercise_respell (GwExercise *exercise, GwSpelling spelling);
