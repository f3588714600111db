/* Asks how to export, with a preview, and remembers the answers.
 *
 * Signal "chosen" (GwExportJob *, gboolean to_clipboard): the handler takes over the job. One that
 * is for neither the clipboard nor a printer still needs its file. */
#pragma once

#include "app/widgets/helpers.h"
#include "controller/jobs/export-job.h"

#define GW_TYPE_EXPORT_DIALOG (gw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwExportDialog, gw_export_dialog, GW, EXPORT_DIALOG, AdwWindow)

/* @step is where the replay stands, or 0 at the answer. @run is the learner's, if that is on show.
 * @visible is what the canvas shows. */
void gw_export_dialog_present (GwExportDialog *self, const GwDocument *document, const GwTrace *run,
                               GwFocus focus, guint32 step, GwPart visible);
