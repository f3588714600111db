#pragma once

#include "formats/source.h"

/* A row of nothing but 0 and 1, or . and #, run together or one space apart. */
typedef struct {
  GwSpan text;
  gsize n_cells;
  gboolean digits, spaced;
} GwBinaryRow;

gboolean gw_binary_row_parse (GwSpan text, GwBinaryRow *row);

/* A bit for each of the @n cells from @first on, 64 at most: set for a 1 or a #. */
guint64 gw_binary_row_get_bits (const GwBinaryRow *row, gsize first, guint n);
