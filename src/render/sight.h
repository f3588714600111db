/* What is in view of a network, for its painters. Private to render/. */
#pragma once

#include "render/painters.h"

typedef struct {
  const GwScene *scene;
  const GwNetwork *network;
  cairo_t *cr;
  GwLettering *lettering;
  double radius;
  GArray *towers, *wires; /* GwSighting */
  gboolean detailed;      /* they are few enough to be drawn with care */
} GwSight;

/* Where a tower is: its pixel, or the sides of the view that it lies beyond. A million of these fit
 * a cache that their positions would not. */
typedef struct {
  guint16 x, y;
} GwSpot;

#define GW_SPOT_OUTSIDE G_MAXUINT16

/* The spot of each tower within @box, which is @ratio pixels for each of the view's. */
GwSpot *gw_spots_find (const GwScene *scene, GwBox box, double ratio);

static inline gboolean
gw_spots_are_beyond_one_side (GwSpot a, GwSpot b)
{
  return ((a.x & b.x) == GW_SPOT_OUTSIDE) & ((a.y & b.y) != 0);
}

/* Lists all that is in view. */
void gw_sight_gather (GwSight *sight);

/* Lists only what must be seen however small it is: the cut wire and the start. */
void gw_sight_gather_landmarks (GwSight *sight);

static inline GwPoint
gw_sight_locate (const GwSight *sight, guint32 tower)
{
  return gw_camera_to_view (&sight->scene->camera, sight->network->positions[tower]);
}

static inline void
gw_sight_locate_wire (const GwSight *sight, guint32 wire, GwPoint *a, GwPoint *b)
{
  *a = gw_sight_locate (sight, sight->network->graph.wires[wire].a);
  *b = gw_sight_locate (sight, sight->network->graph.wires[wire].b);
}

/* crowd-painter.c: towers that are a pixel or two, and their wires. */
void gw_paint_crowd (const GwSight *sight);

/* cut-painter.c */
void gw_paint_broken_wire (const GwSight *self, guint32 wire);
void gw_paint_scissors (const GwSight *self);
