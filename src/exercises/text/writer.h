/* Writing instances by their exercise's layout. */
#pragma once

#include "exercises/instance.h"

/* What gw_exercise_read () reads: lines, or a function's arguments. */
char *gw_exercise_write (const GwExercise *exercise, const GPtrArray *instances);

/* The input that @document, which has the exercise's board, would be. */
char *gw_exercise_write_document (const GwExercise *exercise, const GwDocument *document);

/* A line of the layout as the rows of values that it has in one instance. A cell is its value. */
typedef struct {
  GArray *values; /* gint64 */
  GArray *ends;   /* guint32: where in those each row ends */
} GwRowsOfValues;

GwRowsOfValues gw_instance_list_rows (const GwExercise *exercise, const GwInstance *instance,
                                      const GwLayoutLine *line);
void gw_rows_of_values_clear (GwRowsOfValues *rows);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwRowsOfValues, gw_rows_of_values_clear)

/* How deep the lists of a function's argument are nested: 0, 1 or 2. A string counts as a list. */
guint gw_line_get_depth (const GwLayoutLine *line);
