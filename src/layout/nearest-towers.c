#include "layout/nearest-towers.h"

#define OPEN_STRETCH 1.3

struct GwNearestTowers {
  const GwNeighbours *neighbours;
  float *lengths;  /* for each wire */
  float *distance; /* for each tower; infinite between searches */
  GwReach *heap;   /* may hold a tower again at a shorter distance */
  gsize n_waiting;
};

/* Wires at a busy tower are longer, to make room around it, and so are open switches. */
static double
measure_wire (const GwComponent *component, guint32 wire)
{
  GwWire ends = component->graph.wires[wire];
  guint32 a = gw_component_get_degree (component, ends.a);
  guint32 b = gw_component_get_degree (component, ends.b);
  double room = sqrt (MAX (1, (a + b) / 4.0 - 1));

  return GW_WIRE_LENGTH * room * (gw_graph_conducts (&component->graph, wire) ? 1 : OPEN_STRETCH);
}

GwNearestTowers *
gw_nearest_towers_new (const GwComponent *component)
{
  const GwGraph *graph = &component->graph;
  GwNearestTowers *self = g_new0 (GwNearestTowers, 1);

  self->neighbours = component->neighbours;
  self->lengths = g_new (float, graph->n_wires);
  self->distance = g_new (float, graph->n_towers);
  self->heap = g_new (GwReach, graph->n_wires + 1);
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    self->lengths[wire] = measure_wire (component, wire);
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    self->distance[tower] = INFINITY;
  return self;
}

void
gw_nearest_towers_free (GwNearestTowers *self)
{
  g_free (self->lengths);
  g_free (self->distance);
  g_free (self->heap);
  g_free (self);
}

static void
offer (GwNearestTowers *self, guint32 tower, float distance)
{
  if (distance >= self->distance[tower])
    return;

  gsize i = self->n_waiting++;
  for (; i > 0 && self->heap[(i - 1) / 2].distance > distance; i = (i - 1) / 2)
    self->heap[i] = self->heap[(i - 1) / 2];
  self->heap[i] = (GwReach){ tower, distance };
  self->distance[tower] = distance;
}

static GwReach
take_nearest (GwNearestTowers *self)
{
  GwReach nearest = self->heap[0], last = self->heap[--self->n_waiting];
  gsize i = 0;

  for (gsize child = 1; child < self->n_waiting; i = child, child = 2 * i + 1) {
    child += self->heap[child + 1].distance < self->heap[child].distance;
    if (last.distance <= self->heap[child].distance)
      break;
    self->heap[i] = self->heap[child];
  }
  self->heap[i] = last;
  return nearest;
}

void
gw_nearest_towers_find (GwNearestTowers *self, guint32 start, guint32 n, GwReach *nearest)
{
  const GwNeighbours *neighbours = self->neighbours;

  offer (self, start, 0);
  for (guint32 n_found = 0; n_found < n;) {
    GwReach here = take_nearest (self);
    guint32 first = neighbours->first[here.tower];

    if (here.distance > self->distance[here.tower])
      continue;
    nearest[n_found++] = here;
    for (guint32 i = first; i < MIN (neighbours->first[here.tower + 1], first + n); i++)
      offer (self, neighbours->list[i].to, here.distance + self->lengths[neighbours->list[i].via]);
  }
  for (guint32 i = 0; i < n; i++)
    self->distance[nearest[i].tower] = INFINITY;
  while (self->n_waiting > 0)
    self->distance[self->heap[--self->n_waiting].tower] = INFINITY;
}
