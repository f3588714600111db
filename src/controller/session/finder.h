/* Find: the places of a session that a text names, and going from one to the next.
 *
 * Signals:
 *   changed   the status is different
 */
#pragma once

#include "controller/session/session.h"

#define GW_TYPE_FINDER (gw_finder_get_type ())
G_DECLARE_FINAL_TYPE (GwFinder, gw_finder, GW, FINDER, GObject)

GwFinder *gw_finder_new (GwSession *session);

/* Counts the matches on a worker, and leaves the view alone. */
void gw_finder_set_text (GwFinder *self, const char *text);

/* Goes to the next match, or with -1 the one before, as soon as they are known. */
void gw_finder_step (GwFinder *self, int direction);

gboolean gw_finder_is_busy (GwFinder *self);

/* How many matches there are and which is shown, or why there is none; "" without a text. */
const char *gw_finder_get_status (GwFinder *self);
gboolean gw_finder_has_failed (GwFinder *self);
