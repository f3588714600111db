/* The exercise by which a program is checked, where the user has named only a puzzle. */
#pragma once

#include "exercises/exercise.h"

gboolean gw_puzzle_is_judged (const GwPuzzle *puzzle);

/* The plain question of the puzzle called @name, which may be NULL, under the comma-separated
 * @rules, which may be too. */
gboolean gw_exercise_for_puzzle (const char *name, const char *rules, GwExercise *exercise,
                                 GError **error);

/* The document's exercise, or else its question with its rules. Fails, and says why, if the input
 * of a program could not say all that the question depends on. Quick. */
gboolean gw_exercise_for_document (const GwDocument *document, GwExercise *exercise,
                                   GError **error);
