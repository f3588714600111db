/* Finding exercises. One that was found lasts as long as the program, and all are safe on any
 * thread.
 *
 * A document names its exercise by a key: the id of one of ours, or else the whole text of the
 * user's file, so that the document opens without that file. */
#pragma once

#include "exercises/exercise.h"

/* Ours, in the order of data/exercises/order.txt. Ends with NULL. */
const GwExercise *const *gw_exercises_list (void);

const GwExercise *gw_exercise_get (const char *key, GError **error);

/* By one of our ids, or else by the path of a file. */
const GwExercise *gw_exercise_find (const char *id, GError **error);

/* From the content of the file called @name, which it takes over. */
const GwExercise *gw_exercise_load (GBytes *bytes, const char *name, GError **error);

/* The one that @document is set; NULL if it has none, or none that asks its question. */
const GwExercise *gw_document_get_exercise (const GwDocument *document);

/* How programs take the plain question of @puzzle on @board, which may be any: by reading it, or
 * with
 * @is_called as a function. NULL if they do not. Such an exercise has no key. */
const GwExercise *gw_puzzle_get_exercise (const GwPuzzle *puzzle, GwBoard board,
                                          gboolean is_called);
