/* A worksheet of the user's own drawing: each question as it is drawn, then from other starts. */
#include "exercises/answer.h"
#include "exercises/input.h"
#include "exercises/text/writer.h"
#include "export/question.h"
#include "export/worksheet-private.h"
#include "puzzles/asking.h"
#include "puzzles/network/side-by-side.h"

typedef struct {
  GwDocument *asked; /* the drawing with this question */
  guint n_tried;     /* of the starts */
} Subject;

static char *
dup_task (const GwDocument *document)
{
  g_autofree char *question = gw_pose_question (document);

  if (!gw_side_by_side_suits (document) || gw_document_get_exercise (document) != NULL)
    return g_steal_pointer (&question);
  return g_strjoin (" ", question,
                    g_str_equal (document->question.puzzle, "bfs")
                      ? _ ("Keep track of the queue on the lines below.")
                      : _ ("Keep track of the stack on the lines below."),
                    NULL);
}

static GwWorksheetItem *
make_item (const GwDocument *document)
{
  const GwExercise *exercise = gw_document_get_exercise (document);
  GwWorksheetItem *item =
    GW_NEW (GwWorksheetItem, gw_document_ref (document), dup_task (document), exercise);

  if (exercise != NULL) {
    g_autoptr (GwSolution) solution = gw_answer (document, GW_SOLVE_ANSWER, NULL);

    item->input = g_strchomp (gw_exercise_write_document (exercise, document));
    item->output = g_strdup (solution->report.output);
  }
  return item;
}

/* Whether the question has one start, which the pupil is told or shown. */
static gboolean
has_movable_start (const GwDocument *document)
{
  const GwExercise *exercise = gw_document_get_exercise (document);

  if (document->question.ends == GW_ENDS_NONE)
    return FALSE;
  if (exercise != NULL && !gw_exercise_has (exercise, GW_FIELD_START) &&
      !gw_exercise_has (exercise, GW_FIELD_START_ROW) &&
      gw_exercise_find_meaning (exercise, GW_MEANS_START) == NULL)
    return FALSE;
  if (document->maze != NULL)
    return document->maze->ends[GW_END_START].n == 1;
  return (gw_document_get_uses (document) & GW_USES_SOURCES) == 0;
}

/* NULL if @place cannot be the start. */
static GwDocument *
move_start (const GwDocument *document, guint32 place)
{
  if (document->network != NULL)
    return place != document->network->target
             ? gw_document_with_network (document, gw_network_with_start (document->network, place))
             : NULL;
  if (gw_grid_is_wall (&document->maze->grid, place) || gw_maze_is_end (document->maze, place) ||
      gw_maze_get_ground (document->maze, place).kind != GW_KIND_PLAIN)
    return NULL;

  GwMaze *maze = gw_maze_copy (document->maze);
  gw_maze_move_end (maze, GW_END_START, 0, place);
  return gw_document_with_maze (document, maze);
}

/* The next of @starts whose answer is not among @answers, or NULL. */
static GwWorksheetItem *
find_another (Subject *subject, const GArray *starts, GHashTable *answers)
{
  while (has_movable_start (subject->asked) && subject->n_tried < starts->len) {
    g_autoptr (GwDocument) moved =
      move_start (subject->asked, g_array_index (starts, guint32, subject->n_tried++));
    g_autoptr (GwWorksheetItem) item = moved != NULL ? make_item (moved) : NULL;
    g_autofree char *answer = item != NULL ? gw_worksheet_item_dup_answer (item) : NULL;

    if (answer != NULL && !g_hash_table_contains (answers, answer) &&
        !gw_worksheet_item_is_too_easy (item))
      return g_steal_pointer (&item);
  }
  return NULL;
}

static GArray *
shuffle_places (const GwDocument *document, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  guint32 n = document->maze != NULL ? gw_grid_count_cells (&document->maze->grid)
                                     : document->network->graph.n_towers;
  GArray *places = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 place = 0; place < n; place++)
    g_array_insert_val (places, g_rand_int_range (random, 0, (gint32) place + 1), place);
  return places;
}

static gboolean
check_drawing (const GwWorksheetOptions *options, GError **error)
{
  const GwDocument *drawing = options->drawing;
  GwBoard board = gw_document_get_board (drawing);

  for (guint i = 0; i < options->n_puzzles; i++)
    if (!gw_puzzle_suits (options->puzzles[i], board))
      return gw_fail (error, GW_ERROR_USAGE,
                      board == GW_BOARD_MAZE
                        ? _ ("The question “%s” needs a network, and the drawing is a grid.")
                        : _ ("The question “%s” needs a grid, and the drawing is a network."),
                      options->puzzles[i]->name);
  return gw_worksheet_check_size (board,
                                  board == GW_BOARD_MAZE
                                    ? MAX (drawing->maze->grid.rows, drawing->maze->grid.columns)
                                    : drawing->network->graph.n_towers,
                                  error);
}

static GwDocument *
ask (const GwDocument *drawing, const GwPuzzle *puzzle)
{
  return puzzle == NULL || puzzle == gw_question_get_puzzle (&drawing->question)
           ? gw_document_ref (drawing)
           : gw_document_with_puzzle (drawing, puzzle);
}

static gboolean
check_fit (const GwDocument *drawing, const GwPuzzle *puzzle, GError **error)
{
  g_autoptr (GwDocument) asked = ask (drawing, puzzle);
  g_autoptr (GwSolution) solution = gw_solve (asked, GW_SOLVE_ANSWER, NULL);
  const GwWorksheetTask *paper = &solution->puzzle->worksheet;
  const char *misfit = paper->find_misfit != NULL ? paper->find_misfit (solution) : NULL;

  return misfit == NULL ||
         gw_fail (error, GW_ERROR_USAGE, _ ("The question “%s” does not fit this drawing. %s"),
                  gw_name_question (asked), gw_reword (asked, misfit));
}

static gboolean
check_fits (const GwWorksheetOptions *options, GError **error)
{
  for (guint i = 0; i < options->n_puzzles; i++)
    if (!check_fit (options->drawing, options->puzzles[i], error))
      return FALSE;
  return options->n_puzzles > 0 || check_fit (options->drawing, NULL, error);
}

gboolean
gw_worksheet_vary_drawing (GwWorksheet *sheet, GwProgress *progress, GError **error)
{
  const GwWorksheetOptions *options = &sheet->options;

  if (!check_drawing (options, error) || !check_fits (options, error))
    return FALSE;

  g_autoptr (GwDocument) drawing = gw_lay_out (options->drawing, NULL);
  g_autoptr (GArray) starts = shuffle_places (drawing, options->seed);
  g_autoptr (GHashTable) answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Subject subjects[GW_MAX_MIXED] = { 0 };
  guint n = MAX (options->n_puzzles, 1);

  for (guint turn = 0, n_idle = 0; sheet->items->len < options->count && n_idle < n; turn++) {
    Subject *subject = &subjects[turn % n];

    if (turn < n)
      subject->asked = ask (drawing, turn < options->n_puzzles ? options->puzzles[turn] : NULL);

    GwWorksheetItem *item =
      turn < n ? make_item (subject->asked) : find_another (subject, starts, answers);
    char *answer = item != NULL ? gw_worksheet_item_dup_answer (item) : NULL;

    if (answer != NULL && !g_hash_table_add (answers, answer))
      gw_notes_add (sheet->notes,
                    _ ("As it is drawn, exercise %u has the answer of an earlier one."),
                    sheet->items->len + 1);
    if (item != NULL)
      g_ptr_array_add (sheet->items, item);
    n_idle = item != NULL ? 0 : n_idle + 1;
  }
  for (guint i = 0; i < n; i++)
    g_clear_pointer (&subjects[i].asked, gw_document_unref);
  if (sheet->items->len < options->count)
    gw_notes_add (
      sheet->notes,
      ngettext (
        "This drawing gives only %u exercise with an answer of its own. Add other questions for more.",
        "This drawing gives only %u exercises with answers of their own. Add other questions for more.",
        sheet->items->len),
      sheet->items->len);
  return gw_progress_report (progress, 0, error);
}
