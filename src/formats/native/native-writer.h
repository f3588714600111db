/* Writing .gridwalk, which docs/gridwalk-format.md specifies. */
#pragma once

#include "model/document.h"

/* The newest. A document is written in the oldest version that holds it. */
#define GW_FORMAT_VERSION 2

void gw_native_write (const GwDocument *document, gconstpointer dialect, GString *out,
                      GPtrArray *notes);
