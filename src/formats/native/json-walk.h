/* Walks a large JSON text one value at a time. Jansson parses each value; only the brackets and
 * commas around them are read here.
 *
 * Jansson alone takes 4.2 s and 870 MB to load a million placed towers, where this opens them in
 * 0.6 s and 170 MB. Its values also have no place in the text, which an error message needs. */
#pragma once

#include <jansson.h>

#include "formats/source.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

typedef struct {
  const GwSource *source;
  const char *at;    /* what comes next */
  const char *value; /* where the value last taken or peeked at begins */
} GwJsonWalk;

/* Calls @visit at each element of an array or member of an object, by whether @brackets is "[]" or
 * "{}". It must take what stands there. */
typedef gboolean (*GwJsonVisit) (GwJsonWalk *walk, gpointer data, GError **error);
gboolean gw_json_walk_each (GwJsonWalk *walk, const char *brackets, GwJsonVisit visit,
                            gpointer data, GError **error);

/* Take the next value whole, or a member's key and its colon. */
json_t *gw_json_walk_take (GwJsonWalk *walk, GError **error);
json_t *gw_json_walk_take_key (GwJsonWalk *walk, GError **error);

/* Fails at the value last taken, which should have looked like @example. */
gboolean gw_json_walk_expect (const GwJsonWalk *walk, const char *example, GError **error);

/* Jansson takes microseconds for a value. A reader that expects millions can peek at each, take it
 * apart with the three calls below, and if all of them succeed move the walk on to *@at. They know
 * no white space, escapes or exponents. */
const char *gw_json_walk_peek (GwJsonWalk *walk);
gboolean gw_json_skip (const char **at, const char *literal);
gboolean gw_json_take_simple_string (const char **at, GwSpan *inside);
gboolean gw_json_take_simple_number (const char **at, double *value);
