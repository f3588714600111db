#include "layout/tree.h"

GwTree *
gw_tree_new (const GwComponent *component, guint32 root)
{
  g_autoptr (GwSearch) search =
    gw_search_new (component->neighbours, GW_BY_QUEUE, &root, 1, component->cancellable);
  guint32 n = component->graph.n_towers;

  if (search == NULL)
    return NULL;

  GwTree *self = g_new (GwTree, 1);
  *self = (GwTree){ .n_nodes = n, .height = search->farthest };
  self->parent = g_new0 (guint32, n);
  self->depth = g_new0 (guint32, n);
  self->first_child = g_new0 (guint32, n + 1);
  self->first_child[0] = 1;
  for (guint32 node = 1; node < n; node++) {
    guint32 parent = search->rank[gw_search_get_parent (search, search->order[node])];

    self->parent[node] = parent;
    self->depth[node] = self->depth[parent] + 1;
    self->first_child[parent + 1]++;
  }
  /* From counts of children to where they begin. */
  for (guint32 node = 0; node < n; node++)
    self->first_child[node + 1] += self->first_child[node];
  self->tower = g_steal_pointer (&search->order);
  return self;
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
  g_autoptr (GwSearch) search =
    gw_search_new (component->neighbours, GW_BY_QUEUE, &start, 1, component->cancellable);

  if (search == NULL)
    return GW_NONE;

  guint32 tower = search->order[search->n_reached - 1];
  for (guint32 steps = search->farthest * share; steps > 0; steps--)
    tower = gw_search_get_parent (search, tower);
  return tower;
}

GwTree *
gw_tree_new_centred (const GwComponent *component)
{
  guint32 end = find_far_tower (component, 0, 0);
  guint32 centre = end != GW_NONE ? find_far_tower (component, end, 0.5) : GW_NONE;

  return centre != GW_NONE ? gw_tree_new (component, centre) : NULL;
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
