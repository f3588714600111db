/* Asks what a worksheet should hold. Its signal "chosen" is that of GwExportDialog. */
#pragma once

#include "app/dialogs/export-dialog.h"

#define GW_TYPE_WORKSHEET_DIALOG (gw_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwWorksheetDialog, gw_worksheet_dialog, GW, WORKSHEET_DIALOG, AdwWindow)

/* It opens on the question or the exercise of @document, which it offers as the drawing. */
void gw_worksheet_dialog_present (GwWorksheetDialog *self, const GwDocument *document);
