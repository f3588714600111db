/* Telling what people write around data from the data. */
#pragma once

#include "formats/span.h"

/* Capitals alone are no word: they mark the cells of a maze. */
guint gw_line_count_words (GwSpan line);

/* Whether @line reads as a sentence. A comment in a program is none. */
gboolean gw_line_is_sentence (GwSpan line);

/* Whether @text is mostly digits, walls and brackets. Data with names is not. */
gboolean gw_text_is_plain_data (GwSpan text);

static inline gboolean
gw_line_is_fence (GwSpan line)
{
  line = gw_span_trim (line);
  return gw_span_has_prefix (line, "```") || gw_span_has_prefix (line, "~~~");
}
