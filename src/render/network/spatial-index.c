/* Things are sorted along a curve that keeps neighbours together, and then boxed in groups, the
 * groups in larger groups, and so on: a packed R-tree. */
#include "render/network/spatial-index.h"

#include "base/sort.h"

#define GROUP_BITS 4
#define GROUP (1 << GROUP_BITS)
#define MAX_LEVELS (32 / GROUP_BITS)

typedef struct {
  guint32 n;
  guint32 *order;
  guint n_levels;
  GwBox *levels[MAX_LEVELS]; /* a box of level l holds GROUP^(l + 1) things */
} Tree;

struct GwSpatialIndex {
  GwNetwork *network;
  Tree towers, wires;
  GwPoint *positions; /* of the towers in their order */
  GwWire *ends;       /* of the wires in theirs, as places in @positions */
};

/* The box of one of the @wires, or if that is NULL, of a tower. */
static GwBox
measure (const GwNetwork *network, const GwWire *wires, guint32 index)
{
  GwWire ends = wires != NULL ? wires[index] : (GwWire){ index, index };

  return gw_box_spanning (network->positions[ends.a], network->positions[ends.b]);
}

/* How far @value lies from @low to @high, as 16 bits with room for three others between them. */
static guint64
to_spaced_bits (double value, double low, double high)
{
  guint64 bits = (guint64) ((value - low) / MAX (high - low, 1) * G_MAXUINT16);

  bits = (bits | bits << 24) & G_GUINT64_CONSTANT (0x000000ff000000ff);
  bits = (bits | bits << 12) & G_GUINT64_CONSTANT (0x000f000f000f000f);
  bits = (bits | bits << 6) & G_GUINT64_CONSTANT (0x0303030303030303);
  return (bits | bits << 3) & G_GUINT64_CONSTANT (0x1111111111111111);
}

/* The Z-order curve. All four sides count, so that a long wire is not boxed with the short ones
 * that it passes. */
static guint64
find_place_on_curve (GwBox box, GwBox bounds)
{
  return to_spaced_bits (box.left, bounds.left, bounds.right) << 3 |
         to_spaced_bits (box.top, bounds.top, bounds.bottom) << 2 |
         to_spaced_bits (box.right, bounds.left, bounds.right) << 1 |
         to_spaced_bits (box.bottom, bounds.top, bounds.bottom);
}

static void
enclose (GwBox *groups, guint32 index, GwBox box)
{
  GwBox *group = &groups[index / GROUP];

  *group = index % GROUP == 0
             ? box
             : gw_box_include (gw_box_include (*group, (GwPoint){ box.left, box.top }),
                               (GwPoint){ box.right, box.bottom });
}

static Tree
tree_new (const GwNetwork *network, const GwWire *wires, guint32 n)
{
  g_autofree guint64 *keys = g_new (guint64, n + 1);
  GwBox bounds = gw_network_get_bounds (network);

  for (guint32 i = 0; i < n; i++)
    keys[i] = find_place_on_curve (measure (network, wires, i), bounds);

  Tree self = { n, gw_sort_order (keys, n) };
  for (; self.n_levels == 0 || n > 1; n = (n + GROUP - 1) / GROUP, self.n_levels++) {
    self.levels[self.n_levels] = g_new (GwBox, n / GROUP + 1);
    for (guint32 i = 0; i < n; i++)
      enclose (self.levels[self.n_levels], i,
               self.n_levels == 0 ? measure (network, wires, self.order[i])
                                  : self.levels[self.n_levels - 1][i]);
  }
  return self;
}

static void
tree_clear (Tree *self)
{
  g_free (self->order);
  for (guint level = 0; level < self->n_levels; level++)
    g_free (self->levels[level]);
}

/* How many things from @first on lie in the largest group that begins there and misses @box. */
static guint64
count_skipped (const Tree *self, guint64 first, GwBox box)
{
  guint64 n = 0;

  for (guint level = 0; level < self->n_levels && first % GROUP == 0; level++) {
    first /= GROUP;
    if (gw_box_overlaps (self->levels[level][first], box))
      break;
    n = (guint64) GROUP << (GROUP_BITS * level);
  }
  return n;
}

static GArray *
tree_find_runs (const Tree *self, GwBox box)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (GwRange));

  for (guint64 first = 0; first < self->n;) {
    guint64 end = first, n_skipped = 0;

    while (end < self->n && (n_skipped = count_skipped (self, end, box)) == 0)
      end += GROUP;
    if (end > first)
      g_array_append_vals (runs, &(GwRange){ first, MIN (end, self->n) }, 1);
    first = end + n_skipped;
  }
  return runs;
}

static GArray *
tree_find (const Tree *self, GwBox box)
{
  g_autoptr (GArray) runs = tree_find_runs (self, box);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i < runs->len; i++) {
    GwRange run = g_array_index (runs, GwRange, i);

    g_array_append_vals (found, self->order + run.first, run.end - run.first);
  }
  return found;
}

GwSpatialIndex *
gw_spatial_index_new (const GwNetwork *network)
{
  const GwGraph *graph = &network->graph;
  GwSpatialIndex *self = g_atomic_rc_box_new (GwSpatialIndex);

  *self = (GwSpatialIndex){ gw_network_ref (network), tree_new (network, NULL, graph->n_towers),
                            tree_new (network, graph->wires, graph->n_wires),
                            g_new (GwPoint, graph->n_towers), g_new (GwWire, graph->n_wires) };

  g_autofree guint32 *places = g_new (guint32, graph->n_towers);
  for (guint32 i = 0; i < graph->n_towers; i++) {
    self->positions[i] = network->positions[self->towers.order[i]];
    places[self->towers.order[i]] = i;
  }
  for (guint32 i = 0; i < graph->n_wires; i++) {
    GwWire ends = graph->wires[self->wires.order[i]];

    self->ends[i] = (GwWire){ places[ends.a], places[ends.b] };
  }
  return self;
}

static void
index_clear (gpointer data)
{
  GwSpatialIndex *self = data;

  gw_network_unref (self->network);
  tree_clear (&self->towers);
  tree_clear (&self->wires);
  g_free (self->positions);
  g_free (self->ends);
}

GwSpatialIndex *
gw_spatial_index_ref (const GwSpatialIndex *self)
{
  return g_atomic_rc_box_acquire ((GwSpatialIndex *) self);
}

void
gw_spatial_index_unref (GwSpatialIndex *self)
{
  g_atomic_rc_box_release_full (self, index_clear);
}

gboolean
gw_spatial_index_covers (const GwSpatialIndex *self, const GwNetwork *network)
{
  return self != NULL && self->network->positions == network->positions &&
         self->network->graph.wires == network->graph.wires;
}

/* A bit for each side of @box that @p lies beyond. */
static inline guint8
find_sides (GwBox box, GwPoint p)
{
  return (p.x < box.left) | (p.x > box.right) << 1 | (p.y < box.top) << 2 | (p.y > box.bottom) << 3;
}

GArray *
gw_spatial_index_find_towers (const GwSpatialIndex *self, const GwNetwork *network, GwBox box)
{
  if (gw_spatial_index_covers (self, network))
    return tree_find (&self->towers, box);

  GArray *found = g_array_sized_new (FALSE, FALSE, sizeof (guint32), network->graph.n_towers);
  guint n = 0;
  /* The distance from the middle takes one comparison, whose outcome is easy to predict. */
  GwPoint middle = gw_box_centre (box);
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    if (fabs (network->positions[tower].x - middle.x) <= gw_box_width (box) / 2 &&
        fabs (network->positions[tower].y - middle.y) <= gw_box_height (box) / 2)
      g_array_index (found, guint32, n++) = tower;
  return g_array_set_size (found, n);
}

GArray *
gw_spatial_index_find_wires (const GwSpatialIndex *self, const GwNetwork *network, GwBox box)
{
  const GwGraph *graph = &network->graph;

  if (gw_spatial_index_covers (self, network))
    return tree_find (&self->wires, box);

  GArray *found = g_array_sized_new (FALSE, FALSE, sizeof (guint32), graph->n_wires);
  guint n = 0;
  /* Unlike the positions, a million of these stay in the cache while the wires look them up. */
  g_autofree guint8 *sides = g_new (guint8, graph->n_towers + 1);
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    sides[tower] = find_sides (box, network->positions[tower]);
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    if ((sides[graph->wires[wire].a] & sides[graph->wires[wire].b]) == 0)
      g_array_index (found, guint32, n++) = wire;
  return g_array_set_size (found, n);
}

static GwNearby
get_all (const GwNetwork *network, guint32 n)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (GwRange));

  return (GwNearby){ g_array_append_vals (runs, &(GwRange){ 0, n }, 1), network->positions,
                     network->graph.wires };
}

GwNearby
gw_spatial_index_get_towers (const GwSpatialIndex *self, const GwNetwork *network, GwBox box)
{
  if (!gw_spatial_index_covers (self, network))
    return get_all (network, network->graph.n_towers);
  return (GwNearby){ tree_find_runs (&self->towers, box), self->positions, NULL,
                     self->towers.order };
}

GwNearby
gw_spatial_index_get_wires (const GwSpatialIndex *self, const GwNetwork *network, GwBox box)
{
  if (!gw_spatial_index_covers (self, network))
    return get_all (network, network->graph.n_wires);
  return (GwNearby){ tree_find_runs (&self->wires, box), self->positions, self->ends,
                     self->wires.order };
}
