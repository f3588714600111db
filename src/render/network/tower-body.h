/* The colours of a tower, which its key in the legend has too. */
#pragma once

#include "render/scene.h"

typedef struct {
  GwColour fill, line;
  double weight;       /* of the line, as a share of the radius */
  GwColour ink, pylon; /* on the fill */
  GwColour badge;
} GwTowerBody;

/* In grey too, one that is unseen is empty and thin, one that waits is pale, and one that was
 * visited is filled. */
GwTowerBody gw_tower_body (const GwScene *scene, GwMark mark, gboolean has_pylon);
