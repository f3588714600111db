/* A network while it is being built from the tokens of a table. */
#pragma once

#include "formats/typed/token-table.h"
#include "formats/wires/end-list.h"
#include "formats/wires/wire-list.h"

typedef struct {
  const GwTokenTable *table;
  GwBuilder *builder;
  GArray *wires;   /* GwWire, as listed; for a packed table, the ends are numbers */
  GArray *traits;  /* of those wires */
  gint64 count;    /* of towers, if that is declared; else -1 */
  gint64 lowest;   /* the number of the first declared tower; -1 if they have names instead */
  GwEndList *ends; /* NULL unless the wires are listed by gw_wiring_add_pair () */
  GwPairs pairs;   /* borrowed: stand for @wires until those must change */
} GwWiring;

GwWiring gw_wiring_new (const GwTokenTable *table);
void gw_wiring_clear (GwWiring *wiring);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwWiring, gw_wiring_clear)

/* Adds the towers @lowest, @lowest + 1, …, of which there are @count; no other may be named. */
gboolean gw_wiring_declare (GwWiring *wiring, gint64 count, gint64 lowest, guint32 offset,
                            GError **error);

gboolean gw_wiring_find_tower (GwWiring *wiring, GwToken token, guint32 *tower, GError **error);

/* Lists a wire from @tower to the one that @token names. */
gboolean gw_wiring_add (GwWiring *wiring, guint32 tower, GwToken token, GError **error);

/* Lists a wire between the first two tokens of @row, and is faster. It does not mix with the two
 * above, and its wires are all there only after gw_wiring_flush (). */
gboolean gw_wiring_add_pair (GwWiring *wiring, guint32 row, GError **error);
void gw_wiring_flush (GwWiring *wiring);

/* Lists the rows of a packed table from @first on, whose ends run from @lowest to @highest. FALSE
 * if one is no pair or ends at no declared tower; only the general scanner knows the place of that.
 */
gboolean gw_wiring_borrow_pairs (GwWiring *wiring, guint32 first, gint64 lowest, gint64 highest);

/* Keeps one of each two wires that run against each other, if they are arrows or if all do. */
GwOpposites gw_wiring_settle_opposites (GwWiring *wiring);

/* Builds the case; with a @start, or as a @search, it asks for BFS. */
GwCase *gw_wiring_finish (GwWiring *wiring, GwSetting start, gboolean search, const char *how,
                          GError **error);
