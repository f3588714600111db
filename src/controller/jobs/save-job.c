#include "controller/jobs/save-job.h"

#include "base/files.h"
#include "controller/jobs/fingerprint.h"
#include "exercises/answer.h"
#include "exercises/input.h"

GwSaveJob *
gw_save_job_new (const GwDocument *document, GFile *file, const GwFormat *format)
{
  return GW_NEW (GwSaveJob, gw_document_ref (document), file != NULL ? g_object_ref (file) : NULL,
                 format, .losses = g_ptr_array_new_with_free_func (g_free));
}

static void
save_job_free (GwSaveJob *self)
{
  gw_document_unref (self->document);
  g_clear_object (&self->file);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_ptr_array_unref (self->losses);
  g_free (self->expected);
  g_free (self->fingerprint);
  g_free (self);
}

char *
gw_save_job_dup_losses (const GwSaveJob *job)
{
  g_autofree char *losses = gw_notes_join (job->losses, " ");

  return g_strconcat (*losses != '\0' ? " — " : "", losses, NULL);
}

static gboolean
check_is_unchanged (const GwSaveJob *self, GwProgress *progress, GError **error)
{
  g_autofree char *found = gw_fingerprint_file (self->file, progress->cancellable);

  if (!gw_progress_report (progress, 0.9, error))
    return FALSE;
  if (found == NULL ||
      (!g_str_equal (found, GW_FINGERPRINT_UNKNOWN) && g_strcmp0 (found, self->expected) == 0))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("Another program has changed or removed this file."));
  return FALSE;
}

static GBytes *
write_table (const GwSaveJob *self, GwProgress *progress, GError **error)
{
  g_autoptr (GwSolution) solution =
    gw_answer (self->document, GW_SOLVE_ENTRIES, gw_progress_get_cancellable (progress));

  if (!gw_progress_report (progress, 0.5, error))
    return NULL;

  GString *out = g_string_new (NULL);
  gw_solution_write_table (solution, self->file != NULL ? GW_TABLE_CSV : GW_TABLE_LIST, out);
  return g_string_free_to_bytes (out);
}

static gboolean
write_document (GwSaveJob *self, GwProgress *progress, GError **error)
{
  self->bytes = self->format != NULL
                  ? gw_write_document (self->format, self->document, self->losses, error)
                  : write_table (self, progress, error);
  if (self->bytes == NULL || !gw_progress_report (progress, 0.8, error))
    return FALSE;
  if (self->file == NULL)
    return TRUE;
  if (self->format == &gw_format_gridwalk)
    self->fingerprint = gw_fingerprint_bytes (self->bytes);
  return (!self->spares_changes || check_is_unchanged (self, progress, error)) &&
         gw_file_store (self->file, self->bytes, error);
}

const GwJobKind gw_save_job = { (GwJobWork) write_document, (GDestroyNotify) save_job_free };
