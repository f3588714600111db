/* The inputs that a learner's program is tried on, and the exercises that they belong to. */
#pragma once

#include "puzzles/puzzle.h"

gboolean gw_puzzle_is_judged (const GwPuzzle *puzzle);
const GwExercise *gw_exercise_find (const char *puzzle, GError **error);

/* Towers count from 0 here, and from 1 in the text. A maze runs from corner to corner. */
typedef struct {
  const GwExercise *exercise;
  guint32 n_towers, start;
  GArray *wires; /* GwWire */
  guint32 rows, columns;
  GString *cells; /* '1' for an open one, '0' for a wall */
} GwTestCase;

GwTestCase *gw_test_case_new_network (const GwExercise *exercise, guint32 n_towers);
GwTestCase *gw_test_case_new_open_maze (const GwExercise *exercise, guint32 rows, guint32 columns);
GwTestCase *gw_test_case_copy (const GwTestCase *test);
void gw_test_case_free (GwTestCase *test);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTestCase, gw_test_case_free)

static inline void
gw_test_case_add_wire (GwTestCase *test, guint32 a, guint32 b)
{
  g_array_append_vals (test->wires, &(GwWire){ a, b }, 1);
}

static inline GwGraph
gw_test_case_get_graph (const GwTestCase *test)
{
  return (GwGraph){ test->n_towers, test->wires->len, (GwWire *) test->wires->data };
}

/* Its towers, or its cells. */
static inline guint32
gw_test_case_count_places (const GwTestCase *test)
{
  return test->n_towers + test->cells->len;
}

/* As the program reads it. */
char *gw_test_case_write (const GwTestCase *test);

/* As solution () is called with it. */
char *gw_test_case_write_call (const GwTestCase *test);

/* Its towers have no positions. */
GwDocument *gw_test_case_to_document (const GwTestCase *test);

char *gw_test_case_dup_answer (const GwTestCase *test);

/* Whether it is an input that the exercise allows: a tree; at least one wire and no two alike; open
 * corners and, unless @sealed, a way between them. */
gboolean gw_test_case_keeps_promises (const GwTestCase *test, gboolean sealed);

guint32 gw_test_case_count_walls (const GwTestCase *test);

/* Negative if @a is the smaller. Towers count before wires, and cells before walls. */
int gw_test_case_compare_sizes (const GwTestCase *a, const GwTestCase *b);
