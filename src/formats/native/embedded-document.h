/* A document carried inside an exported picture: in a PNG's text chunk, or in an SVG's metadata. */
#pragma once

#include "base/base.h"

/* Both add @document, a .gridwalk text, to a finished picture. */
void gw_png_add_document (GString *png, GBytes *document);
void gw_svg_add_document (GString *svg, GBytes *document);

/* The parts of any PNG. */
#define GW_PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
void gw_png_append_number (GString *out, guint32 number);
void gw_png_append_chunk (GString *out, const char *type, const char *data, gsize size);
