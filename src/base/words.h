/* Numbers and users' text, spelled for people and for JSON. */
#pragma once

#include "base/base.h"

/* A short text returned by value, to be used within one expression: `gw_count (n).text`. */
typedef struct {
  char text[320];
} GwPhrase;

GwPhrase gw_phrase (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Adds @name to @list, after a comma unless it is the first. */
void gw_phrase_list (GwPhrase *list, const char *name);

/* 1234567 as "1,234,567". */
GwPhrase gw_count (gint64 n);

/* A count or a load for people: 2085.4 as "2,085.4", with six digits unless it has more before the
 * point. */
GwPhrase gw_amount (double value);

/* The shortest decimal that reads back as @value, whatever the locale. In decimal.c. */
GwPhrase gw_real (double value);

/* Users' text made fit for a sentence: one line, with "…" in place of a long tail.
 * @length may be -1. */
GwPhrase gw_brief (const char *text, gssize length);

/* Reads @length bytes as a whole number with an optional sign. One too large saturates. */
gboolean gw_parse_integer (const char *text, gsize length, gint64 *value);

/* Reads @length bytes as a finite decimal number. */
gboolean gw_parse_real (const char *text, gsize length, double *value);
gboolean gw_is_number (const char *text);

/* Whether @word is one of the "|"-separated @choices, ignoring ASCII case. */
gboolean gw_is_one_of (const char *word, gsize length, const char *choices);

void gw_append_integer (GString *out, gint64 value);

/* Appends @text as a JSON string, quotes included. */
void gw_append_json_string (GString *out, const char *text);

/* Appends @text so that Markdown shows it as it is, on one line. */
void gw_append_markdown (GString *out, const char *text);

/* Adds a sentence to @notes, an array that frees its strings. */
void gw_notes_add (GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF (2, 3);

char *gw_notes_join (const GPtrArray *notes, const char *separator);

/* "9 towers", in the user's language. */
GwPhrase gw_count_towers (guint32 n);
GwPhrase gw_count_wires (guint32 n);
GwPhrase gw_count_cells (guint32 n);
