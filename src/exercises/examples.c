#include "exercises/examples.h"

#include "exercises/answer.h"
#include "exercises/fitting.h"
#include "exercises/text/writer.h"
#include "puzzles/asking.h"

/* Each question reads and solves them all again. */
#define MAX_EXAMPLES 20
#define MAX_PLACES 2500

static gboolean
are_examples (GBytes *bytes, const GwInput *input)
{
  if (g_bytes_get_size (bytes) > GW_MAX_FITTED_SIZE || input->cases->len > MAX_EXAMPLES)
    return FALSE;
  for (guint i = 0; i < input->cases->len; i++) {
    const GwDocument *document = gw_input_get_case (input, i)->document;
    guint32 n_places = document->maze != NULL ? gw_grid_count_cells (&document->maze->grid)
                                              : document->network->graph.n_towers;

    if (document->question.exercise != NULL || n_places > MAX_PLACES)
      return FALSE;
  }
  return gw_input_get_case (input, 0)->expected != NULL;
}

/* Whether every case that expects an answer gets it, under the rule of @question if it has one. */
static gboolean
all_agree (const GwInput *input, GwAgreeingQuestion question, GCancellable *cancellable)
{
  for (guint i = 0; i < input->cases->len; i++) {
    const GwCase *one = gw_input_get_case (input, i);

    if (one->expected == NULL)
      continue;

    g_autoptr (GwDocument) asked =
      question.option != NULL ? gw_document_with_option (one->document, question.option,
                                                         gw_agreeing_get_value (question), NULL)
                              : gw_document_ref (one->document);
    g_autoptr (GwSolution) solution =
      asked != NULL ? gw_answer (asked, GW_SOLVE_ANSWER, cancellable) : NULL;

    if (solution == NULL || !gw_answer_agrees (solution, one->expected))
      return FALSE;
  }
  return TRUE;
}

/* Finds the choice, where the option has any. */
static gboolean
try_option (const GwInput *input, GwAgreeingQuestion *question, GCancellable *cancellable)
{
  const GwOption *option = question->option;

  for (question->choice = option->choices;
       question->choice != NULL && question->choice->value != NULL; question->choice++)
    if (all_agree (input, *question, cancellable))
      return TRUE;
  return option->kind == GW_OPTION_FLAG && gw_option_find_puzzle (option, GW_RULE_ON) == NULL &&
         all_agree (input, *question, cancellable);
}

/* The text is read again, since the puzzle says what a grid's digits mean. */
static GwAgreeingQuestion
try_puzzle (GBytes *bytes, GwRequest request, const GwPuzzle *puzzle, GwBoard board,
            GCancellable *cancellable)
{
  request.puzzle = puzzle->name;
  request.rules[0].name = NULL;
  request.ends = GW_ENDS_UNSAID;
  request.wants_no_exercises = TRUE;

  g_autoptr (GwInput) input = gw_puzzle_suits (puzzle, board)
                                ? gw_take_input (g_bytes_ref (bytes), &request, NULL, NULL)
                                : NULL;

  if (input == NULL || !are_examples (bytes, input))
    return (GwAgreeingQuestion){ NULL };

  GwAgreeingQuestion question = { puzzle };
  if (all_agree (input, question, cancellable))
    return question;
  for (guint i = 0; i < GW_MAX_OPTIONS && puzzle->options[i] != NULL; i++) {
    question.option = gw_puzzle_find_option (puzzle, puzzle->options[i]->name, board);
    if (question.option != NULL && try_option (input, &question, cancellable))
      return question;
  }
  return (GwAgreeingQuestion){ NULL };
}

GwAgreeingQuestion
gw_examples_find_question (GBytes *bytes, const GwRequest *request, const GwInput *input,
                           GCancellable *cancellable)
{
  const GwDocument *first = gw_input_get_case (input, 0)->document;
  const GwPuzzle *asked = gw_question_get_puzzle (&first->question);
  GwBoard board = gw_document_get_board (first);

  if (!are_examples (bytes, input) || all_agree (input, (GwAgreeingQuestion){ asked }, cancellable))
    return (GwAgreeingQuestion){ NULL };

  GwAgreeingQuestion found = try_puzzle (bytes, *request, asked, board, cancellable);
  for (const GwPuzzle *const *other = gw_puzzles; found.puzzle == NULL && *other != NULL; other++)
    if (*other != asked)
      found = try_puzzle (bytes, *request, *other, board, cancellable);
  return found;
}

void
gw_exercise_respell (GwExercise *exercise, GwSpelling spelling)
{
  const GwLayoutLine *rows = gw_exercise_find_line (exercise, GW_LINE_CHARACTERS);

  if (spelling == 0 || !gw_exercise_is_plain (exercise) || rows == NULL || exercise->n_symbols != 2)
    return;
  if (spelling & GW_SPELLING_SPACED)
    exercise->lines[rows - exercise->lines].kind = GW_LINE_NUMBERS;
  if (spelling & GW_SPELLING_SWAPPED) {
    GwMeaning first = exercise->symbols[0].meaning;

    exercise->symbols[0].meaning = exercise->symbols[1].meaning;
    exercise->symbols[1].meaning = first;
  }
  exercise->task = (GwBilingual){
    _ (
      "It reads “rows columns”, then the rows as the pasted example has them, and prints the answer.")
  };
}

/* Without the space around its lines, each of which then stands between two line breaks. */
static char *
trim_lines (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GString *trimmed = g_string_new ("\n");

  for (char **line = lines; *line != NULL; line++)
    if (*g_strstrip (*line) != '\0')
      g_string_append_printf (trimmed, "%s\n", *line);
  return g_string_free (trimmed, FALSE);
}

GwSpelling
gw_example_find_spelling (GBytes *bytes, const GwCase *example)
{
  const GwDocument *document = example->document;
  const GwExercise *plain =
    gw_puzzle_get_exercise (gw_question_get_puzzle (&document->question), GW_BOARD_MAZE, FALSE);

  if (document->maze == NULL || example->expected == NULL || plain == NULL ||
      g_bytes_get_size (bytes) > GW_MAX_FITTED_SIZE)
    return 0;

  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)),
                  *page = trim_lines (text);

  for (GwSpelling spelling = 0; spelling <= (GW_SPELLING_SPACED | GW_SPELLING_SWAPPED);
       spelling++) {
    GwExercise respelled = *plain;

    gw_exercise_respell (&respelled, spelling);

    g_autofree char *written = gw_exercise_write_document (&respelled, document),
                    *lines = trim_lines (written);
    if (strstr (page, lines) != NULL)
      return spelling;
  }
  return 0;
}
