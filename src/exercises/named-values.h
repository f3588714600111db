/* What an exercise's output may name: "answer", the values of its puzzle, and the odd ones that a
 * table in named-values.c works out. */
#pragma once

#include "exercises/exercise.h"

/* The names that @exercise may use, separated by "|". */
char *gw_named_values_list (const GwExercise *exercise);

/* The values of one solution, as they are asked for. */
typedef struct {
  const GwSolution *solution;
  GCancellable *cancellable;
  GwValues own;       /* the puzzle's, which also keep what the odd ones point to */
  gboolean is_listed; /* those are listed only if one is needed */
  gboolean gave_up;   /* a value would have taken too long, or was cancelled */
} GwNamedValues;

void gw_named_values_clear (GwNamedValues *values);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwNamedValues, gw_named_values_clear)

GwValue gw_named_values_get (GwNamedValues *values, const GwTerm *term);

/* Whether @word is another right value of @term, which may have several. */
gboolean gw_term_allows (const GwTerm *term, const GwSolution *solution, const char *word);

/* Whether a value of @exercise takes a search from every tower or for every query. */
gboolean gw_exercise_is_laborious (const GwExercise *exercise);
