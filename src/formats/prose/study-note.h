/* Finding the puzzles in a text that also has prose and code. */
#pragma once

#include "formats/format.h"

/* gw_read_past_line_numbers (), and then the same for each piece of the text that is not yet read.
 * If the whole has a reading, the pieces stand aside. If it has none, the examples with an answer
 * are the cases, or else the likeliest piece is.
 *
 * @chosen is the request for the piece at its `chosen_line`. */
gboolean gw_read_whole_or_pieces (GwSource *source, const GwRequest *chosen,
                                  const GwFormat **format, GError **error);
