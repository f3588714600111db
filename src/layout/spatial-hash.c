#include "layout/spatial-hash.h"

#define N_HEADINGS 12
#define N_CAREFUL_CIRCLES 4
#define WIDENING 1.3

/* A hash table of square cells, twice the reach wide, so that four cover the reach of a point. */
struct GwSpatialHash {
  const GwPoint *positions;
  double reach;
  guint32 mask;
  guint32 *next;   /* for each tower; it lies after @first */
  guint32 first[]; /* for each bucket */
};

GwSpatialHash *
gw_spatial_hash_new (const GwPoint *positions, guint32 n, double reach)
{
  guint32 n_buckets = 2U << g_bit_storage (n + 4);
  GwSpatialHash *self = g_malloc (sizeof *self + ((gsize) n_buckets + n) * sizeof (guint32));

  *self = (GwSpatialHash){ positions, reach, n_buckets - 1, self->first + n_buckets };
  memset (self->first, 0xff, n_buckets * sizeof *self->first);
  return self;
}

static gint64
find_cell (const GwSpatialHash *self, double coordinate)
{
  return floor (coordinate / (2 * self->reach));
}

static guint32
find_bucket (const GwSpatialHash *self, guint64 column, guint64 row)
{
  guint64 row_start = row * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> 32;

  return (row_start + column) & self->mask;
}

void
gw_spatial_hash_add (GwSpatialHash *hash, guint32 tower)
{
  GwPoint p = hash->positions[tower];
  guint32 bucket = find_bucket (hash, find_cell (hash, p.x), find_cell (hash, p.y));

  hash->next[tower] = hash->first[bucket];
  hash->first[bucket] = tower;
}

guint
gw_spatial_hash_list_near (const GwSpatialHash *hash, GwPoint point, guint32 towers[GW_MAX_NEAR])
{
  gint64 column = find_cell (hash, point.x - hash->reach);
  gint64 row = find_cell (hash, point.y - hash->reach);
  guint n = 0;

  for (guint corner = 0; corner < 4; corner++) {
    guint32 tower = hash->first[find_bucket (hash, column + corner % 2, row + corner / 2)];

    for (; tower != GW_NONE && n < GW_MAX_NEAR; tower = hash->next[tower])
      towers[n++] = tower;
  }
  return n;
}

gboolean
gw_spatial_hash_has_room (const GwSpatialHash *hash, GwPoint point)
{
  guint32 near[GW_MAX_NEAR];
  guint n = gw_spatial_hash_list_near (hash, point, near);

  for (guint i = 0; i < n; i++)
    if (gw_point_distance (point, hash->positions[near[i]]) < hash->reach)
      return FALSE;
  return n < GW_MAX_NEAR && MAX (fabs (point.x), fabs (point.y)) <= GW_MAX_COORDINATE;
}

GwPoint
gw_spatial_hash_find_room (const GwSpatialHash *hash, GwPoint centre, double heading,
                           double *radius)
{
  for (int circle = 0;; circle++) {
    /* The first circles try every heading, to either side by turns. Deep in a cluster it matters
     * more to get out than to find the nearest place, so later ones try a single heading each. */
    gboolean is_careful = circle < N_CAREFUL_CIRCLES;

    for (int i = 0; i < (is_careful ? N_HEADINGS : 1); i++) {
      int aside = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
      int steps = is_careful ? aside : 5 * circle;
      GwPoint p =
        gw_point_add (centre, gw_point_polar (*radius, heading + 2 * G_PI * steps / N_HEADINGS));

      p = (GwPoint){ round (p.x), round (p.y) };
      if (gw_spatial_hash_has_room (hash, p))
        return p;
    }
    *radius *= WIDENING;
  }
}

void
gw_settle_towers (GwPoint *positions, guint32 n)
{
  g_autofree GwSpatialHash *hash = gw_spatial_hash_new (positions, n, GW_SAFE_GAP);

  for (guint32 tower = 0; tower < n; tower++) {
    double radius = GW_SAFE_GAP / 3;

    if (!gw_spatial_hash_has_room (hash, positions[tower]))
      positions[tower] = gw_spatial_hash_find_room (hash, positions[tower], tower, &radius);
    gw_spatial_hash_add (hash, tower);
  }
}
