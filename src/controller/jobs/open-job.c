#include "controller/jobs/open-job.h"

#include "base/files.h"
#include "controller/jobs/fingerprint.h"
#include "judge/program.h"
#include "layout/layout.h"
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

GwReading *
gw_reading_new_again (const GwReading *reading, const GwOffer *offer)
{
  GwReading *self = gw_reading_new_for_bytes (reading->bytes);

  self->name = g_strdup (reading->name);
  self->choices = reading->choices;
  if (offer != NULL)
    gw_request_choose (&self->choices, offer->option, offer->value, NULL);
  self->is_again = TRUE;
  return self;
}

static void
reading_clear (gpointer data)
{
  GwReading *self = data;

  g_clear_object (&self->file);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->input, gw_input_free);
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

  if (head != NULL && gw_looks_like_a_program (head))
    return g_strdup (_ ("A program? Check it with Ctrl+4"));
  if (reading->name == NULL)
    return g_strdup (_ ("Could not read what was pasted"));
  return g_strdup_printf (_ ("Could not open “%s”"), reading->name);
}

/* Asks *@document the puzzle of @question, under those of its rules that the board can have. */
static void
ask_again (GwDocument **document, const GwQuestion *question)
{
  const GwPuzzle *puzzle = gw_question_get_puzzle (question);
  GwQuestion kept = { question->puzzle, question->ends };

  for (const GwRule *rule = question->rules; rule < question->rules + question->n_rules; rule++)
    if (gw_puzzle_find_option (puzzle, rule->name, gw_document_get_board (*document)) != NULL)
      gw_question_set_rule (&kept, rule->name, rule->value);

  g_autoptr (GwDocument) asked = gw_document_with_question (*document, &kept);
  gw_document_set (document, asked);
}

static void
prepare_case (const GwReading *self, guint index, GCancellable *cancellable)
{
  GwCase *one = gw_input_get_case (self->input, index);

  if (self->question.puzzle != NULL && !(self->input->format->holds & GW_HOLDS_RULES))
    ask_again (&one->document, &self->question);

  g_autoptr (GwDocument) placed = gw_layout_document (one->document, cancellable);
  g_autoptr (GwSolution) solution =
    one->expected != NULL ? gw_solve (one->document, GW_SOLVE_ANSWER, cancellable) : NULL;

  if (placed != NULL)
    gw_document_set (&one->document, placed);
  if (solution != NULL)
    self->verdicts[index] =
      gw_solution_agrees (solution, one->expected) ? GW_VERDICT_AGREES : GW_VERDICT_DIFFERS;
}

static gboolean
read_input (GwReading *self, GwProgress *progress, GError **error)
{
  GwRequest request = self->choices;
  GCancellable *cancellable = gw_progress_get_cancellable (progress);
  gboolean may_differ = FALSE;

  request.name = self->name;
  request.ends = self->question.ends;
  request.is_for_window = TRUE;
  if (self->bytes == NULL && (self->bytes = gw_file_load (self->file, cancellable, error)) == NULL)
    return FALSE;
  self->input = gw_puzzle_take_input (g_bytes_ref (self->bytes), &request, progress, error);
  if (self->input == NULL)
    return FALSE;
  if (self->file != NULL)
    self->fingerprint = gw_fingerprint_bytes (self->bytes);
  self->verdicts = g_new0 (guint8, self->input->cases->len);
  for (guint i = 0; i < self->input->cases->len; i++) {
    prepare_case (self, i, cancellable);
    may_differ = may_differ || self->verdicts[i] != GW_VERDICT_NONE ||
                 gw_input_get_case (self->input, i)->offers->len > 0;
    if (!gw_progress_report (progress, 0.9, error))
      return FALSE;
  }
  if (!may_differ)
    g_clear_pointer (&self->bytes, g_bytes_unref);
  return TRUE;
}

const GwJobKind gw_open_job = { (GwJobWork) read_input, (GDestroyNotify) gw_reading_unref };
