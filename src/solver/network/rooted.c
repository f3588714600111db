/* Peeling off the leaves gives each tower its parent and its size without lists of neighbours. A
 * child's subtree follows its parent and the subtrees of the lower children, so the ranks come from
 * the sizes. Every pass knows early which towers it will need, which a walk does not. */
#include "solver/network/rooted.h"

#include <float.h>

#include "base/sort.h"
#include "solver/arrays.h"
#include "solver/network/lengths.h"
#include "solver/network/peel.h"

/* The root has so many wires more, so that it is never a leaf. */
#define PINNED 2

struct GwRooted {
  const GwGraph *graph;
  guint32 root;
  /* Each has its parent as its neighbour, and an end of the wire to that. The root is its own
   * parent, and so is a tower of another part, whose size is 0. */
  GwPeeledTower *towers;
  guint32 *peeled; /* all but those, each before its parent */
  guint32 n_peeled;
};

static gboolean
peel (GwRooted *self, GCancellable *cancellable)
{
  GwPeeledTower *towers = self->towers;
  guint32 *queue = self->peeled, tail = gw_peel_list_leaves (towers, self->graph->n_towers, queue);
  guint32 n_peeled = 0;

  for (guint32 head = 0; head < tail; head++) {
    guint32 tower = queue[head];

    if (gw_should_stop (cancellable, head))
      return FALSE;
    if (head + 2 * GW_LOOKAHEAD < tail) {
      __builtin_prefetch (&towers[queue[head + 2 * GW_LOOKAHEAD]]);
      __builtin_prefetch (&towers[towers[queue[head + GW_LOOKAHEAD]].neighbours]);
    }
    /* The last tower of another part has lost its wire while it waited. */
    if (towers[tower].degree == 0)
      continue;
    queue[n_peeled++] = tower;
    queue[tail] = towers[tower].neighbours;
    tail += gw_peel_off (towers, tower);
  }
  self->n_peeled = n_peeled;
  return TRUE;
}

static void
forget_other_parts (GwRooted *self)
{
  g_autofree guint8 *is_joined = g_new0 (guint8, self->graph->n_towers);
  guint32 n = 0;

  is_joined[self->root] = TRUE;
  for (guint32 i = self->n_peeled; i-- > 0;)
    is_joined[self->peeled[i]] = is_joined[self->towers[self->peeled[i]].neighbours];
  for (guint32 i = 0; i < self->n_peeled; i++)
    if (is_joined[self->peeled[i]])
      self->peeled[n++] = self->peeled[i];
  self->n_peeled = n;
  for (guint32 tower = 0; tower < self->graph->n_towers; tower++)
    if (!is_joined[tower])
      self->towers[tower] = (GwPeeledTower){ .neighbours = tower };
}

GwRooted *
gw_rooted_new (const GwGraph *graph, guint32 root, GCancellable *cancellable)
{
  if (root >= graph->n_towers)
    return NULL;

  guint32 n_attached;
  g_autoptr (GwRooted) self =
    GW_NEW (GwRooted, graph, root, gw_peel_attach_wires (graph, &n_attached, cancellable),
            GW_NEW_LARGE (guint32, graph->n_towers));
  if (self->towers == NULL)
    return NULL;
  self->towers[root].degree += PINNED;
  if (!peel (self, cancellable) || self->towers[root].degree > PINNED)
    return NULL;
  self->towers[root].degree = 0;
  self->towers[root].neighbours = root;
  if (self->towers[root].size < graph->n_towers)
    forget_other_parts (self);
  return g_steal_pointer (&self);
}

void
gw_rooted_free (GwRooted *tree)
{
  g_free (tree->towers);
  g_free (tree->peeled);
  g_free (tree);
}

/* The wires on the way between the two roots turn round. Its towers were peeled in that order. */
void
gw_rooted_hang_from (GwRooted *tree, guint32 root)
{
  GwPeeledTower *towers = tree->towers;
  guint32 *peeled = tree->peeled, whole = tree->n_peeled + 1, n_kept = 0, n_turned = 0,
          climber = root;
  g_autofree guint32 *turned = g_new (guint32, whole);
  GwPeeledTower as_child = { .neighbours = root, .size = whole };

  for (guint32 i = 0; i < tree->n_peeled; i++) {
    if (peeled[i] != climber) {
      peeled[n_kept++] = peeled[i];
      continue;
    }

    GwPeeledTower was = towers[climber];
    __builtin_prefetch (&towers[peeled[MIN (i + GW_LOOKAHEAD, tree->n_peeled - 1)]]);
    towers[climber] = as_child;
    as_child = (GwPeeledTower){ .neighbours = climber, .ends = was.ends, .size = whole - was.size };
    turned[n_turned++] = climber = was.neighbours;
  }
  towers[climber] = as_child;
  while (n_turned > 0)
    peeled[n_kept++] = turned[--n_turned];
  tree->root = root;
}

double *
gw_rooted_measure (const GwRooted *tree, const double *lengths)
{
  const GwPeeledTower *towers = tree->towers;
  const guint32 *peeled = tree->peeled;
  double *distances = GW_NEW_LARGE (double, tree->graph->n_towers);

  for (guint32 tower = 0; tower < tree->graph->n_towers; tower++)
    distances[tower] = INFINITY;
  distances[tree->root] = 0;
  for (guint32 i = tree->n_peeled; i-- > 0;) {
    const GwPeeledTower *child = &towers[peeled[i]];

    if (i >= 2 * GW_LOOKAHEAD) {
      const GwPeeledTower *soon = &towers[peeled[i - GW_LOOKAHEAD]];

      __builtin_prefetch (&towers[peeled[i - 2 * GW_LOOKAHEAD]]);
      __builtin_prefetch (&distances[peeled[i - GW_LOOKAHEAD]], 1);
      __builtin_prefetch (&distances[soon->neighbours]);
      if (lengths != NULL)
        __builtin_prefetch (&lengths[soon->ends / 2]);
    }
    distances[peeled[i]] =
      distances[child->neighbours] + (lengths != NULL ? lengths[child->ends / 2] : 1);
  }
  return distances;
}

/* Trades each tower's end for its offset. Meanwhile a degree counts the towers under the children
 * so far. */
static void
line_up_children (GwRooted *self, guint32 *via)
{
  GwPeeledTower *towers = self->towers;

  for (guint32 tower = 0, n = self->graph->n_towers; tower < n; tower++) {
    GwPeeledTower *child = &towers[tower], *parent = &towers[child->neighbours];

    __builtin_prefetch (&towers[towers[MIN (tower + 2 * GW_LOOKAHEAD, n - 1)].neighbours]);
    if (child == parent) {
      via[tower] = GW_NONE;
      continue;
    }
    via[tower] = child->ends / 2;
    child->offset = 1 + parent->degree;
    parent->degree += child->size;
  }
}

/* Trades offsets and degrees for ranks and depths. */
static void
rank_towers (GwRooted *self)
{
  GwPeeledTower *towers = self->towers;
  const guint32 *peeled = self->peeled;

  towers[self->root].rank = towers[self->root].depth = 0;
  for (guint32 i = self->n_peeled; i-- > 0;) {
    GwPeeledTower *child = &towers[peeled[i]], *parent = &towers[child->neighbours];

    if (i >= 2 * GW_LOOKAHEAD) {
      __builtin_prefetch (&towers[peeled[i - 2 * GW_LOOKAHEAD]]);
      __builtin_prefetch (&towers[towers[peeled[i - GW_LOOKAHEAD]].neighbours]);
    }
    child->rank = parent->rank + child->offset;
    child->depth = parent->depth + 1;
  }
}

static void
copy_findings (const GwRooted *self, GwSearch *walk)
{
  guint32 n = self->graph->n_towers, farthest = 0;

  walk->rank = GW_NEW_LARGE (guint32, n);
  walk->depth = GW_NEW_LARGE (guint32, n);
  walk->size = GW_NEW_LARGE (guint32, n);
  walk->low = GW_NEW_LARGE (guint32, n);
  for (guint32 tower = 0; tower < n; tower++) {
    GwPeeledTower found = self->towers[tower];

    walk->rank[tower] = found.size > 0 ? found.rank : GW_NONE;
    walk->low[tower] = found.size > 0 ? found.rank : 0;
    walk->depth[tower] = found.depth;
    walk->size[tower] = found.size;
    farthest = MAX (farthest, found.depth);
  }
  for (guint32 tower = 0; tower < n; tower++) {
    __builtin_prefetch (&walk->order[walk->low[MIN (tower + 2 * GW_LOOKAHEAD, n - 1)]], 1);
    walk->order[MIN (walk->rank[tower], n)] = tower;
  }
  walk->farthest = farthest;
  walk->n_reached = self->n_peeled + 1;
  g_array_append_val (walk->groups, walk->n_reached);
}

GwSearch *
gw_rooted_walk (GwRooted *tree, GCancellable *cancellable)
{
  g_autoptr (GwSearch) walk = gw_search_new_empty (tree->graph->n_towers, tree->graph->wires);

  walk->via = GW_NEW_LARGE (guint32, tree->graph->n_towers);
  line_up_children (tree, walk->via);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;
  rank_towers (tree);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;
  copy_findings (tree, walk);
  return g_steal_pointer (&walk);
}

/* A queue takes the towers of one depth in the order of the walk, and a heap those of one cost by
 * their numbers. The rest of a search is the same for all. */
static void
reorder (GwSearch *search, guint32 n_towers)
{
  guint32 n = search->cost != NULL ? n_towers : search->n_reached;
  g_autofree guint64 *keys = GW_NEW_LARGE (guint64, n);

  for (guint32 i = 0; i < n; i++)
    keys[i] = search->cost != NULL ? gw_sort_key_of_real (search->cost[i])
                                   : search->depth[search->order[i]];

  g_autofree guint32 *sorted = gw_sort_order (keys, n);
  for (guint32 rank = 0; search->cost == NULL && rank < n; rank++)
    sorted[rank] = search->order[sorted[rank]];
  for (guint32 rank = 0; rank < search->n_reached; rank++) {
    search->order[rank] = sorted[rank];
    search->rank[sorted[rank]] = rank;
  }
}

/* Whether each tower is farther than its parent. One that is not must wait for it in a heap. */
static gboolean
has_no_free_wire (const GwRooted *self, const double *lengths, const double *distances)
{
  double shortest = INFINITY,
         farthest = distances[gw_find_farthest (distances, self->graph->n_towers)];

  for (guint32 wire = 0; wire < self->graph->n_wires; wire++)
    shortest = MIN (shortest, lengths[wire]);
  return shortest > farthest * DBL_EPSILON;
}

/* NULL if it is left to the plain search. */
static GwSearch *
search_tree (const GwGraph *graph, GwFrontier frontier, const double *lengths, guint32 root,
             GCancellable *cancellable)
{
  /* With more wires there is a loop, if perhaps in another part. */
  g_autoptr (GwRooted) tree = gw_graph_count_conducting (graph) < graph->n_towers
                                ? gw_rooted_new (graph, root, cancellable)
                                : NULL;
  if (tree == NULL)
    return NULL;

  g_autofree double *costs = frontier == GW_BY_HEAP ? gw_rooted_measure (tree, lengths) : NULL;
  if (costs != NULL && lengths != NULL && !has_no_free_wire (tree, lengths, costs))
    return NULL;

  GwSearch *search = gw_rooted_walk (tree, cancellable);
  g_clear_pointer (&tree, gw_rooted_free);
  if (search != NULL && frontier != GW_BY_STACK) {
    g_clear_pointer (&search->size, g_free);
    g_clear_pointer (&search->low, g_free);
    search->cost = g_steal_pointer (&costs);
    reorder (search, graph->n_towers);
  }
  return search;
}

GwSearch *
gw_search_wires (const GwGraph *graph, GwFrontier frontier, const double *lengths, guint32 root,
                 GCancellable *cancellable)
{
  GwSearch *search = search_tree (graph, frontier, lengths, root, cancellable);

  if (search != NULL || g_cancellable_is_cancelled (cancellable))
    return search;

  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (graph);
  GwSpace towers = gw_length_space (neighbours, lengths);
  return gw_search_new (&towers, frontier, &root, 1, cancellable);
}
