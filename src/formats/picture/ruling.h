/* The evenly spaced lines on which a picture's walls begin and end, along one axis. */
#pragma once

#include "formats/picture/grid-lines.h"

typedef struct {
  GArray *lines; /* as in GwGridLines; NULL if the edges keep to no spacing */
  double pitch;
  gboolean is_thin;    /* thin lines for walls alternate with wide ones for passages */
  gboolean has_blocks; /* all lines are alike, instead of alternating */
  guint first_wall;    /* the index of the first line for walls: 0 or 1 */
} GwRuling;

GwRuling gw_ruling_find (const GwRaster *raster, GwAxis axis);

/* Leaves one line for each pitch, and all of one size. */
void gw_ruling_make_blocks (GwRuling *ruling);
