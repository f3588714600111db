/* Reading the file of an exercise. */
#pragma once

#include "exercises/exercise.h"
#include "formats/source.h"

/* Fills in @exercise from the text of @source, all but its key. Any mistake is an error with its
 * place. Its examples are read, and held against their answers. */
gboolean gw_exercise_parse (const GwSource *source, GwExercise *exercise, GError **error);
