/* A leaf's wire is a bridge, so leaves are peeled off first. Of most trees that leaves nothing;
 * loops and long paths go on to chains.c. */
#include "base/system.h"
#include "solver/network/peel.h"

/* With fewer leaves than this waiting, each step waits for memory. Peeling gives up once it has
 * taken one tower in PATIENCE that slowly. */
#define FEW_LEAVES 8
#define PATIENCE 256

static void
attach (GwPeeledTower *tower, guint32 neighbour, guint32 end)
{
  tower->degree++;
  tower->neighbours ^= neighbour;
  tower->ends ^= end;
}

static gboolean
attach_wires (const GwPeel *peel, guint32 *n_attached)
{
  const GwGraph graph = *peel->graph;
  GwPeeledTower *towers = peel->towers;
  guint32 n = 0;

  for (guint32 tower = 0; tower < graph.n_towers; tower++)
    towers[tower] = (GwPeeledTower){ .size = 1 };
  for (guint32 wire = 0; wire < graph.n_wires; wire++) {
    GwWire ends = graph.wires[wire];

    if (gw_should_stop (peel->cancellable, wire))
      return FALSE;
    if (wire + 2 * GW_LOOKAHEAD < graph.n_wires) {
      __builtin_prefetch (&towers[graph.wires[wire + 2 * GW_LOOKAHEAD].a]);
      __builtin_prefetch (&towers[graph.wires[wire + 2 * GW_LOOKAHEAD].b]);
    }
    if (gw_graph_leads_somewhere (&graph, wire)) {
      attach (&towers[ends.a], ends.b, 2 * wire);
      attach (&towers[ends.b], ends.a, 2 * wire + 1);
      n++;
    }
  }
  *n_attached = n;
  return TRUE;
}

/* Returns whether the tower that @tower hung on is a leaf now. */
static gboolean
peel_leaf (const GwPeel *peel, guint32 tower)
{
  GwPeeledTower leaf = peel->towers[tower], *stem = &peel->towers[leaf.neighbours];

  /* The last tower of a tree has lost its wire while it waited. */
  if (leaf.degree == 0) {
    peel->bridges->is_connected = leaf.size == peel->graph->n_towers;
    return FALSE;
  }
  peel->towers[tower].degree = 0;
  gw_bridges_add (peel->bridges, leaf.ends, leaf.size);
  stem->neighbours ^= tower;
  stem->ends ^= leaf.ends ^ 1;
  stem->size += leaf.size;
  return --stem->degree == 1;
}

static gboolean
peel_leaves (const GwPeel *peel)
{
  const GwPeeledTower *towers = peel->towers;
  g_autofree guint32 *queue = gw_system_alloc_large ((peel->graph->n_towers + 1) * sizeof *queue);
  guint32 tail = 0, patience = peel->graph->n_towers / PATIENCE + 1;

  for (guint32 tower = 0, n = peel->graph->n_towers; tower < n; tower++) {
    queue[tail] = tower;
    tail += towers[tower].degree == 1;
  }
  for (guint32 head = 0; head < tail && patience > 0; head++) {
    if (gw_should_stop (peel->cancellable, head))
      return FALSE;
    if (head + 2 * GW_LOOKAHEAD < tail) {
      const GwPeeledTower *soon = &towers[queue[head + GW_LOOKAHEAD]];

      __builtin_prefetch (&towers[queue[head + 2 * GW_LOOKAHEAD]]);
      __builtin_prefetch (&towers[soon->neighbours]);
      __builtin_prefetch (&peel->bridges->sides[soon->ends / 2]);
    }
    patience -= tail - head < FEW_LEAVES;
    queue[tail] = towers[queue[head]].neighbours;
    tail += peel_leaf (peel, queue[head]);
  }
  return TRUE;
}

GwBridges *
gw_bridges_find (const GwGraph *graph, GCancellable *cancellable)
{
  g_autoptr (GwBridges) self = g_new0 (GwBridges, 1);
  g_autofree GwPeeledTower *towers = gw_system_alloc_large ((graph->n_towers + 1) * sizeof *towers);
  GwPeel peel = { graph, towers, self, cancellable };
  gsize size = (graph->n_wires + 1) * sizeof (GwSide);
  guint32 n_attached;

  self->sides = memset (gw_system_alloc_large (size), 0, size);
  if (!attach_wires (&peel, &n_attached) || !peel_leaves (&peel) ||
      (self->n_bridges < n_attached && !gw_chains_find_bridges (&peel)))
    return NULL;
  return g_steal_pointer (&self);
}

void
gw_bridges_free (GwBridges *bridges)
{
  g_free (bridges->sides);
  g_free (bridges);
}

gboolean
gw_graph_is_tree (const GwGraph *graph)
{
  if (graph->n_towers < 2 || gw_graph_count_conducting (graph) != graph->n_towers - 1)
    return FALSE;

  g_autoptr (GwBridges) bridges = gw_bridges_find (graph, NULL);
  return bridges->n_bridges == graph->n_towers - 1;
}
