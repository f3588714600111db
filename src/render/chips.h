/* Collections as rows of chips, one row for each, after its name. */
#pragma once

#include "render/scene.h"

#define GW_CHIP_ROW_HEIGHT 30

/* Draws up to @n_rows of @collections from 0, 0 on. What does not fit in @width is counted. */
void gw_chips_draw (const GwCollection *collections, guint n_rows, const GwPalette *palette,
                    double width, cairo_t *cr);
