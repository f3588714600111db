/* Which places a typed text names. */
#pragma once

#include "model/document.h"

/* The towers (guint32) that @text names, the best match first; or the cell at the numbers in it.
 * Fails, saying why, if there is none. O(towers); safe on any thread. */
GArray *gw_find_places (const GwDocument *document, const char *text, GCancellable *cancellable,
                        GError **error);
