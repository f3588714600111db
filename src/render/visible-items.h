/* The towers and wires that are in view, with what their painters share. Private to render/. */
#pragma once

#include "render/lettering.h"
#include "render/scene.h"
#include "render/tower-metrics.h"

typedef struct {
  guint32 index; /* of a tower or a wire */
  GwMark mark;
} GwVisibleItem;

typedef struct {
  const GwScene *scene;
  const GwNetwork *network;
  cairo_t *cr;
  GwLettering *lettering;
  double radius;          /* of a tower without a weight */
  gboolean is_large;      /* the network is: it shows detail later, to keep up with the frames */
  GArray *towers, *wires; /* GwVisibleItem */
  gboolean detailed;      /* they are few enough for bowed and dashed wires */
} GwVisibleItems;

/* Lists all that is in view. */
void gw_visible_gather (GwVisibleItems *visible);

/* Lists only what must be seen however small it is: the cut wire and the start. */
void gw_visible_gather_landmarks (GwVisibleItems *visible);

static inline GwPoint
gw_visible_locate (const GwVisibleItems *visible, guint32 tower)
{
  return gw_camera_to_view (&visible->scene->camera, visible->network->positions[tower]);
}

static inline void
gw_visible_locate_wire (const GwVisibleItems *visible, guint32 wire, GwPoint *a, GwPoint *b)
{
  *a = gw_visible_locate (visible, visible->network->graph.wires[wire].a);
  *b = gw_visible_locate (visible, visible->network->graph.wires[wire].b);
}

static inline GwVisibleItem
gw_visible_tower (const GwVisibleItems *visible, guint nth)
{
  return g_array_index (visible->towers, GwVisibleItem, nth);
}

static inline GwVisibleItem
gw_visible_wire (const GwVisibleItems *visible, guint nth)
{
  return g_array_index (visible->wires, GwVisibleItem, nth);
}

/* What the radius of @tower is multiplied by: its area follows its weight. */
static inline double
gw_tower_growth (const GwVisibleItems *visible, guint32 tower)
{
  const GwMarks *marks = &visible->scene->marks;

  if (marks->weights == NULL || marks->heaviest == 0)
    return 1;
  return 0.72 + 0.63 * sqrt (fabs (marks->weights[tower]) / marks->heaviest);
}
