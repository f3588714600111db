/* Turning a program in data/listings/ into what is shown beside a step. */
#pragma once

#include "replay/trace.h"

typedef struct {
  const char *name, *title, *extension;
} GwListingLanguage;

/* Every listing is written in each of these. Ends with a NULL name. */
extern const GwListingLanguage gw_listing_languages[];

/* The source of the listing @name, which is never freed. */
const char *gw_listing_get_source (const char *name, const GwListingLanguage *language);

GwRan gw_listing_get_ran (const GwStepText *told);

/* The moves that a search of @document makes; straight ones on a network. */
GwMoveSet gw_listing_get_moves (const GwDocument *document);

/* @source without its marks, its comments for the type checker and its last newline, and with
 * @moves as its dx and dy. Appends the lines that @ran to @lit, an array of guint, from 1. */
char *gw_listing_read (const char *source, GwMoveSet moves, GwRan ran, GArray *lit);

/* Such @code without its comments, which are English, on the same lines. */
char *gw_listing_strip (const char *code);
