#include "layout/springs.h"

#include "layout/random.h"

/* Up to so many towers, each has a spring to every other; and then to many pivots, not few. */
#define MAX_ALL_PAIRS 600
#define MAX_DETAILED 12000

#define OPEN_STRETCH 1.3

typedef struct {
  guint32 tower;
  float distance;
} Reach;

/* Dijkstra's search, over wires that are as long as they should be drawn. Unlike gw_search_new (),
 * it stops early and reuses its memory, since it runs once for each tower. */
typedef struct {
  const GwComponent *component;
  float *lengths;  /* for each wire */
  float *distance; /* for each tower; infinite between searches */
  Reach *nearest;  /* what the last search found */
  Reach *heap;     /* may hold a tower again at a shorter distance */
  gsize n_waiting;
} Finder;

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

static void
offer (Finder *self, guint32 tower, float distance)
{
  if (distance >= self->distance[tower])
    return;

  gsize i = self->n_waiting++;
  for (; i > 0 && self->heap[(i - 1) / 2].distance > distance; i = (i - 1) / 2)
    self->heap[i] = self->heap[(i - 1) / 2];
  self->heap[i] = (Reach){ tower, distance };
  self->distance[tower] = distance;
}

static Reach
take_nearest (Finder *self)
{
  Reach nearest = self->heap[0], last = self->heap[--self->n_waiting];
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

/* Fills @nearest with the @n towers nearest to @start, in order and beginning with @start itself.
 * Follows only @n wires of each tower, so that the cost depends on @n alone. */
static void
find_nearest (Finder *self, guint32 start, guint32 n)
{
  const GwNeighbours *neighbours = self->component->neighbours;

  offer (self, start, 0);
  for (guint32 n_found = 0; n_found < n;) {
    Reach here = take_nearest (self);
    guint32 first = neighbours->first[here.tower];

    if (here.distance > self->distance[here.tower])
      continue;
    self->nearest[n_found++] = here;
    for (guint32 i = first; i < MIN (neighbours->first[here.tower + 1], first + n); i++)
      offer (self, neighbours->list[i].to, here.distance + self->lengths[neighbours->list[i].via]);
  }
  for (guint32 i = 0; i < n; i++)
    self->distance[self->nearest[i].tower] = INFINITY;
  while (self->n_waiting > 0)
    self->distance[self->heap[--self->n_waiting].tower] = INFINITY;
}

static guint32
count_pivots (guint32 n_towers)
{
  if (n_towers <= MAX_ALL_PAIRS)
    return 0;
  return n_towers <= MAX_DETAILED ? 60 : 24;
}

guint32
gw_springs_count_each (guint32 n_towers)
{
  return n_towers <= MAX_ALL_PAIRS ? n_towers - 1 : count_pivots (n_towers) * 3 / 2;
}

static GwSpring
spring_to (guint32 tower, float length)
{
  return (GwSpring){ tower, length, length > 0 ? 1 / (length * length) : 0 };
}

/* A pivot pulls for the towers of its region, less so from nearby, where it is a poor stand-in.
 * Its pull also fades with distance, or far regions would draw each peninsula out to a spike. */
static void
weigh_pivots (GwSprings *self, const guint32 *region)
{
  g_autofree guint32 *size = g_new0 (guint32, self->n_pivots);
  float span = sqrtf (self->n_towers) * GW_WIRE_LENGTH / 10;
  g_autofree float *radius = g_new0 (float, self->n_pivots);

  for (guint32 tower = 0; tower < self->n_towers; tower++) {
    size[region[tower]]++;
    radius[region[tower]] =
      MAX (radius[region[tower]], gw_springs_get (self, tower)[region[tower]].length);
  }
  for (guint32 tower = 0; tower < self->n_towers; tower++) {
    for (guint32 i = 0; i < self->n_pivots; i++) {
      GwSpring *spring = &gw_springs_get (self, tower)[i];
      float share = MIN (1, spring->length / (2 * radius[i] + 1));

      spring->stiffness *= MAX (1, size[i] * share * share) * MIN (1, span / (spring->length + 1));
    }
  }
}

/* Picks a tower at random, weighted by its distance from the pivots so far. Always taking the
 * farthest would put all pivots on the tips of tails, and leave none to open up the populous
 * regions. */
static guint32
pick_pivot (const GwSprings *self, const guint32 *region, GwRandom *random)
{
  guint32 pivot = 0;
  double total = 0;

  for (guint32 tower = 0; tower < self->n_towers; tower++) {
    double distance = gw_springs_get (self, tower)[region[tower]].length;

    total += distance;
    if (gw_random_share (random) * total < distance)
      pivot = tower;
  }
  return pivot;
}

static gboolean
attach_pivots (GwSprings *self, Finder *finder)
{
  g_autofree guint32 *region = g_new0 (guint32, self->n_towers);
  GwRandom random = 1;

  for (guint32 i = 0; i < self->n_pivots; i++) {
    guint32 pivot = i > 0 ? pick_pivot (self, region, &random) : 0;

    if (g_cancellable_is_cancelled (finder->component->cancellable))
      return FALSE;
    find_nearest (finder, pivot, self->n_towers);
    for (guint32 k = 0; k < self->n_towers; k++) {
      guint32 tower = finder->nearest[k].tower;
      GwSpring *springs = gw_springs_get (self, tower);

      springs[i] = spring_to (pivot, finder->nearest[k].distance);
      if (springs[i].length < springs[region[tower]].length)
        region[tower] = i;
    }
  }
  weigh_pivots (self, region);
  return TRUE;
}

GwSprings *
gw_springs_new (const GwComponent *component)
{
  guint32 n = component->graph.n_towers, n_wires = component->graph.n_wires;
  guint32 n_pivots = count_pivots (n), n_each = gw_springs_count_each (n);
  g_autofree GwSprings *self = g_malloc (sizeof *self + sizeof (GwSpring) * n * n_each);
  g_autofree float *lengths = g_new0 (float, n_wires);
  g_autofree float *distance = g_new0 (float, n);
  g_autofree Reach *nearest = g_new0 (Reach, n);
  g_autofree Reach *heap = g_new0 (Reach, n_wires + 1);
  Finder finder = { component, lengths, distance, nearest, heap };

  *self = (GwSprings){ n, n_pivots, n_each };
  for (guint32 wire = 0; wire < n_wires; wire++)
    lengths[wire] = measure_wire (component, wire);
  for (guint32 tower = 0; tower < n; tower++)
    distance[tower] = INFINITY;
  if (n_pivots > 0 && !attach_pivots (self, &finder))
    return NULL;
  for (guint32 tower = 0; tower < n; tower++) {
    GwSpring *springs = gw_springs_get (self, tower) + n_pivots;

    if (g_cancellable_is_cancelled (component->cancellable))
      return NULL;
    find_nearest (&finder, tower, n_each - n_pivots + 1);
    for (guint32 i = 0; i < n_each - n_pivots; i++)
      springs[i] = spring_to (nearest[i + 1].tower, nearest[i + 1].distance);
  }
  return g_steal_pointer (&self);
}
