/* A table of the towers' loads. Each entry is an edit of the document at once. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_LOADS_DIALOG (gw_loads_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwLoadsDialog, gw_loads_dialog, GW, LOADS_DIALOG, AdwWindow)

/* Opens at the selected tower. It closes when @session ends, or holds no tower any more. */
void gw_loads_dialog_present (GwLoadsDialog *self, GwSession *session);
