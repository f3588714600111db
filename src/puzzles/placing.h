#pragma once

#include "model/document.h"

/* @document with a position for every tower, as drawing needs. NULL only when cancelled. */
GwDocument *gw_layout_document (const GwDocument *document, GCancellable *cancellable);
