#include "render/hit.h"

#include "render/tower-metrics.h"

/* In pixels, whatever the zoom. */
#define TOWER_SLACK 3.0
#define WIRE_SLACK 8.0

/* The nearest thing so far; the last of several that are equally near. In the document's units. */
typedef struct {
  const GwNetwork *network;
  GwPoint at;
  double radius; /* of a tower */
  double reach;
  guint32 found;
} Nearest;

static inline void
offer (Nearest *self, guint32 index, double distance)
{
  if (distance < self->reach ||
      (distance == self->reach && (self->found == GW_NONE || index > self->found))) {
    self->reach = distance;
    self->found = index;
  }
}

static void
try_tower (guint32 tower, gpointer data)
{
  Nearest *self = data;

  offer (self, tower, gw_point_distance (self->network->positions[tower], self->at));
}

static void
try_wire (guint32 wire, gpointer data)
{
  Nearest *self = data;
  GwWire ends = self->network->graph.wires[wire];
  GwPoint a = self->network->positions[ends.a], b = self->network->positions[ends.b];

  if (ends.a == ends.b)
    offer (self, wire,
           fmax (gw_point_distance (gw_self_loop_centre (a, self->radius), self->at) -
                   GW_SELF_LOOP_SHARE * self->radius,
                 0));
  else if (gw_box_contains (gw_box_grow (gw_box_spanning (a, b), self->reach), self->at))
    offer (self, wire, gw_segment_distance (a, b, self->at));
}

static GwThing
hit_network (const GwNetwork *network, const GwSpatialIndex *spatial_index, GwPoint at,
             double scale)
{
  double radius = gw_tower_radius (scale) / scale;
  Nearest nearest = { network, at, radius, radius + TOWER_SLACK / scale, GW_NONE };
  GwBox near = gw_box_grow (gw_box_around (at, 0, 0), 2 * radius + WIRE_SLACK / scale);

  gw_spatial_index_find_towers (spatial_index, network, near, try_tower, &nearest);
  if (nearest.found != GW_NONE)
    return (GwThing){ GW_THING_TOWER, nearest.found };
  nearest.reach = WIRE_SLACK / scale;
  gw_spatial_index_find_wires (spatial_index, network, near, try_wire, &nearest);
  return nearest.found != GW_NONE ? (GwThing){ GW_THING_WIRE, nearest.found }
                                  : (GwThing){ GW_THING_NONE };
}

static GwThing
hit_grid (const GwGrid *grid, GwPoint at)
{
  GwPoint place = { floor (at.x / GW_CELL_SIZE), floor (at.y / GW_CELL_SIZE) };

  if (!gw_box_contains ((GwBox){ 0, 0, grid->columns - 1, grid->rows - 1 }, place))
    return (GwThing){ GW_THING_NONE };
  return (GwThing){ GW_THING_CELL, (guint32) place.y * grid->columns + (guint32) place.x };
}

GwThing
gw_hit_test (const GwDocument *document, const GwSpatialIndex *spatial_index,
             const GwCamera *camera, GwPoint point)
{
  GwPoint at = gw_camera_to_world (camera, point);

  if (document->maze != NULL)
    return hit_grid (&document->maze->grid, at);
  return hit_network (document->network, spatial_index, at, camera->scale);
}
