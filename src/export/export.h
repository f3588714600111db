/* Pictures as files, drawn by the renderer that draws the screen. */
#pragma once

#include "base/files.h"
#include "base/progress.h"
#include "export/options.h"

const char *gw_picture_format_get_extension (GwPictureFormat format);

/* The format that the extension of @name stands for. */
gboolean gw_picture_format_for_name (const char *name, GwPictureFormat *format, GError **error);

/* Places, solves and draws @document, as a file called @name and as many more as that needs: the
 * stills of several steps are NAME-01.png and so on. Returns GwOutput. Safe on any thread. */
GPtrArray *gw_export (const GwDocument *document, const GwExportOptions *options, const char *name,
                      GwProgress *progress, GError **error);
