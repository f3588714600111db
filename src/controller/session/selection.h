/* The towers and wires that are selected. It is no part of history. */
#pragma once

#include "render/scene.h"

/* Zeroed, it is empty. */
typedef struct {
  GwNetwork *network;     /* that the sets are about; NULL if nothing is selected */
  guint8 *towers, *wires; /* a byte for each */
} GwSelection;

void gw_selection_clear (GwSelection *selection);

/* Clears the selection unless its numbers still mean the same in @document. */
void gw_selection_follow (GwSelection *selection, const GwDocument *document);

gboolean gw_selection_is_empty (const GwSelection *selection);
gboolean gw_selection_contains (const GwSelection *selection, GwThing thing);
void gw_selection_set (GwSelection *selection, const GwNetwork *network, GwThing thing,
                       gboolean selected);

gboolean gw_selection_has_towers (const GwSelection *selection);
gboolean gw_selection_has_wires (const GwSelection *selection);

/* Whether every selected wire is an open switch in @network. */
gboolean gw_selection_is_all_open (const GwSelection *selection, const GwNetwork *network);

/* GW_NONE if no tower is selected. */
guint32 gw_selection_find_first_tower (const GwSelection *selection);

/* The selected tower if there is exactly one, else GW_NONE. */
guint32 gw_selection_find_only_tower (const GwSelection *selection);

/* How many towers are selected, but no more than @most. */
guint32 gw_selection_count_towers (const GwSelection *selection, guint32 most);

/* Of one that is not empty. */
GwSelection gw_selection_copy (const GwSelection *selection);

/* Adds the towers in @box, and the wires between them. */
void gw_selection_add_box (GwSelection *selection, const GwNetwork *network, GwBox box);
