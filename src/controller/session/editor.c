#include "controller/session/editor.h"
#include "exercises/answer.h"
#include "exercises/board.h"
#include "exercises/catalogue.h"
#include "exercises/named-values.h"
#include "model/naming.h"

/* Up to these sizes solving takes about a frame, and doing it at once avoids a flicker. */
#define MAX_INSTANT_CELLS 1100000
#define MAX_INSTANT_WIRES 60000

/* Fewer towers and wires than this are looked through in well under a millisecond. */
#define MIN_INDEXED 20000

#define HISTORY_BYTES 536870912

G_DEFINE_FINAL_TYPE (GwEditor, gw_editor, G_TYPE_OBJECT)

const GwUndoStep *
gw_editor_get_step (GwEditor *self)
{
  return gw_history_peek (self->history, 0);
}

const GwDocument *
gw_editor_get_document (GwEditor *self)
{
  return self->preview != NULL ? self->preview : gw_editor_get_step (self)->document;
}

const GwDocument *
gw_editor_get_shown (GwEditor *self)
{
  return self->shown;
}

const GwSolution *
gw_editor_get_solution (GwEditor *self)
{
  return self->solution != NULL &&
             gw_document_asks_the_same (self->solution->document, gw_editor_get_document (self))
           ? self->solution
           : NULL;
}

static gboolean
is_as_shown (GwEditor *self, const GwDocument *document)
{
  return document->numbering == self->numbering && document->nodes == self->nodes &&
         document->shows_loads == self->shows_loads;
}

GwDocument *
gw_editor_dup_as_shown (GwEditor *self, const GwDocument *document)
{
  g_autoptr (GwDocument) numbered = gw_document_with_numbering (document, self->numbering);
  g_autoptr (GwDocument) loaded = gw_document_with_loads_shown (numbered, self->shows_loads);

  return gw_document_with_nodes (loaded, self->nodes);
}

/* An answer in other words serves until this one is there. */
static gboolean
needs_solving (GwEditor *self)
{
  return gw_editor_get_solution (self) == NULL || !is_as_shown (self, self->solution->document);
}

static GwSolution *
solve (const GwDocument *document, GCancellable *cancellable)
{
  return gw_answer (document, GW_SOLVE_ENTRIES, cancellable);
}

static void
take_solution (GwEditor *self, GwSolution *solution)
{
  if (solution != NULL && self->solution != NULL && solution->puzzle == self->solution->puzzle &&
      solution->puzzle->follow != NULL)
    solution->puzzle->follow (solution, self->solution);
  g_clear_pointer (&self->solution, gw_solution_unref);
  self->solution = solution;
}

static void answer (GwEditor *self);

static void
on_solved (GwJob *job, const GwDocument *asked, const GError *error, GwEditor *self)
{
  const GwSolution *before = self->solution;

  self->solving = NULL;
  if (!gw_job_is_cancelled (job))
    take_solution (self, g_steal_pointer (&job->result));
  if (self->asked != NULL && needs_solving (self))
    answer (self);
  if (!gw_job_is_cancelled (job) || self->solution != before)
    g_signal_emit_by_name (self, "changed");
}

static void
start_solving (GwEditor *self)
{
  static const GwJobKind kind = { .compute = (GwJobCompute) solve,
                                  .free_data = (GDestroyNotify) gw_document_unref,
                                  .free_result = (GDestroyNotify) gw_solution_unref,
                                  .lets_caller_finish = TRUE };

  self->solving = gw_job_start (&kind, gw_document_ref (self->asked), (GwJobDone) on_solved, self);
}

gboolean
gw_editor_is_small (GwEditor *self)
{
  const GwDocument *document = gw_editor_get_document (self);
  const GwExercise *exercise = gw_document_get_exercise (document);
  gboolean is_plain = document->question.ends == GW_ENDS_BOTH && document->question.n_rules == 0;
  /* A heap, several searches or a whole judge's output cost many times a plain search. */
  guint32 effort =
    exercise != NULL || gw_question_get_puzzle (&document->question)->is_advanced ? 4 : 1;

  if (document->maze != NULL)
    return gw_grid_count_cells (&document->maze->grid) <=
           MAX_INSTANT_CELLS / (is_plain && effort == 1 ? 1 : 4 * effort);
  return MAX (document->network->graph.n_towers, document->network->graph.n_wires) <=
         MAX_INSTANT_WIRES / effort;
}

static gboolean
is_quick_to_solve (GwEditor *self)
{
  const GwDocument *document = gw_editor_get_document (self);
  const GwExercise *exercise = gw_document_get_exercise (document);

  return gw_editor_is_small (self) && (exercise == NULL || !gw_exercise_is_laborious (exercise));
}

/* Under the brush a worker's answer is worth having even late: it can be repaired. If each motion
 * cancelled it, none would come before the stroke ends. */
static gboolean
awaits_worker (GwEditor *self)
{
  return self->solving != NULL && self->preview != NULL && !gw_editor_is_small (self) &&
         gw_may_repair (self->solving->data, self->asked);
}

/* One job runs at a time: a stale one is cancelled, and the next starts when it has ended. */
static void
answer (GwEditor *self)
{
  if (awaits_worker (self))
    return;

  GwSolution *repaired =
    self->solution != NULL ? gw_solution_repair (self->solution, self->asked) : NULL;

  gw_job_cancel (self->solving);
  if (repaired != NULL)
    take_solution (self, repaired);
  else if (is_quick_to_solve (self))
    take_solution (self, solve (self->asked, NULL));
  else if (self->solving == NULL && needs_solving (self))
    start_solving (self);
}

gboolean
gw_editor_keeps_up (GwEditor *self)
{
  return gw_editor_get_solution (self) != NULL ||
         (self->solution != NULL && gw_may_repair (self->solution->document, self->shown));
}

static GwSpatialIndex *
index_network (const GwNetwork *network, GCancellable *cancellable)
{
  return gw_spatial_index_new (network);
}

static void update_index (GwEditor *self);

static void
on_indexed (GwJob *job, const GwNetwork *network, const GError *error, GwEditor *self)
{
  self->index = g_steal_pointer (&job->result);
  self->is_indexing = FALSE;
  update_index (self);
}

/* The step, not the preview: a gesture asks about the network as it was at the press. */
static void
update_index (GwEditor *self)
{
  static const GwJobKind kind = { .compute = (GwJobCompute) index_network,
                                  .free_data = (GDestroyNotify) gw_network_unref,
                                  .lets_caller_finish = TRUE };
  const GwNetwork *network = gw_editor_get_step (self)->document->network;

  if (self->is_indexing || (network != NULL && gw_spatial_index_covers (self->index, network)))
    return;
  g_clear_pointer (&self->index, gw_spatial_index_unref);
  self->is_indexing =
    network != NULL && network->graph.n_towers + network->graph.n_wires >= MIN_INDEXED;
  if (self->is_indexing)
    gw_job_start (&kind, gw_network_ref (network), (GwJobDone) on_indexed, self);
}

static void
update (GwEditor *self)
{
  g_autoptr (GwDocument) document = gw_editor_dup_as_shown (self, gw_editor_get_document (self));

  gw_document_set (&self->shown, document);
  if (self->asked == NULL || !gw_document_asks_the_same (self->asked, document) ||
      !is_as_shown (self, self->asked)) {
    gw_document_set (&self->asked, document);
    self->chosen_wire = self->hovered_wire = GW_NONE;
    answer (self);
  }
  update_index (self);
  g_signal_emit_by_name (self, "changed");
}

void
gw_editor_set_numbering (GwEditor *self, GwNumbering numbering)
{
  if (numbering == self->numbering)
    return;
  self->numbering = numbering;
  update (self);
}

void
gw_editor_set_nodes (GwEditor *self, GwNodes nodes)
{
  if (nodes == self->nodes)
    return;
  self->nodes = nodes;
  update (self);
}

void
gw_editor_show_loads (GwEditor *self, gboolean shows_loads)
{
  if (shows_loads == self->shows_loads)
    return;
  self->shows_loads = shows_loads;
  update (self);
}

GwMarks
gw_editor_mark (GwEditor *self)
{
  if (gw_editor_get_solution (self) != NULL)
    return gw_solution_mark (self->solution, gw_editor_get_focus (self));

  const GwMaze *now = gw_editor_get_document (self)->maze,
               *before = self->solution != NULL ? self->solution->document->maze : NULL;
  if (now == NULL || before == NULL || now->grid.rows != before->grid.rows ||
      now->grid.columns != before->grid.columns ||
      now->grid.layer_columns != before->grid.layer_columns)
    return (GwMarks){ 0 };

  GwMarks marks = gw_solution_mark (self->solution, GW_FOCUS_NONE);
  marks.path.n = marks.n_keys = 0;
  return marks;
}

void
gw_editor_preview (GwEditor *self, GwDocument *preview)
{
  if (preview == NULL && self->preview == NULL)
    return;
  g_clear_pointer (&self->preview, gw_document_unref);
  self->preview = preview;
  update (self);
}

static gboolean
changes_nothing (const GwDocument *before, const GwDocument *after)
{
  if (!gw_question_equal (&before->question, &after->question) ||
      gw_document_get_board (before) != gw_document_get_board (after))
    return FALSE;
  return after->maze != NULL ? gw_maze_equal (before->maze, after->maze)
                             : before->network == after->network;
}

const GwCase *
gw_editor_find_pictured_case (GwEditor *self)
{
  const GwMaze *maze = gw_editor_get_document (self)->maze;
  const GwUndoStep *step = gw_editor_get_step (self);

  for (int back = 1; maze != NULL && step != NULL && step->reading == NULL && !step->replaces;
       back++)
    step = gw_history_peek (self->history, -back);
  if (maze == NULL || step == NULL || step->reading == NULL)
    return NULL;

  const GwCase *one = gw_input_get_case (step->reading->input, step->case_index);
  return one->backdrop != NULL && one->document->maze->grid.rows == maze->grid.rows &&
             one->document->maze->grid.columns == maze->grid.columns
           ? one
           : NULL;
}

static gboolean
keeps_the_input (const GwDocument *before, const GwDocument *after)
{
  if (after->maze == NULL)
    return before->network != NULL && gw_network_shares_wiring (before->network, after->network);
  /* Only another question changes which ends a grid has, and that leaves its walls alone. */
  return before->maze == after->maze ||
         (before->maze != NULL && before->question.ends != after->question.ends);
}

/* Takes over @document. An exercise goes with the puzzle that it was set for. */
static GwDocument *
take_settled (GwDocument *document)
{
  if (document->question.exercise == NULL || gw_document_get_exercise (document) != NULL)
    return gw_document_take_renumbered (document);

  g_autoptr (GwDocument) old = document;
  GwQuestion question = old->question;

  question.exercise = NULL;
  return gw_document_with_question (old, &question);
}

/* Takes over @document. A class expects A before B, in whatever order they were drawn. A file keeps
 * its own order, and so its answer, until its names are edited. */
static GwDocument *
take_lettered (GwDocument *document, const GwDocument *before)
{
  const GwNetwork *network = document->network;

  if (network == NULL || !gw_network_is_lettered (network) ||
      (before->network != NULL && before->network->names.offsets == network->names.offsets))
    return document;

  g_autoptr (GwDocument) unsorted = document;
  return gw_document_with_network (unsorted, gw_network_sort_by_name (network));
}

void
gw_editor_commit (GwEditor *self)
{
  if (self->preview == NULL)
    return;

  const GwUndoStep *step = gw_editor_get_step (self);
  g_autoptr (GwDocument) preview =
    take_lettered (take_settled (g_steal_pointer (&self->preview)), step->document);

  if (step->typed != NULL || !changes_nothing (step->document, preview))
    gw_history_push (self->history,
                     (GwUndoStep){ preview,
                                   keeps_the_input (step->document, preview) ? step->reading : NULL,
                                   step->case_index, FALSE });
  update (self);
}

void
gw_editor_apply (GwEditor *self, GwDocument *document)
{
  g_clear_pointer (&self->preview, gw_document_unref);
  self->preview = document;
  gw_editor_commit (self);
}

void
gw_editor_keep_typed (GwEditor *self, const char *text)
{
  GwUndoStep step = *gw_editor_get_step (self);

  if (g_strcmp0 (step.typed, text) == 0)
    return;
  step.typed = (char *) text;
  step.replaces = FALSE;
  gw_history_push (self->history, step);
  update (self);
}

/* Shows the step that has become the current one. */
static void
arrive (GwEditor *self, gboolean replaced)
{
  g_clear_pointer (&self->preview, gw_document_unref);
  if (replaced && gw_editor_get_solution (self) == NULL) {
    take_solution (self, NULL);
    gw_document_set (&self->asked, NULL);
  }
  update (self);
  if (replaced)
    g_signal_emit_by_name (self, "replaced");
}

void
gw_editor_replace (GwEditor *self, GwUndoStep step)
{
  step.replaces = TRUE;
  gw_history_push (self->history, step);
  arrive (self, TRUE);
}

gboolean
gw_editor_can_travel (GwEditor *self, int offset)
{
  return gw_history_peek (self->history, offset) != NULL;
}

void
gw_editor_travel (GwEditor *self, int offset)
{
  if (!gw_editor_can_travel (self, offset))
    return;

  gboolean replaced = gw_history_peek (self->history, MAX (offset, 0))->replaces;
  gw_history_move (self->history, offset);
  arrive (self, replaced);
}

GwFocus
gw_editor_get_focus (GwEditor *self)
{
  return (GwFocus){ self->hovered_wire != GW_NONE ? self->hovered_wire : self->chosen_wire };
}

static void
refocus (GwEditor *self, guint32 *slot, guint32 wire)
{
  if (*slot == wire)
    return;
  *slot = wire;
  g_signal_emit_by_name (self, "refocused");
}

void
gw_editor_choose_wire (GwEditor *self, guint32 wire)
{
  refocus (self, &self->chosen_wire, wire);
}

void
gw_editor_hover_wire (GwEditor *self, guint32 wire)
{
  refocus (self, &self->hovered_wire, wire);
}

void
gw_editor_stop_solving (GwEditor *self)
{
  gw_document_set (&self->asked, NULL);
  gw_job_cancel (self->solving);
}

GwEditor *
gw_editor_new (GwUndoStep first)
{
  GwEditor *self = g_object_new (GW_TYPE_EDITOR, NULL);

  self->history = gw_history_new (first, HISTORY_BYTES);
  update (self);
  return self;
}

static void
gw_editor_finalize (GObject *object)
{
  GwEditor *self = GW_EDITOR (object);

  gw_history_free (self->history);
  g_clear_pointer (&self->index, gw_spatial_index_unref);
  gw_document_set (&self->preview, NULL);
  gw_document_set (&self->shown, NULL);
  gw_document_set (&self->asked, NULL);
  take_solution (self, NULL);
  G_OBJECT_CLASS (gw_editor_parent_class)->finalize (object);
}

static void
gw_editor_class_init (GwEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_editor_finalize;
  gw_add_signal (klass, "changed", 0);
  gw_add_signal (klass, "replaced", 0);
  gw_add_signal (klass, "pasted", 1, G_TYPE_POINTER);
  gw_add_signal (klass, "refocused", 0);
  gw_add_signal (klass, "edit-dropped", 0);
}

static void
gw_editor_init (GwEditor *self)
{
}
