/* What the readers of lines and of arguments share. Private to exercises/text/. */
#pragma once

#include "exercises/text/reader.h"

typedef struct {
  const GwExercise *exercise;
  const GwSource *source;
  GwSpan rest;
  GwExample *example;
  GwInstance *instance; /* the last of its instances */
  GwSpan highest_tower; /* of that, for an input that counts its towers later */
  gsize n_taken;
} GwScanner;

void gw_scanner_begin_example (GwScanner *scanner, GPtrArray *examples);
gboolean gw_scanner_begin_instance (GwScanner *scanner, GError **error);
gboolean gw_scanner_end_instance (GwScanner *scanner, GError **error);

/* For a promise that the text breaks, but its instance will not. */
void gw_scanner_note_flaw (const GwScanner *scanner, const char *note);

/* @found is empty at the end of a line. Returns FALSE. */
gboolean gw_scanner_refuse (const GwScanner *scanner, GwSpan found, const char *expected,
                            GError **error);

/* Reads @token as a value of @field, which must be one that the board can have. The second adds it.
 */
gboolean gw_scanner_parse (GwScanner *scanner, guint field, GwSpan token, gint64 *value,
                           GError **error);
gboolean gw_scanner_take (GwScanner *scanner, guint field, GwSpan token, GError **error);

/* Adds an entry of a block: a cell, the parent of tower @row, or an entry of a matrix. */
gboolean gw_scanner_take_entry (GwScanner *scanner, const GwLayoutLine *line, guint32 row,
                                guint32 column, GwSpan token, GError **error);

/* Fails, at @at, if the grid that the instance has announced is too large. */
gboolean gw_scanner_check_size (const GwScanner *scanner, const char *at, GError **error);

/* lines-reader.c and call-reader.c. */
gboolean gw_scanner_read_lines (GwScanner *scanner, GPtrArray *examples, GError **error);
gboolean gw_scanner_read_calls (GwScanner *scanner, GPtrArray *examples, GError **error);
