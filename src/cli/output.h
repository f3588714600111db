/* What gridwalk-cli prints: results, messages and refusals. Each function says itself if it fails.
 */
#pragma once

#include "formats/case.h"

typedef enum {
  GW_EXIT_ANSWERED = 0,
  GW_EXIT_DIFFERS = 1,
  GW_EXIT_REFUSED = 2,
} GwExit;

/* Writes @bytes to the file @name, or to standard output for "-". */
GwExit gw_cli_write (const char *name, GBytes *bytes);

/* If @text is to be printed on a terminal, puts symbols in place of its line breaks. */
void gw_cli_keep_to_one_line (GString *text);

/* Writes UTF-8 as it is, whatever the locale; but no control character to a terminal. */
GwExit gw_cli_print (const char *text, gsize length);

/* For output that is made bit by bit: prints and empties @out once it is long, or @is_last. */
GwExit gw_cli_print_when_full (GString *out, gboolean is_last);

/* A line on standard error. */
void gw_cli_say (const char *format, ...) G_GNUC_PRINTF (1, 2);
void gw_cli_say_notes (const GPtrArray *notes);

/* The ids of the exercises among @offers, which may be NULL. They are borrowed. */
GPtrArray *gw_cli_list_fitting (const GPtrArray *offers);

/* How @one was read, its notes, and the exercises that it fits. */
void gw_cli_say_reading (const GwCase *one);

/* Both return GW_EXIT_REFUSED. The first prints @error, about @file if that is not NULL. */
GwExit gw_cli_refuse (const GError *error, const char *file);
GwExit gw_cli_refuse_usage (const char *message);
