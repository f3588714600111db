#include "layout/crowd.h"

#define N_HEADINGS 12
#define N_CAREFUL_CIRCLES 4
#define WIDENING 1.3

/* A hash table of square cells, twice the reach wide, so that four cover the reach of a point. */
struct GwCrowd {
  const GwPoint *positions;
  double reach;
  guint32 mask;
  guint32 *first; /* for each bucket */
  guint32 *next;  /* for each tower */
};

GwCrowd *
gw_crowd_new (const GwPoint *positions, guint32 n, double reach)
{
  GwCrowd *self = g_new (GwCrowd, 1);
  guint32 n_buckets = 2U << g_bit_storage (n + 4);

  *self = (GwCrowd){ positions, reach, n_buckets - 1, g_new (guint32, n_buckets) };
  self->next = g_new (guint32, n);
  memset (self->first, 0xff, n_buckets * sizeof *self->first);
  return self;
}

void
gw_crowd_free (GwCrowd *crowd)
{
  g_free (crowd->first);
  g_free (crowd->next);
  g_free (crowd);
}

static gint64
find_cell (const GwCrowd *self, double coordinate)
{
  return floor (coordinate / (2 * self->reach));
}

static guint32 *
get_bucket (const GwCrowd *self, guint64 column, guint64 row)
{
  guint64 row_start = row * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> 32;

  return &self->first[(row_start + column) & self->mask];
}

void
gw_crowd_add (GwCrowd *crowd, guint32 tower)
{
  GwPoint p = crowd->positions[tower];
  guint32 *bucket = get_bucket (crowd, find_cell (crowd, p.x), find_cell (crowd, p.y));

  crowd->next[tower] = *bucket;
  *bucket = tower;
}

guint
gw_crowd_list_near (const GwCrowd *crowd, GwPoint point, guint32 towers[GW_CROWD_MAX_NEAR])
{
  gint64 column = find_cell (crowd, point.x - crowd->reach);
  gint64 row = find_cell (crowd, point.y - crowd->reach);
  guint n = 0;

  for (guint corner = 0; corner < 4; corner++) {
    guint32 tower = *get_bucket (crowd, column + corner % 2, row + corner / 2);

    for (; tower != GW_NONE && n < GW_CROWD_MAX_NEAR; tower = crowd->next[tower])
      towers[n++] = tower;
  }
  return n;
}

gboolean
gw_crowd_has_room (const GwCrowd *crowd, GwPoint point)
{
  guint32 near[GW_CROWD_MAX_NEAR];
  guint n = gw_crowd_list_near (crowd, point, near);

  for (guint i = 0; i < n; i++)
    if (gw_point_distance (point, crowd->positions[near[i]]) < crowd->reach)
      return FALSE;
  return n < GW_CROWD_MAX_NEAR && MAX (fabs (point.x), fabs (point.y)) <= GW_MAX_COORDINATE;
}

GwPoint
gw_crowd_find_room (const GwCrowd *crowd, GwPoint centre, double heading, double *radius)
{
  for (int circle = 0;; circle++) {
    /* Deep in a throng it matters more to get out than to find the nearest place. */
    int n_headings = circle < N_CAREFUL_CIRCLES ? N_HEADINGS : 1;

    for (int i = 0; i < n_headings; i++) {
      int steps = n_headings == 1 ? 5 * circle : i % 2 == 0 ? -i / 2 : (i + 1) / 2;
      GwPoint p =
        gw_point_add (centre, gw_point_polar (*radius, heading + 2 * G_PI * steps / N_HEADINGS));

      p = (GwPoint){ round (p.x), round (p.y) };
      if (gw_crowd_has_room (crowd, p))
        return p;
    }
    *radius *= WIDENING;
  }
}

void
gw_crowd_settle (GwPoint *positions, guint32 n)
{
  g_autoptr (GwCrowd) crowd = gw_crowd_new (positions, n, GW_SAFE_GAP);

  for (guint32 tower = 0; tower < n; tower++) {
    double radius = GW_SAFE_GAP / 3;

    if (!gw_crowd_has_room (crowd, positions[tower]))
      positions[tower] = gw_crowd_find_room (crowd, positions[tower], tower, &radius);
    gw_crowd_add (crowd, tower);
  }
}
