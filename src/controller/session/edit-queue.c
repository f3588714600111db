#include "controller/session/edit-queue.h"

typedef struct {
  const GwEdit *edit;
  gpointer data;
  GwDocument *before, *after;
} Editing;

static gboolean
make (gpointer data, GwProgress *progress, GError **error)
{
  Editing *self = data;

  self->after = self->edit->make (self->before, self->data);
  return TRUE;
}

static void
editing_free (gpointer data)
{
  Editing *self = data;

  if (self->edit->free_data != NULL)
    self->edit->free_data (self->data);
  gw_document_set (&self->before, NULL);
  gw_document_set (&self->after, NULL);
  g_free (self);
}

/* The edits that wait for the one on the worker; NULL when there is none on it. */
static GQueue *
get_waiting (GwEditor *editor)
{
  return g_object_get_data (G_OBJECT (editor), "waiting-edits");
}

static void
waiting_free (gpointer waiting)
{
  g_queue_free_full (waiting, editing_free);
}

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
land (GwEditor *editor, Editing *self)
{
  if (self->after == NULL)
    return;
  gw_editor_apply (editor, g_steal_pointer (&self->after));
  if (self->edit->finish != NULL)
    self->edit->finish (self->data);
}

static void start (GwEditor *editor, Editing *self);

static void
on_made (GwJob *job, gpointer data, const GError *error, gpointer editor)
{
  Editing *self = data, *next = g_queue_peek_head (get_waiting (editor));
  gboolean is_dropped = gw_editor_get_document (editor) != self->before;

  if (!is_dropped) {
    land (editor, self);
    is_dropped = next != NULL &&
                 (gw_document_get_board (next->before) != gw_document_get_board (self->before) ||
                  (next->edit->names_a_place &&
                   !keeps_places (next->before, gw_editor_get_document (editor))));
  }
  if (next != NULL && !is_dropped)
    start (editor, g_queue_pop_head (get_waiting (editor)));
  else
    g_object_set_data (editor, "waiting-edits", NULL);
  if (is_dropped)
    g_signal_emit_by_name (editor, "edit-dropped");
}

static void
start (GwEditor *editor, Editing *self)
{
  static const GwJobKind kind = { make, editing_free };

  gw_document_set (&self->before, gw_editor_get_step (editor)->document);
  gw_job_start (&kind, self, on_made, editor);
}

void
gw_editor_edit (GwEditor *editor, const GwEdit *edit, gpointer data)
{
  Editing *self = g_new (Editing, 1);

  *self = (Editing){ edit, data, gw_document_ref (gw_editor_get_step (editor)->document) };
  if (get_waiting (editor) != NULL) {
    g_queue_push_tail (get_waiting (editor), self);
  } else if (edit->is_long || !gw_editor_is_small (editor)) {
    g_object_set_data_full (G_OBJECT (editor), "waiting-edits", g_queue_new (), waiting_free);
    start (editor, self);
  } else {
    make (self, NULL, NULL);
    land (editor, self);
    editing_free (self);
  }
}
