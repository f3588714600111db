/* The fast way for what programs write: a million lines “u v”, or long rows of cells.
 *
 * Such text makes a packed table, which has no token for each number. The same readers decide what
 * it means. Whatever is unusual, doubtful or wrong is left to the general scanners. */
#pragma once

#include "formats/typed/token-table.h"

/* The case in @source if it is such text and its meaning is clear, else NULL. */
GwCase *gw_read_fast (const GwSource *source);
