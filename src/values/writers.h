/* Values as text, as JSON and as tables. @document names their places and wires. */
#pragma once

#include "model/document.h"
#include "values/value.h"

/* As a judge would want it: a list with spaces between its items, and -1 for no value. */
void gw_write_value (GwValue value, const GwDocument *document, GString *out);

/* As one JSON object. */
void gw_write_json (const GwValues *values, const GwDocument *document, GString *out);

typedef enum {
  GW_TABLE_CSV,
  GW_TABLE_LIST, /* a list of lists, for a program's source */
} GwTableStyle;

/* @rows is a list of lists. A wire or a cell fills two fields. @headings are the first line of CSV,
 * and may be NULL; like JSON keys they are never translated. */
void gw_write_table (GwValue rows, const char *headings, GwTableStyle style,
                     const GwDocument *document, GString *out);
