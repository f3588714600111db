/* The numbers that a list or a code viewer leaves in front of copied lines. */
#pragma once

#include "formats/format.h"

/* gw_format_read (), without such numbers. "1. " and "1) " are passed over. Bare ones may be data,
 * so they are only where the request says so; where that reading fits better, the input is refused.
 */
gboolean gw_read_past_line_numbers (GwSource *source, const GwFormat **format, GError **error);
