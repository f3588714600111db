#pragma once

#include "formats/source.h"

/* A row of nothing but 0 and 1, or . and #. They are run together, or all divided alike: by a
 * space, a tab, a comma or a semicolon, perhaps with a space after it. */
typedef struct {
  GwSpan text;
  gsize n_cells;
  guint stride; /* from one cell to the next: 1, 2 or 3 bytes */
  gboolean digits, has_spaces;
} GwBinaryRow;

gboolean gw_binary_row_parse (GwSpan text, GwBinaryRow *row);

/* The same for a @text that is known to be such a row. O(1). */
GwBinaryRow gw_binary_row_measure (GwSpan text);

/* A bit for each of the @n cells from @first on, 64 at most: set for a 1 or a #. */
guint64 gw_binary_row_get_bits (const GwBinaryRow *row, gsize first, guint n);
