#include "render/visible-items.h"

/* Past this many in view, wires are straight lines. */
#define MAX_DETAILED 5000
#define MAX_DETAILED_OF_LARGE 700

static void
add (GArray *items, guint32 index, GwMark mark)
{
  g_array_append_vals (items, &(GwVisibleItem){ index, mark }, 1);
}

/* The view, and the margin from which a tower or its caption reaches into it. */
static GwBox
get_near (const GwVisibleItems *self)
{
  return gw_box_grow (self->scene->view,
                      2 * self->radius + (self->radius > 4 ? GW_CAPTION_WIDTH / 2.0 : 0));
}

static void
try_tower (guint32 tower, gpointer data)
{
  GwVisibleItems *self = data;

  if (gw_box_contains (get_near (self), gw_visible_locate (self, tower)))
    add (self->towers, tower, gw_marks_get_tower (&self->scene->marks, tower));
}

static void
try_wire (guint32 wire, gpointer data)
{
  GwVisibleItems *self = data;
  GwPoint a, b;

  gw_visible_locate_wire (self, wire, &a, &b);
  if (gw_segment_clip (&a, &b, get_near (self)))
    add (self->wires, wire, gw_marks_get_wire (&self->scene->marks, wire));
}

static int
compare_indices (gconstpointer a, gconstpointer b)
{
  return (int) ((const GwVisibleItem *) a)->index - (int) ((const GwVisibleItem *) b)->index;
}

void
gw_visible_gather (GwVisibleItems *visible)
{
  const GwScene *scene = visible->scene;
  GwBox near = get_near (visible);
  GwBox box =
    gw_box_spanning (gw_camera_to_world (&scene->camera, (GwPoint){ near.left, near.top }),
                     gw_camera_to_world (&scene->camera, (GwPoint){ near.right, near.bottom }));

  gw_spatial_index_find_towers (scene->spatial_index, visible->network, box, try_tower, visible);
  gw_spatial_index_find_wires (scene->spatial_index, visible->network, box, try_wire, visible);

  guint n = visible->towers->len + visible->wires->len;
  visible->detailed = n <= (visible->is_large ? MAX_DETAILED_OF_LARGE : MAX_DETAILED);
  /* The order shows in captions and bows, which must not change once the index is ready. */
  if (n <= MAX_DETAILED) {
    g_array_sort (visible->towers, compare_indices);
    g_array_sort (visible->wires, compare_indices);
  }
}

void
gw_visible_gather_landmarks (GwVisibleItems *visible)
{
  const GwMarks *marks = &visible->scene->marks;
  guint32 start = gw_network_get_start (visible->network);

  if (marks->cut_wire < visible->network->graph.n_wires)
    add (visible->wires, marks->cut_wire, gw_marks_get_wire (marks, marks->cut_wire));
  if (gw_box_contains (visible->scene->view, gw_visible_locate (visible, start)))
    add (visible->towers, start, gw_marks_get_tower (marks, start));
}
