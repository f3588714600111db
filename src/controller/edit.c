#include "controller/edit.h"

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

static void
on_made (GwJob *job, gpointer data, const GError *error, gpointer editor)
{
  Editing *self = data;

  if (self->after == NULL || gw_editor_get_document (editor) != self->before)
    return;
  gw_editor_apply (editor, g_steal_pointer (&self->after));
  if (self->edit->finish != NULL)
    self->edit->finish (self->data);
}

void
gw_editor_edit (GwEditor *editor, const GwEdit *edit, gpointer data)
{
  static const GwJobKind kind = { make, editing_free };
  Editing *self = g_new (Editing, 1);

  *self = (Editing){ edit, data, gw_document_ref (gw_editor_get_step (editor)->document) };
  if (!gw_editor_is_small (editor)) {
    gw_job_start (&kind, self, on_made, editor);
    return;
  }
  make (self, NULL, NULL);
  on_made (NULL, self, NULL, editor);
  editing_free (self);
}
