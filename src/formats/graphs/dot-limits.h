#pragma once

#include "formats/source.h"

/* Refuses DOT text that is past a limit, as even a short `{a b c} -- {d e f}` can be.
 * libcgraph could not be stopped once it has begun on that.
 * Also refuses an open string or comment, which the library would carry into its next input. */
gboolean gw_dot_check_limits (const GwSource *source, const char *text, GError **error);

/* The first place from @at on that is inside no token of @text, which has passed that check. */
const char *gw_dot_find_token_end (const char *text, const char *at);

/* Just past the brace that closes the first graph of such a @text, or else its end. */
const char *gw_dot_find_graph_end (const char *text);

/* Makes plain the odd spaces, curly quotes and full-width digits that a web page leaves between
 * tokens, where the library would take them for letters. Returns the new end of @text. */
char *gw_dot_fold (char *text);
