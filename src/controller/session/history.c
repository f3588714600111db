#include "controller/session/history.h"

struct GwHistory {
  GArray *steps;
  guint current;
  gsize budget, spent;
};

GwUndoStep
gw_undo_step_for_case (const GwReading *reading, guint case_index)
{
  return (GwUndoStep){ gw_input_get_case (reading->input, case_index)->document,
                       (GwReading *) reading, case_index, TRUE };
}

static void
step_clear (gpointer data)
{
  GwUndoStep *step = data;

  gw_document_unref (step->document);
  g_clear_pointer (&step->reading, gw_reading_unref);
  g_free (step->typed);
}

static void
append (GwHistory *self, GwUndoStep step)
{
  gw_document_ref (step.document);
  if (step.reading != NULL)
    gw_reading_ref (step.reading);
  step.typed = g_strdup (step.typed);
  self->current = self->steps->len;
  g_array_append_val (self->steps, step);
}

/* What dropping the step at @index would free, if it were the oldest. */
static gsize
measure_step (const GwHistory *self, guint index)
{
  const GwUndoStep *step = &g_array_index (self->steps, GwUndoStep, index);

  return gw_document_measure_own (step->document, step[1].document) +
         (step->typed != NULL ? strlen (step->typed) : 0);
}

GwHistory *
gw_history_new (GwUndoStep step, gsize budget)
{
  GwHistory *self =
    GW_NEW (GwHistory, g_array_new (FALSE, FALSE, sizeof (GwUndoStep)), .budget = budget);

  g_array_set_clear_func (self->steps, step_clear);
  append (self, step);
  return self;
}

void
gw_history_free (GwHistory *history)
{
  g_array_unref (history->steps);
  g_free (history);
}

void
gw_history_push (GwHistory *history, GwUndoStep step)
{
  guint first_undone = history->current + 1, n_undone = history->steps->len - first_undone;

  for (guint index = history->current; index + 1 < history->steps->len; index++)
    history->spent -= measure_step (history, index);
  step.follows_a_load |= gw_history_peek (history, 0)->follows_a_load;
  /* In this order, because @step may borrow from a step that was undone. */
  append (history, step);
  g_array_remove_range (history->steps, first_undone, n_undone);
  history->spent += measure_step (history, first_undone - 1);
  while (history->spent > history->budget && history->steps->len > 2) {
    history->spent -= measure_step (history, 0);
    g_array_remove_index (history->steps, 0);
  }
  history->current = history->steps->len - 1;
}

const GwUndoStep *
gw_history_peek (const GwHistory *history, int offset)
{
  guint index = history->current + offset;

  return index < history->steps->len ? &g_array_index (history->steps, GwUndoStep, index) : NULL;
}

void
gw_history_move (GwHistory *history, int offset)
{
  g_return_if_fail (gw_history_peek (history, offset) != NULL);

  history->current += offset;
}
