/* Reading walls that are blurred, ragged or rounded, on evenly spaced lines. */
#pragma once

#include "formats/picture/grid-lines.h"

/* A grid that does not fit may lack its lines and its maze. */
GwGridLines gw_even_grid_find (const GwRaster *raster);
