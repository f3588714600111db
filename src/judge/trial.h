/* The inputs that a learner's program is tried on, and the exercises that they belong to. */
#pragma once

#include "puzzles/puzzle.h"

const GwExercise *gw_exercise_find (const char *puzzle, GError **error);

/* Towers count from 0 here, and from 1 in the text. A maze runs from corner to corner. */
typedef struct {
  const GwExercise *exercise;
  guint32 n_towers, start;
  GArray *wires; /* GwWire */
  guint32 rows, columns;
  GString *cells; /* '1' for an open one, '0' for a wall */
} GwTrial;

GwTrial *gw_trial_new_network (const GwExercise *exercise, guint32 n_towers);
GwTrial *gw_trial_new_maze (const GwExercise *exercise, guint32 rows,
                            guint32 columns); /* all open */
GwTrial *gw_trial_copy (const GwTrial *trial);
void gw_trial_free (GwTrial *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTrial, gw_trial_free)

static inline void
gw_trial_add_wire (GwTrial *trial, guint32 a, guint32 b)
{
  g_array_append_vals (trial->wires, &(GwWire){ a, b }, 1);
}

/* As the program reads it. */
char *gw_trial_write (const GwTrial *trial);

/* As solution () is called with it. */
char *gw_trial_write_call (const GwTrial *trial);

/* Its towers have no positions. */
GwDocument *gw_trial_to_document (const GwTrial *trial);

char *gw_trial_dup_answer (const GwTrial *trial);

/* Whether it is an input that the exercise allows: a tree; at least one wire and no two alike; open
 * corners and, unless @sealed, a way between them. */
gboolean gw_trial_keeps_promises (const GwTrial *trial, gboolean sealed);

/* Less for a smaller trial: towers before wires, cells before walls. */
guint64 gw_trial_weigh (const GwTrial *trial);
