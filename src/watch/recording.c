/* Runs a program twice: untouched for its verdict, and under its recorder for its steps. */
#include "watch/recording.h"

#include "exercises/board.h"
#include "exercises/input.h"
#include "exercises/promises.h"
#include "judge/call.h"
#include "watch/prints.h"

/* So many cases of one input are tried by themselves. */
#define MAX_TRIED_CASES 30

/* How runtimes begin to tell of a crash. */
#define CRASH_REPORT                                                                               \
  "^(Traceback |Exception in thread|terminate called|\\s+File \"|.*solution\\.c?js:\\d+|"          \
  "[\\w.]*(Error|Exception)\\b|.*Assertion.*failed|\\*\\*\\* |\\w+\\(\\): |double free|node:)"

typedef struct {
  GwRecording *recording;
  const GwProgram *program;
  double seconds;
  GCancellable *cancellable;
  char *printed;       /* by the last run, without a harness's result */
  gboolean has_asides; /* some of that was left out of its answer */
} Runner;

static void
runner_clear (Runner *self)
{
  g_free (self->printed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Runner, runner_clear)

/* Leaves only the answer in the output of @attempt. */
static void
separate_answer (Runner *self, GwAttempt *attempt)
{
  char *output = attempt->run.output, *mark = g_strrstr (output, GW_RESULT_MARK),
       *answer = !self->program->is_called && attempt->expected != NULL
                   ? gw_prints_dup_answer (output, attempt->expected)
                   : NULL;

  g_free (self->printed);
  self->printed = g_strndup (output, mark != NULL ? (gsize) (mark - output) : strlen (output));
  self->has_asides |= answer != NULL;
  if (answer != NULL) {
    g_free (output);
    attempt->run.output = answer;
  } else if (self->program->is_called && mark == NULL) {
    *output = '\0';
  }
  gw_program_keep_answer (self->program, attempt->run.output);
}

/* Takes over @test. */
static gboolean
try (Runner *self, GwTestCase *test, GwAttempt *attempt, GError **error)
{
  const GwExercise *exercise = &self->recording->exercise;
  g_autoptr (GwAnswers) answers = gw_answers_new (exercise, test, self->cancellable);

  gw_attempt_clear (attempt);
  *attempt = (GwAttempt){ test, g_strdup (answers->output),
                          .seconds = gw_choose_time_limit (self->program, test, self->seconds) };
  if (!gw_program_run_raw (self->program, test, answers->output != NULL ? answers->output : "",
                           attempt->seconds, self->cancellable, &attempt->run, error))
    return FALSE;
  separate_answer (self, attempt);
  gw_attempt_judge (attempt, answers);
  return TRUE;
}

static gboolean
try_alone (Runner *self, guint index, GError **error)
{
  GwTestCase *one = gw_instances_new ();

  g_ptr_array_add (one, gw_instance_copy (self->recording->whole.test->pdata[index]));
  return try (self, one, &self->recording->alone, error);
}

/* Only one board can be drawn: the first that the program gets wrong by itself, else the last. */
static gboolean
choose_case (Runner *self, GError **error)
{
  GwRecording *recording = self->recording;
  guint n = recording->whole.test->len, index = 0;

  for (; recording->whole.is_wrong && index < MIN (n, MAX_TRIED_CASES); index++) {
    if (!try_alone (self, index, error))
      return FALSE;
    if (recording->alone.is_wrong)
      break;
  }
  if (!recording->alone.is_wrong) {
    index = recording->whole.is_wrong ? n - 1 : 0;
    if (!try_alone (self, index, error))
      return FALSE;
  }
  gw_notes_add (recording->notes, _ ("These are the steps of case %u of %u, run by itself."),
                index + 1, n);
  if (recording->whole.is_wrong && !recording->alone.is_wrong && n <= MAX_TRIED_CASES)
    gw_notes_add (
      recording->notes,
      _ (
        "It answers each case rightly by itself, so one case may leave something behind for the next."));
  return TRUE;
}

/* Where the runtime's report of a crash begins; the end of @run's errors if there is none. */
static const char *
find_crash_report (const GwRun *run)
{
  g_autoptr (GRegex) regex = g_regex_new (CRASH_REPORT, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start = (int) strlen (run->errors);

  if (run->ending != GW_ENDED_WELL && g_regex_match (regex, run->errors, 0, &match))
    g_match_info_fetch_pos (match, 0, &start, NULL);
  return run->errors + start;
}

static gboolean
take_log (const Runner *self, GError **error)
{
  GwRecording *recording = self->recording;
  const GwAttempt *attempt = gw_recording_get_attempt (recording);
  const GwLanguage *language = self->program->language;
  g_autofree char *text =
    language != NULL && language->recorder != NULL
      ? gw_program_record (self->program, attempt->test, self->cancellable, error)
      : g_strdup ("");

  if (text == NULL)
    return FALSE;
  recording->log = gw_log_parse (text);
  recording->has_only_prints = *text == '\0';
  if (recording->has_only_prints) {
    const char *errors = attempt->run.errors;
    g_autofree char *asides = g_strndup (errors, find_crash_report (&attempt->run) - errors);

    gw_log_add_prints (recording->log, asides, GW_STREAM_ERRORS);
    gw_log_add_prints (recording->log, self->printed, GW_STREAM_OUTPUT);
  }
  if (!recording->is_called && attempt->expected != NULL && attempt->run.ending == GW_ENDED_WELL)
    gw_prints_find_answer (recording->log, attempt->expected);
  if (gw_reference_is_grid (recording->reference))
    gw_log_join_twin_queues (recording->log);
  gw_prints_read (recording->log, recording->reference);
  return TRUE;
}

static void
locate_error (GwRecording *self)
{
  const GwEvent *stop = gw_log_find_last (self->log, GW_EVENT_STOP);
  GwEnding ending = self->whole.run.ending;

  self->errors = gw_check_dup_excerpt (find_crash_report (&self->whole.run));
  self->error_line = gw_errors_find_line (find_crash_report (&self->whole.run));
  if (stop != NULL && (ending == GW_ENDED_LATE || ending == GW_ENDED_FLOODING))
    self->error_line = stop->line;
}

static GwTestCase *
make_test (GwRecording *self, const GwRunRequest *request, GError **error)
{
  if (request->test != NULL)
    return g_ptr_array_ref (request->test);
  if (gw_document_get_board (request->document) != self->exercise.board) {
    gw_fail (error, GW_ERROR_USAGE, _ ("The exercise is about another kind of board."));
    return NULL;
  }

  GwTestCase *test = gw_instances_new ();
  g_ptr_array_add (test, gw_instance_from_document (&self->exercise, request->document));
  return test;
}

/* The user's own drawing, if that is just what the program is given. */
static GwDocument *
choose_document (GwRecording *self, const GwDocument *given, GCancellable *cancellable)
{
  gboolean is_given =
    given != NULL && gw_instance_says_all (&self->exercise, self->instance, given);
  g_autoptr (GwDocument) document =
    is_given ? gw_document_ref (given) : gw_instance_to_document (&self->exercise, self->instance);

  if (given != NULL && !is_given)
    gw_notes_add (self->notes, _ ("What the exercise’s input cannot say is left out."));
  if (is_given && given->network != NULL) {
    g_autoptr (GwDocument) named = g_steal_pointer (&document);

    document =
      gw_document_with_network (named, gw_network_renumber (named->network, self->exercise.first));
  }
  return gw_lay_out (document, cancellable);
}

static gboolean
study_board (GwRecording *self, const GwRunRequest *request, GCancellable *cancellable,
             GError **error)
{
  self->instance = gw_recording_get_attempt (self)->test->pdata[0];

  g_autoptr (GwDocument) document =
    choose_document (self, request->test == NULL ? request->document : NULL, cancellable);
  g_autoptr (GwDocument) worded =
    document != NULL ? gw_document_with_nodes (document, request->nodes) : NULL;
  if (worded != NULL)
    self->reference = gw_reference_new (&self->exercise, worded, cancellable);
  if (self->reference == NULL)
    return !g_cancellable_set_error_if_cancelled (cancellable, error);

  g_autoptr (GPtrArray) broken = g_ptr_array_new_with_free_func (g_free);
  if (self->whole.is_wrong &&
      !gw_instance_keeps_promises (&self->exercise, self->instance, NULL, broken) &&
      broken->len > 0)
    gw_notes_add (self->notes, _ ("A judge would not give this input. %s"),
                  (const char *) broken->pdata[0]);
  return TRUE;
}

static gboolean
record (GwRecording *self, const GwRunRequest *request, GwProgress *progress, GError **error)
{
  GCancellable *cancellable = gw_progress_get_cancellable (progress);
  g_autoptr (GwTestCase) test = make_test (self, request, error);
  g_autoptr (GwProgram) program =
    test != NULL
      ? gw_submission_build (&request->program, &self->exercise, TRUE, cancellable, error)
      : NULL;
  g_auto (Runner) runner = { self, program, request->seconds, cancellable };

  if (program == NULL || !gw_progress_report (progress, 0.25, error) ||
      !try (&runner, g_ptr_array_ref (test), &self->whole, error) ||
      (test->len > 1 && !choose_case (&runner, error)) ||
      !gw_progress_report (progress, 0.5, error))
    return FALSE;
  self->is_called = program->is_called;
  if (!study_board (self, request, cancellable, error) || !take_log (&runner, error))
    return FALSE;
  locate_error (self);
  if (runner.has_asides)
    gw_notes_add (
      self->notes,
      _ (
        "Its other prints were not counted as its answer. A judge would count them, so remove them before you submit."));
  return gw_progress_report (progress, 0.9, error);
}

GwRecording *
gw_record (const GwRunRequest *request, GwProgress *progress, GError **error)
{
  g_autoptr (GwRecording) self = g_atomic_rc_box_new0 (GwRecording);

  self->exercise = request->exercise;
  self->notes = g_ptr_array_new_with_free_func (g_free);
  if (self->exercise.board == GW_BOARD_ANY) {
    gw_fail (error, GW_ERROR_USAGE, _ ("This exercise has no board to draw a run on."));
    return NULL;
  }
  gw_folders_sweep ();
  return gw_check_time_limit (request->seconds, error) && record (self, request, progress, error)
           ? g_steal_pointer (&self)
           : NULL;
}

GwRecording *
gw_recording_ref (const GwRecording *recording)
{
  return g_atomic_rc_box_acquire ((GwRecording *) recording);
}

static void
recording_clear (gpointer data)
{
  GwRecording *self = data;

  gw_attempt_clear (&self->whole);
  gw_attempt_clear (&self->alone);
  g_free (self->errors);
  g_clear_pointer (&self->reference, gw_reference_free);
  g_clear_pointer (&self->log, gw_log_free);
  g_ptr_array_unref (self->notes);
}

void
gw_recording_unref (GwRecording *recording)
{
  g_atomic_rc_box_release_full (recording, recording_clear);
}
