/* Turning a program in data/listings/ into what is shown beside a step. */
#pragma once

#include "replay/trace.h"

GwRan gw_listing_get_ran (const GwStepText *told);

/* The moves that the search of @trace makes; straight ones on a network. */
GwMoveSet gw_listing_get_moves (const GwTrace *trace);

/* @source without its marks, its comments for the type checker and its last newline, and with
 * @moves as its dx and dy. Appends the lines that @ran to @lit, an array of guint, from 1. */
char *gw_listing_read (const char *source, GwMoveSet moves, GwRan ran, GArray *lit);
