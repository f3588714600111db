/* The limits of a check, and the program whose answers count as right. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_CHECK_OPTIONS_DIALOG (gw_check_options_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwCheckOptionsDialog, gw_check_options_dialog, GW, CHECK_OPTIONS_DIALOG,
                      AdwWindow)

/* Each change goes to the code of @runner at once. */
void gw_check_options_present (GtkWindow *parent, GwRunner *runner);
