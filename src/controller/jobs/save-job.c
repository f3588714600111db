#include "controller/jobs/save-job.h"

#include "base/files.h"

GwSaveJob *
gw_save_job_new (const GwDocument *document, GFile *file, const GwFormat *format)
{
  GwSaveJob *self = g_new0 (GwSaveJob, 1);

  self->document = gw_document_ref (document);
  self->file = file != NULL ? g_object_ref (file) : NULL;
  self->format = format;
  self->losses = g_ptr_array_new_with_free_func (g_free);
  return self;
}

GwSaveJob *
gw_save_job_new_table (const GwDocument *document, GFile *file, GwTableStyle style)
{
  GwSaveJob *self = gw_save_job_new (document, file, NULL);

  self->table = style;
  return self;
}

static void
save_job_free (GwSaveJob *writing)
{
  gw_document_unref (writing->document);
  g_clear_object (&writing->file);
  g_clear_pointer (&writing->bytes, g_bytes_unref);
  g_ptr_array_unref (writing->losses);
  g_free (writing);
}

static GBytes *
write_table (const GwSaveJob *self, GwProgress *progress, GError **error)
{
  g_autoptr (GwSolution) solution =
    gw_solve (self->document, GW_SOLVE_ENTRIES, gw_progress_get_cancellable (progress));

  if (!gw_progress_report (progress, 0.5, error))
    return NULL;

  GString *out = g_string_new (NULL);
  gw_solution_write_table (solution, self->table, out);
  return g_string_free_to_bytes (out);
}

static gboolean
write_document (gpointer data, GwProgress *progress, GError **error)
{
  GwSaveJob *self = data;

  self->bytes = self->format != NULL
                  ? gw_format_write (self->format, self->document, self->losses, error)
                  : write_table (self, progress, error);
  return self->bytes != NULL && gw_progress_report (progress, 0.9, error) &&
         (self->file == NULL || gw_file_store (self->file, self->bytes, error));
}

const GwJobKind gw_save_job = { write_document, (GDestroyNotify) save_job_free };
