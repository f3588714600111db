/* The evenly spaced lines on which a picture's walls begin and end, along one axis. */
#pragma once

#include "formats/picture/grid-lines.h"

typedef struct {
  GArray *lines; /* as in GwGridLines; NULL if the edges keep to no spacing */
  double pitch;
  gboolean is_thin;    /* thin lines for walls alternate with wide ones for passages */
  gboolean has_blocks; /* all lines are alike, instead of alternating */
  guint first_wall;    /* the index of the first line for walls: 0 or 1 */
} GwLineSpacing;

GwLineSpacing gw_line_spacing_find (const GwRaster *raster, GwAxis axis);

/* Leaves one line for each pitch, and all of one size. */
void gw_line_spacing_make_blocks (GwLineSpacing *spacing);
