/* Rows of delimited fields, as spreadsheets write them. */
#pragma once

#include "formats/source.h"

typedef struct {
  GwSpan text; /* without its quotes and the spaces around it */
  gboolean quoted;
} GwField;

typedef struct {
  GwSpan rest;
  char delimiter;
  GArray *fields;       /* GwField: the current row, without empty fields at its end */
  const char *line;     /* where that begins */
  const char *unclosed; /* a quote that nothing closes, or NULL */
  GString *scratch;

  gboolean keeps_empty_rows; /* if they have a delimiter */
  gboolean keeps_zeros;      /* "1.0" is not the same as "1" */
  gboolean has_dropped_zeros;
  GwAccount *account; /* for comments that have as many fields as @width; may be NULL */
  guint width;
} GwCsvParser;

GwCsvParser gw_csv_parser_new (GwSpan text, char delimiter);
void gw_csv_parser_clear (GwCsvParser *parser);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwCsvParser, gw_csv_parser_clear)

/* Goes on to the next row that is neither empty nor a comment. FALSE at the end. */
gboolean gw_csv_parser_next (GwCsvParser *parser);

/* What the field at @column says; "" past the row's end. It lasts until the next call. */
const char *gw_csv_parser_get (GwCsvParser *parser, guint column);

/* Where that field stands in the text; past the row's end, where the last one does. */
static inline GwSpan
gw_csv_parser_span (const GwCsvParser *parser, guint column)
{
  return g_array_index (parser->fields, GwField, MIN (column, parser->fields->len - 1)).text;
}

/* Whether that field is filled. A lone apostrophe fills it with the empty name. */
gboolean gw_csv_parser_has (GwCsvParser *parser, guint column);

/* Appends @text as a field that reads back the same, and that no spreadsheet takes for a formula.
 */
void gw_append_field (GString *out, const char *text);
