/* What the parts of an exercise's file share. Private to exercises/file/. */
#pragma once

#include "exercises/file/exercise-file.h"

/* A key with its value, which runs on over the indented lines below it. */
typedef struct {
  GwSpan key, value;
} GwFileEntry;

typedef struct {
  const GwSource *source;
  GwExercise *exercise;
  GArray *entries; /* GwFileEntry */
} GwFileReader;

/* The value of @key, which begins at NULL if the file has none. */
GwSpan gw_file_get (const GwFileReader *reader, const char *key);

/* Each takes the next piece that is not blank off the front of @rest, and returns FALSE if there is
 * none: a line; a part of a line between commas; a word, which may be in quotes. */
gboolean gw_take_filled_line (GwSpan *rest, GwSpan *line);
gboolean gw_take_item (GwSpan *rest, GwSpan *item);
gboolean gw_take_word (GwSpan *rest, GwSpan *word);

const char *gw_span_intern (GwSpan span);

/* The index of @word among the "|"-separated @choices. Else -1, with an @error that lists them. */
int gw_file_choose (const GwFileReader *reader, GwSpan word, const char *choices, GError **error);

/* Fails unless @rest is blank. */
gboolean gw_file_expect_end (const GwFileReader *reader, GwSpan rest, GError **error);

/* layout-entry.c: "input". */
gboolean gw_file_read_layout (const GwFileReader *reader, GError **error);

/* bounds-entries.c: "cells", "limits" and "promises", once the question is known. */
gboolean gw_file_read_bounds (const GwFileReader *reader, GError **error);

/* output-entry.c: "output", once the question is known. */
gboolean gw_file_read_output (const GwFileReader *reader, GError **error);
