/* Notices when another program changes the file that an editor was opened from or saved to.
 *
 * Property "changed": whether it has, since then. */
#pragma once

#include "controller/editor.h"

#define GW_TYPE_WATCH (gw_watch_get_type ())
G_DECLARE_FINAL_TYPE (GwWatch, gw_watch, GW, WATCH, GObject)

GwWatch *gw_watch_new (GwEditor *editor);

/* Takes the file as it is now for the one that is known. */
void gw_watch_accept (GwWatch *self);
