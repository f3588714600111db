#include "controller/session/replay.h"

#include "puzzles/network/side-by-side.h"

#include "controller/session/invitation.h"

/* Up to this many steps, building the trace takes less than a frame. */
#define MAX_INSTANT_STEPS 200000

G_DEFINE_FINAL_TYPE (GwReplay, gw_replay, G_TYPE_OBJECT)

gboolean
gw_replay_is_at_rest (GwReplay *self)
{
  return self->step == self->n_steps;
}

static gboolean
shows_answer (GwReplay *self)
{
  return gw_replay_is_at_rest (self) && !self->is_run;
}

static void go_to (GwReplay *self, gint64 step);
static void return_to_rest (GwReplay *self);

static void
on_traced (GwJob *job, const GwSolution *solution, const GError *error, GwReplay *self)
{
  if (job != self->tracing)
    return;
  self->tracing = NULL;
  self->trace = g_steal_pointer (&job->result);
  go_to (self, self->step);
}

/* A trace may go over the whole board, even if its steps keep to a small part. */
static gboolean
is_small (const GwDocument *document)
{
  if (document->maze != NULL)
    return gw_grid_count_cells (&document->maze->grid) <= MAX_INSTANT_STEPS;
  return document->network->graph.n_towers + document->network->graph.n_wires <= MAX_INSTANT_STEPS;
}

const GwTrace *
gw_replay_get_trace (GwReplay *self)
{
  static const GwJobKind kind = { .compute = (GwJobCompute) gw_solution_trace,
                                  .free_data = (GDestroyNotify) gw_solution_unref,
                                  .free_result = (GDestroyNotify) gw_trace_unref };

  if (self->trace != NULL || self->tracing != NULL || self->solution == NULL)
    return self->trace;
  if (self->n_steps <= MAX_INSTANT_STEPS && is_small (self->solution->document))
    self->trace = gw_solution_trace (self->solution, NULL);
  else
    self->tracing =
      gw_job_start (&kind, gw_solution_ref (self->solution), (GwJobDone) on_traced, self);
  return self->trace;
}

char *
gw_replay_dup_sentence (GwReplay *self)
{
  if (self->n_steps == 0)
    return g_strdup (_ ("Solving…"));
  if (shows_answer (self) && gw_invitation_find (self->solution->document).replaces_answer)
    return g_strdup (gw_invitation_find (self->solution->document).sentence);
  if (shows_answer (self))
    return gw_solution_describe (self->solution);
  if (self->trace == NULL)
    return g_strdup (_ ("Preparing the steps…"));

  char *level =
    gw_replay_goes_by_level (self) ? self->trace->kind->tell_level (self->trace, self->step) : NULL;
  g_auto (GwStepText) told = gw_trace_tell (self->trace, self->step);
  return level != NULL ? level : g_steal_pointer (&told.sentence);
}

GwMarks
gw_replay_mark (GwReplay *self)
{
  if (shows_answer (self)) {
    GwMarks answer = gw_editor_mark (self->editor);

    if (self->keeps_legend && self->trace != NULL &&
        gw_editor_get_focus (self->editor).wire == GW_NONE)
      gw_marks_copy_keys (&answer, &self->trace->answer);
    return answer;
  }

  GwMarks marks = self->trace != NULL ? gw_trace_mark (self->trace, self->step) : (GwMarks){ 0 };
  marks.has_current = marks.has_current && (marks.path.n > 0 || !gw_replay_goes_by_level (self));
  /* The end of the scale is often the answer. */
  for (guint i = 0; i < marks.n_keys && self->is_practising; i++)
    if (marks.keys[i].symbol == GW_KEY_RAMP)
      g_strlcpy (marks.keys[i].text, "?", sizeof marks.keys[i].text);
  return marks;
}

gboolean
gw_replay_is_asking (GwReplay *self)
{
  return self->is_practising && !gw_replay_is_at_rest (self);
}

gboolean
gw_replay_ask (GwReplay *self, GwQuiz *quiz)
{
  return self->is_practising && self->trace != NULL &&
         gw_trace_ask (self->trace, self->step + 1, quiz);
}

/* Whether practice has a question on @step, and if so its @right answer. */
static gboolean
find_answer (GwReplay *self, guint32 step, GwValue *right)
{
  GwQuiz quiz;

  if (!self->is_practising || self->trace == NULL || !gw_trace_ask (self->trace, step, &quiz))
    return FALSE;
  g_free (quiz.prompt);
  *right = quiz.answer;
  return TRUE;
}

/* To step past a question is to see its answer. */
static void
count_question (GwReplay *self)
{
  GwScore *score = &self->score;

  if (self->step < score->latest)
    return;
  score->is_untried = find_answer (self, self->step + 1, &(GwValue){ 0 });
  if (score->is_untried) {
    score->latest = self->step + 1;
    score->n_asked++;
  }
}

static void
go_to (GwReplay *self, gint64 step)
{
  if (self->n_steps == 0)
    return;
  self->step = CLAMP (step, 1, self->n_steps);
  self->keeps_legend |= !gw_replay_is_at_rest (self);
  if (!gw_replay_is_at_rest (self))
    gw_replay_get_trace (self);
  while (self->is_practising && self->trace != NULL && !gw_replay_is_at_rest (self) &&
         !find_answer (self, self->step + 1, &(GwValue){ 0 }))
    self->step++;
  count_question (self);
  self->is_playing = self->is_playing && !gw_replay_is_at_rest (self);
  g_signal_emit_by_name (self, "changed");
}

void
gw_replay_seek (GwReplay *self, guint32 step)
{
  self->is_playing = FALSE;
  g_clear_pointer (&self->feedback, g_free);
  go_to (self, step);
}

static guint32
find_next (GwReplay *self, guint32 step, int direction)
{
  if (gw_replay_goes_by_level (self) && gw_replay_get_trace (self) != NULL)
    return self->trace->kind->find_level (self->trace, step, direction);
  /* Back in practice is back to the question before. */
  while (direction < 0 && self->is_practising && self->trace != NULL && step > 1 &&
         !find_answer (self, step, &(GwValue){ 0 }))
    step--;
  return step + direction;
}

void
gw_replay_step (GwReplay *self, int direction)
{
  if (self->n_steps > 0)
    gw_replay_seek (self, find_next (self, self->step, direction));
}

void
gw_replay_set_playing (GwReplay *self, gboolean playing)
{
  self->is_playing = playing && self->n_steps > 0;
  self->is_practising = self->is_practising && !playing;
  self->owed = 0;
  go_to (self, playing && gw_replay_is_at_rest (self) ? 1 : self->step);
}

void
gw_replay_play_on (GwReplay *self, double n_steps)
{
  guint32 step = self->step;

  if (!self->is_playing || self->trace == NULL)
    return;
  self->owed += n_steps;
  while (self->owed >= 1 && step < self->trace->n_steps) {
    step = find_next (self, step, 1);
    self->owed -= 1;
  }
  if (step != self->step)
    go_to (self, step);
}

gboolean
gw_replay_has_levels (GwReplay *self)
{
  const GwTraceKind *kind =
    self->is_run
      ? self->trace->kind
      : gw_question_get_puzzle (&gw_editor_get_document (self->editor)->question)->replay;

  return kind != NULL && kind->find_level != NULL;
}

gboolean
gw_replay_goes_by_level (GwReplay *self)
{
  return self->wants_levels && !self->is_practising && gw_replay_has_levels (self);
}

void
gw_replay_set_by_level (GwReplay *self, gboolean by_level)
{
  self->wants_levels = by_level;
  g_signal_emit_by_name (self, "changed");
}

void
gw_replay_set_practising (GwReplay *self, gboolean practising)
{
  if (self->is_run && !practising)
    return;
  if (self->is_run)
    return_to_rest (self);
  self->score = (GwScore){ 0 };
  self->is_practising = practising && self->solution != NULL;
  gw_replay_seek (self, practising && gw_replay_is_at_rest (self) ? 1 : self->step);
}

static void
give_feedback (GwReplay *self, gboolean was_right, const char *reason)
{
  g_free (self->feedback);
  self->feedback = g_strdup_printf ("%s %s", was_right ? _ ("Right!") : _ ("Not quite."), reason);
  self->was_right = was_right;
  go_to (self, self->step + (was_right ? 1 : 0));
}

/* @answer is a number or a place, as @right is. */
static void
judge (GwReplay *self, GwValue right, double answer)
{
  gboolean is_number = right.kind == GW_VALUE_NUMBER;
  double expected = is_number ? right.number : right.index;
  g_autofree char *reason = self->trace->kind->explain (self->trace, self->step + 1,
                                                        is_number ? GW_NONE : (guint32) answer);

  /* A load is right to the digits that are shown of it. */
  gboolean is_right = strcmp (gw_amount (answer).text, gw_amount (expected).text) == 0;

  if (self->score.is_untried && self->step + 1 == self->score.latest) {
    self->score.n_right += is_right;
    self->score.is_untried = FALSE;
  }
  give_feedback (self, is_right, reason);
}

void
gw_replay_answer_thing (GwReplay *self, GwThing thing)
{
  GwValue right;

  if ((thing.kind != GW_THING_TOWER && thing.kind != GW_THING_CELL) ||
      !find_answer (self, self->step + 1, &right))
    return;
  if (right.kind == GW_VALUE_NUMBER)
    give_feedback (self, FALSE, _ ("This question takes a number. Type it and press Enter."));
  else
    judge (self, right, thing.index);
}

static gboolean
parse_number (const char *text, double *number)
{
  g_auto (GStrv) groups = g_strsplit (text, ",", -1);
  g_autofree char *digits = g_strjoinv ("", groups);

  return gw_parse_real (digits, strlen (digits), number);
}

void
gw_replay_answer_text (GwReplay *self, const char *text)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  GwValue right;

  if (!find_answer (self, self->step + 1, &right))
    return;

  const GwDocument *document = self->solution->document;
  double answer = gw_find_named_place (document, bare);
  if (right.kind == GW_VALUE_NUMBER ? parse_number (bare, &answer) : answer != GW_NONE)
    judge (self, right, answer);
  else if (right.kind == GW_VALUE_NUMBER)
    give_feedback (self, FALSE, _ ("This question takes a number. Type it and press Enter."));
  else if (document->maze != NULL)
    give_feedback (self, FALSE, _ ("Type a row and a column of the maze, such as 2,3."));
  else
    give_feedback (self, FALSE, gw_reword (document, _ ("No tower has that name.")));
}

static void
forget (GwReplay *self)
{
  g_clear_pointer (&self->tracing, gw_job_cancel);
  g_clear_pointer (&self->trace, gw_trace_unref);
  g_clear_pointer (&self->solution, gw_solution_unref);
  g_clear_pointer (&self->feedback, g_free);
  gw_document_set (&self->run_input, NULL);
  self->is_playing = self->is_practising = self->is_run = FALSE;
}

static void
take_solution (GwReplay *self)
{
  const GwSolution *solution = gw_editor_get_solution (self->editor);

  g_clear_pointer (&self->solution, gw_solution_unref);
  self->solution = solution != NULL ? gw_solution_ref (solution) : NULL;
}

static void
return_to_rest (GwReplay *self)
{
  forget (self);
  take_solution (self);
  self->keeps_legend = FALSE;
  self->step = self->n_steps =
    self->solution != NULL ? gw_solution_count_steps (self->solution) : 0;
  g_signal_emit_by_name (self, "changed");
}

static void
on_refocused (GwReplay *self)
{
  if (gw_editor_get_focus (self->editor).wire != GW_NONE)
    self->keeps_legend = !gw_replay_is_at_rest (self);
}

static void
follow_editor (GwReplay *self)
{
  /* A run may be shown before our own answer has arrived, and outlasts its arrival. */
  if (self->is_run &&
      gw_document_asks_the_same (self->run_input, gw_editor_get_document (self->editor)))
    take_solution (self);
  else if (self->is_run || gw_editor_get_solution (self->editor) != self->solution)
    return_to_rest (self);
}

void
gw_replay_show_run (GwReplay *self, const GwTrace *trace, guint32 step)
{
  if (trace == NULL) {
    if (self->is_run)
      return_to_rest (self);
    return;
  }

  GwTrace *run = gw_trace_ref (trace);
  forget (self);
  take_solution (self);
  gw_document_set (&self->run_input, gw_editor_get_document (self->editor));
  self->is_run = TRUE;
  self->trace = run;
  self->n_steps = run->n_steps;
  go_to (self, step);
}

gboolean
gw_replay_offers_side_by_side (GwReplay *self)
{
  return gw_side_by_side_suits (gw_editor_get_document (self->editor)) &&
         gw_editor_is_small (self->editor);
}

gboolean
gw_replay_is_side_by_side (GwReplay *self)
{
  return self->is_run && self->trace->kind->pairs_searches;
}

void
gw_replay_set_side_by_side (GwReplay *self, gboolean side_by_side)
{
  g_autoptr (GwTrace) both = side_by_side && gw_replay_offers_side_by_side (self)
                               ? gw_side_by_side_trace (gw_editor_get_shown (self->editor), NULL)
                               : NULL;

  if (both != NULL || gw_replay_is_side_by_side (self))
    gw_replay_show_run (self, both, 1);
}

GwReplay *
gw_replay_new (GwEditor *editor)
{
  GwReplay *self = g_object_new (GW_TYPE_REPLAY, NULL);

  self->editor = g_object_ref (editor);
  gw_connect (editor, "changed", follow_editor, self);
  gw_connect (editor, "refocused", on_refocused, self);
  follow_editor (self);
  return self;
}

static void
gw_replay_finalize (GObject *object)
{
  forget (GW_REPLAY (object));
  g_object_unref (GW_REPLAY (object)->editor);
  G_OBJECT_CLASS (gw_replay_parent_class)->finalize (object);
}

static void
gw_replay_class_init (GwReplayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_replay_finalize;
  gw_add_signal (klass, "changed", 0);
}

static void
gw_replay_init (GwReplay *self)
{
}
