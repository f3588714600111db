/* Where in a picture the maze may be, among frames, titles and arrows. */
#pragma once

#include "formats/picture/raster.h"

/* A few areas (GwArea), each of them bounded by long walls. The raster must have walls. */
GArray *gw_outline_list (const GwRaster *raster, GCancellable *cancellable);

/* Whether more than specks are drawn outside the raster's area. */
gboolean gw_outline_leaves_out (const GwRaster *raster);
