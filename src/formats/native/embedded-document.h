/* A document carried inside an exported picture: in a PNG's text chunk, or in an SVG's metadata. */
#pragma once

#include "base/base.h"

/* Both add @document, a .gridwalk text, to a picture as cairo wrote it. */
void gw_png_add_document (GString *png, GBytes *document);
void gw_svg_add_document (GString *svg, GBytes *document);
