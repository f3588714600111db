/* Finding the towers and wires that are in view. */
#include "render/painters.h"

/* Past this many in view, wires are straight lines. */
#define MAX_DETAILED 5000
#define MAX_DETAILED_OF_LARGE 700

double
gw_tower_growth (const GwMarks *marks, guint32 tower)
{
  if (marks->weights == NULL || marks->heaviest == 0)
    return 1;
  return 0.72 + 0.63 * sqrt (fabs (marks->weights[tower]) / marks->heaviest);
}

/* Lists those of the @n @candidates that lie in @box of the view. */
static void
list_towers (GwVisibleItems *self, const guint32 *candidates, guint n, GwBox box)
{
  const GwMarks *marks = &self->scene->marks;

  self->towers = g_new (GwVisibleTower, n + 1);
  for (guint i = 0; i < n; i++) {
    guint32 tower = candidates[i];
    GwPoint centre = gw_visible_locate (self, tower);

    if (gw_box_contains (box, centre))
      self->towers[self->n_towers++] = (GwVisibleTower){ tower, gw_marks_get_tower (marks, tower),
                                                         centre, gw_tower_growth (marks, tower) };
  }
}

static void
add_wire (GwVisibleItems *self, guint32 wire)
{
  GwWire ends = self->network->graph.wires[wire];

  self->wires[self->n_wires++] =
    (GwVisibleWire){ wire, gw_marks_get_wire (&self->scene->marks, wire),
                     gw_visible_locate (self, ends.a), gw_visible_locate (self, ends.b) };
}

/* Towers and wires both begin with their index. */
static int
compare_indices (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint32 *) a - (int) *(const guint32 *) b;
}

void
gw_visible_gather (GwVisibleItems *self)
{
  const GwScene *scene = self->scene;
  /* The view, and the margin from which a tower or its caption reaches into it. */
  GwBox near =
    gw_box_grow (scene->view, 2 * self->radius + (self->radius > 4 ? GW_CAPTION_WIDTH / 2.0 : 0));
  GwBox box =
    gw_box_spanning (gw_camera_to_world (&scene->camera, (GwPoint){ near.left, near.top }),
                     gw_camera_to_world (&scene->camera, (GwPoint){ near.right, near.bottom }));
  g_autoptr (GArray) towers =
    gw_spatial_index_find_towers (scene->spatial_index, self->network, box);
  g_autoptr (GArray) wires = gw_spatial_index_find_wires (scene->spatial_index, self->network, box);

  list_towers (self, (guint32 *) towers->data, towers->len, near);
  self->wires = g_new (GwVisibleWire, wires->len + 1);
  for (guint i = 0; i < wires->len; i++) {
    guint32 wire = g_array_index (wires, guint32, i);
    GwPoint a = gw_visible_locate (self, self->network->graph.wires[wire].a);
    GwPoint b = gw_visible_locate (self, self->network->graph.wires[wire].b);

    if (gw_segment_clip (&a, &b, near))
      add_wire (self, wire);
  }

  guint n = self->n_towers + self->n_wires;
  self->detailed = n <= (self->is_large ? MAX_DETAILED_OF_LARGE : MAX_DETAILED);
  /* The order shows in captions and bows, which must not change once the index is ready. */
  if (n <= MAX_DETAILED) {
    qsort (self->towers, self->n_towers, sizeof *self->towers, compare_indices);
    qsort (self->wires, self->n_wires, sizeof *self->wires, compare_indices);
  }
}

void
gw_visible_gather_landmarks (GwVisibleItems *self)
{
  list_towers (self, &(guint32){ gw_network_get_start (self->network) }, 1, self->scene->view);
  self->wires = g_new (GwVisibleWire, 1);
  if (self->scene->marks.cut_wire < self->network->graph.n_wires)
    add_wire (self, self->scene->marks.cut_wire);
}
