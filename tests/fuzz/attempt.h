#pragma once

#include <glib.h>

/* Gives @data to the format called @reader, or to whichever claims it if that is "detect".
 * Aborts unless it is refused in valid words, or read to a document that can be saved and opened.
 */
void gw_fuzz_attempt (const char *reader, const guint8 *data, gsize size);
