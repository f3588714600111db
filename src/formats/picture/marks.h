/* The green and the red spot that mark a maze's start and exit. */
#pragma once

#include "formats/picture/grid-lines.h"

/* The open cell that the spot of @colour marks. GW_NONE if there is no spot in the maze or close
 * to it, or if the colour is spread out, as a drawn solution is. */
guint32 gw_mark_find (const GwRaster *raster, const GwGridLines *grid, GwPixel colour);
