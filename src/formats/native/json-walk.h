/* Walks a large JSON text one value at a time.
 *
 * Jansson parses each value. Only the brackets and commas around them are read here, which keeps
 * memory small and gives every value a place in the text for error messages. */
#pragma once

#include <jansson.h>

#include "formats/source.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

typedef struct {
  const GwSource *source;
  const char *at;    /* what comes next */
  const char *value; /* where the value last taken began */
} GwJsonWalk;

/* Called with the walk at a member's value or at an element, which it must take. */
typedef gboolean (*GwJsonVisit) (GwJsonWalk *walk, const char *key, gpointer data, GError **error);

/* Takes the next value whole. */
json_t *gw_json_walk_take (GwJsonWalk *walk, GError **error);

/* Jansson takes microseconds for a value. A reader that expects millions can peek at each, take it
 * apart with the three calls below, and if all of them succeed move the walk on to *@at. They know
 * no white space, escapes or exponents. */
const char *gw_json_walk_peek (GwJsonWalk *walk);
gboolean gw_json_skip (const char **at, const char *literal);
gboolean gw_json_take_plain_string (const char **at, GwSpan *inside);
gboolean gw_json_take_plain_number (const char **at, double *value);

gboolean gw_json_walk_object (GwJsonWalk *walk, GwJsonVisit visit, gpointer data, GError **error);

/* @visit gets NULL for a key. */
gboolean gw_json_walk_array (GwJsonWalk *walk, GwJsonVisit visit, gpointer data, GError **error);

/* Fails unless the text ends here. */
gboolean gw_json_walk_finish (GwJsonWalk *walk, GError **error);

/* Fails at the value last taken, which should have looked like @example. */
gboolean gw_json_walk_expect (const GwJsonWalk *walk, const char *example, GError **error);
