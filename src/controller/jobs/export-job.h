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
  gboolean to_preview; /* as one PNG */
  guint32 previewed; /* a page from 0, or a picture's step; it becomes the nearest that there is */

  GPtrArray *outputs;    /* GwOutput */
  GPtrArray *recordings; /* of the pages, if they are to be printed */
  guint n_pages;         /* of a preview */
  guint32 neighbours[2]; /* what to preview for the page before and the one after, or else itself */
  char *remark;          /* a worksheet's notes, or NULL */
} GwExportJob;

/* Both copy the options' strings, and keep their trace or their drawing. */
GwExportJob *gw_export_job_new_picture (const GwDocument *document, const GwExportOptions *options);
GwExportJob *gw_export_job_new_worksheet (const GwWorksheetOptions *options);
void gw_export_job_free (GwExportJob *export);

/* If it fails or is cancelled, every file is as it was. */
extern const GwJobKind gw_export_job;
