#pragma once

#include "model/document.h"

/* The `write` of GraphML's GwFormat. */
void gw_graphml_write (const GwDocument *document, gconstpointer dialect, GString *out,
                       GPtrArray *notes);
