/* Notices when another program changes the file that an editor was opened from or saved to.
 *
 * Property "changed": whether it has, since then. */
#pragma once

#include "controller/session/editor.h"

#define GW_TYPE_FILE_WATCH (gw_file_watch_get_type ())
G_DECLARE_FINAL_TYPE (GwFileWatch, gw_file_watch, GW, FILE_WATCH, GObject)

GwFileWatch *gw_file_watch_new (GwEditor *editor);

/* Takes the file as it is now for the one that is known. */
void gw_file_watch_accept (GwFileWatch *self);
