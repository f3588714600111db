/* Small shapes that the next page or frame will have in the same place. Copying their pixels is ten
 * times as quick as stroking them, so each thread keeps those that it has drawn on an image. */
#pragma once

#include <cairo.h>

#include "base/geometry.h"

typedef void (*GwStampFunc) (cairo_t *cr, gconstpointer shape);

/* Calls @draw, or shows what that drew before. It stays within @box, sets no text, and depends on
 * nothing but the @size bytes of @shape, which has no padding. */
void gw_stamp (cairo_t *cr, GwBox box, GwStampFunc draw, gconstpointer shape, gsize size);
