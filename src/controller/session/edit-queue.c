#include "controller/session/edit-queue.h"

static gboolean
make (GwEdit *self, GwProgress *progress, GError **error)
{
  self->after = self->make (self->before, self);
  return TRUE;
}

static void
edit_free (GwEdit *self)
{
  gw_selection_clear (&self->selection);
  g_free (self->name);
  g_free (self->label);
  g_clear_pointer (&self->piece, gw_network_unref);
  g_free (self->pasted);
  gw_document_set (&self->before, NULL);
  gw_document_set (&self->after, NULL);
  g_free (self);
}

/* Whether an index of a tower, a wire or a cell means the same in both. */
static gboolean
keeps_places (const GwDocument *before, const GwDocument *after)
{
  if (after->maze != NULL)
    return before->maze->grid.rows == after->maze->grid.rows &&
           before->maze->grid.columns == after->maze->grid.columns;
  return before->network->names.offsets == after->network->names.offsets &&
         before->network->graph.wires == after->network->graph.wires;
}

static void
apply (GwEditor *editor, GwEdit *self)
{
  if (self->after == NULL)
    return;
  gw_editor_apply (editor, g_steal_pointer (&self->after));
  if (self->pasted != NULL)
    g_signal_emit_by_name (editor, "pasted", self->pasted);
}

static void start (GwEditor *editor, GwEdit *self);

static void
on_made (GwJob *job, GwEdit *self, const GError *error, GwEditor *editor)
{
  GwEdit *next = g_queue_peek_head (&editor->waiting_edits);
  gboolean is_dropped = gw_editor_get_document (editor) != self->before;

  if (!is_dropped) {
    apply (editor, self);
    is_dropped =
      next != NULL &&
      (gw_document_get_board (next->before) != gw_document_get_board (self->before) ||
       (next->names_a_place && !keeps_places (next->before, gw_editor_get_document (editor))));
  }
  editor->is_editing = FALSE;
  if (is_dropped) {
    g_queue_clear_full (&editor->waiting_edits, (GDestroyNotify) edit_free);
    g_signal_emit_by_name (editor, "edit-dropped");
  } else if (!g_queue_is_empty (&editor->waiting_edits)) {
    start (editor, g_queue_pop_head (&editor->waiting_edits));
  }
}

static void
start (GwEditor *editor, GwEdit *self)
{
  static const GwJobKind kind = { (GwJobWork) make, (GDestroyNotify) edit_free };

  gw_document_set (&self->before, gw_editor_get_step (editor)->document);
  editor->is_editing = TRUE;
  gw_job_start (&kind, self, (GwJobDone) on_made, editor);
}

void
gw_editor_edit (GwEditor *editor, GwEdit edit)
{
  GwEdit *self = g_memdup2 (&edit, sizeof edit);

  self->before = gw_document_ref (gw_editor_get_step (editor)->document);
  if (editor->is_editing) {
    g_queue_push_tail (&editor->waiting_edits, self);
  } else if (edit.is_long || !gw_editor_is_small (editor)) {
    start (editor, self);
  } else {
    make (self, NULL, NULL);
    apply (editor, self);
    edit_free (self);
  }
}
