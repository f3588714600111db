/* An answer's table, for a spreadsheet or for a program's source. */
#pragma once

#include "base/words.h"

typedef enum {
  GW_TABLE_CSV,
  GW_TABLE_LIST, /* a list of lists, without the headings */
} GwTableStyle;

typedef struct {
  GwTableStyle style;
  GString *out;
  gboolean in_row;
} GwTable;

/* @headings are separated by commas, and like JSON keys are never translated. */
void gw_table_add_headings (GwTable *table, const char *headings);

void gw_table_add_text (GwTable *table, const char *text);
void gw_table_add_real (GwTable *table, double value);

/* A negative @count stands for none: an empty field, or -1 in a list. */
void gw_table_add_count (GwTable *table, gint64 count);

void gw_table_end_row (GwTable *table);
