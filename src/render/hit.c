#include "render/hit.h"

#include "base/sort.h"
#include "render/network/tower-metrics.h"
#include "render/network/wire-curve.h"

/* In pixels, whatever the zoom. */
#define TOWER_SLACK 3.0
#define WIRE_SLACK 8.0

/* More wires than this near one point are too dense for their bows to show. */
#define MAX_CURVES 500

typedef struct {
  GwThing thing;
  double distance; /* until a thing is found, the farthest that one may be */
} Nearest;

/* Of several that are equally near, the last in the document wins. */
static inline void
offer (Nearest *self, GwThing thing, double distance)
{
  if (distance < self->distance || (distance == self->distance && thing.index >= self->thing.index))
    *self = (Nearest){ thing, distance };
}

/* Of parallel arrows or lengths, each can be picked where it is drawn. */
static void
offer_curves (Nearest *nearest, const GwNetwork *network, GArray *wires, GwPoint at, double radius)
{
  g_autoptr (GHashTable) seen = gw_parallels_new ();

  g_array_sort (wires, gw_compare_indices);
  for (guint i = 0; i < wires->len; i++) {
    GwThing wire = { GW_THING_WIRE, g_array_index (wires, guint32, i) };
    GwWire ends = network->graph.wires[wire.index];
    GwCurve curve =
      gw_wire_curve (network, ends, network->positions[ends.a], network->positions[ends.b],
                     gw_parallels_count (seen, ends), radius);

    if (ends.a != ends.b)
      offer (nearest, wire, gw_curve_distance (&curve, at));
  }
}

/* The @wires, which are those of the network if NULL, include all of the tower's. */
static GwPoint
locate_loop (const GwNetwork *network, guint32 tower, const GArray *wires, double radius)
{
  GwLoopRoom room = { network, tower };
  guint32 n = wires != NULL ? wires->len : network->graph.n_wires;

  for (guint32 i = 0; i < n; i++)
    gw_loop_room_see (&room, wires != NULL ? g_array_index (wires, guint32, i) : i);
  return gw_point_add (network->positions[tower], gw_loop_room_get_offset (&room, radius));
}

/* @at and all lengths are in the document's units. */
static GwThing
hit_network (const GwNetwork *network, const GwSpatialIndex *spatial_index, GwPoint at,
             double scale)
{
  double radius = gw_tower_radius (scale) / scale;
  Nearest nearest = { .distance = radius + TOWER_SLACK / scale };
  GwBox near = gw_box_grow (gw_box_around (at, 0, 0), 2 * radius + WIRE_SLACK / scale);
  g_autoptr (GArray) towers = gw_spatial_index_find_towers (spatial_index, network, near);

  for (guint i = 0; i < towers->len; i++) {
    GwThing tower = { GW_THING_TOWER, g_array_index (towers, guint32, i) };

    offer (&nearest, tower, gw_point_distance (network->positions[tower.index], at));
  }
  if (nearest.thing.kind != GW_THING_NONE)
    return nearest.thing;

  g_autoptr (GArray) wires = gw_spatial_index_find_wires (spatial_index, network, near);
  gboolean follows_bows = gw_network_has_wire_details (network) && wires->len <= MAX_CURVES;

  nearest.distance = WIRE_SLACK / scale;
  if (follows_bows)
    offer_curves (&nearest, network, wires, at, radius);
  for (guint i = 0; i < wires->len; i++) {
    GwThing wire = { GW_THING_WIRE, g_array_index (wires, guint32, i) };
    GwWire ends = network->graph.wires[wire.index];
    GwPoint a = network->positions[ends.a], b = network->positions[ends.b];

    if (ends.a == ends.b && wires->len <= MAX_CURVES)
      offer (&nearest, wire,
             fmax (gw_point_distance (locate_loop (network, ends.a, wires, radius), at) -
                     GW_SELF_LOOP_SHARE * radius,
                   0));
    else if (!follows_bows &&
             gw_box_contains (gw_box_grow (gw_box_spanning (a, b), nearest.distance), at))
      offer (&nearest, wire, gw_segment_distance (a, b, at));
  }
  return nearest.thing;
}

GwThing
gw_hit_test (const GwDocument *document, const GwSpatialIndex *spatial_index,
             const GwCamera *camera, GwPoint point)
{
  GwPoint at = gw_camera_to_world (camera, point);

  if (document->maze == NULL)
    return hit_network (document->network, spatial_index, at, camera->scale);

  const GwGrid *grid = &document->maze->grid;
  GwPoint place = { floor (at.x / GW_CELL_SIZE), floor (at.y / GW_CELL_SIZE) };
  if (!gw_box_contains ((GwBox){ 0, 0, grid->columns - 1, grid->rows - 1 }, place))
    return (GwThing){ GW_THING_NONE };
  return (GwThing){ GW_THING_CELL, (guint32) place.y * grid->columns + (guint32) place.x };
}

GwPoint
gw_thing_locate (const GwDocument *document, GwThing thing, double scale)
{
  const GwNetwork *network = document->network;
  guint nth = 0;

  if (thing.kind != GW_THING_WIRE || !gw_network_has_wire_details (network))
    return gw_thing_get_centre (document, thing);

  GwWire ends = network->graph.wires[thing.index];
  double radius = gw_tower_radius (scale) / scale;
  if (ends.a == ends.b)
    return locate_loop (network, ends.a, NULL, 1.4 * radius);
  for (const GwWire *other = network->graph.wires; other < network->graph.wires + thing.index;
       other++)
    nth += (other->a == ends.a && other->b == ends.b) || (other->a == ends.b && other->b == ends.a);

  GwCurve curve = gw_wire_curve (network, ends, network->positions[ends.a],
                                 network->positions[ends.b], nth, radius);
  return gw_curve_get_point (&curve, 0.5);
}
