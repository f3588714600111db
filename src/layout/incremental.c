/* Adding towers to a picture without moving any. */
#include "layout/random.h"
#include "layout/spatial-hash.h"

typedef struct {
  const GwNeighbours *neighbours;
  GwPoint *positions;
  GwSpatialHash *hash;
  guint32 *queue; /* the towers that have a place */
  guint32 n_placed;
  GwRandom random;
} Placer;

static void
add_placed (Placer *self, guint32 tower)
{
  gw_spatial_hash_add (self->hash, tower);
  self->queue[self->n_placed++] = tower;
}

/* The mean of the neighbours that have a place, or the tower's own place if there are none. */
static GwPoint
find_middle (const Placer *self, guint32 tower)
{
  const GwNeighbours *neighbours = self->neighbours;
  GwPoint sum = { 0, 0 };
  guint32 n = 0;

  for (guint32 i = neighbours->first[tower]; i < neighbours->first[tower + 1]; i++) {
    GwPoint p = self->positions[neighbours->list[i].to];

    if (!isnan (p.x)) {
      sum = gw_point_add (sum, p);
      n++;
    }
  }
  return n > 0 ? (GwPoint){ round (sum.x / n), round (sum.y / n) } : self->positions[tower];
}

/* Between its neighbours if there is room, else around them and towards @heading. @radius carries
 * over between siblings, so that each does not search again through those before it. */
static GwPoint
find_place (Placer *self, guint32 tower, double heading, double *radius)
{
  GwPoint middle = find_middle (self, tower);

  if (gw_spatial_hash_has_room (self->hash, middle))
    return middle;
  *radius = MAX (GW_WIRE_LENGTH, *radius * (1 - 0.2 * gw_random_share (&self->random)));
  if (*radius > GW_WIRE_LENGTH)
    heading = 2 * G_PI * gw_random_share (&self->random);
  return gw_spatial_hash_find_room (self->hash, middle, heading, radius);
}

static gboolean
place_neighbours (Placer *self, guint32 tower, GCancellable *cancellable)
{
  const GwNeighbours *neighbours = self->neighbours;
  GwPoint away = gw_point_subtract (self->positions[tower], find_middle (self, tower));
  double radius = GW_WIRE_LENGTH;

  for (guint32 i = neighbours->first[tower]; i < neighbours->first[tower + 1]; i++) {
    guint32 other = neighbours->list[i].to;

    if (gw_should_stop (cancellable, i))
      return FALSE;
    if (isnan (self->positions[other].x)) {
      self->positions[other] = find_place (self, other, atan2 (away.y, away.x), &radius);
      add_placed (self, other);
    }
  }
  return TRUE;
}

gboolean
gw_place_near_neighbours (const GwGraph *graph, GwPoint *positions, GCancellable *cancellable)
{
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new_all_closed (graph);
  g_autofree GwSpatialHash *hash = gw_spatial_hash_new (positions, graph->n_towers, GW_SAFE_GAP);
  g_autofree guint32 *queue = g_new (guint32, graph->n_towers);
  Placer self = { neighbours, positions, hash, queue };

  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    if (!isnan (positions[tower].x))
      add_placed (&self, tower);
  for (guint32 head = 0; head < self.n_placed; head++)
    if (!place_neighbours (&self, queue[head], cancellable))
      return FALSE;
  return TRUE;
}
