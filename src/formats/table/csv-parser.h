/* Rows of delimited fields, as spreadsheets write them. */
#pragma once

#include "formats/source.h"

typedef struct {
  GwSpan text; /* without its quotes and the spaces around it */
  gboolean quoted;
  gboolean is_verbatim; /* it says just what its text does */
} GwField;

typedef struct {
  GwSpan rest;
  char delimiter;
  GArray *fields;       /* GwField: the current row, without empty fields at its end */
  guint room;           /* for so many fields */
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

/* Passes up to @limit rows, and counts them. */
gint64 gw_csv_parser_skip (GwCsvParser *parser, gint64 limit);

/* What the field at @column says; "" past the row's end. It lasts until the next call. */
const char *gw_csv_parser_get (GwCsvParser *parser, guint column);

/* The field at @column if its text is what it says, which spares the copy. Else NULL. */
static inline const GwField *
gw_csv_parser_peek (const GwCsvParser *parser, guint column)
{
  const GwField *fields = (GwField *) parser->fields->data;

  return column < parser->fields->len && fields[column].is_verbatim ? &fields[column] : NULL;
}

/* Where that field stands in the text; past the row's end, where the last one does. */
static inline GwSpan
gw_csv_parser_span (const GwCsvParser *parser, guint column)
{
  return g_array_index (parser->fields, GwField, MIN (column, parser->fields->len - 1)).text;
}

/* Whether that field is filled. A lone apostrophe fills it with the empty name. */
static inline gboolean
gw_csv_parser_has (GwCsvParser *parser, guint column)
{
  const GwField *verbatim = gw_csv_parser_peek (parser, column);

  if (verbatim != NULL)
    return gw_span_length (verbatim->text) > 0;
  if (column < parser->fields->len && g_ascii_isalnum (*gw_csv_parser_span (parser, column).begin))
    return TRUE;
  gw_csv_parser_get (parser, column);
  return parser->scratch->len > 0;
}

/* Appends @text as a field that reads back the same, and that no spreadsheet takes for a formula.
 */
void gw_append_field (GString *out, const char *text);
