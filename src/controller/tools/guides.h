/* Where a tower that is dragged or added comes to lie, and the lines that show why. */
#pragma once

#include "render/scene.h"

/* Zeroed, there are none. */
typedef struct {
  GwPoint at;         /* the tower's place */
  GwPoint in_line[2]; /* towers in its row or its column */
  guint n;
} GwGuides;

typedef struct {
  const GwNetwork *network;
  const GwSpatialIndex *index; /* may be NULL */
  const guint8 *moving;        /* the towers that are no guide; may be NULL */
  double scale;                /* of the camera */
  gboolean to_grid, to_towers;
} GwSnapping;

/* Across and down apart, a tower that is almost in line with @wanted goes before the grid. */
GwGuides gw_guides_find (const GwSnapping *snapping, GwPoint wanted);

void gw_guides_show (const GwGuides *guides, GwOverlay *overlay);
