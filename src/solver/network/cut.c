#include "solver/network/cut.h"

#include "base/sort.h"
#include "solver/network/load-sums.h"

/* As a share of the sum of the weights' magnitudes. */
#define TOLERANCE 1e-9

static void
choose_component (GwCut *self, guint32 member)
{
  const GwSearch *walk = self->walk;

  self->n_components = gw_search_count_groups (walk);
  for (guint32 group = 0; group < self->n_components; group++) {
    guint32 root = walk->order[gw_search_get_group_start (walk, group)];
    if (member != GW_NONE ? gw_search_is_below (walk, root, member)
                          : self->root == GW_NONE || walk->size[root] > walk->size[self->root])
      self->root = root;
  }
  self->n_towers = self->root != GW_NONE ? walk->size[self->root] : 0;
}

static double
tidy (const GwCut *self, double load)
{
  return gw_sum_tidy (load, self->precision);
}

static void
add_up_loads (GwCut *self, const GwGraph *graph, const double *weights)
{
  const GwSearch *walk = self->walk;
  const guint32 *towers = walk->order + walk->rank[self->root];
  double magnitude = 0;

  for (guint32 i = 0; i < walk->size[self->root]; i++)
    magnitude += fabs (weights[towers[i]]);
  if (!isfinite (4 * magnitude))
    return;

  g_autofree long double *below = g_new0 (long double, graph->n_towers);
  self->precision = gw_sum_get_precision (magnitude);
  self->tolerance = TOLERANCE * magnitude;
  self->loads = g_new0 (double, graph->n_towers);
  /* Backwards, every tower comes after all that lies below it. */
  for (guint32 i = walk->size[self->root]; i-- > 0;) {
    guint32 tower = towers[i];
    long double load = below[tower] + weights[tower];

    self->loads[tower] = tidy (self, (double) load);
    if (i > 0)
      below[gw_search_get_parent (walk, tower)] += load;
  }
}

guint32
gw_cut_find_parted_end (const GwCut *cut, const GwGraph *graph, guint32 wire)
{
  guint32 child = gw_search_find_child (cut->walk, graph, wire);

  /* A subtree that touches an earlier tower some other way hangs on a loop. */
  return child != GW_NONE && cut->walk->low[child] == cut->walk->rank[child] ? child : GW_NONE;
}

gboolean
gw_cut_weigh (const GwCut *cut, const GwGraph *graph, guint32 wire, GwSplit *split)
{
  guint end; /* of the wire: the one whose side is known */
  double side, whole = cut->n_towers;

  if (cut->walk != NULL) {
    guint32 child = gw_cut_find_parted_end (cut, graph, wire);

    if (child == GW_NONE || !gw_search_is_below (cut->walk, cut->root, child))
      return FALSE;
    end = child == graph->wires[wire].b;
    side = gw_cut_get_sum (cut, child);
    whole = gw_cut_get_sum (cut, cut->root);
  } else {
    end = cut->sides[wire].end;
    side = cut->sides[wire].n_towers;
    if (side == 0)
      return FALSE;
  }
  split->wire = wire;
  split->sides[end] = side;
  split->sides[1 - end] = tidy (cut, whole - side);
  split->difference = tidy (cut, fabs (split->sides[0] - split->sides[1]));
  return TRUE;
}

/* Lists the splits, and then the best of them. */
static void
weigh_wires (GwCut *self, const GwGraph *graph)
{
  GwSplit split;

  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    self->n_bridges += gw_cut_find_parted_end (self, graph, wire) != GW_NONE;
    if (gw_cut_weigh (self, graph, wire, &split)) {
      g_array_append_val (self->splits, split);
      self->difference = MIN (self->difference, split.difference);
    }
  }
  self->best = g_new (guint32, self->splits->len);
  for (guint32 i = 0; i < self->splits->len; i++) {
    split = g_array_index (self->splits, GwSplit, i);
    if (gw_cut_ties (self, split.difference, self->difference))
      self->best[self->n_best++] = split.wire;
  }
}

GwCut *
gw_cut_find (const GwGraph *graph, const double *weights, guint32 member, GCancellable *cancellable)
{
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (graph);
  GwSearch *walk = gw_search_new_everywhere (neighbours, GW_BY_STACK, cancellable);
  if (walk == NULL)
    return NULL;

  GwCut *self = g_new (GwCut, 1);
  *self = (GwCut){
    .walk = walk,
    .root = GW_NONE,
    .splits = g_array_new (FALSE, FALSE, sizeof (GwSplit)),
    .difference = INFINITY,
  };
  choose_component (self, member);
  if (weights != NULL && self->root != GW_NONE)
    add_up_loads (self, graph, weights);
  weigh_wires (self, graph);
  return self;
}

void
gw_cut_free (GwCut *cut)
{
  g_clear_pointer (&cut->walk, gw_search_free);
  g_clear_pointer (&cut->splits, g_array_unref);
  g_free (cut->best);
  g_free (cut->sides);
  g_free (cut->loads);
  g_free (cut);
}

guint32 *
gw_cut_rank (const GwCut *cut)
{
  g_autofree guint64 *keys = g_new (guint64, cut->splits->len);

  for (guint32 i = 0; i < cut->splits->len; i++) {
    double difference = g_array_index (cut->splits, GwSplit, i).difference;

    keys[i] = gw_sort_key_of_real (gw_cut_ties (cut, difference, cut->difference) ? 0 : difference);
  }
  return gw_sort_order (keys, cut->splits->len);
}
