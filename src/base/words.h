/* Numbers and users' text, spelled for people and for JSON. */
#pragma once

#include "base/base.h"

/* A number or a name, which has a bound on its length. It is returned by value, to be used within
 * one expression: `gw_count (n).text`. A sentence is an allocated string instead. */
typedef struct {
  char text[320];
} GwShortText;

/* Of at most two gw_brief () and a few words. More is the caller's bug. */
GwShortText gw_short_text (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* 1234567 as "1,234,567". */
GwShortText gw_count (gint64 n);

/* A count or a load for people: 2085.4 as "2,085.4", with six digits unless it has more before the
 * point. */
GwShortText gw_amount (double value);

/* The shortest decimal that reads back as @value, whatever the locale. In decimal.c. */
GwShortText gw_real (double value);

/* Users' text made fit for a sentence: one line, with "…" in place of a long tail.
 * @length may be -1. */
GwShortText gw_brief (const char *text, gssize length);

/* Users' @text made quick to lay out: a copy, with "…" in place of all that follows @max_characters
 * or @max_lines. It must be UTF-8, and the rest of it is not even read. */
char *gw_shorten (const char *text, guint max_characters, guint max_lines);

/* Splits a @text of any size at each match of a @pattern, which takes it for bytes. For characters
 * GLib would validate all the rest of it at every match. */
GStrv gw_split_at (const char *pattern, const char *text);

/* Reads @length bytes as a whole number with an optional sign. One too large saturates. */
gboolean gw_parse_integer (const char *text, gsize length, gint64 *value);

/* Reads @length bytes as a finite decimal number. */
gboolean gw_parse_real (const char *text, gsize length, double *value);
gboolean gw_is_number (const char *text);

/* The same, but commas may divide the thousands: "1,200.5", and neither "1,2" nor "0,200". */
gboolean gw_parse_amount (const char *text, gsize length, double *value);

/* Whether @word is one of the "|"-separated @choices, ignoring ASCII case. */
gboolean gw_is_one_of (const char *word, gsize length, const char *choices);

/* @name with its accents and Hangul composed, so that two spellings that look alike are equal; NULL
 * if it is ASCII, or too long to be a name that anyone types. */
char *gw_compose_name (const char *name);

void gw_append_integer (GString *out, gint64 value);

/* Appends @text as a JSON string, quotes included. */
void gw_append_json_string (GString *out, const char *text);

/* Appends @text so that Markdown shows it as it is, on one line. */
void gw_append_markdown (GString *out, const char *text);

/* Adds a sentence to @notes, an array that frees its strings. */
void gw_notes_add (GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF (2, 3);

char *gw_notes_join (const GPtrArray *notes, const char *separator);

/* The stretches between white space. */
guint gw_count_words (const char *text);

/* "9 cells", in the user's language. */
GwShortText gw_say_cells (guint32 n);
