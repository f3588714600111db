/* Pictures on their way out: into files, to a printer, or to be previewed or copied. */
#pragma once

#include "controller/job.h"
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
} GwPublishing;

/* Copies the options' strings. */
GwPublishing *gw_publishing_new_picture (const GwDocument *document,
                                         const GwExportOptions *options);
GwPublishing *gw_publishing_new_worksheet (const GwWorksheetOptions *options);
void gw_publishing_free (GwPublishing *publishing);

/* If it fails or is cancelled, every file is as it was. */
extern const GwJobKind gw_publishing_job;
