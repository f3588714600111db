#include "controller/jobs/open-job.h"

#include "base/files.h"
#include "controller/jobs/fingerprint.h"
#include "exercises/answer.h"
#include "exercises/input.h"
#include "judge/program.h"
#include "puzzles/asking.h"

/* How much of an input is searched for the signs of a program. */
#define MAX_PROGRAM_SIZE 8192

GwReading *
gw_reading_new_for_file (GFile *file)
{
  GwReading *self = g_atomic_rc_box_new0 (GwReading);

  self->file = g_object_ref (file);
  self->name = gw_file_dup_name (file);
  return self;
}

GwReading *
gw_reading_new_for_bytes (GBytes *bytes)
{
  GwReading *self = g_atomic_rc_box_new0 (GwReading);

  self->bytes = g_bytes_ref (bytes);
  return self;
}

static void
take_offer (GwReading *self, const GwOffer *offer)
{
  gw_request_choose (&self->choices, offer->option, offer->value, NULL);
  self->has_chosen_exercise |= g_str_equal (offer->option, "exercise");
}

GwReading *
gw_reading_new_again (const GwReading *reading, const GwCase *one, const GwOffer *offer)
{
  GwReading *self = gw_reading_new_for_bytes (reading->bytes);

  self->name = g_strdup (reading->name);
  self->choices = reading->choices;
  self->is_again = TRUE;
  if (offer == NULL)
    return self;

  /* What was chosen for one piece of a text says nothing of another. */
  guint line = one->is_piece ? one->first_line : 0;
  if (line != self->choices.chosen_line)
    self->choices = gw_request_without_choices (&self->choices);
  self->choices.chosen_line = line;
  take_offer (self, offer);
  return self;
}

GwReading *
gw_reading_new_retry (const GwReading *refused, guint index)
{
  GwReading *self = gw_reading_new_again (refused, NULL, NULL);
  const GwOffer *offer = refused->offers->pdata[index];

  g_set_object (&self->file, refused->file);
  self->is_again = refused->is_again;
  self->has_chosen_exercise = refused->has_chosen_exercise;
  take_offer (self, offer);
  return self;
}

static void
reading_clear (gpointer data)
{
  GwReading *self = data;

  g_clear_object (&self->file);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->input, gw_input_free);
  g_clear_pointer (&self->offers, g_ptr_array_unref);
  g_free (self->name);
  g_free (self->fingerprint);
  g_free (self->verdicts);
}

GwReading *
gw_reading_ref (const GwReading *reading)
{
  return g_atomic_rc_box_acquire ((GwReading *) reading);
}

void
gw_reading_unref (GwReading *reading)
{
  g_atomic_rc_box_release_full (reading, reading_clear);
}

char *
gw_reading_describe_work (const GwReading *reading)
{
  if (reading->name == NULL)
    return g_strdup (_ ("Reading…"));
  return g_strdup_printf (_ ("Opening “%s”…"), reading->name);
}

char *
gw_reading_describe_failure (const GwReading *reading)
{
  gsize size = 0;
  const char *data = reading->bytes != NULL ? g_bytes_get_data (reading->bytes, &size) : NULL;
  g_autofree char *head = g_strndup (data, MIN (size, MAX_PROGRAM_SIZE));

  if (head != NULL && !gw_name_has_extension (reading->name, "exercise") &&
      gw_looks_like_a_program (head))
    return g_strdup (_ ("A program? Paste it into My Code (Ctrl+4)"));
  if (reading->name == NULL)
    return g_strdup (_ ("Could not read what was pasted"));
  return g_strdup_printf (_ ("Could not open “%s”"), reading->name);
}

static GwVerdict
judge (const GwDocument *document, const char *expected, GCancellable *cancellable)
{
  g_autoptr (GwSolution) solution =
    expected != NULL ? gw_answer (document, GW_SOLVE_ANSWER, cancellable) : NULL;

  if (solution == NULL)
    return GW_VERDICT_NONE;
  return gw_answer_agrees (solution, expected) ? GW_VERDICT_AGREES : GW_VERDICT_DIFFERS;
}

/* Whoever asks for arrows or lengths wants them to count. NULL if they do in @held. */
static const GwPuzzle *
find_puzzle_for_choices (const GwReading *self, const GwPuzzle *held)
{
  GwUses wanted = (self->choices.is_directed ? GW_USES_ARROWS : 0) |
                  (self->choices.has_lengths ? GW_USES_LENGTHS : 0);

  if ((held->uses & wanted) == wanted || self->hold == GW_HOLD_ALWAYS)
    return NULL;
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
    if (((*puzzle)->uses & wanted) == wanted && gw_puzzle_suits (*puzzle, GW_BOARD_NETWORK))
      return *puzzle;
  return NULL;
}

/* The puzzle that was on the canvas if the case @one suits it, else the case's own. */
static const GwPuzzle *
choose_puzzle (const GwReading *self, const GwCase *one, GCancellable *cancellable)
{
  const GwDocument *document = one->document;
  const GwPuzzle *held = gw_question_get_puzzle (&self->question),
                 *own = gw_question_get_puzzle (&document->question);

  const GwPuzzle *using = document->network != NULL ? find_puzzle_for_choices (self, held) : NULL;

  if (using != NULL)
    return using;
  if (!gw_puzzle_suits (held, gw_document_get_board (document)))
    return own;
  if (held == own || held->board == GW_BOARD_ANY || self->hold == GW_HOLD_ALWAYS)
    return held;
  /* A grid that spreads has no exit to find a way to. */
  if (document->maze != NULL && own->ends == GW_ENDS_START)
    return own;
  if (self->hold == GW_HOLD_FIRMLY)
    return held;
  if (document->network != NULL && document->network->start != GW_NONE &&
      held->ends == GW_ENDS_NONE)
    return own;
  return judge (document, one->expected, cancellable) == GW_VERDICT_AGREES ? own : held;
}

static void
prepare_case (const GwReading *self, guint index, GCancellable *cancellable)
{
  GwCase *one = gw_input_get_case (self->input, index);

  if (self->question.puzzle != NULL && !(self->input->format->holds & GW_HOLDS_RULES) &&
      one->document->question.exercise == NULL) {
    g_autoptr (GwDocument) asked = gw_document_with_rules_of (
      one->document, choose_puzzle (self, one, cancellable), &self->question);

    gw_document_set (&one->document, asked);
  }

  g_autoptr (GwDocument) placed = gw_lay_out (one->document, cancellable);
  if (placed != NULL)
    gw_document_set (&one->document, placed);
  self->verdicts[index] = judge (one->document, one->expected, cancellable);
}

static GwRequest
make_request (const GwReading *self)
{
  GwRequest request = self->choices;

  request.name = self->name;
  request.is_for_window = TRUE;
  /* The ends of a grid's question say what its digits mean. */
  if (self->question.puzzle != NULL &&
      gw_puzzle_suits (gw_question_get_puzzle (&self->question), GW_BOARD_MAZE))
    request.ends = self->question.ends;
  if (request.ends == GW_ENDS_START)
    request.open_digit = 0;
  return request;
}

/* Typed costs, fires and waypoints are read only when their puzzle is named. NULL if the question
 * has none of them, or if the input is something else. */
static GwInput *
take_painted (const GwReading *self, GwRequest request, GwProgress *progress)
{
  const GwPuzzle *held =
    self->question.puzzle != NULL ? gw_question_get_puzzle (&self->question) : NULL;

  if (held == NULL || !(held->uses & GW_USES_GROUND) || request.exercise != NULL)
    return NULL;
  request.puzzle = held->name;

  g_autoptr (GwInput) input = gw_take_input (g_bytes_ref (self->bytes), &request, progress, NULL);
  return input != NULL && input->format->is_loose ? g_steal_pointer (&input) : NULL;
}

static GwInput *
take_input (GwReading *self, GwProgress *progress, GError **error)
{
  GwRequest request = make_request (self);
  GwInput *input = take_painted (self, request, progress);

  if (input == NULL)
    input = gw_take_input (g_bytes_ref (self->bytes), &request, progress, error);
  if (input == NULL || request.exercise == NULL || self->question.puzzle != NULL ||
      input->format->is_loose)
    return input;

  /* In a tab of its own, another tool's file has nothing to do with the last tab's exercise. */
  gw_input_free (input);
  request.exercise = self->choices.exercise = NULL;
  return gw_take_input (g_bytes_ref (self->bytes), &request, progress, error);
}

static gboolean
may_read_otherwise (const GwReading *self, guint index)
{
  const GwCase *one = gw_input_get_case (self->input, index);

  return self->verdicts[index] != GW_VERDICT_NONE || one->offers->len > 0 ||
         (one->document->maze != NULL && gw_format_find (one->format, NULL)->is_loose);
}

static gboolean
read_input (GwReading *self, GwProgress *progress, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  GCancellable *cancellable = gw_progress_get_cancellable (progress);
  gboolean may_differ = FALSE;

  if (self->bytes == NULL && (self->bytes = gw_file_load (self->file, cancellable, error)) == NULL)
    return FALSE;
  self->input = take_input (self, progress, &refusal);
  if (self->input == NULL) {
    if (gw_error_get_offers (refusal) != NULL)
      self->offers = g_ptr_array_ref ((GPtrArray *) gw_error_get_offers (refusal));
    g_propagate_error (error, g_steal_pointer (&refusal));
    return FALSE;
  }
  if (self->file != NULL)
    self->fingerprint = gw_fingerprint_bytes (self->bytes);
  self->verdicts = g_new0 (guint8, self->input->cases->len);
  for (guint i = 0; i < self->input->cases->len; i++) {
    prepare_case (self, i, cancellable);
    may_differ = may_differ || may_read_otherwise (self, i);
    if (!gw_progress_report (progress, 0.9, error))
      return FALSE;
  }

  GwRequest request = make_request (self);
  self->agreeing = gw_examples_find_question (self->bytes, &request, self->input, cancellable);
  self->spelling = gw_example_find_spelling (self->bytes, gw_input_get_case (self->input, 0));
  if (!may_differ)
    g_clear_pointer (&self->bytes, g_bytes_unref);
  return TRUE;
}

const GwJobKind gw_open_job = { (GwJobWork) read_input, (GDestroyNotify) gw_reading_unref };
