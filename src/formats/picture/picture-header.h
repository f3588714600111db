/* What must be known of a picture's bytes before gdk-pixbuf is trusted with them. */
#pragma once

#include "formats/source.h"

/* The name of gdk-pixbuf's loader for @bytes, or NULL. No other loader ever sees an input.
 * The functions below take only bytes that have one. */
const char *gw_picture_find_loader (GBytes *bytes);

/* Whether a header claims what the file cannot hold. A picture past the limit is not false. */
gboolean gw_picture_has_false_header (GBytes *bytes);

/* gdk-pixbuf shows as much of a PNG or a JPEG as there is, and says nothing of the rest. */
gboolean gw_picture_lacks_end_mark (GBytes *bytes);
