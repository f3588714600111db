/* The first rows of a spreadsheet, split at one delimiter. For csv-columns.c, csv-layout.c and
 * csv-ends.c alone. */
#pragma once

#include "formats/table/csv-columns.h"

#define SAMPLE_ROWS 32
#define MAX_TITLES 8

typedef struct {
  GwColumns columns;
  GwSpan text;
  GPtrArray *rows;                /* of GPtrArray of strings */
  guint64 code_bits[SAMPLE_ROWS]; /* a bit for each field that is punctuated as typed text is */
  gboolean has_open_quote;
  gboolean names_ends; /* the header says which columns the ends are in */
  gboolean is_certain; /* it does so with the first pair of end_names */

  /* What the rows under the header are like, if taken for wires. */
  guint n_wires;
  gboolean lacks_end;
  gboolean has_code;   /* an end is punctuated as typed text is */
  gboolean has_spaces; /* inside a name */
  gboolean has_names;  /* an end is no number */
  gboolean is_wide;    /* more than a cost follows the ends */
} Sample;

static inline guint
width_of (const Sample *self, guint row)
{
  return row < self->rows->len ? ((GPtrArray *) self->rows->pdata[row])->len : 0;
}

static inline const char *
field_at (const Sample *self, guint row, guint column)
{
  return column < width_of (self, row) ? ((GPtrArray *) self->rows->pdata[row])->pdata[column] : "";
}

static inline gboolean
column_is_numeric (const Sample *self, guint first, guint column)
{
  for (guint row = first; row < self->rows->len; row++)
    if (!gw_is_number (field_at (self, row, column)))
      return FALSE;
  return first < self->rows->len;
}

/* In csv-layout.c. */

/* Finds the titles, the header, the kind of the table and its likeliest ends. */
void gw_sample_find_layout (Sample *self);

/* Whether what @row has in the columns @ends stands there in another wire. */
gboolean gw_sample_ends_recur (const Sample *self, guint row, const guint *ends);

/* Counts the cells from @first_row and @first_column on, and what else is there but blanks. */
guint gw_sample_count_cells (const Sample *self, guint first_row, guint first_column,
                             guint *n_others);

/* In csv-ends.c. */

/* Takes the two columns that @choice names: "2,3", "From,To" or "B,C". FALSE if they are not there.
 */
gboolean gw_sample_choose_ends (Sample *self, const char *choice);

/* Looks for two other columns that could hold the ends. */
void gw_sample_find_rival (Sample *self);

/* Whether @column counts its rows from @first on: 1, 2, 3 or L1, L2, L3. */
gboolean gw_sample_column_counts (const Sample *self, guint first, guint column);
