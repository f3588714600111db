#include "controller/jobs/export-job.h"

#include "export/figure-series.h"

#define PREVIEW_SIDE 1100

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

GwExportJob *
gw_export_job_new_worksheet (const GwWorksheetOptions *options)
{
  GwExportJob *self = GW_NEW (GwExportJob, .worksheet = *options);

  self->worksheet.title = g_strdup (options->title);
  if (options->drawing != NULL)
    gw_document_ref (options->drawing);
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
  g_free ((char *) export->worksheet.title);
  if (export->worksheet.drawing != NULL)
    gw_document_unref ((GwDocument *) export->worksheet.drawing);
  g_free (export->remark);
  g_free (export);
}

static gboolean
keep_output (GwExportJob *self, const char *name, GString *content)
{
  self->outputs = gw_outputs_new ();
  return gw_outputs_add (self->outputs, name, content);
}

static gboolean
preview (GwExportJob *self, GwPages *pages, guint page, GError **error)
{
  self->n_pages = pages->n;
  self->previewed = page;
  self->neighbours[0] = page > 0 ? page - 1 : page;
  self->neighbours[1] = MIN (page + 1, pages->n - 1);
  return keep_output (self, "", gw_pages_to_preview (pages, page, PREVIEW_SIDE, error));
}

static gboolean
draw_worksheet (GwExportJob *self, const char *name, GwProgress *progress, GError **error)
{
  g_autoptr (GwWorksheet) sheet = gw_worksheet_new (&self->worksheet, progress, error);

  if (sheet == NULL)
    return FALSE;
  self->remark = sheet->notes->len > 0 ? gw_notes_join (sheet->notes, " ") : NULL;
  if (self->to_preview)
    return preview (self, &sheet->pages, MIN (self->previewed, sheet->pages.n - 1), error);
  if (self->to_print)
    return (self->recordings = gw_pages_record (&sheet->pages, progress, error)) != NULL;
  return keep_output (self, name, gw_pages_to_pdf (&sheet->pages, sheet->title, progress, error));
}

static gboolean
draw_picture (GwExportJob *self, const char *name, GwProgress *progress, GError **error)
{
  if (!self->to_print && !self->to_preview)
    return (self->outputs = gw_export (self->document, &self->picture, name, progress, error)) !=
           NULL;

  g_autoptr (GwFigureSeries) series =
    gw_figure_series_new (self->document, &self->picture, progress, error);
  guint page = 0;

  if (series == NULL)
    return FALSE;
  if (self->to_print)
    return (self->recordings = gw_pages_record (&series->pages, progress, error)) != NULL;
  while (page + 1 < series->pages.n && gw_figure_series_get_step (series, page) < self->previewed)
    page++;
  if (!preview (self, &series->pages, page, error))
    return FALSE;
  self->previewed = gw_figure_series_get_step (series, page);
  for (guint i = 0; i < 2; i++)
    self->neighbours[i] = gw_figure_series_get_step (series, self->neighbours[i]);
  return TRUE;
}

static gboolean
export_pictures (GwExportJob *self, GwProgress *progress, GError **error)
{
  g_autofree char *name = self->file != NULL ? g_file_get_basename (self->file) : g_strdup ("");

  return (self->document != NULL ? draw_picture : draw_worksheet) (self, name, progress, error) &&
         (self->file == NULL ||
          gw_outputs_store (self->outputs, self->file, progress->cancellable, error));
}

const GwJobKind gw_export_job = { (GwJobWork) export_pictures, (GDestroyNotify) gw_export_job_free,
                                  .lets_caller_finish = TRUE };
