/* Collections as rows of chips, each after its name. */
#pragma once

#include "render/scene.h"

#define GW_CHIP_LINE_HEIGHT 30

/* How many lines each collection has. */
typedef struct {
  guint lines[GW_MAX_COLLECTIONS];
} GwChipRoom;

/* For the collections of a search of @document, whose whole order is to fit in @width. */
GwChipRoom gw_chips_make_room (const GwDocument *document, double width);

/* Of the first @n_rows collections. */
double gw_chips_get_height (GwChipRoom room, guint n_rows);

/* Draws up to @n_rows of @collections from 0, 0 on. They wrap, then shrink, and what does not fit
 * even so is counted. */
void gw_chips_draw (const GwCollection *collections, guint n_rows, GwChipRoom room,
                    const GwPalette *palette, double width, cairo_t *cr);
