#include "controller/jobs/export-job.h"

#include "export/figure-series.h"

GwExportJob *
gw_export_job_new_picture (const GwDocument *document, const GwExportOptions *options)
{
  GwExportJob *self = GW_NEW (GwExportJob, gw_document_ref (document), *options);

  self->picture.caption = g_strdup (options->caption);
  self->picture.title = g_strdup (options->title);
  self->picture.part_name = g_strdup (options->part_name);
  if (options->trace != NULL)
    gw_trace_ref (options->trace);
  return self;
}

void
gw_export_job_free (GwExportJob *export)
{
  g_clear_pointer (&export->document, gw_document_unref);
  g_clear_pointer (&export->outputs, g_ptr_array_unref);
  g_clear_pointer (&export->recordings, g_ptr_array_unref);
  g_clear_object (&export->file);
  g_free ((char *) export->picture.caption);
  g_free ((char *) export->picture.title);
  g_free ((char *) export->picture.part_name);
  if (export->picture.trace != NULL)
    gw_trace_unref ((GwTrace *) export->picture.trace);
  g_free (export);
}

static gboolean
draw_worksheet (GwExportJob *self, const char *name, GwProgress *progress, GError **error)
{
  g_autoptr (GwWorksheet) sheet = gw_worksheet_new (&self->worksheet, progress, error);

  if (sheet == NULL)
    return FALSE;
  if (self->to_print)
    return (self->recordings = gw_pages_record (&sheet->pages, progress, error)) != NULL;
  self->outputs = gw_outputs_new ();
  return gw_outputs_add (
    self->outputs, name,
    gw_pages_to_pdf (&sheet->pages, gw_worksheet_get_title (&self->worksheet), progress, error));
}

static gboolean
draw_picture (GwExportJob *self, const char *name, GwProgress *progress, GError **error)
{
  if (!self->to_print)
    return (self->outputs = gw_export (self->document, &self->picture, name, progress, error)) !=
           NULL;

  g_autoptr (GwFigureSeries) series =
    gw_figure_series_new (self->document, &self->picture, progress, error);
  return series != NULL &&
         (self->recordings = gw_pages_record (&series->pages, progress, error)) != NULL;
}

static gboolean
export_pictures (GwExportJob *self, GwProgress *progress, GError **error)
{
  g_autofree char *name = self->file != NULL ? g_file_get_basename (self->file) : g_strdup ("");

  return (self->document != NULL ? draw_picture : draw_worksheet) (self, name, progress, error) &&
         (self->file == NULL ||
          gw_outputs_store (self->outputs, self->file, progress->cancellable, error));
}

const GwJobKind gw_export_job = { (GwJobWork) export_pictures,
                                  (GDestroyNotify) gw_export_job_free };
