/* A dialog's picture of what it is about to export, drawn on a worker, a page at a time.
 *
 * Signal "wanted": the handler calls gw_export_preview_start () with the dialog's choices. */
#pragma once

#include "app/widgets/helpers.h"
#include "controller/jobs/export-job.h"

#define GW_TYPE_EXPORT_PREVIEW (gw_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (GwExportPreview, gw_export_preview, GW, EXPORT_PREVIEW, GtkBox)

/* Empties it, and turns to @page as GwExportJob counts them. It is wanted once it is mapped. */
void gw_export_preview_reset (GwExportPreview *self, guint32 page);

/* The choices have changed. Only one picture is drawn at a time. */
void gw_export_preview_refresh (GwExportPreview *self);

/* Takes over @export. */
void gw_export_preview_start (GwExportPreview *self, GwExportJob *export);
