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

/* Takes the text that is there, and empties @out. FALSE if it could not. */
typedef gboolean (*GwDrain) (GString *out);

/* The same two, for more text than should be held at once: they call @drain whenever much has
 * gathered, and leave the rest in @out. They stop, and return FALSE, when that does. */
gboolean gw_stream_json (const GwValues *values, const GwDocument *document, GString *out,
                         GwDrain drain);
gboolean gw_stream_table (GwValue rows, const char *headings, GwTableStyle style,
                          const GwDocument *document, GString *out, GwDrain drain);
