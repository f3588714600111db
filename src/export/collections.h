/* A step's queue or stack and its order, as chips that wrap. */
#pragma once

#include "render/scene.h"

/* Shared by all the steps of a series, so that each collection keeps its place. */
typedef struct {
  double width;    /* the caller sets this, and zeroes the rest */
  guint max_items; /* and this, or leaves it 0 for no limit */
  double indent, widest;
  double heights[GW_MAX_COLLECTIONS];
} GwCollectionRoom;

void gw_collections_make_room (GwCollectionRoom *room, const GwCollection *collections);
double gw_collections_get_height (const GwCollectionRoom *room);

/* From 0, 0 on. */
void gw_collections_draw (const GwCollectionRoom *room, const GwCollection *collections,
                          const GwPalette *palette, cairo_t *cr);
