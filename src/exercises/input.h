/* Reading and writing with exercises. These are what the programs call. */
#pragma once

#include "exercises/catalogue.h"
#include "puzzles/input.h"

/* gw_puzzle_take_input (), and more:
 *   With the request's exercise, typed text is read by its layout, and any other file is set it.
 *   Without one, the first case, or else the refusal, offers the exercises whose layout fits.
 *   The file of an exercise gives its examples. */
GwInput *gw_take_input (GBytes *bytes, const GwRequest *request, GwProgress *progress,
                        GError **error);

/* The first input in @bytes, in the order of its lines; NULL unless that is typed text in the
 * layout of @exercise. */
GPtrArray *gw_exercise_take_instances (const GwExercise *exercise, GBytes *bytes,
                                       const GwRequest *request);

/* The first example of @exercise; for one that has none, a small input that is made up. */
GwDocument *gw_exercise_dup_example (const GwExercise *exercise, GError **error);

/* Each of its examples as an array of instances. */
GPtrArray *gw_exercise_list_examples (const GwExercise *exercise);

/* gw_format_write (), but the text of an exercise is in its layout. */
GBytes *gw_write_document (const GwFormat *format, const GwDocument *document, GPtrArray *notes,
                           GError **error);

/* gw_layout_document (), with the root at the top if the question is about a tree. */
GwDocument *gw_lay_out (const GwDocument *document, GCancellable *cancellable);
