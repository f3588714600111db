#include "solver/network/cut.h"

#include "base/sort.h"
#include "solver/arrays.h"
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

static inline double
tidy (const GwCut *self, double load)
{
  return gw_sum_tidy (load, self->precision);
}

gboolean
gw_cut_set_precision (GwCut *cut, double magnitude)
{
  if (!isfinite (4 * magnitude))
    return FALSE;
  cut->precision = gw_sum_get_precision (magnitude);
  cut->tolerance = TOLERANCE * magnitude;
  return TRUE;
}

static void
add_up_loads (GwCut *self, const GwGraph *graph, const double *weights)
{
  const GwSearch *walk = self->walk;
  const guint32 *towers = walk->order + walk->rank[self->root];
  double magnitude = 0;

  for (guint32 i = 0; i < walk->size[self->root]; i++)
    magnitude += fabs (weights[towers[i]]);
  if (!gw_cut_set_precision (self, magnitude))
    return;

  g_autofree long double *below = GW_NEW_LARGE0 (long double, graph->n_towers);
  self->loads = GW_NEW_LARGE0 (double, graph->n_towers);
  self->side_loads = GW_NEW_LARGE (double, graph->n_wires);
  /* Backwards, every tower comes after all that lies below it. */
  for (guint32 i = walk->size[self->root]; i-- > 0;) {
    guint32 tower = towers[i];
    long double load = below[tower] + weights[tower];

    self->loads[tower] = tidy (self, (double) load);
    if (i > 0)
      below[gw_search_get_parent (walk, tower)] += load;
  }
}

/* A wire parts the subtree under it, unless that touches an earlier tower some other way. */
static void
find_sides (GwCut *self, const GwGraph *graph)
{
  const GwSearch *walk = self->walk;

  self->sides = GW_NEW_LARGE0 (GwSide, graph->n_wires);
  self->places = GW_NEW_LARGE (guint32, graph->n_towers);
  for (guint32 tower = 0; tower < graph->n_towers; tower++) {
    gboolean is_member = gw_search_is_below (walk, self->root, tower);
    guint32 wire = walk->via[tower];

    self->places[tower] = is_member ? walk->rank[tower] : GW_NONE;
    if (wire == GW_NONE || walk->low[tower] < walk->rank[tower])
      continue;
    self->n_bridges++;
    self->n_splits += is_member;
    self->sides[wire] =
      (GwSide){ tower == graph->wires[wire].b, !is_member, is_member ? walk->size[tower] : 0 };
    if (self->loads != NULL)
      self->side_loads[wire] = self->loads[tower];
  }
}

/* Of a wire whose counted side has the load @known. */
static inline double
find_difference (const GwCut *self, double known)
{
  return tidy (self, fabs (known - tidy (self, self->whole - known)));
}

static inline double
weigh_counted_side (const GwCut *self, guint32 wire)
{
  return self->side_loads != NULL ? self->side_loads[wire] : self->sides[wire].n_towers;
}

gboolean
gw_cut_weigh (const GwCut *cut, guint32 wire, GwSplit *split)
{
  GwSide side = cut->sides[wire];

  if (side.n_towers == 0)
    return FALSE;

  double known = weigh_counted_side (cut, wire);
  split->wire = wire;
  split->sides[side.end] = known;
  split->sides[1 - side.end] = tidy (cut, cut->whole - known);
  split->difference = find_difference (cut, known);
  return TRUE;
}

/* Lists those that tie with the best so far, and then strikes out the ones that were beaten. */
void
gw_cut_list_best (GwCut *cut, guint32 n_wires)
{
  guint32 *best = g_new (guint32, cut->n_splits), n_listed = 0;
  double least = INFINITY;

  for (guint32 wire = 0; wire < n_wires; wire++) {
    if (cut->sides[wire].n_towers == 0)
      continue;

    double difference = find_difference (cut, weigh_counted_side (cut, wire));
    least = MIN (least, difference);
    if (gw_cut_ties (cut, difference, least))
      best[n_listed++] = wire;
  }
  for (guint32 i = 0; i < n_listed; i++)
    if (gw_cut_ties (cut, find_difference (cut, weigh_counted_side (cut, best[i])), least))
      best[cut->n_best++] = best[i];
  cut->best = best;
  cut->difference = least;
}

GwCut *
gw_cut_find (const GwGraph *graph, const double *weights, guint32 member, GCancellable *cancellable)
{
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (graph);
  GwSearch *walk = gw_search_new_everywhere (neighbours, GW_BY_STACK, cancellable);
  if (walk == NULL)
    return NULL;

  GwCut *self = GW_NEW (GwCut, .walk = walk, .root = GW_NONE);
  choose_component (self, member);
  if (weights != NULL && self->root != GW_NONE)
    add_up_loads (self, graph, weights);
  self->whole = self->root != GW_NONE ? gw_cut_get_sum (self, self->root) : 0;
  find_sides (self, graph);
  gw_cut_list_best (self, graph->n_wires);
  return self;
}

void
gw_cut_free (GwCut *cut)
{
  g_clear_pointer (&cut->walk, gw_search_free);
  g_free (cut->best);
  g_free (cut->sides);
  g_free (cut->places);
  g_free (cut->side_loads);
  g_free (cut->loads);
  g_free (cut);
}

static guint32 *
rank_by_load (const GwCut *self, guint32 n_wires)
{
  g_autofree guint64 *keys = GW_NEW_LARGE (guint64, self->n_splits);
  g_autofree guint32 *wires = GW_NEW_LARGE (guint32, self->n_splits);

  for (guint32 wire = 0, i = 0; wire < n_wires; wire++) {
    if (self->sides[wire].n_towers == 0)
      continue;

    double difference = find_difference (self, self->side_loads[wire]);
    if (gw_cut_ties (self, difference, self->difference))
      difference = 0;
    /* A whole number has fewer digits to sort by. */
    keys[i] = self->precision > 0 ? (guint64) (gint64) (difference * self->precision + 0.25)
                                  : gw_sort_key_of_real (difference);
    wires[i++] = wire;
  }

  guint32 *order = gw_sort_order (keys, self->n_splits);
  for (guint32 rank = 0; rank < self->n_splits; rank++)
    order[rank] = wires[order[rank]];
  return order;
}

/* Counts the wires for each size of the smaller side, which takes so little time that no part of
 * the ranking is worth putting off. Those that do not split have size 0, and go last. */
static guint32 *
rank_by_towers (const GwCut *self, guint32 n_wires)
{
  guint32 largest = self->n_best > 0 ? gw_cut_count_smaller_side (self, self->best[0]) : 0;
  g_autofree guint32 *next = GW_NEW_LARGE0 (guint32, largest);
  guint32 *ranking = GW_NEW_LARGE (guint32, n_wires);

  for (guint32 wire = 0; wire < n_wires; wire++)
    next[gw_cut_count_smaller_side (self, wire)]++;
  for (guint32 size = largest + 1, rank = 0; size-- > 0;) {
    guint32 n = next[size];

    next[size] = rank;
    rank += n;
  }
  for (guint32 wire = 0; wire < n_wires; wire++)
    ranking[next[gw_cut_count_smaller_side (self, wire)]++] = wire;
  return ranking;
}

guint32 *
gw_cut_rank (const GwCut *cut, guint32 n_wires)
{
  return cut->side_loads != NULL ? rank_by_load (cut, n_wires) : rank_by_towers (cut, n_wires);
}
