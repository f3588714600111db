/* Generating a worksheet's exercises. */
#include "exercises/answer.h"
#include "exercises/board.h"
#include "exercises/generate/generate.h"
#include "exercises/input.h"
#include "exercises/text/writer.h"
#include "export/question.h"
#include "export/worksheet-private.h"
#include "model/generate.h"
#include "puzzles/asking.h"

/* So many boards in a row that are on the sheet already mean that the size has no more to give; and
 * so many without a new answer, that the answers have run out. */
#define MAX_REPEATS 2000
#define MAX_TRIES 300
#define TRIES_AT_USUAL_SIZE 12

/* What is still pleasant to add up, and to draw side by side. */
#define MAX_LENGTH 12
#define MAX_LAYERS 2

/* What speaks against an exercise: each time that its answer was given, and being too easy. */
#define COST_OF_REPEAT 2
#define COST_OF_EASE 3

/* One of the things that are asked by turns. */
typedef struct {
  const GwPuzzle *puzzle;
  const GwExercise *exercise; /* whose inputs are set, in place of the generator's; may be NULL */
  GwRecipe recipe;            /* with an exercise, its generator only says which board it has */
  guint tolerated;            /* no exercise was found that costs less */
  guint n_answers;
  gboolean repeats;
} Subject;

typedef struct {
  const GwWorksheetOptions *options;
  GRand *random;
  GHashTable *boards;  /* the fingerprints of those on the sheet */
  GHashTable *answers; /* how often each is given */
} Chooser;

static Subject
make_subject (const GwWorksheetOptions *options, guint index)
{
  const GwExercise *exercise = options->exercise;
  const GwPuzzle *puzzle =
    exercise != NULL ? gw_question_get_puzzle (&exercise->question) : options->puzzles[index];
  const GwGenerator *generator = gw_generators;

  if (exercise == NULL && puzzle->worksheet.shape == NULL)
    exercise = gw_puzzle_get_exercise (puzzle, puzzle->board, FALSE);
  while (exercise != NULL
           ? (generator->board == GW_BOARD_MAZE) != (exercise->board == GW_BOARD_MAZE)
           : !g_str_equal (generator->shape, puzzle->worksheet.shape))
    generator++;
  return (
    Subject){ puzzle, exercise, { generator, options->towers, options->rows, options->columns } };
}

static guint
count_subjects (const GwWorksheetOptions *options)
{
  return options->exercise != NULL ? 1 : options->n_puzzles;
}

gboolean
gw_worksheet_generates (const GwWorksheetOptions *options, GwBoard board)
{
  for (guint i = 0; options->drawing == NULL && i < count_subjects (options); i++)
    if (make_subject (options, i).recipe.generator->board == board)
      return TRUE;
  return FALSE;
}

/* A puzzle's plain exercise only makes its boards. */
static gboolean
sets_exercise (const Subject *subject)
{
  return subject->exercise != NULL && subject->exercise->question.exercise != NULL;
}

static guint32
bring_within (const GwExercise *exercise, guint field, guint32 size)
{
  const GwFieldInfo *info = &exercise->fields[field];

  return gw_exercise_has (exercise, field)
           ? MIN (CLAMP (size, info->least, info->most), G_MAXUINT32)
           : size;
}

/* The sizes nearest to those of @recipe that @exercise, which may be NULL, allows. */
static GwRecipe
fit_to_exercise (GwRecipe recipe, const GwExercise *exercise)
{
  if (exercise == NULL)
    return recipe;
  recipe.towers = bring_within (exercise, gw_exercise_get_size_field (exercise), recipe.towers);
  recipe.rows = bring_within (exercise, GW_FIELD_ROWS, recipe.rows);
  recipe.columns =
    exercise->is_square ? recipe.rows : bring_within (exercise, GW_FIELD_COLUMNS, recipe.columns);
  return recipe;
}

static gboolean
check_subject (const Subject *subject, const GwWorksheetOptions *options, GError **error)
{
  GwRecipe recipe = fit_to_exercise (subject->recipe, subject->exercise);
  GwBoard board = recipe.generator->board;

  if (sets_exercise (subject) && subject->exercise->n_outputs == 0 && !options->without_key)
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ ("This exercise names no puzzle, so its worksheet cannot have an answer key."));
  return gw_worksheet_check_size (
    board, board == GW_BOARD_MAZE ? MAX (recipe.rows, recipe.columns) : recipe.towers, error);
}

/* A grid's sides change by two, which keeps corridors whole; and it grows no longer. */
static GwRecipe
choose_recipe (Chooser *self, const Subject *subject, guint n_tried)
{
  GwRecipe recipe = subject->recipe;

  recipe.seed = g_rand_int (self->random);
  if (self->options->varies_size && n_tried >= TRIES_AT_USUAL_SIZE) {
    guint32 towers = recipe.towers + g_rand_int_range (self->random, 0, 5) - 1;

    recipe.towers = MIN (towers, GW_MAX_EXERCISE_TOWERS);
    if (recipe.rows + 2 <= recipe.columns)
      recipe.rows += 2 * g_rand_int_range (self->random, 0, 2);
    if (recipe.columns > 5)
      recipe.columns -= 2 * g_rand_int_range (self->random, 0, 2);
  }
  return fit_to_exercise (recipe, subject->exercise);
}

/* The same for two documents that differ only in how their wires are listed. */
static GBytes *
take_fingerprint (const GwWorksheetItem *item)
{
  const GwDocument *document = item->document;
  GString *print = g_string_new (item->input);

  if (item->input != NULL)
    return g_string_free_to_bytes (print);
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

static GwWorksheetItem *
make_board (const Subject *subject, const GwRecipe *recipe, GError **error)
{
  const GwPuzzle *puzzle = subject->puzzle;
  g_autoptr (GwDocument) made = gw_generate (recipe, NULL, error);

  if (made == NULL)
    return NULL;

  g_autoptr (GwDocument) asked = gw_document_with_puzzle (made, puzzle);
  if (puzzle->worksheet.repaint == NULL)
    return GW_NEW (GwWorksheetItem, g_steal_pointer (&asked));

  GwMaze *maze = gw_maze_copy (asked->maze);
  puzzle->worksheet.repaint (maze);
  return GW_NEW (GwWorksheetItem, gw_document_with_maze (asked, maze));
}

static void
narrow (GwExercise *exercise, guint field, gint64 least, gint64 most)
{
  GwFieldInfo *info = &exercise->fields[field];

  info->most = CLAMP (most, info->least, info->most);
  info->least = CLAMP (least, info->least, info->most);
}

/* The picture is of the input's first case. */
static GwWorksheetItem *
make_input (const Subject *subject, const GwRecipe *recipe, GError **error)
{
  const GwExercise *exercise = subject->exercise;
  GwExercise small = *exercise;
  GwGenerateRequest order = { recipe->towers, .seed = recipe->seed };

  narrow (&small, GW_FIELD_LENGTH, 1, MAX_LENGTH);
  if (small.board == GW_BOARD_MAZE) {
    narrow (&small, GW_FIELD_ROWS, recipe->rows, recipe->rows);
    narrow (&small, GW_FIELD_COLUMNS, recipe->columns, recipe->columns);
    narrow (&small, GW_FIELD_LAYERS, MAX_LAYERS, MAX_LAYERS);
    order.size = MAX (recipe->rows, recipe->columns);
  }

  g_autoptr (GPtrArray) instances = gw_exercise_generate (&small, &order, error);
  if (instances == NULL)
    return NULL;

  g_autoptr (GwAnswers) answers =
    sets_exercise (subject) ? gw_answers_new (exercise, instances, NULL) : NULL;
  /* The picture says all of a plain puzzle's grid. */
  gboolean shows_input = sets_exercise (subject) || exercise->board != GW_BOARD_MAZE;
  return GW_NEW (GwWorksheetItem, gw_instance_to_document (exercise, instances->pdata[0]),
                 .layout = shows_input ? exercise : NULL,
                 .input = g_strchomp (gw_exercise_write (exercise, instances)),
                 .output = answers != NULL ? g_strdup (answers->output) : NULL);
}

static guint
count_uses (const Chooser *self, const char *answer)
{
  return answer != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (self->answers, answer)) : 0;
}

/* G_MAXUINT for a board that is on the sheet already. */
static guint
find_cost (const Chooser *self, const GwWorksheetItem *item)
{
  g_autoptr (GBytes) print = take_fingerprint (item);

  if (g_hash_table_contains (self->boards, print))
    return G_MAXUINT;

  g_autofree char *answer = gw_worksheet_item_dup_answer (item);
  return COST_OF_REPEAT * count_uses (self, answer) +
         COST_OF_EASE * gw_worksheet_item_is_too_easy (item);
}

static GwWorksheetItem *
choose (Chooser *self, Subject *subject, GwProgress *progress, GError **error)
{
  g_autoptr (GwWorksheetItem) best = NULL;
  guint least = G_MAXUINT;

  for (guint n = 0; least > subject->tolerated && n < (best != NULL ? MAX_TRIES : MAX_REPEATS);
       n++) {
    GwRecipe recipe = choose_recipe (self, subject, n);
    g_autoptr (GwWorksheetItem) item =
      (subject->exercise != NULL ? make_input : make_board) (subject, &recipe, error);

    if (item == NULL || !gw_progress_report (progress, 0, error))
      return NULL;

    guint cost = find_cost (self, item);
    if (cost < least) {
      g_clear_pointer (&best, gw_worksheet_item_free);
      best = g_steal_pointer (&item);
      least = cost;
    }
  }
  if (best == NULL)
    gw_fail (
      error, GW_ERROR_USAGE,
      _ ("Only %u different exercises of this size were found. Ask for fewer, or for larger ones."),
      g_hash_table_size (self->boards));
  subject->tolerated = MAX (subject->tolerated, least);
  return g_steal_pointer (&best);
}

static void
keep (Chooser *self, Subject *subject, GwWorksheetItem *item)
{
  g_autoptr (GwDocument) worded = gw_document_with_nodes (item->document, self->options->nodes);
  char *answer = gw_worksheet_item_dup_answer (item);
  guint n_uses = count_uses (self, answer);

  gw_document_set (&item->document, worded);
  item->task =
    g_strdup (sets_exercise (subject) ? gw_bilingual_get (subject->exercise->task)
                                      : gw_reword (worded, _ (subject->puzzle->worksheet.task)));
  g_hash_table_add (self->boards, take_fingerprint (item));
  if (answer != NULL)
    g_hash_table_insert (self->answers, answer, GUINT_TO_POINTER (n_uses + 1));
  subject->n_answers += n_uses == 0;
  subject->repeats |= n_uses > 0;
}

gboolean
gw_worksheet_generate (GwWorksheet *sheet, GwProgress *progress, GError **error)
{
  const GwWorksheetOptions *options = &sheet->options;
  g_autoptr (GRand) random = g_rand_new_with_seed (options->seed);
  g_autoptr (GHashTable) boards =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GHashTable) answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Chooser self = { options, random, boards, answers };
  Subject subjects[GW_MAX_MIXED];
  guint n_subjects = count_subjects (options);

  if (n_subjects == 0)
    return gw_fail (error, GW_ERROR_USAGE, _ ("Choose at least one question."));
  for (guint i = 0; i < n_subjects; i++) {
    subjects[i] = make_subject (options, i);
    if (!check_subject (&subjects[i], options, error))
      return FALSE;
  }
  for (guint i = 0; i < options->count; i++) {
    GwWorksheetItem *item = choose (&self, &subjects[i % n_subjects], progress, error);

    if (item == NULL)
      return FALSE;
    keep (&self, &subjects[i % n_subjects], item);
    g_ptr_array_add (sheet->items, item);
  }
  for (const Subject *one = subjects; one < subjects + n_subjects; one++)
    if (one->repeats)
      gw_notes_add (
        sheet->notes,
        ngettext ("%s: only %u answer was found at this size, so it comes again.",
                  "%s: only %u different answers were found at this size, so some come again.",
                  one->n_answers),
        sets_exercise (one) ? gw_bilingual_get (one->exercise->title) : _ (one->puzzle->title),
        one->n_answers);
  return TRUE;
}
