#pragma once

#include "formats/case.h"

/* Gives @data to the format called @reader, or to whichever claims it if that is "detect".
 * Aborts unless it is refused in valid words, or read to a document that can be saved and opened.
 */
void gw_fuzz_attempt (const char *reader, const guint8 *data, gsize size);

/* The readers "exercise-file", and "exercise-input", which tries the layout of every exercise. */
void gw_fuzz_attempt_exercise_file (GBytes *bytes);
void gw_fuzz_attempt_exercise_input (GBytes *bytes);

void gw_fuzz_check_refusal (GError *error);
void gw_fuzz_check_case (const GwCase *one);
