#include "model/revise.h"

#include "base/sort.h"
#include "base/words.h"
#include "model/builder.h"
#include "model/naming.h"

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
  GwNamer namer = gw_namer_start (network, piece);

  for (guint32 tower = 0; tower < piece->graph.n_towers; tower++) {
    const char *name = gw_network_get_name (piece, tower);

    places[tower] = gw_builder_copy_tower (
      builder, piece, tower,
      gw_builder_find_tower (builder, name, -1) == GW_NONE ? name : gw_namer_next (&namer).text);
    gw_builder_set_position (builder, places[tower],
                             gw_point_add (piece->positions[tower], offset));
  }
  gw_builder_copy_wires (builder, piece, places);

  GwNetwork *merged = gw_builder_finish (builder, NULL);
  if (merged != NULL && gw_network_is_lettered (merged)) {
    g_autoptr (GwNetwork) unsorted = merged;
    merged = gw_network_sort_by_name (unsorted);
  }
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

/* An arrow's ends count in their order. */
static guint64
get_wire_key (guint32 a, guint32 b, gboolean is_directed)
{
  return is_directed || a < b ? (guint64) a << 32 | b : (guint64) b << 32 | a;
}

/* Each typed wire gets the length of an old one between its towers; repeated ones in their order.
 */
static void
inherit_lengths (GwBuilder *builder, const GwNetwork *typed, const GwNetwork *old,
                 const guint32 *places)
{
  guint32 n_old = old->graph.n_wires, n = typed->graph.n_wires;
  g_autofree guint64 *old_keys = g_new (guint64, n_old + 1), *keys = g_new (guint64, n + 1);

  for (guint32 wire = 0; wire < n_old; wire++)
    old_keys[wire] = gw_graph_conducts (&old->graph, wire) || typed->graph.open != NULL
                       ? get_wire_key (places[old->graph.wires[wire].a],
                                       places[old->graph.wires[wire].b], old->is_directed)
                       : G_MAXUINT64;
  for (guint32 wire = 0; wire < n; wire++)
    keys[wire] =
      get_wire_key (typed->graph.wires[wire].a, typed->graph.wires[wire].b, old->is_directed);

  g_autofree guint32 *old_order = gw_sort_order (old_keys, n_old), *order = gw_sort_order (keys, n);
  for (guint32 i = 0, k = 0; i < n; i++) {
    while (k < n_old && old_keys[old_order[k]] < keys[order[i]])
      k++;
    if (k < n_old && old_keys[old_order[k]] == keys[order[i]])
      gw_builder_set_length (builder, order[i], old->lengths[old_order[k++]]);
  }
}

static void
inherit_switches (GwBuilder *builder, guint32 n_wires, const GwNetwork *old, const guint32 *places,
                  gboolean has_lengths)
{
  for (guint32 wire = 0; wire < old->graph.n_wires; wire++) {
    guint32 a = places[old->graph.wires[wire].a], b = places[old->graph.wires[wire].b];

    if (gw_graph_conducts (&old->graph, wire) || a == GW_NONE || b == GW_NONE)
      continue;
    if (has_lengths)
      gw_builder_set_length (builder, n_wires, gw_network_get_length (old, wire));
    gw_builder_add_wire (builder, a, b, TRUE);
    n_wires++;
  }
}

static guint32
inherit_tower (guint32 typed, guint32 old, guint32 shown, const guint32 *places)
{
  return typed == GW_NONE && shown == GW_NONE && old != GW_NONE ? places[old] : typed;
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

  gboolean lengths_unsaid =
    old->lengths != NULL && shown->lengths == NULL && typed->lengths == NULL;
  if (lengths_unsaid)
    inherit_lengths (builder, typed, old, places);
  if (shown->graph.open == NULL)
    inherit_switches (builder, typed->graph.n_wires, old, places,
                      lengths_unsaid || typed->lengths != NULL);

  g_autofree guint32 *queries = g_new (guint32, old->n_queries + 1);
  GwNetwork choices = *typed;
  choices.start = inherit_tower (typed->start, old->start, shown->start, places);
  choices.target = inherit_tower (typed->target, old->target, shown->target, places);
  choices.is_directed = typed->is_directed || (old->is_directed && !shown->is_directed);
  if (typed->n_queries == 0 && shown->n_queries == 0) {
    for (guint32 i = 0; i < old->n_queries; i++)
      queries[i] = old->queries[i] != GW_NONE ? places[old->queries[i]] : GW_NONE;
    choices.queries = queries;
    choices.n_queries = old->n_queries;
  }

  g_autofree guint32 *sources = g_new (guint32, old->n_sources + 1);
  if (typed->n_sources == 0 && shown->n_sources == 0) {
    for (guint32 i = 0; i < old->n_sources; i++)
      sources[choices.n_sources++] = places[old->sources[i]];
    choices.sources = sources;
  }
  if (typed->unit == NULL && shown->unit == NULL)
    choices.unit = old->unit;
  gw_builder_copy_choices (builder, &choices);
  return gw_builder_finish (builder, NULL);
}
