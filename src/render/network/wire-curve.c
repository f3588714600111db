#include "render/network/wire-curve.h"

/* Further wires between two towers lie on these. */
#define MAX_BOWED 8

#define N_SEGMENTS 8

#define LOOP_DISTANCE 1.25
/* Of the angle from a loop at which a wire is out of its way. */
#define CLEAR_COSINE 0.3

GHashTable *
gw_parallels_new (void)
{
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

guint
gw_parallels_count (GHashTable *seen, GwWire ends)
{
  guint64 key = (guint64) MIN (ends.a, ends.b) << 32 | MAX (ends.a, ends.b);
  guint before = GPOINTER_TO_UINT (g_hash_table_lookup (seen, &key));

  g_hash_table_insert (seen, g_memdup2 (&key, sizeof key), GUINT_TO_POINTER (before + 1));
  return before;
}

GwCurve
gw_wire_curve (const GwNetwork *network, GwWire ends, GwPoint a, GwPoint b, guint nth,
               double radius)
{
  double gap = (gw_network_has_wire_details (network) ? 1.35 : 0.55) * radius;
  /* The side is the same from either end. */
  double side = (nth % 2 == 0) == (ends.a < ends.b) ? -1 : 1,
         bow = gap * ceil (MIN (nth, MAX_BOWED) / 2.0) * side;
  double length = gw_point_distance (a, b);
  GwPoint aside = gw_point_scale ((GwPoint){ a.y - b.y, b.x - a.x }, length > 0 ? bow / length : 0);

  return (GwCurve){ { a, gw_point_add (gw_point_between (a, b, 0.3), aside),
                      gw_point_add (gw_point_between (a, b, 0.7), aside), b } };
}

GwPoint
gw_curve_get_point (const GwCurve *curve, double share)
{
  GwCurve rest = *curve;

  for (guint n = 3; n > 0; n--)
    for (guint i = 0; i < n; i++)
      rest.points[i] = gw_point_between (rest.points[i], rest.points[i + 1], share);
  return rest.points[0];
}

double
gw_curve_distance (const GwCurve *curve, GwPoint p)
{
  double least = INFINITY;

  for (guint i = 0; i < N_SEGMENTS; i++)
    least =
      fmin (least, gw_segment_distance (gw_curve_get_point (curve, (double) i / N_SEGMENTS),
                                        gw_curve_get_point (curve, (i + 1.0) / N_SEGMENTS), p));
  return least;
}

/* The best first. The bottom right is the name's. */
static const int loop_degrees[GW_N_LOOP_WAYS] = { -135, -90, -45, 180, 0, 135, 90 };

void
gw_loop_room_see (GwLoopRoom *self, guint32 wire)
{
  GwWire ends = self->network->graph.wires[wire];

  if ((ends.a == self->tower) == (ends.b == self->tower))
    return;

  const GwPoint *at = self->network->positions;
  GwPoint way = gw_point_subtract (at[ends.a == self->tower ? ends.b : ends.a], at[self->tower]);
  for (guint i = 0; i < GW_N_LOOP_WAYS; i++)
    self->crowding[i] = MAX (
      self->crowding[i], cos (atan2 (way.y, way.x) - loop_degrees[i] * G_PI / 180) - CLEAR_COSINE);
}

GwPoint
gw_loop_room_get_offset (const GwLoopRoom *self, double radius)
{
  guint best = 0;

  for (guint i = 1; i < GW_N_LOOP_WAYS; i++)
    best = self->crowding[i] < self->crowding[best] ? i : best;
  return gw_point_polar (LOOP_DISTANCE * radius, loop_degrees[best] * G_PI / 180);
}
