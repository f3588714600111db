/* The fast way for what programs write: a million lines “u v”, or long rows of cells.
 *
 * Such text makes a folded sheet, which has no item for each number. The same readers decide what
 * it means. Whatever is unusual, doubtful or wrong is left to the general scanners. */
#pragma once

#include "formats/typed/sheet.h"

/* The case in @source if its text is plain and its meaning is clear, else NULL. */
GwCase *gw_read_plain (const GwSource *source);

/* A row of nothing but 0 and 1, or . and #, run together or one space apart. */
typedef struct {
  GwSpan text;
  gsize n_cells;
  gboolean digits, spaced;
} GwPlainRow;

gboolean gw_plain_row_parse (GwSpan text, GwPlainRow *row);

/* A bit for each of the @n cells from @first on, 64 at most: set for a 1 or a #. */
guint64 gw_plain_row_get_bits (const GwPlainRow *row, gsize first, guint n);
