/* What the first rows of a spreadsheet show: its delimiter, its header, and what it holds. */
#pragma once

#include "formats/table/csv-parser.h"

/* The first rows are looked for in so many bytes. */
#define GW_CSV_SAMPLE_SIZE 1048576

typedef enum {
  GW_COLUMNS_WIRES,  /* a wire on each row */
  GW_COLUMNS_GRID,   /* a cell in each field */
  GW_COLUMNS_MATRIX, /* the same towers along the top and down the side */
  GW_COLUMNS_TOWERS, /* a list of towers, which says nothing of wires */
} GwColumnsKind;

typedef struct {
  GwColumnsKind kind;
  char delimiter;
  guint n_skipped; /* titles, and the header */
  gboolean has_header;
  gboolean lacks_corner; /* that has no field above the column that counts the rows */
  guint ends[2];         /* the columns of a wire's ends; the first is where a grid begins */
  gboolean is_ragged;    /* the rows differ in width */
  gboolean has_costs;    /* a number follows the ends, and nothing else does */

  /* Whether those ends are in doubt; see gw_columns_are_doubtful (). */
  guint rival[2]; /* other columns that could hold them; both 0 if there are none */
  gboolean are_numbers;
  gboolean first_counts; /* the first end counts the rows */
  gboolean first_is_id;  /* and its heading says so */
} GwColumns;

/* Fills @columns with the likeliest reading, and returns whether @source is a spreadsheet rather
 * than typed text. Looks at the first rows only, unless the first could be a judge's header. */
gboolean gw_columns_find (const GwSource *source, GwColumns *columns);

/* Whether the rival fits better than the ends that gave @wires. O(wires). */
gboolean gw_columns_are_doubtful (const GwColumns *columns, const GArray *wires);
