/* Writing everyday numbers without printf(), which takes seconds for a million positions. */
#pragma once

#include "base/base.h"

/* Writes into @text, of 32 bytes, what the first of %.15g, %.16g and %.17g gives that reads back as
 * @value. Returns FALSE for the rare value that it leaves to printf(). */
gboolean gw_decimal_format (double value, char *text);
