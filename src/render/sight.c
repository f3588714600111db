#include "render/sight.h"

#include "base/system.h"

/* Past this many in view, wires are straight lines. */
#define MAX_DETAILED 5000
#define MAX_DETAILED_OF_LARGE 700

GwSpot *
gw_spots_find (const GwScene *scene, GwBox box, double ratio)
{
  const GwNetwork *network = scene->document->network;
  GwSpot *spots = gw_system_alloc_large ((network->graph.n_towers + 1) * sizeof *spots);
  GwPoint origin = gw_point_scale (
    gw_point_subtract (scene->camera.origin, (GwPoint){ box.left, box.top }), ratio);
  double scale = scene->camera.scale * ratio,
         width = MIN (gw_box_width (box) * ratio, GW_SPOT_OUTSIDE),
         height = MIN (gw_box_height (box) * ratio, GW_SPOT_OUTSIDE);

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    double x = origin.x + network->positions[tower].x * scale,
           y = origin.y + network->positions[tower].y * scale;
    guint sides = (x < 0) | (x >= width) << 1 | (y < 0) << 2 | (y >= height) << 3;

    /* No branch: with half of the towers in view it would be a toss-up. */
    guint inside = -(guint) (sides == 0);
    x = x > 0 ? x : 0;
    y = y > 0 ? y : 0;
    spots[tower] = (GwSpot){ (guint) (x < width ? x : 0) | ~inside,
                             ((guint) (y < height ? y : 0) & inside) | sides };
  }
  return spots;
}

static void
add_tower (GwSight *self, guint32 index)
{
  const GwMarks *marks = &self->scene->marks;
  GwSighting tower = { index, marks->tower != NULL ? marks->tower (marks, index) : (GwMark){ 0 } };

  g_array_append_val (self->towers, tower);
}

static void
add_wire (GwSight *self, guint32 index)
{
  const GwMarks *marks = &self->scene->marks;
  GwSighting wire = { index, marks->wire != NULL ? marks->wire (marks, index) : (GwMark){ 0 } };

  g_array_append_val (self->wires, wire);
}

static gboolean
crosses (const GwSight *self, guint32 wire, GwBox box)
{
  GwPoint a, b;

  gw_sight_locate_wire (self, wire, &a, &b);
  return gw_segment_clip (&a, &b, box);
}

static GwBox
get_near (const GwSight *self)
{
  return gw_box_grow (self->scene->view,
                      2 * self->radius + (self->radius > 4 ? GW_CAPTION_WIDTH / 2.0 : 0));
}

static void
try_tower (guint32 tower, gpointer self)
{
  if (gw_box_contains (get_near (self), gw_sight_locate (self, tower)))
    add_tower (self, tower);
}

static void
try_wire (guint32 wire, gpointer self)
{
  if (crosses (self, wire, get_near (self)))
    add_wire (self, wire);
}

static int
compare_indices (gconstpointer a, gconstpointer b)
{
  return (int) ((const GwSighting *) a)->index - (int) ((const GwSighting *) b)->index;
}

static void
gather_by_atlas (GwSight *self)
{
  const GwCamera *camera = &self->scene->camera;
  GwBox near = get_near (self),
        box = gw_box_spanning (gw_camera_to_world (camera, (GwPoint){ near.left, near.top }),
                               gw_camera_to_world (camera, (GwPoint){ near.right, near.bottom }));

  gw_atlas_find_towers (self->scene->atlas, box, try_tower, self);
  gw_atlas_find_wires (self->scene->atlas, box, try_wire, self);
  /* Where the order shows, in captions and bows, it must be the one without an atlas. */
  if (self->towers->len + self->wires->len <= MAX_DETAILED) {
    g_array_sort (self->towers, compare_indices);
    g_array_sort (self->wires, compare_indices);
  }
}

static void
gather_in_a_pass (GwSight *self)
{
  const GwGraph *graph = &self->network->graph;
  GwBox near = get_near (self);
  /* Only inside or outside matters here, so the box is shrunk to fit the spots' range. */
  g_autofree GwSpot *spots =
    gw_spots_find (self->scene, near, 1 / MAX (gw_box_width (near), gw_box_height (near)));

  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    if (spots[tower].x != GW_SPOT_OUTSIDE)
      add_tower (self, tower);
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    if (!gw_spots_are_beyond_one_side (spots[graph->wires[wire].a], spots[graph->wires[wire].b]))
      try_wire (wire, self);
}

void
gw_sight_gather (GwSight *sight)
{
  if (gw_atlas_covers (sight->scene->atlas, sight->network))
    gather_by_atlas (sight);
  else
    gather_in_a_pass (sight);
  sight->detailed = sight->towers->len + sight->wires->len <=
                    (gw_network_is_large (sight->network) ? MAX_DETAILED_OF_LARGE : MAX_DETAILED);
}

void
gw_sight_gather_landmarks (GwSight *sight)
{
  if (sight->scene->marks.subject < sight->network->graph.n_wires)
    add_wire (sight, sight->scene->marks.subject);
  if (gw_box_contains (sight->scene->view,
                       gw_sight_locate (sight, gw_network_get_start (sight->network))))
    add_tower (sight, gw_network_get_start (sight->network));
}
