/* How large a tower is drawn, and what is written at it. Lengths are in the view's pixels. */
#pragma once

#include "model/network.h"

/* Smaller towers are bare dots. */
#define GW_MIN_DISC_RADIUS 7.5
#define GW_MIN_PYLON_RADIUS 16
#define GW_MIN_CAPTION_RADIUS 4
#define GW_CAPTION_WIDTH 150
#define GW_CAPTION_SIZE 12

/* The radius of a wire from a tower to itself, as a share of the tower's. */
#define GW_SELF_LOOP_SHARE 0.65

/* Towers shrink more slowly than the distances between them, to stay legible for longer. */
static inline double
gw_tower_radius (double scale)
{
  return CLAMP (MIN (26 * pow (scale, 0.6), 40 * scale), 0.8, 60);
}

static inline GwPoint
gw_self_loop_centre (GwPoint tower, double radius)
{
  return (GwPoint){ tower.x - 0.8 * radius, tower.y - 0.8 * radius };
}

/* Whether a tower of @radius has room for @name on its badge or its disc. */
gboolean gw_tower_name_fits (const char *name, double radius);

/* What is written under @tower: its label, else a name that does not fit on it, else "". */
const char *gw_tower_caption (const GwNetwork *network, guint32 tower, double radius);
