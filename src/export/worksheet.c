/* Choosing a worksheet's exercises. */
#include "export/worksheet.h"

#include "exercises/answer.h"
#include "exercises/board.h"
#include "exercises/generate/generate.h"
#include "exercises/input.h"
#include "exercises/text/writer.h"
#include "puzzles/asking.h"

/* So many repeats in a row mean that the size has no more to give. */
#define MAX_REPEATS 2000

/* What is still pleasant to add up, and to draw side by side. */
#define MAX_LENGTH 12
#define MAX_LAYERS 2

/* A grid whose answer is lower is seen at a glance, so that many others are tried first. */
#define LEAST_GRID_ANSWER 3
#define MAX_PASSED_OVER 20

gboolean
gw_puzzle_has_worksheet (const GwPuzzle *puzzle)
{
  return puzzle->worksheet.task != NULL;
}

/* With an exercise, the generator only says which board it has. */
static GwWorksheetOptions
make_options (const GwPuzzle *puzzle, const GwExercise *exercise)
{
  const GwGenerator *generator = gw_generators;

  while (exercise != NULL
           ? (generator->board == GW_BOARD_MAZE) != (exercise->board == GW_BOARD_MAZE)
           : !g_str_equal (generator->shape, puzzle->worksheet.shape))
    generator++;
  return (GwWorksheetOptions){ puzzle,
                               GW_DEFAULT_EXERCISES,
                               { generator, .towers = 9, .rows = 7, .columns = 11, .seed = 1 },
                               .exercise = exercise };
}

GwWorksheetOptions
gw_worksheet_options_for (const GwPuzzle *puzzle)
{
  return make_options (puzzle, puzzle->worksheet.shape == NULL
                                 ? gw_puzzle_get_exercise (puzzle, puzzle->board, FALSE)
                                 : NULL);
}

GwWorksheetOptions
gw_worksheet_options_for_exercise (const GwExercise *exercise)
{
  return make_options (gw_question_get_puzzle (&exercise->question), exercise);
}

/* A puzzle's plain exercise only makes its boards. */
static gboolean
sets_exercise (const GwWorksheetOptions *options)
{
  return options->exercise != NULL && options->exercise->question.exercise != NULL;
}

const char *
gw_worksheet_get_title (const GwWorksheetOptions *options)
{
  return sets_exercise (options) ? gw_bilingual_get (options->exercise->title)
                                 : _ (options->puzzle->title);
}

const char *
gw_worksheet_get_task (const GwWorksheetOptions *options)
{
  return sets_exercise (options) ? gw_bilingual_get (options->exercise->task)
                                 : _ (options->puzzle->worksheet.task);
}

static guint32
bring_within (const GwExercise *exercise, guint field, guint32 size)
{
  const GwFieldInfo *info = &exercise->fields[field];

  return gw_exercise_has (exercise, field)
           ? MIN (CLAMP (size, info->least, info->most), G_MAXUINT32)
           : size;
}

/* The sizes nearest to those of @options that its exercise allows. */
static GwWorksheetOptions
fit_to_exercise (GwWorksheetOptions options)
{
  const GwExercise *exercise = options.exercise;
  GwRecipe *recipe = &options.recipe;

  if (exercise == NULL)
    return options;
  recipe->towers = bring_within (exercise, gw_exercise_get_size_field (exercise), recipe->towers);
  recipe->rows = bring_within (exercise, GW_FIELD_ROWS, recipe->rows);
  recipe->columns =
    exercise->is_square ? recipe->rows : bring_within (exercise, GW_FIELD_COLUMNS, recipe->columns);
  return options;
}

static gboolean
check_options (const GwWorksheetOptions *options, GError **error)
{
  const GwRecipe *recipe = &options->recipe;

  if (options->count < 1 || options->count > GW_MAX_EXERCISES)
    return gw_fail (error, GW_ERROR_LIMIT, _ ("A worksheet has from 1 to %d exercises."),
                    GW_MAX_EXERCISES);
  if (sets_exercise (options) && options->exercise->n_outputs == 0 && !options->without_key)
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ ("This exercise names no puzzle, so its worksheet cannot have an answer key."));
  if (recipe->generator->board == GW_BOARD_MAZE)
    return MAX (recipe->rows, recipe->columns) <= GW_MAX_EXERCISE_SIDE ||
           gw_fail (error, GW_ERROR_LIMIT,
                    _ ("To be worked on paper, a maze has at most %d rows and columns."),
                    GW_MAX_EXERCISE_SIDE);
  return (recipe->towers >= 2 && recipe->towers <= GW_MAX_EXERCISE_TOWERS) ||
         gw_fail (error, GW_ERROR_LIMIT,
                  _ ("To be worked on paper, a network has from 2 to %d towers."),
                  GW_MAX_EXERCISE_TOWERS);
}

/* The same for two documents that differ only in how their wires are listed. */
static GBytes *
take_fingerprint (const GwDocument *document)
{
  GString *print = g_string_new (NULL);

  if (document->maze != NULL) {
    for (guint32 row = 0; row < document->maze->grid.rows; row++)
      gw_maze_append_row (document->maze, row, ".#", "", print);
  } else {
    const GwGraph *graph = &document->network->graph;

    memset (g_string_set_size (print, (gsize) graph->n_towers * graph->n_towers)->str, 0,
            (gsize) graph->n_towers * graph->n_towers);
    for (const GwWire *wire = graph->wires; wire < graph->wires + graph->n_wires; wire++)
      print->str[MIN (wire->a, wire->b) * graph->n_towers + MAX (wire->a, wire->b)] = TRUE;
  }
  return g_string_free_to_bytes (print);
}

static gboolean
fail_for_repeats (GHashTable *seen, GError **error)
{
  return gw_fail (
    error, GW_ERROR_USAGE,
    _ ("Only %u different exercises of this size were found. Ask for fewer, or for larger ones."),
    g_hash_table_size (seen));
}

static GwDocument *
generate_another (GwRecipe *recipe, GRand *seeds, GHashTable *seen, GError **error)
{
  for (guint repeat = 0; repeat < MAX_REPEATS; repeat++) {
    recipe->seed = g_rand_int (seeds);

    g_autoptr (GwDocument) document = gw_generate (recipe, NULL, error);
    if (document == NULL || g_hash_table_add (seen, take_fingerprint (document)))
      return g_steal_pointer (&document);
  }
  fail_for_repeats (seen, error);
  return NULL;
}

static GwDocument *
set_exercise (const GwDocument *made, const GwPuzzle *puzzle)
{
  g_autoptr (GwDocument) asked = gw_document_with_puzzle (made, puzzle);

  if (puzzle->worksheet.repaint == NULL)
    return gw_lay_out (asked, NULL);

  GwMaze *maze = gw_maze_copy (asked->maze);
  puzzle->worksheet.repaint (maze);
  return gw_document_with_maze (asked, maze);
}

static gboolean
add_board (GwWorksheet *self, GRand *seeds, GHashTable *seen, GError **error)
{
  GwRecipe recipe = self->options.recipe;
  g_autoptr (GwDocument) made = generate_another (&recipe, seeds, seen, error);

  if (made == NULL)
    return FALSE;

  g_autoptr (GwDocument) asked = set_exercise (made, self->options.puzzle);
  g_ptr_array_add (self->solutions, gw_answer (asked, GW_SOLVE_ENTRIES, NULL));
  return TRUE;
}

static void
narrow (GwExercise *exercise, guint field, gint64 least, gint64 most)
{
  GwFieldInfo *info = &exercise->fields[field];

  info->most = CLAMP (most, info->least, info->most);
  info->least = CLAMP (least, info->least, info->most);
}

static GPtrArray *
generate_input (const GwWorksheetOptions *options, guint32 seed, GError **error)
{
  const GwRecipe *recipe = &options->recipe;
  GwExercise small = *options->exercise;
  GwOrder order = { recipe->towers, .seed = seed };

  narrow (&small, GW_FIELD_LENGTH, 1, MAX_LENGTH);
  if (small.board == GW_BOARD_MAZE) {
    narrow (&small, GW_FIELD_ROWS, recipe->rows, recipe->rows);
    narrow (&small, GW_FIELD_COLUMNS, recipe->columns, recipe->columns);
    narrow (&small, GW_FIELD_LAYERS, MAX_LAYERS, MAX_LAYERS);
    order.size = MAX (recipe->rows, recipe->columns);
  }
  return gw_exercise_generate (&small, &order, error);
}

/* The picture is of the input's first case. */
static void
keep_input (GwWorksheet *self, const GPtrArray *instances, const char *text)
{
  const GwExercise *exercise = self->options.exercise;
  g_autoptr (GwDocument) made = gw_instance_to_document (exercise, instances->pdata[0]),
                         placed = gw_lay_out (made, NULL);
  g_autoptr (GwAnswers) answers =
    sets_exercise (&self->options) ? gw_answers_new (exercise, instances, NULL) : NULL;

  g_ptr_array_add (self->solutions, gw_answer (placed, GW_SOLVE_ENTRIES, NULL));
  g_ptr_array_add (self->inputs, g_strchomp (g_strdup (text)));
  g_ptr_array_add (self->outputs, answers != NULL ? g_strdup (answers->output) : NULL);
}

static gboolean
is_too_easy (const GwExercise *exercise, const GwInstance *instance)
{
  if (exercise->board != GW_BOARD_MAZE)
    return FALSE;

  g_autoptr (GwDocument) document = gw_instance_to_document (exercise, instance);
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ANSWER, NULL);
  GwValue answer = solution->report.answer;

  return answer.kind == GW_VALUE_NUMBER && answer.number >= 0 && answer.number < LEAST_GRID_ANSWER;
}

static gboolean
add_input (GwWorksheet *self, GRand *seeds, GHashTable *seen, GError **error)
{
  for (guint repeat = 0; repeat < MAX_REPEATS; repeat++) {
    g_autoptr (GPtrArray) instances = generate_input (&self->options, g_rand_int (seeds), error);

    if (instances == NULL)
      return FALSE;
    if (repeat < MAX_PASSED_OVER && is_too_easy (self->options.exercise, instances->pdata[0]))
      continue;

    g_autofree char *text = gw_exercise_write (self->options.exercise, instances);
    if (g_hash_table_add (seen, g_bytes_new (text, strlen (text)))) {
      keep_input (self, instances, text);
      return TRUE;
    }
  }
  return fail_for_repeats (seen, error);
}

GwWorksheet *
gw_worksheet_new (const GwWorksheetOptions *options, GwProgress *progress, GError **error)
{
  g_autoptr (GwWorksheet) self = g_new (GwWorksheet, 1);
  g_autoptr (GHashTable) seen =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GRand) seeds = g_rand_new_with_seed (options->recipe.seed);
  const GwWorksheetOptions fitted = fit_to_exercise (*options);

  *self = (GwWorksheet){ gw_worksheet_lay_out (&fitted), fitted,
                         g_ptr_array_new_with_free_func ((GDestroyNotify) gw_solution_unref),
                         g_ptr_array_new_with_free_func (g_free),
                         g_ptr_array_new_with_free_func (g_free) };
  if (!check_options (&fitted, error))
    return NULL;
  while (self->solutions->len < fitted.count)
    if (!(fitted.exercise != NULL ? add_input : add_board) (self, seeds, seen, error) ||
        !gw_progress_report (progress, 0, error))
      return NULL;
  return g_steal_pointer (&self);
}

void
gw_worksheet_free (GwWorksheet *worksheet)
{
  g_ptr_array_unref (worksheet->solutions);
  g_ptr_array_unref (worksheet->inputs);
  g_ptr_array_unref (worksheet->outputs);
  g_free (worksheet);
}
