/* An instance's towers and wires as a network, and back. */
#include "exercises/board.h"
#include "model/numbered.h"

static guint32
find_tower (const GwExercise *exercise, const GwInstance *instance, guint field)
{
  return gw_instance_count (instance, field) > 0
           ? gw_instance_get (instance, field, 0) - exercise->first
           : GW_NONE;
}

static guint
count_towers_of_query (const GwExercise *exercise)
{
  return gw_exercise_has (exercise, GW_FIELD_OTHER) ? 2 : 1;
}

static GwNetwork *
add_queries (const GwExercise *exercise, const GwInstance *instance, const GwNetwork *network)
{
  guint width = count_towers_of_query (exercise);
  guint32 n = width * gw_instance_count (instance, GW_FIELD_QUERY);
  g_autofree guint32 *queries = g_new (guint32, n + 1);

  for (guint32 i = 0; i < n; i++)
    queries[i] = gw_instance_at (instance, GW_FIELD_QUERY + i % width)[i / width] - exercise->first;
  return gw_network_with_queries (network, queries, n);
}

GwNetwork *
gw_instance_to_network (const GwExercise *exercise, const GwInstance *instance)
{
  guint32 n = gw_instance_count_places (exercise, instance),
          n_wires = gw_instance_count (instance, GW_FIELD_FROM);

  if (n == 0)
    return gw_network_new ();

  g_autofree GwWire *wires = g_new (GwWire, n_wires + 1);
  g_autofree double *lengths =
    gw_exercise_has (exercise, GW_FIELD_LENGTH) ? g_new (double, n_wires + 1) : NULL;
  for (guint32 i = 0; i < n_wires; i++) {
    wires[i] = (GwWire){ gw_instance_at (instance, GW_FIELD_FROM)[i],
                         gw_instance_at (instance, GW_FIELD_TO)[i] };
    if (lengths != NULL)
      lengths[i] = (double) gw_instance_at (instance, GW_FIELD_LENGTH)[i];
  }

  g_autoptr (GwNetwork) bare = gw_network_new_numbered (
    wires, n_wires, (GwNumberRange){ exercise->first, exercise->first + n - 1, TRUE },
    find_tower (exercise, instance, GW_FIELD_START), NULL);
  bare->is_directed = exercise->is_directed; /* nobody else has the network yet */
  bare->target = find_tower (exercise, instance, GW_FIELD_TARGET);

  g_autoptr (GwNetwork) measured = gw_network_with_lengths (bare, lengths);
  return add_queries (exercise, instance, measured);
}

void
gw_instance_add_network (const GwExercise *exercise, GwInstance *instance, const GwNetwork *network)
{
  const GwGraph *graph = &network->graph;
  guint width = count_towers_of_query (exercise);

  gw_instance_set (instance, GW_FIELD_N, graph->n_towers);
  if (gw_exercise_has (exercise, GW_FIELD_START))
    gw_instance_set (instance, GW_FIELD_START, exercise->first + gw_network_get_start (network));
  if (gw_exercise_has (exercise, GW_FIELD_TARGET) && network->target != GW_NONE)
    gw_instance_set (instance, GW_FIELD_TARGET, exercise->first + network->target);
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    if (!gw_graph_conducts (graph, wire))
      continue;
    gw_instance_add (instance, GW_FIELD_FROM, exercise->first + graph->wires[wire].a);
    gw_instance_add (instance, GW_FIELD_TO, exercise->first + graph->wires[wire].b);
    if (gw_exercise_has (exercise, GW_FIELD_LENGTH))
      gw_instance_add (instance, GW_FIELD_LENGTH, (gint64) gw_network_get_length (network, wire));
  }
  for (guint32 i = 0; gw_exercise_has (exercise, GW_FIELD_QUERY) && i + width <= network->n_queries;
       i += width)
    for (guint k = 0;
         k < width && MAX (network->queries[i], network->queries[i + width - 1]) != GW_NONE; k++)
      gw_instance_add (instance, GW_FIELD_QUERY + k, exercise->first + network->queries[i + k]);
}
