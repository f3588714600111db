#include "render/visible-items.h"

#include "base/system.h"

/* Past this many in view, wires are straight lines. */
#define MAX_DETAILED 5000
#define MAX_DETAILED_OF_LARGE 700

GwTowerPixel *
gw_find_tower_pixels (const GwScene *scene, GwBox box, double ratio)
{
  const GwNetwork *network = scene->document->network;
  GwTowerPixel *tower_pixels =
    gw_system_alloc_large ((network->graph.n_towers + 1) * sizeof *tower_pixels);
  GwPoint origin = gw_point_scale (
    gw_point_subtract (scene->camera.origin, (GwPoint){ box.left, box.top }), ratio);
  double scale = scene->camera.scale * ratio,
         width = MIN (gw_box_width (box) * ratio, GW_PIXEL_OUTSIDE),
         height = MIN (gw_box_height (box) * ratio, GW_PIXEL_OUTSIDE);

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    double x = origin.x + network->positions[tower].x * scale,
           y = origin.y + network->positions[tower].y * scale;
    guint sides = (x < 0) | (x >= width) << 1 | (y < 0) << 2 | (y >= height) << 3;

    /* A mask of all ones or none, since a branch would be mispredicted for half of the towers. */
    guint inside = -(guint) (sides == 0);
    x = x > 0 ? x : 0;
    y = y > 0 ? y : 0;
    tower_pixels[tower] = (GwTowerPixel){ (guint) (x < width ? x : 0) | ~inside,
                                          ((guint) (y < height ? y : 0) & inside) | sides };
  }
  return tower_pixels;
}

static void
add_tower (GwVisibleItems *self, guint32 index)
{
  GwVisibleItem tower = { index, gw_marks_get_tower (&self->scene->marks, index) };

  g_array_append_val (self->towers, tower);
}

static void
add_wire (GwVisibleItems *self, guint32 index)
{
  GwVisibleItem wire = { index, gw_marks_get_wire (&self->scene->marks, index) };

  g_array_append_val (self->wires, wire);
}

/* The view, and the margin from which a tower or its caption reaches into it. */
static GwBox
get_near (const GwVisibleItems *self)
{
  return gw_box_grow (self->scene->view,
                      2 * self->radius + (self->radius > 4 ? GW_CAPTION_WIDTH / 2.0 : 0));
}

static void
try_tower (guint32 tower, gpointer self)
{
  if (gw_box_contains (get_near (self), gw_visible_locate (self, tower)))
    add_tower (self, tower);
}

static void
try_wire (guint32 wire, gpointer self)
{
  GwPoint a, b;

  gw_visible_locate_wire (self, wire, &a, &b);
  if (gw_segment_clip (&a, &b, get_near (self)))
    add_wire (self, wire);
}

static int
compare_indices (gconstpointer a, gconstpointer b)
{
  return (int) ((const GwVisibleItem *) a)->index - (int) ((const GwVisibleItem *) b)->index;
}

static void
gather_by_index (GwVisibleItems *self)
{
  const GwCamera *camera = &self->scene->camera;
  GwBox near = get_near (self),
        box = gw_box_spanning (gw_camera_to_world (camera, (GwPoint){ near.left, near.top }),
                               gw_camera_to_world (camera, (GwPoint){ near.right, near.bottom }));

  gw_spatial_index_find_towers (self->scene->spatial_index, box, try_tower, self);
  gw_spatial_index_find_wires (self->scene->spatial_index, box, try_wire, self);
  /* Where the order shows, in captions and bows, it must be the one without a spatial index. */
  if (self->towers->len + self->wires->len <= MAX_DETAILED) {
    g_array_sort (self->towers, compare_indices);
    g_array_sort (self->wires, compare_indices);
  }
}

static void
gather_in_a_pass (GwVisibleItems *self)
{
  const GwGraph *graph = &self->network->graph;
  GwBox near = get_near (self);
  /* Only inside or outside matters here, so the whole box is one pixel. */
  g_autofree GwTowerPixel *tower_pixels =
    gw_find_tower_pixels (self->scene, near, 1 / MAX (gw_box_width (near), gw_box_height (near)));

  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    if (tower_pixels[tower].x != GW_PIXEL_OUTSIDE)
      add_tower (self, tower);
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    if (!gw_pixels_are_beyond_one_side (tower_pixels[graph->wires[wire].a],
                                        tower_pixels[graph->wires[wire].b]))
      try_wire (wire, self);
}

void
gw_visible_gather (GwVisibleItems *visible)
{
  if (gw_spatial_index_covers (visible->scene->spatial_index, visible->network))
    gather_by_index (visible);
  else
    gather_in_a_pass (visible);
  visible->detailed = visible->towers->len + visible->wires->len <=
                      (visible->is_large ? MAX_DETAILED_OF_LARGE : MAX_DETAILED);
}

void
gw_visible_gather_landmarks (GwVisibleItems *visible)
{
  if (visible->scene->marks.cut_wire < visible->network->graph.n_wires)
    add_wire (visible, visible->scene->marks.cut_wire);
  if (gw_box_contains (visible->scene->view,
                       gw_visible_locate (visible, gw_network_get_start (visible->network))))
    add_tower (visible, gw_network_get_start (visible->network));
}
