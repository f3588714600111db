#pragma once

#include "formats/span.h"

/* Fills @out with @text, its &amp;, &uuml;, &#233; and the like spelled out. Returns the string in
 * @out. */
const char *gw_decode_entities (GString *out, GwSpan text);
