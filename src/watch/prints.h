/* Reading what a program prints: its answer, and the places and tables that it prints on the way.
 */
#pragma once

#include "watch/log.h"
#include "watch/reference.h"

/* What a printed table has for `True`, and for any word that is no number and says "not yet". */
#define GW_PRINTED_TRUE 1
#define GW_PRINTED_NOTHING (-1)

/* @output without the lines that look like no line of @expected. NULL unless there are some, and
 * the rest is as long as an answer should be. */
char *gw_prints_dup_answer (const char *output, const char *expected);

/* Moves the last lines that look like those of @expected to GW_STREAM_ANSWER. */
void gw_prints_find_answer (GwLog *log, const char *expected);

/* Gives each other print its numbers and its name, and joins the lines of a table into one. */
void gw_prints_read (GwLog *log, const GwReference *reference);
