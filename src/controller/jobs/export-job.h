/* Pictures on their way out: into files, to a printer, or to be previewed or copied. */
#pragma once

#include "controller/jobs/job.h"
#include "export/export.h"
#include "export/worksheet.h"

typedef struct {
  GwDocument *document; /* NULL for the worksheet */
  GwExportOptions picture;
  GwWorksheetOptions worksheet;
  GFile *file; /* NULL to keep the result here */
  gboolean to_print;

  GPtrArray *outputs;    /* GwOutput */
  GPtrArray *recordings; /* of the pages, if they are to be printed */
} GwExportJob;

/* Copies the options' strings, and keeps their trace. */
GwExportJob *gw_export_job_new_picture (const GwDocument *document, const GwExportOptions *options);
void gw_export_job_free (GwExportJob *export);

/* If it fails or is cancelled, every file is as it was. */
extern const GwJobKind gw_export_job;
