/* A leaf's wire is a bridge, so leaves are peeled off first. Loops and long paths go on to
 * chains.c. Places are given in the opposite order. */
#include "solver/arrays.h"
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

GwPeeledTower *
gw_peel_attach_wires (const GwGraph *graph, guint32 *n_attached, GCancellable *cancellable)
{
  const GwGraph copy = *graph; /* which no write to a tower can change */
  g_autofree GwPeeledTower *towers = GW_NEW_LARGE (GwPeeledTower, copy.n_towers);
  guint32 n = 0;

  for (guint32 tower = 0; tower < copy.n_towers; tower++)
    towers[tower] = (GwPeeledTower){ .size = 1 };
  for (guint32 wire = 0; wire < copy.n_wires; wire++) {
    GwWire ends = copy.wires[wire];

    if (gw_should_stop (cancellable, wire))
      return NULL;
    if (wire + 2 * GW_LOOKAHEAD < copy.n_wires) {
      __builtin_prefetch (&towers[copy.wires[wire + 2 * GW_LOOKAHEAD].a]);
      __builtin_prefetch (&towers[copy.wires[wire + 2 * GW_LOOKAHEAD].b]);
    }
    if (gw_graph_leads_somewhere (&copy, wire)) {
      attach (&towers[ends.a], ends.b, 2 * wire);
      attach (&towers[ends.b], ends.a, 2 * wire + 1);
      n++;
    }
  }
  *n_attached = n;
  return g_steal_pointer (&towers);
}

guint32
gw_peel_list_leaves (const GwPeeledTower *towers, guint32 n_towers, guint32 *queue)
{
  guint32 n = 0;

  for (guint32 tower = 0; tower < n_towers; tower++) {
    queue[n] = tower;
    n += towers[tower].degree == 1;
  }
  return n;
}

/* Returns whether the tower that @tower hung on is a leaf now. */
static gboolean
peel_leaf (const GwPeel *peel, guint32 tower)
{
  GwPeeledTower leaf = peel->towers[tower];

  /* The last tower of a tree has lost its wire while it waited. */
  if (leaf.degree == 0) {
    peel->bridges->is_connected = leaf.size == peel->graph->n_towers;
    peel->towers[tower].neighbours = tower;
    return FALSE;
  }

  guint32 offset = peel->towers[leaf.neighbours].size;
  gboolean bares_stem = gw_peel_off (peel->towers, tower);
  peel->towers[tower].offset = offset;
  gw_bridges_add (peel->bridges, leaf.ends, leaf.size);
  return bares_stem;
}

/* Leaves the towers that it took in the @queue. */
static gboolean
peel_leaves (const GwPeel *peel, guint32 *queue, guint32 *n_taken)
{
  const GwPeeledTower *towers = peel->towers;
  guint32 head = 0, tail = gw_peel_list_leaves (towers, peel->graph->n_towers, queue);
  guint32 patience = peel->graph->n_towers / PATIENCE + 1;

  for (; head < tail && patience > 0; head++) {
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
  *n_taken = head;
  return TRUE;
}

static void
place_leaves (const GwPeel *peel, const guint32 *queue, guint32 n_taken)
{
  const GwPeeledTower *towers = peel->towers;
  guint32 *places = peel->bridges->places;

  for (guint32 i = n_taken; i-- > 0;) {
    if (i >= 2 * GW_LOOKAHEAD) {
      __builtin_prefetch (&towers[queue[i - 2 * GW_LOOKAHEAD]]);
      __builtin_prefetch (&places[queue[i - GW_LOOKAHEAD]]);
      __builtin_prefetch (&places[towers[queue[i - GW_LOOKAHEAD]].neighbours]);
    }
    places[queue[i]] = places[towers[queue[i]].neighbours] + towers[queue[i]].offset;
  }
}

GwBridges *
gw_bridges_find (const GwGraph *graph, gboolean with_places, GCancellable *cancellable)
{
  GwBridges *of_tree = gw_tree_find_bridges (graph, with_places, cancellable);
  if (of_tree != NULL)
    return of_tree;

  guint32 n_attached, n_taken;
  g_autofree GwPeeledTower *towers = gw_peel_attach_wires (graph, &n_attached, cancellable);
  if (towers == NULL)
    return NULL;

  g_autoptr (GwBridges) self = g_new0 (GwBridges, 1);
  g_autofree guint32 *queue = GW_NEW_LARGE (guint32, graph->n_towers);
  GwPeel peel = { graph, towers, self, cancellable };

  self->sides = GW_NEW_LARGE0 (GwSide, graph->n_wires);
  self->places = with_places ? GW_NEW_LARGE0 (guint32, graph->n_towers) : NULL;
  if (!peel_leaves (&peel, queue, &n_taken) ||
      (self->n_bridges < n_attached && !gw_chains_find_bridges (&peel)))
    return NULL;
  if (with_places)
    place_leaves (&peel, queue, n_taken);
  return g_steal_pointer (&self);
}

void
gw_bridges_free (GwBridges *bridges)
{
  g_free (bridges->sides);
  g_free (bridges->places);
  g_free (bridges);
}

gboolean
gw_graph_is_tree (const GwGraph *graph)
{
  if (graph->n_towers < 2 || gw_graph_count_conducting (graph) != graph->n_towers - 1)
    return FALSE;

  g_autoptr (GwBridges) bridges = gw_bridges_find (graph, FALSE, NULL);
  return bridges->n_bridges == graph->n_towers - 1;
}
