/* Putting a worksheet together. */
#include "exercises/answer.h"
#include "exercises/input.h"
#include "export/question.h"
#include "export/worksheet-private.h"

/* A grid whose answer is lower is seen at a glance. */
#define LEAST_GRID_ANSWER 3

#define MAX_TITLES 3

gboolean
gw_puzzle_has_worksheet (const GwPuzzle *puzzle)
{
  return puzzle->worksheet.task != NULL;
}

void
gw_worksheet_item_free (GwWorksheetItem *item)
{
  g_clear_pointer (&item->solution, gw_solution_unref);
  gw_document_unref (item->document);
  g_free (item->task);
  g_free (item->input);
  g_free (item->output);
  g_free (item);
}

char *
gw_worksheet_item_dup_answer (const GwWorksheetItem *item)
{
  if (item->layout != NULL && item->layout->question.exercise != NULL)
    return g_strdup (item->output);

  g_autoptr (GwSolution) solution = gw_answer (item->document, GW_SOLVE_ANSWER, NULL);
  g_autofree char *answer = gw_solution_dup_answer (solution);

  /* Two questions may well share a number, but not a whole order. */
  return g_strconcat (solution->report.answer.kind == GW_VALUE_LIST ? "" : solution->puzzle->name,
                      " ", answer, NULL);
}

gboolean
gw_worksheet_item_is_too_easy (const GwWorksheetItem *item)
{
  if (item->document->maze == NULL)
    return FALSE;

  g_autoptr (GwSolution) solution = gw_solve (item->document, GW_SOLVE_ANSWER, NULL);
  GwValue answer = solution->report.answer;

  return answer.kind == GW_VALUE_NUMBER && answer.number >= 0 && answer.number < LEAST_GRID_ANSWER;
}

gboolean
gw_worksheet_check_size (GwBoard board, guint32 size, GError **error)
{
  if (board == GW_BOARD_MAZE)
    return size <= GW_MAX_EXERCISE_SIDE ||
           gw_fail (error, GW_ERROR_LIMIT,
                    _ ("To be worked on paper, a maze has at most %d rows and columns."),
                    GW_MAX_EXERCISE_SIDE);
  return (size >= 2 && size <= GW_MAX_EXERCISE_TOWERS) ||
         gw_fail (error, GW_ERROR_LIMIT,
                  _ ("To be worked on paper, a network has from 2 to %d towers."),
                  GW_MAX_EXERCISE_TOWERS);
}

static char *
dup_title (const GwWorksheet *self)
{
  const GwWorksheetOptions *options = &self->options;

  if (options->title != NULL)
    return g_utf8_make_valid (options->title, -1);
  if (options->n_puzzles <= 1)
    return g_strdup (gw_name_question (((GwWorksheetItem *) self->items->pdata[0])->document));
  if (options->n_puzzles > MAX_TITLES)
    return g_strdup (_ ("Worksheet"));

  g_autoptr (GPtrArray) titles = g_ptr_array_new ();
  for (guint i = 0; i < options->n_puzzles; i++)
    g_ptr_array_add (titles,
                     (char *) gw_reword (((GwWorksheetItem *) self->items->pdata[i])->document,
                                         _ (options->puzzles[i]->title)));
  return gw_notes_join (titles, " · ");
}

static gboolean
check_count (const GwWorksheetOptions *options, GError **error)
{
  if (options->count < 1 || options->count > GW_MAX_EXERCISES)
    return gw_fail (error, GW_ERROR_LIMIT, _ ("A worksheet has from 1 to %d exercises."),
                    GW_MAX_EXERCISES);
  return options->count >= options->n_puzzles ||
         gw_fail (error, GW_ERROR_USAGE,
                  _ ("To ask %u questions, a worksheet needs at least as many exercises."),
                  options->n_puzzles);
}

GwWorksheet *
gw_worksheet_new (const GwWorksheetOptions *options, GwProgress *progress, GError **error)
{
  g_autoptr (GwWorksheet) self =
    GW_NEW (GwWorksheet, .options = *options,
            .items = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_worksheet_item_free),
            .notes = g_ptr_array_new_with_free_func (g_free));

  if (!check_count (options, error) ||
      !(options->drawing != NULL ? gw_worksheet_vary_drawing
                                 : gw_worksheet_generate) (self, progress, error))
    return NULL;
  for (guint i = 0; i < self->items->len; i++) {
    GwWorksheetItem *item = self->items->pdata[i];
    g_autoptr (GwDocument) placed = gw_lay_out (item->document, NULL);

    gw_document_set (&item->document, placed);
    item->solution = gw_answer (placed, GW_SOLVE_ENTRIES, NULL);
    if (!gw_progress_report (progress, 0, error))
      return NULL;
  }
  self->title = dup_title (self);
  self->pages = gw_worksheet_lay_out (self);
  return g_steal_pointer (&self);
}

void
gw_worksheet_free (GwWorksheet *worksheet)
{
  g_ptr_array_unref (worksheet->items);
  g_ptr_array_unref (worksheet->notes);
  g_free (worksheet->title);
  g_free (worksheet);
}
