#include "layout/springs.h"

#include "layout/nearest-towers.h"
#include "layout/random.h"

/* Up to so many towers, each has a spring to every other; and then to many pivots, not few. */
#define MAX_ALL_PAIRS 600
#define MAX_DETAILED 12000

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
attach_pivots (GwSprings *self, GwNearestTowers *finder, GwReach *found, GCancellable *cancellable)
{
  g_autofree guint32 *region = g_new0 (guint32, self->n_towers);
  GwRandom random = 1;

  for (guint32 i = 0; i < self->n_pivots; i++) {
    guint32 pivot = i > 0 ? pick_pivot (self, region, &random) : 0;

    if (g_cancellable_is_cancelled (cancellable))
      return FALSE;
    gw_nearest_towers_find (finder, pivot, self->n_towers, found);
    for (guint32 k = 0; k < self->n_towers; k++) {
      guint32 tower = found[k].tower;
      GwSpring *springs = gw_springs_get (self, tower);

      springs[i] = spring_to (pivot, found[k].distance);
      if (springs[i].length < springs[region[tower]].length)
        region[tower] = i;
    }
  }
  weigh_pivots (self, region);
  return TRUE;
}

static void
attach_nearest (GwSprings *self, GwNearestTowers *finder, GwReach *found, guint32 tower)
{
  GwSpring *springs = gw_springs_get (self, tower) + self->n_pivots;
  guint32 n = self->n_each - self->n_pivots;

  gw_nearest_towers_find (finder, tower, n + 1, found);
  for (guint32 i = 0; i < n; i++)
    springs[i] = spring_to (found[i + 1].tower, found[i + 1].distance);
}

GwSprings *
gw_springs_new (const GwComponent *component, GCancellable *cancellable)
{
  guint32 n = component->graph.n_towers;
  g_autofree GwSprings *self =
    g_malloc (sizeof *self + sizeof (GwSpring) * n * gw_springs_count_each (n));
  g_autoptr (GwNearestTowers) finder = gw_nearest_towers_new (component);
  g_autofree GwReach *found = g_new (GwReach, n);

  *self = (GwSprings){ n, count_pivots (n), gw_springs_count_each (n) };
  if (self->n_pivots > 0 && !attach_pivots (self, finder, found, cancellable))
    return NULL;
  for (guint32 tower = 0; tower < n; tower++) {
    if (g_cancellable_is_cancelled (cancellable))
      return NULL;
    attach_nearest (self, finder, found, tower);
  }
  return g_steal_pointer (&self);
}
