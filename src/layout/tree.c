#include "layout/tree.h"

/* A search by queue of its own, since all that it finds is wanted by rank, not by tower. */
GwTree *
gw_tree_new (const GwComponent *component, guint32 root)
{
  const guint32 *first = component->neighbours->first;
  const GwMove *moves = component->neighbours->list;
  guint32 n = component->graph.n_towers, tail = 1;
  g_autofree guint64 *seen = g_new0 (guint64, n / 64 + 1);
  g_autoptr (GwTree) self =
    GW_NEW (GwTree, n, 0, GW_LAYOUT_NEW (guint32, n), GW_LAYOUT_NEW (guint32, n),
            GW_LAYOUT_NEW (guint32, n), GW_LAYOUT_NEW (guint32, n));
  guint32 *queue = self->tower;

  queue[0] = root;
  seen[root / 64] = G_GUINT64_CONSTANT (1) << root % 64;
  for (guint32 node = 0; node < tail; node++) {
    if (gw_should_stop (component->cancellable, node))
      return NULL;
    if (node + 2 * GW_LOOKAHEAD < tail) {
      __builtin_prefetch (&first[queue[node + 2 * GW_LOOKAHEAD]]);
      __builtin_prefetch (&moves[first[queue[node + GW_LOOKAHEAD]]]);
    }
    self->first_child[node] = tail;
    for (guint32 i = first[queue[node]]; i < first[queue[node] + 1]; i++) {
      guint64 *word = &seen[moves[i].to / 64], bit = G_GUINT64_CONSTANT (1) << moves[i].to % 64;

      if ((*word & bit) != 0)
        continue;
      *word |= bit;
      self->parent[tail] = node;
      self->depth[tail] = self->depth[node] + 1;
      queue[tail++] = moves[i].to;
    }
  }
  self->first_child[n] = n;
  self->height = self->depth[n - 1];
  return g_steal_pointer (&self);
}

static int
compare_moves (gconstpointer a, gconstpointer b, gpointer towers)
{
  guint32 first = ((guint32 *) towers)[((const GwMove *) a)->to],
          second = ((guint32 *) towers)[((const GwMove *) b)->to];

  return (first > second) - (first < second);
}

GwTree *
gw_tree_new_as_searched (const GwComponent *component)
{
  const guint32 *first = component->neighbours->first;
  guint32 n = component->graph.n_towers;
  g_autofree GwMove *moves = g_memdup2 (component->neighbours->list, first[n] * sizeof *moves);
  GwNeighbours neighbours = *component->neighbours;
  GwComponent reordered = *component;

  for (guint32 tower = 0; tower < n; tower++)
    g_qsort_with_data (moves + first[tower], (int) (first[tower + 1] - first[tower]), sizeof *moves,
                       compare_moves, (gpointer) component->towers);
  neighbours.list = moves;
  reordered.neighbours = &neighbours;
  return gw_tree_new (&reordered, component->start);
}

/* The tower @share of the way from the farthest from @start back to it; GW_NONE if cancelled. */
static guint32
find_far_tower (const GwComponent *component, guint32 start, double share)
{
  g_autoptr (GwTree) tree = gw_tree_new (component, start);

  if (tree == NULL)
    return GW_NONE;

  guint32 node = tree->n_nodes - 1;
  for (guint32 steps = tree->height * share; steps > 0; steps--)
    node = tree->parent[node];
  return tree->tower[node];
}

static guint32
find_middle (const GwComponent *component)
{
  guint32 end = find_far_tower (component, 0, 0);

  return end != GW_NONE ? find_far_tower (component, end, 0.5) : GW_NONE;
}

/* The same without a search, which would jump about in memory. In a tree numbered depth first, a
 * tower's lowest neighbour is its parent, and the search would end at the last of the deepest. */
static guint32
find_middle_of_tree (const GwComponent *component)
{
  const GwNeighbours *neighbours = component->neighbours;
  guint32 n = component->graph.n_towers, longest = 0, middle = 0;
  g_autofree guint32 *heights = GW_LAYOUT_NEW (guint32, n);

  for (guint32 tower = n; tower-- > 1;) {
    guint32 parent = neighbours->list[neighbours->first[tower]].to, height = heights[tower] + 1;

    longest = MAX (longest, heights[parent] + height);
    heights[parent] = MAX (heights[parent], height);
  }
  while (heights[middle] > (longest + 1) / 2) {
    const GwMove *last = &neighbours->list[neighbours->first[middle + 1] - 1];

    while (heights[last->to] + 1 != heights[middle])
      last--;
    middle = last->to;
  }
  return middle;
}

GwTree *
gw_tree_new_centred (const GwComponent *component)
{
  guint32 middle =
    (gw_component_has_loops (component) ? find_middle : find_middle_of_tree) (component);

  return middle != GW_NONE ? gw_tree_new (component, middle) : NULL;
}

void
gw_tree_free (GwTree *tree)
{
  g_free (tree->tower);
  g_free (tree->parent);
  g_free (tree->depth);
  g_free (tree->first_child);
  g_free (tree);
}
