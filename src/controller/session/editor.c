#include "controller/session/editor.h"

#include "base/files.h"

/* Up to these sizes solving takes about a frame, and doing it at once avoids a flicker. */
#define MAX_INSTANT_CELLS 1100000
#define MAX_INSTANT_WIRES 60000

#define HISTORY_BYTES 536870912

struct _GwEditor {
  GObject parent_instance;

  GwHistory *history;
  GwDocument *preview;
  GwSolution *solution; /* the latest, which may answer an older document */
  GwJob *solving;
  GwDocument *asked; /* what was last given to the solver */
  guint32 chosen_wire, hovered_wire;

  GwDocument *saved;
  char *typed_at_save;
  GFile *file, *origin;
  char *title;
  gboolean is_example;
  int n_replacements; /* between the first step and the current one */
};

G_DEFINE_FINAL_TYPE (GwEditor, gw_editor, G_TYPE_OBJECT)

const GwStep *
gw_editor_get_step (GwEditor *self)
{
  return gw_history_peek (self->history, 0);
}

const GwDocument *
gw_editor_get_document (GwEditor *self)
{
  return self->preview != NULL ? self->preview : gw_editor_get_step (self)->document;
}

const GwSolution *
gw_editor_get_solution (GwEditor *self)
{
  return self->solution != NULL &&
             gw_document_asks_the_same (self->solution->document, gw_editor_get_document (self))
           ? self->solution
           : NULL;
}

typedef struct {
  GwDocument *document;
  GwSolution *solution;
} Solving;

static gboolean
solve_on_worker (gpointer data, GwProgress *progress, GError **error)
{
  Solving *solving = data;

  solving->solution = gw_solve (solving->document, GW_SOLVE_ENTRIES, progress->cancellable);
  return gw_progress_report (progress, 1, error);
}

static void
solving_free (gpointer data)
{
  Solving *solving = data;

  gw_document_unref (solving->document);
  g_clear_pointer (&solving->solution, gw_solution_unref);
  g_free (solving);
}

static void
take_solution (GwEditor *self, GwSolution *solution)
{
  g_clear_pointer (&self->solution, gw_solution_unref);
  self->solution = solution;
}

static void start_solving (GwEditor *self);

static void
on_solved (GwJob *job, gpointer data, const GError *error, gpointer owner)
{
  GwEditor *self = owner;
  Solving *solving = data;

  self->solving = NULL;
  if (!gw_job_is_cancelled (job)) {
    take_solution (self, g_steal_pointer (&solving->solution));
    g_signal_emit_by_name (self, "changed");
  } else if (self->asked != NULL && gw_editor_get_solution (self) == NULL) {
    start_solving (self);
  }
}

static void
start_solving (GwEditor *self)
{
  static const GwJobKind kind = { solve_on_worker, solving_free };
  Solving *solving = g_new0 (Solving, 1);

  solving->document = gw_document_ref (self->asked);
  self->solving = gw_job_start (&kind, solving, on_solved, self);
}

gboolean
gw_editor_is_small (GwEditor *self)
{
  const GwDocument *document = gw_editor_get_document (self);
  gboolean is_plain = (document->rules & ~GW_RULE_COUNT_MOVES) == 0;

  if (document->maze != NULL)
    return gw_grid_count_cells (&document->maze->grid) <= MAX_INSTANT_CELLS / (is_plain ? 1 : 4);
  return MAX (document->network->graph.n_towers, document->network->graph.n_wires) <=
         MAX_INSTANT_WIRES;
}

/* One job runs at a time: a stale one is cancelled, and the next starts when it has ended. */
static void
update (GwEditor *self)
{
  const GwDocument *document = gw_editor_get_document (self);

  if (self->asked == NULL || !gw_document_asks_the_same (self->asked, document)) {
    gw_document_set (&self->asked, document);
    self->chosen_wire = self->hovered_wire = GW_NONE;
    if (self->solving != NULL)
      gw_job_cancel (self->solving);
    if (gw_editor_is_small (self))
      take_solution (self, gw_solve (document, GW_SOLVE_ENTRIES, NULL));
    else if (self->solving == NULL && gw_editor_get_solution (self) == NULL)
      start_solving (self);
  }
  g_signal_emit_by_name (self, "changed");
}

GwMarks
gw_editor_mark (GwEditor *self)
{
  if (gw_editor_get_solution (self) != NULL)
    return gw_solution_mark (self->solution, gw_editor_get_focus (self));

  const GwMaze *now = gw_editor_get_document (self)->maze,
               *before = self->solution != NULL ? self->solution->document->maze : NULL;
  if (now == NULL || before == NULL || now->grid.rows != before->grid.rows ||
      now->grid.columns != before->grid.columns)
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
  if (before->puzzle != after->puzzle ||
      gw_document_get_board (before) != gw_document_get_board (after) ||
      before->rules != after->rules)
    return FALSE;
  return after->maze != NULL ? gw_maze_equal (before->maze, after->maze)
                             : before->network == after->network;
}

static gboolean
keeps_the_input (const GwDocument *before, const GwDocument *after)
{
  return before->maze == after->maze &&
         (after->maze != NULL || gw_network_shares_wiring (before->network, after->network));
}

void
gw_editor_commit (GwEditor *self)
{
  g_autoptr (GwDocument) preview = g_steal_pointer (&self->preview);
  const GwStep *step = gw_editor_get_step (self);

  if (preview == NULL)
    return;
  if (step->typed != NULL || !changes_nothing (step->document, preview))
    gw_history_push (self->history,
                     (GwStep){ preview,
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
  GwStep step = *gw_editor_get_step (self);

  if (g_strcmp0 (step.typed, text) == 0)
    return;
  step.typed = (char *) text;
  step.replaces = FALSE;
  gw_history_push (self->history, step);
  update (self);
}

static GwStep
step_for_case (const GwReading *reading, guint case_index)
{
  return (GwStep){ gw_input_get_case (reading->input, case_index)->document, (GwReading *) reading,
                   case_index, TRUE };
}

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
gw_editor_apply_afresh (GwEditor *self, GwDocument *document)
{
  g_autoptr (GwDocument) owned = document;
  const GwStep *before = gw_editor_get_step (self);

  gw_history_push (self->history, (GwStep){ owned, before->reading, before->case_index, TRUE });
  arrive (self, TRUE);
}

void
gw_editor_replace (GwEditor *self, const GwDocument *document)
{
  gw_history_push (self->history,
                   (GwStep){ .document = (GwDocument *) document, .replaces = TRUE });
  self->n_replacements++;
  arrive (self, TRUE);
}

void
gw_editor_load (GwEditor *self, const GwReading *reading, guint case_index)
{
  const GwStep *before = gw_editor_get_step (self);
  GwStep step = step_for_case (reading, case_index);
  gboolean is_reload =
    reading->file != NULL && self->origin != NULL && g_file_equal (reading->file, self->origin);

  /* Neither a reload nor another example of the file that is open is a change to that file. */
  if (self->file == NULL &&
      (is_reload || (before->reading == reading && before->document == self->saved)))
    gw_document_set (&self->saved, step.document);
  gw_history_push (self->history, step);
  self->n_replacements++;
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
  self->n_replacements += replaced ? offset : 0;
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

GFile *
gw_editor_get_file (GwEditor *self)
{
  return self->file;
}

GFile *
gw_editor_get_origin (GwEditor *self)
{
  return self->origin;
}

const char *
gw_editor_get_title (GwEditor *self)
{
  gboolean is_outdated = self->is_example && self->origin == NULL && self->n_replacements > 0;

  return self->title != NULL && !is_outdated ? self->title : _ ("Untitled");
}

void
gw_editor_set_title (GwEditor *self, const char *title)
{
  g_free (self->title);
  self->title = g_strdup (title);
  g_signal_emit_by_name (self, "changed");
}

gboolean
gw_editor_is_modified (GwEditor *self)
{
  const GwDocument *document = gw_editor_get_step (self)->document;

  if (gw_editor_get_step (self)->typed != NULL &&
      g_strcmp0 (gw_editor_get_step (self)->typed, self->typed_at_save) != 0)
    return TRUE;
  /* Asking another question of an example, or of another tool's file, is no work to lose. */
  if (self->file == NULL && self->saved != NULL && document->network != NULL)
    return document->network != self->saved->network;
  return document != self->saved;
}

gboolean
gw_editor_is_untouched (GwEditor *self)
{
  return self->origin == NULL && !gw_editor_is_modified (self) &&
         !gw_editor_can_travel (self, -1) && !gw_editor_can_travel (self, 1);
}

void
gw_editor_mark_saved (GwEditor *self, const GwDocument *document, GFile *file)
{
  g_autofree char *name = file != NULL ? gw_file_dup_name (file) : NULL;

  gw_document_set (&self->saved, document);
  g_free (self->typed_at_save);
  self->typed_at_save = g_strdup (gw_editor_get_step (self)->typed);
  g_set_object (&self->file, file);
  g_set_object (&self->origin, file);
  gw_editor_set_title (self, name);
  g_signal_emit_by_name (self, "saved");
}

void
gw_editor_close (GwEditor *self)
{
  gw_document_set (&self->asked, NULL);
  if (self->solving != NULL)
    gw_job_cancel (self->solving);
}

static GwEditor *
editor_new (GwStep step)
{
  GwEditor *self = g_object_new (GW_TYPE_EDITOR, NULL);

  self->history = gw_history_new (step, HISTORY_BYTES);
  gw_document_set (&self->saved, step.document);
  update (self);
  return self;
}

GwEditor *
gw_editor_new (const GwDocument *document)
{
  return editor_new ((GwStep){ .document = (GwDocument *) document });
}

GwEditor *
gw_editor_new_for_example (const GwDocument *document, const char *title)
{
  GwEditor *self = gw_editor_new (document);

  self->title = g_strdup (title);
  self->is_example = TRUE;
  return self;
}

GwEditor *
gw_editor_new_for_reading (const GwReading *reading)
{
  GwEditor *self = editor_new (step_for_case (reading, 0));

  g_set_object (&self->origin, reading->file);
  if (reading->input->format == &gw_format_gridwalk)
    g_set_object (&self->file, reading->file);
  self->title = g_strdup (reading->name);
  return self;
}

static void
gw_editor_finalize (GObject *object)
{
  GwEditor *self = GW_EDITOR (object);

  gw_history_free (self->history);
  gw_document_set (&self->preview, NULL);
  gw_document_set (&self->asked, NULL);
  gw_document_set (&self->saved, NULL);
  take_solution (self, NULL);
  g_clear_object (&self->file);
  g_clear_object (&self->origin);
  g_free (self->typed_at_save);
  g_free (self->title);
  G_OBJECT_CLASS (gw_editor_parent_class)->finalize (object);
}

static void
gw_editor_class_init (GwEditorClass *klass)
{
  static const char *const signals[] = { "changed", "replaced", "saved", "refocused",
                                         "edit-dropped" };

  G_OBJECT_CLASS (klass)->finalize = gw_editor_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], GW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
  g_signal_new ("pasted", GW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
gw_editor_init (GwEditor *self)
{
}
