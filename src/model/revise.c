#include "model/revise.h"

#include "base/words.h"
#include "model/builder.h"

/* The towers keep their indices. */
static GwBuilder *
copy_network (const GwNetwork *network)
{
  GwBuilder *builder = gw_builder_new ();

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    gw_builder_copy_tower (builder, network, tower, gw_network_get_name (network, tower));
  gw_builder_copy_wires (builder, network, NULL);
  gw_builder_copy_choices (builder, network);
  return builder;
}

gboolean
gw_network_check_name (const GwNetwork *network, guint32 tower, const char *name, GError **error)
{
  guint32 owner = gw_network_find_tower (network, name);

  if (*name == '\0')
    return gw_fail (error, GW_ERROR_INPUT, _ ("A tower needs a name."));
  return owner == GW_NONE || owner == tower ||
         gw_fail (error, GW_ERROR_INPUT, _ ("Another tower has this name."));
}

GwNetwork *
gw_network_describe_tower (const GwNetwork *network, guint32 tower, const char *name,
                           const char *label, double weight, GError **error)
{
  g_autoptr (GwBuilder) builder = gw_builder_new ();

  if (!gw_network_check_name (network, tower, name, error))
    return NULL;
  for (guint32 other = 0; other < network->graph.n_towers; other++) {
    if (other != tower)
      gw_builder_copy_tower (builder, network, other, gw_network_get_name (network, other));
    else
      gw_builder_set_label (builder, gw_builder_add_tower (builder, name, -1), label);
  }
  if (network->positions != NULL)
    gw_builder_set_position (builder, tower, network->positions[tower]);
  if (!isnan (weight))
    gw_builder_set_weight (builder, tower, weight);
  gw_builder_copy_wires (builder, network, NULL);
  gw_builder_copy_choices (builder, network);
  return gw_builder_finish (builder, error);
}

GwNetwork *
gw_network_extract (const GwNetwork *network, const guint8 *towers)
{
  g_autofree guint8 *others = g_new (guint8, network->graph.n_towers + 1);

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    others[tower] = !towers[tower];
  return gw_network_remove (network, others, NULL);
}

GwNetwork *
gw_network_merge (const GwNetwork *network, const GwNetwork *piece, GwPoint offset, guint8 **added)
{
  g_autoptr (GwBuilder) builder = copy_network (network);
  g_autofree guint32 *places = g_new (guint32, piece->graph.n_towers + 1);
  gint64 number = MAX (gw_network_next_number (network), gw_network_next_number (piece));

  for (guint32 tower = 0; tower < piece->graph.n_towers; tower++) {
    const char *name = gw_network_get_name (piece, tower);

    places[tower] = gw_builder_copy_tower (builder, piece, tower,
                                           gw_builder_find_tower (builder, name, -1) == GW_NONE
                                             ? name
                                             : gw_short_text ("%" G_GINT64_FORMAT, number++).text);
    gw_builder_set_position (builder, places[tower],
                             gw_point_add (piece->positions[tower], offset));
  }
  gw_builder_copy_wires (builder, piece, places);

  GwNetwork *merged = gw_builder_finish (builder, NULL);
  *added = merged != NULL ? g_new (guint8, merged->graph.n_towers + 1) : NULL;
  for (guint32 tower = 0; merged != NULL && tower < merged->graph.n_towers; tower++)
    (*added)[tower] = gw_builder_find_tower (builder, gw_network_get_name (merged, tower), -1) >=
                      network->graph.n_towers;
  return merged;
}

static void
inherit_traits (GwBuilder *builder, guint32 place, const GwNetwork *typed, const GwNetwork *old,
                guint32 tower, const GwNetwork *shown)
{
  if (!gw_network_is_placed (typed, place) && old->positions != NULL)
    gw_builder_set_position (builder, place, old->positions[tower]);
  if (shown->labels.offsets == NULL && *gw_network_get_label (typed, place) == '\0')
    gw_builder_set_label (builder, place, gw_network_get_label (old, tower));
  if (shown->weights == NULL && typed->weights == NULL && old->weights != NULL)
    gw_builder_set_weight (builder, place, old->weights[tower]);
}

GwNetwork *
gw_network_inherit (const GwNetwork *typed, const GwNetwork *old, const GwNetwork *shown)
{
  g_autoptr (GwBuilder) builder = copy_network (typed), said = copy_network (shown);
  g_autofree guint32 *places = g_new (guint32, old->graph.n_towers + 1);

  for (guint32 tower = 0; tower < old->graph.n_towers; tower++) {
    const char *name = gw_network_get_name (old, tower);

    places[tower] = gw_builder_find_tower (builder, name, -1);
    if (places[tower] != GW_NONE)
      inherit_traits (builder, places[tower], typed, old, tower, shown);
    else if (gw_builder_find_tower (said, name, -1) == GW_NONE)
      places[tower] = gw_builder_copy_tower (builder, old, tower, name);
  }
  for (guint32 wire = 0; shown->graph.open == NULL && wire < old->graph.n_wires; wire++) {
    guint32 a = places[old->graph.wires[wire].a], b = places[old->graph.wires[wire].b];

    if (!gw_graph_conducts (&old->graph, wire) && a != GW_NONE && b != GW_NONE)
      gw_builder_add_wire (builder, a, b, TRUE);
  }
  if (typed->start == GW_NONE && shown->start == GW_NONE && old->start != GW_NONE)
    gw_builder_set_start (builder, places[old->start]);
  if (typed->target == GW_NONE && shown->target == GW_NONE && old->target != GW_NONE)
    gw_builder_set_target (builder, places[old->target]);
  return gw_builder_finish (builder, NULL);
}
