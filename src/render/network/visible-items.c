/* Finding the towers and wires that are in view. */
#include "render/painters.h"

#include "base/sort.h"

/* Past this many in view, wires are straight lines. */
#define MAX_DETAILED 5000
#define MAX_DETAILED_OF_LARGE 700

#define MAX_LANDMARKS 24
#define MAX_LANDMARK_WIRES 4000

double
gw_tower_growth (const GwMarks *marks, guint32 tower)
{
  if (marks->weights == NULL || marks->heaviest == 0)
    return 1;
  return 0.72 + 0.63 * sqrt (fabs (marks->weights[tower]) / marks->heaviest);
}

static gboolean
has_cut (const GwVisibleItems *self)
{
  const GwMarks *marks = &self->scene->marks;

  return marks->cut_wire < self->network->graph.n_wires && *marks->sides[0] != '\0';
}

/* The tower that is selected, if that is only one; else GW_NONE. */
static guint32
find_selected (const GwVisibleItems *self)
{
  const guint8 *selected = self->scene->overlay.towers;
  guint32 n = self->network->graph.n_towers;
  const guint8 *first = selected != NULL ? memchr (selected, TRUE, n) : NULL;

  if (first == NULL || memchr (first + 1, TRUE, selected + n - first - 1) != NULL)
    return GW_NONE;
  return first - selected;
}

typedef struct {
  guint32 towers[MAX_LANDMARKS];
  guint n;
} Landmarks;

static gboolean
is_among (const Landmarks *landmarks, guint32 tower)
{
  for (guint i = 0; i < landmarks->n; i++)
    if (landmarks->towers[i] == tower)
      return TRUE;
  return FALSE;
}

static void
add_landmark (Landmarks *landmarks, guint32 tower)
{
  if (tower != GW_NONE && landmarks->n < MAX_LANDMARKS && !is_among (landmarks, tower))
    landmarks->towers[landmarks->n++] = tower;
}

/* The ends of the cut, the fault, the tower that was found or chosen, and the sources. */
static Landmarks
find_landmarks (const GwVisibleItems *self)
{
  const GwMarks *marks = &self->scene->marks;
  guint32 n_sources = marks->shows_sources ? gw_network_count_sources (self->network) : 0;
  Landmarks landmarks = { 0 };

  if (has_cut (self)) {
    add_landmark (&landmarks, self->network->graph.wires[marks->cut_wire].a);
    add_landmark (&landmarks, self->network->graph.wires[marks->cut_wire].b);
  }
  add_landmark (&landmarks, marks->has_fault ? marks->fault : GW_NONE);
  add_landmark (&landmarks, find_selected (self));
  for (guint32 i = 0; i < MIN (n_sources, MAX_LANDMARKS); i++)
    add_landmark (&landmarks, gw_network_get_source (self->network, i));
  return landmarks;
}

/* Lists those of the @n @candidates that lie in @box of the view. */
static void
list_towers (GwVisibleItems *self, const guint32 *candidates, guint n, GwBox box,
             const Landmarks *landmarks)
{
  const GwMarks *marks = &self->scene->marks;

  self->towers = g_new (GwVisibleTower, n + 1);
  for (guint i = 0; i < n; i++) {
    guint32 tower = candidates[i];
    GwPoint centre = gw_visible_locate (self, tower);

    if (gw_box_contains (box, centre))
      self->towers[self->n_towers++] =
        (GwVisibleTower){ tower, gw_marks_get_tower (marks, tower), centre,
                          self->radius * gw_tower_growth (marks, tower),
                          .is_landmark = is_among (landmarks, tower) };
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
  Landmarks landmarks = find_landmarks (self);

  list_towers (self, (guint32 *) towers->data, towers->len, near, &landmarks);
  self->wires = g_new (GwVisibleWire, wires->len + 1);
  for (guint i = 0; i < wires->len; i++) {
    guint32 wire = g_array_index (wires, guint32, i);
    GwPoint a = gw_visible_locate (self, self->network->graph.wires[wire].a);
    GwPoint b = gw_visible_locate (self, self->network->graph.wires[wire].b);

    if (gw_segment_clip (&a, &b, near))
      add_wire (self, wire);
  }
  gw_visible_thin_piles (self);

  guint n = self->n_towers + self->n_wires;
  self->detailed = n <= (self->is_large ? MAX_DETAILED_OF_LARGE : MAX_DETAILED);
  /* The order shows in captions and bows, which must not change once the index is ready. */
  if (n <= MAX_DETAILED) {
    qsort (self->towers, self->n_towers, sizeof *self->towers, gw_compare_indices);
    qsort (self->wires, self->n_wires, sizeof *self->wires, gw_compare_indices);
  }
}

/* Only a supply has such wires, and looking for them takes a pass over all. */
static void
add_supply_wires (GwVisibleItems *self)
{
  const GwMarks *marks = &self->scene->marks;

  if (!marks->shows_sources ||
      gw_marks_get_tower (marks, gw_network_get_source (self->network, 0)).role != GW_ROLE_SUPPLIED)
    return;
  for (guint32 wire = 0; wire < self->network->graph.n_wires && self->n_wires < MAX_LANDMARK_WIRES;
       wire++) {
    GwRole role = gw_marks_get_wire (marks, wire).role;
    GwWire ends = self->network->graph.wires[wire];

    if ((role == GW_ROLE_RESTORING || role == GW_ROLE_CLOSED_LOOP) && wire != marks->cut_wire &&
        gw_box_overlaps (self->scene->view, gw_box_spanning (gw_visible_locate (self, ends.a),
                                                             gw_visible_locate (self, ends.b))))
      add_wire (self, wire);
  }
}

void
gw_visible_gather_landmarks (GwVisibleItems *self)
{
  Landmarks named = find_landmarks (self), listed = named;

  add_landmark (&listed, gw_network_get_start (self->network));
  list_towers (self, listed.towers, listed.n, self->scene->view, &named);
  self->wires = g_new (GwVisibleWire, MAX_LANDMARK_WIRES);
  if (self->scene->marks.cut_wire < self->network->graph.n_wires)
    add_wire (self, self->scene->marks.cut_wire);
  add_supply_wires (self);
}
