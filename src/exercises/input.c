#include "exercises/input.h"

#include "base/files.h"
#include "exercises/answer.h"
#include "exercises/board.h"
#include "exercises/fitting.h"
#include "exercises/generate/generate.h"
#include "exercises/promises.h"
#include "exercises/text/writer.h"
#include "formats/encoding.h"
#include "layout/layout.h"

#define EXAMPLE_SIZE 7

/* A solution notes what its document breaks. This adds what only the text did, such as its order.
 */
static void
note_tidied_promises (const GwExercise *exercise, const GwInstance *read, GPtrArray *notes)
{
  GwExercise untidy = *exercise;

  untidy.promises &= GW_PROMISE_LOWER_FIRST | GW_PROMISE_PARENT_FIRST | GW_PROMISE_SORTED |
                     (exercise->board == GW_BOARD_MAZE ? GW_PROMISE_NO_REPEATS : 0);
  if (untidy.promises == 0 && exercise->board == GW_BOARD_NETWORK)
    return;
  /* Whether a wire names the parent first depends on the root. */
  if (untidy.promises & GW_PROMISE_PARENT_FIRST)
    untidy.promises |= exercise->promises & GW_PROMISE_TREE;

  g_autoptr (GPtrArray) before = g_ptr_array_new_with_free_func (g_free),
                        after = g_ptr_array_new_with_free_func (g_free);
  if (gw_instance_keeps_promises (&untidy, read, NULL, before))
    return;

  g_autoptr (GwDocument) document = gw_instance_to_document (exercise, read);
  g_autoptr (GwInstance) tidied = gw_instance_from_document (exercise, document);
  if (exercise->board != GW_BOARD_ANY)
    gw_instance_keeps_promises (&untidy, tidied, NULL, after);
  for (guint i = 0; i < before->len; i++)
    if (!g_ptr_array_find_with_equal_func (after, before->pdata[i], g_str_equal, NULL))
      gw_notes_add (notes, "%s", (char *) before->pdata[i]);
}

/* Each case of an input takes as many lines of its output as its own answer has, and the last takes
 * the rest. */
static char *
take_expected (const GwDocument *document, gboolean is_last, const char **rest)
{
  const char *begin = *rest;

  if (is_last)
    return g_strdup (begin);

  g_autoptr (GwSolution) solution = gw_answer (document, GW_SOLVE_ANSWER, NULL);
  for (const char *line = solution->report.output; line != NULL;
       line = strchr (line + (*line != '\0'), '\n'))
    *rest += strcspn (*rest, "\n") + (strchr (*rest, '\n') != NULL);
  return g_strchomp (g_strndup (begin, *rest - begin));
}

static gboolean
add_cases (GwSource *source, const GwExercise *exercise, const GwExample *example, GError **error)
{
  g_autofree char *how = g_strdup_printf (_ ("in the layout of %s"), exercise->id);
  const char *expected = exercise->n_outputs > 0 ? example->expected : NULL;

  for (guint i = 0; i < example->instances->len; i++) {
    if (!gw_source_check_room (source, error))
      return FALSE;

    GwCase *one =
      gw_source_add_case (source, gw_instance_to_document (exercise, example->instances->pdata[i]),
                          g_intern_string (how));
    one->format = gw_format_text.name;
    gw_source_use_for (source, one, example->text);
    for (guint k = 0; i == 0 && k < example->notes->len; k++)
      gw_notes_add (one->notes, "%s", (char *) example->notes->pdata[k]);
    note_tidied_promises (exercise, example->instances->pdata[i], one->notes);
    if (expected != NULL)
      one->expected = take_expected (one->document, i + 1 == example->instances->len, &expected);
  }
  return TRUE;
}

static GwInput *
read_by_layout (GwSource *source, const GwExercise *exercise, GError **error)
{
  g_auto (GwPaste) paste = gw_paste_new (source);
  g_autoptr (GPtrArray) examples = gw_paste_read (&paste, exercise, error);

  for (guint i = 0; examples != NULL && i < examples->len; i++)
    if (!add_cases (source, exercise, examples->pdata[i], error))
      return NULL;
  if (examples == NULL || (source->request->case_number != 0 &&
                           !gw_cases_keep_one (source->cases, source->request->case_number, error)))
    return NULL;
  return GW_NEW (GwInput, &gw_format_text, g_ptr_array_ref (source->cases));
}

/* Returns whether @source is typed text, which is then ready to be read. */
static gboolean
decode_typed (GwSource *source)
{
  if (gw_format_picture.detect (source) || !gw_source_decode (source, NULL) || source->text == NULL)
    return FALSE;

  const GwFormat *format = gw_format_choose_reader (source, NULL);
  source->length = gw_text_fold (source->text, source->length);
  return format != NULL && format->is_loose;
}

static gboolean
adopt_cases (const GwInput *input, const GwExercise *exercise, gboolean is_for_window,
             GError **error)
{
  for (guint i = 0; i < input->cases->len; i++) {
    GwCase *one = gw_input_get_case (input, i);

    /* In the window, the exercise is only that of the last document. */
    if (is_for_window && ((input->format->holds & GW_HOLDS_RULES) ||
                          gw_document_get_board (one->document) != exercise->board))
      continue;
    if (gw_document_get_board (one->document) != exercise->board &&
        one->document->question.exercise != exercise->question.exercise)
      return gw_fail (error, GW_ERROR_USAGE,
                      _ ("The input is not the kind of board that the exercise “%s” has."),
                      exercise->id);

    g_autoptr (GwDocument) adopted = gw_exercise_adopt (exercise, one->document);
    gw_document_set (&one->document, adopted);
  }
  return TRUE;
}

static GwInput *
take_for_exercise (GBytes *bytes, const GwRequest *request, const GwExercise *exercise,
                   GwProgress *progress, GError **error)
{
  g_auto (GwSource) source = gw_source_new (g_bytes_ref (bytes), request, progress);
  GwRequest plain = *request;

  if (decode_typed (&source)) {
    g_bytes_unref (bytes);

    GwInput *input = read_by_layout (&source, exercise, error);
    if (input == NULL && error != NULL && (*error)->domain == GW_ERROR)
      gw_error_offer (error, "exercise", "", _ ("Read Without the Exercise"));
    return input;
  }
  if (!request->is_for_window) {
    plain.is_directed = exercise->is_directed;
    plain.has_lengths = gw_exercise_has (exercise, GW_FIELD_LENGTH);
  }

  g_autoptr (GwInput) input = gw_puzzle_take_input (bytes, &plain, progress, error);
  return input != NULL && adopt_cases (input, exercise, request->is_for_window, error)
           ? g_steal_pointer (&input)
           : NULL;
}

static GwInput *
take_exercise_file (GBytes *bytes, const GwRequest *request, GError **error)
{
  const GwExercise *exercise = gw_exercise_load (bytes, request->name, error);
  GwDocument *example = exercise != NULL ? gw_exercise_dup_example (exercise, error) : NULL;

  if (example == NULL)
    return NULL;

  GwInput *input = GW_NEW (GwInput, &gw_format_text,
                           g_ptr_array_new_with_free_func ((GDestroyNotify) gw_case_free));
  g_ptr_array_add (input->cases, gw_case_new (example, _ ("the example of an exercise")));
  gw_input_get_case (input, 0)->format = gw_format_text.name;
  return input;
}

/* One that was dropped here would be lost with the next Save. */
static gboolean
check_saved_exercise (const GwDocument *document, GError **error)
{
  g_autoptr (GError) problem = NULL;

  if (document->question.exercise == NULL || gw_document_get_exercise (document) != NULL)
    return TRUE;
  gw_exercise_get (document->question.exercise, &problem);
  return gw_fail (error, GW_ERROR_INPUT,
                  _ ("The member “exercise” does not suit this document. Correct or remove it. %s"),
                  problem != NULL ? problem->message : "");
}

/* The puzzle of @request, if that asks about what is painted on cells. */
static const GwPuzzle *
find_painted_puzzle (const GwRequest *request)
{
  const GwPuzzle *puzzle = request->puzzle != NULL ? gw_puzzle_find (request->puzzle, NULL) : NULL;

  return puzzle != NULL && (puzzle->uses & GW_USES_GROUND) ? puzzle : NULL;
}

/* Typed costs, fires and waypoints are known only to the puzzle's plain exercise. */
static GwInput *
read_painted (GwSource *source)
{
  const GwRequest *request = source->request;
  const GwPuzzle *puzzle = find_painted_puzzle (request);
  GwExercise plain;

  if (puzzle == NULL)
    return NULL;
  plain = *gw_puzzle_get_exercise (puzzle, GW_BOARD_MAZE, FALSE);
  plain.id = puzzle->name;

  g_autoptr (GwInput) input = read_by_layout (source, &plain, NULL);
  for (guint i = 0; input != NULL && i < input->cases->len; i++) {
    GwCase *one = gw_input_get_case (input, i);
    g_autoptr (GwDocument) placed = gw_request_apply (request, one->document, NULL);

    if (placed == NULL)
      return NULL;
    gw_document_set (&one->document, placed);
    if (!gw_case_ask (request, one, NULL))
      return NULL;
  }
  return g_steal_pointer (&input);
}

/* A plain maze's reader can only say what a plain maze is. */
static void
add_painted_layout (const GwRequest *request, GError *error)
{
  const GwPuzzle *puzzle = find_painted_puzzle (request);

  if (puzzle == NULL || !g_error_matches (error, GW_ERROR, GW_ERROR_INPUT))
    return;

  g_autofree char *plain = error->message;
  error->message = g_strdup_printf (
    _ ("%s This question also has a layout of its own. %s"), plain,
    gw_bilingual_get (gw_puzzle_get_exercise (puzzle, GW_BOARD_MAZE, FALSE)->task));
}

GwInput *
gw_take_input (GBytes *bytes, const GwRequest *request, GwProgress *progress, GError **error)
{
  const GwExercise *exercise =
    request->exercise != NULL ? gw_exercise_get (request->exercise, NULL) : NULL;

  if (gw_name_has_extension (request->name, "exercise"))
    return take_exercise_file (bytes, request, error);
  if (exercise != NULL)
    return take_for_exercise (bytes, request, exercise, progress, error);

  gboolean is_short = g_bytes_get_size (bytes) <= GW_MAX_FITTED_SIZE;
  gboolean is_looked_at = is_short || find_painted_puzzle (request) != NULL;
  g_auto (GwSource) source =
    gw_source_new (is_looked_at ? g_bytes_ref (bytes) : g_bytes_new_static ("", 0), request, NULL);
  gboolean is_typed = is_looked_at && decode_typed (&source);
  g_autoptr (GwInput) input = is_typed ? read_painted (&source) : NULL;

  if (input != NULL)
    g_bytes_unref (bytes);
  else
    input = gw_puzzle_take_input (bytes, request, progress, error);
  if (input != NULL && !check_saved_exercise (gw_input_get_case (input, 0)->document, error))
    return NULL;
  if (input == NULL && is_typed && error != NULL)
    add_painted_layout (request, *error);
  if (is_typed && is_short && !request->wants_no_exercises)
    gw_offer_fitting_exercises (&source, input != NULL ? gw_input_get_case (input, 0) : NULL,
                                error);
  return g_steal_pointer (&input);
}

GPtrArray *
gw_exercise_take_instances (const GwExercise *exercise, GBytes *bytes, const GwRequest *request)
{
  g_auto (GwSource) source = gw_source_new (g_bytes_ref (bytes), request, NULL);

  if (!decode_typed (&source))
    return NULL;

  g_auto (GwPaste) paste = gw_paste_new (&source);
  g_autoptr (GPtrArray) examples = gw_paste_read (&paste, exercise, NULL);
  return examples != NULL ? g_ptr_array_ref (((GwExample *) examples->pdata[0])->instances) : NULL;
}

GPtrArray *
gw_exercise_list_examples (const GwExercise *exercise)
{
  GPtrArray *inputs = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_auto (GwSource) empty = gw_source_new (g_bytes_new_static ("", 0), &(GwRequest){ 0 }, NULL);

  for (guint i = 0; i < exercise->n_examples; i++) {
    g_auto (GwSource) source =
      gw_source_new_part (&empty, empty.request, gw_span_of (exercise->examples[i]), 1);
    g_autoptr (GPtrArray) examples = gw_examples_new ();

    if (gw_exercise_read (exercise, &source, gw_source_get_span (&source), examples, NULL))
      g_ptr_array_add (inputs, g_ptr_array_ref (((GwExample *) examples->pdata[0])->instances));
  }
  return inputs;
}

GwDocument *
gw_exercise_dup_example (const GwExercise *exercise, GError **error)
{
  g_autoptr (GPtrArray) examples = gw_exercise_list_examples (exercise);
  g_autoptr (GPtrArray) instances =
    examples->len > 0
      ? g_ptr_array_ref (examples->pdata[0])
      : gw_exercise_generate (exercise, &(GwGenerateRequest){ EXAMPLE_SIZE, .seed = 1 }, error);

  return instances != NULL ? gw_instance_to_document (exercise, instances->pdata[0]) : NULL;
}

GBytes *
gw_write_document (const GwFormat *format, const GwDocument *document, GPtrArray *notes,
                   GError **error)
{
  const GwExercise *exercise =
    format == &gw_format_text ? gw_document_get_exercise (document) : NULL;

  if (exercise == NULL)
    return gw_format_write (format, document, notes, error);

  g_autoptr (GwInstance) instance = gw_instance_from_document (exercise, document);
  if (!gw_instance_says_all (exercise, instance, document))
    gw_notes_add (notes, _ ("What the exercise’s input cannot say is left out."));
  if (gw_exercise_find_line (exercise, GW_LINE_MATRIX) != NULL &&
      !gw_maze_check_size (document->network->graph.n_towers + 1,
                           document->network->graph.n_towers + 1, error))
    return NULL;

  char *text = gw_exercise_write_document (exercise, document);
  return g_bytes_new_take (text, strlen (text));
}

GwDocument *
gw_lay_out (const GwDocument *document, GCancellable *cancellable)
{
  const GwNetwork *network = document->network;

  if (network == NULL || network->positions != NULL ||
      !gw_question_get_puzzle (&document->question)->hangs_from_root)
    return gw_layout_document (document, cancellable);

  GwNetwork *hung = gw_layout_arrange (network, GW_LAYOUT_LEVELS, cancellable);
  return hung != NULL ? gw_document_with_network (document, hung) : NULL;
}
