/* Asks what a worksheet should hold. Its signal "chosen" is that of GwExportDialog. */
#pragma once

#include "app/dialogs/export-dialog.h"

#define GW_TYPE_WORKSHEET_DIALOG (gw_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwWorksheetDialog, gw_worksheet_dialog, GW, WORKSHEET_DIALOG, AdwWindow)

/* Lists @exercise, which may be NULL, after the puzzles; the dialog is then presented on it. */
void gw_worksheet_dialog_offer (GwWorksheetDialog *self, const GwExercise *exercise);

void gw_worksheet_dialog_present (GwWorksheetDialog *self, const char *puzzle);
