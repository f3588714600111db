/* Images as PNG files. */
#pragma once

#include <cairo.h>

#include "base/base.h"

typedef struct GwPngWriter GwPngWriter;

GwPngWriter *gw_png_writer_new (void);
void gw_png_writer_free (GwPngWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPngWriter, gw_png_writer_free)

/* @image is RGB24 or ARGB32, and is not drawn on again. Only the part that differs from the
 * writer's last image costs much; the bytes do not depend on that one. */
GString *gw_png_writer_write (GwPngWriter *writer, cairo_surface_t *image);
