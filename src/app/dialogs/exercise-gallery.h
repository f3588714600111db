/* The catalogue of exercises, to search and choose from.
 *
 * Signal "chosen" (const GwExercise *): with NULL, the user wants to open a file instead. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_EXERCISE_GALLERY (gw_exercise_gallery_get_type ())
G_DECLARE_FINAL_TYPE (GwExerciseGallery, gw_exercise_gallery, GW, EXERCISE_GALLERY, AdwWindow)

/* Shows all of them, ready for a search. */
void gw_exercise_gallery_present (GwExerciseGallery *self);
