/* Reading text by an exercise's layout. */
#pragma once

#include "exercises/instance.h"
#include "formats/source.h"

/* One whole input. */
typedef struct {
  GPtrArray *instances; /* never empty */
  GwSpan text;
  char *expected;   /* the result that stands behind a function's arguments, or NULL */
  GPtrArray *notes; /* on what its instances no longer show, such as a matrix that was one-sided */
  gboolean is_flawed; /* one of those notes is on a broken promise */
} GwExample;

/* An array that frees its examples. */
GPtrArray *gw_examples_new (void);

/* Adds the input in @text, which is part of @source, to @examples; a function's may be several.
 * Text that does not fit is an error with its place. A broken promise is none. Linear in the text.
 */
gboolean gw_exercise_read (const GwExercise *exercise, const GwSource *source, GwSpan text,
                           GPtrArray *examples, GError **error);
