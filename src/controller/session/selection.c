#include "controller/session/selection.h"

void
gw_selection_clear (GwSelection *selection)
{
  g_clear_pointer (&selection->network, gw_network_unref);
  g_clear_pointer (&selection->towers, g_free);
  g_clear_pointer (&selection->wires, g_free);
}

void
gw_selection_follow (GwSelection *selection, const GwDocument *document)
{
  const GwNetwork *old = selection->network, *now = document->network;

  if (old != NULL && (now == NULL || old->names.offsets != now->names.offsets ||
                      old->graph.wires != now->graph.wires))
    gw_selection_clear (selection);
}

static guint32
find_first (const guint8 *set, guint32 from, guint32 n)
{
  const guint8 *found = memchr (set + from, TRUE, n - from);

  return found != NULL ? found - set : GW_NONE;
}

guint32
gw_selection_find_first_tower (const GwSelection *selection)
{
  return selection->network != NULL
           ? find_first (selection->towers, 0, selection->network->graph.n_towers)
           : GW_NONE;
}

gboolean
gw_selection_has_towers (const GwSelection *selection)
{
  return gw_selection_find_first_tower (selection) != GW_NONE;
}

gboolean
gw_selection_has_wires (const GwSelection *selection)
{
  return selection->network != NULL &&
         find_first (selection->wires, 0, selection->network->graph.n_wires) != GW_NONE;
}

gboolean
gw_selection_is_empty (const GwSelection *selection)
{
  return !gw_selection_has_towers (selection) && !gw_selection_has_wires (selection);
}

gboolean
gw_selection_is_all_open (const GwSelection *selection, const GwNetwork *network)
{
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++)
    if (selection->wires[wire] && gw_graph_conducts (&network->graph, wire))
      return FALSE;
  return TRUE;
}

gboolean
gw_selection_contains (const GwSelection *selection, GwThing thing)
{
  return selection->network != NULL && thing.kind != GW_THING_NONE &&
         (thing.kind == GW_THING_TOWER ? selection->towers : selection->wires)[thing.index];
}

guint32
gw_selection_count_towers (const GwSelection *selection, guint32 most)
{
  guint32 n = 0, tower = gw_selection_find_first_tower (selection);

  while (tower != GW_NONE && ++n < most)
    tower = find_first (selection->towers, tower + 1, selection->network->graph.n_towers);
  return n;
}

guint32
gw_selection_find_only_tower (const GwSelection *selection)
{
  return gw_selection_count_towers (selection, 2) == 1 ? gw_selection_find_first_tower (selection)
                                                       : GW_NONE;
}

GwSelection
gw_selection_copy (const GwSelection *selection)
{
  const GwGraph *graph = &selection->network->graph;

  return (GwSelection){ gw_network_ref (selection->network),
                        g_memdup2 (selection->towers, graph->n_towers + 1),
                        g_memdup2 (selection->wires, graph->n_wires + 1) };
}

static void
prepare (GwSelection *self, const GwNetwork *network)
{
  if (self->network == NULL)
    *self = (GwSelection){ gw_network_ref (network), g_new0 (guint8, network->graph.n_towers + 1),
                           g_new0 (guint8, network->graph.n_wires + 1) };
}

void
gw_selection_set (GwSelection *selection, const GwNetwork *network, GwThing thing,
                  gboolean selected)
{
  prepare (selection, network);
  (thing.kind == GW_THING_TOWER ? selection->towers : selection->wires)[thing.index] =
    selected != FALSE;
}

void
gw_selection_add_box (GwSelection *selection, const GwNetwork *network, GwBox box)
{
  g_autofree guint8 *inside = g_new0 (guint8, network->graph.n_towers + 1);

  prepare (selection, network);
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    inside[tower] = gw_box_contains (box, network->positions[tower]);
    selection->towers[tower] |= inside[tower];
  }
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    GwWire ends = network->graph.wires[wire];
    selection->wires[wire] |= inside[ends.a] & inside[ends.b];
  }
}
