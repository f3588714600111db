/* An input that a learner's program is tried on, and which of two is the smaller. */
#pragma once

#include "exercises/instance.h"

/* Its instances. It does not change once it is shared. */
typedef GPtrArray GwTestCase;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTestCase, g_ptr_array_unref)

/* An array that frees its test cases. */
GPtrArray *gw_test_cases_new (void);

/* Its towers or cells, and all else that it lists. */
gint64 gw_test_case_measure (const GwExercise *exercise, const GwTestCase *test);

/* Negative if @a is the smaller. Towers and cells count first; then rows; wires and other lines;
 * walls and other marks; the numbers; and last how far the wires are from their sorted order. */
int gw_test_case_compare_sizes (const GwExercise *exercise, const GwTestCase *a,
                                const GwTestCase *b);

/* The least remarkable value that @field can have: an open cell, or a number near 1. */
gint64 gw_exercise_get_plain_value (const GwExercise *exercise, guint field);

/* Whether the values of @field are numbers that may be changed by themselves. */
gboolean gw_exercise_is_amount (const GwExercise *exercise, guint field);
