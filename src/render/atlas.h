/* A spatial index of a network: finds what lies near a point without looking at everything. */
#pragma once

#include "model/network.h"

typedef struct GwAtlas GwAtlas;

/* Every tower of @network must have a position. O(towers + wires); safe on any thread. */
GwAtlas *gw_atlas_new (const GwNetwork *network);
GwAtlas *gw_atlas_ref (const GwAtlas *atlas);
void gw_atlas_unref (GwAtlas *atlas);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwAtlas, gw_atlas_unref)

/* Whether @atlas, which may be NULL, holds for @network too. O(1). */
gboolean gw_atlas_covers (const GwAtlas *atlas, const GwNetwork *network);

typedef void (*GwAtlasVisit) (guint32 index, gpointer data);

/* These visit at least every tower in @box, or every wire whose own box meets it. */
void gw_atlas_find_towers (const GwAtlas *atlas, GwBox box, GwAtlasVisit visit, gpointer data);
void gw_atlas_find_wires (const GwAtlas *atlas, GwBox box, GwAtlasVisit visit, gpointer data);
