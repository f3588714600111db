/* What makes a listing run on the board of an article. */
#pragma once

#include "model/document.h"

/* Python to put after @listing: the board of @document as that takes it, and a call that prints the
 * answer. NULL if the listing does not answer this very question, or the board is too large. */
char *gw_example_call_write (const char *listing, const GwDocument *document);

/* What the listing's graph holds, in words. */
const char *gw_example_call_explain (const char *listing, const GwDocument *document);
