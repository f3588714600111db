#include "base/geometry.h"

/* Narrows [@enter, @leave] to where origin + t * step lies between @low and @high. */
static gboolean
clip_axis (double origin, double step, double low, double high, double *enter, double *leave)
{
  if (step == 0)
    return origin >= low && origin <= high;

  double first = (low - origin) / step, second = (high - origin) / step;
  *enter = MAX (*enter, MIN (first, second));
  *leave = MIN (*leave, MAX (first, second));
  return *enter <= *leave;
}

gboolean
gw_segment_clip (GwPoint *a, GwPoint *b, GwBox box)
{
  if (gw_box_contains (box, *a) && gw_box_contains (box, *b))
    return TRUE;

  GwPoint from = *a, to = *b;
  double enter = 0, leave = 1;
  if (!clip_axis (from.x, to.x - from.x, box.left, box.right, &enter, &leave) ||
      !clip_axis (from.y, to.y - from.y, box.top, box.bottom, &enter, &leave))
    return FALSE;
  *a = gw_point_between (from, to, enter);
  *b = gw_point_between (from, to, leave);
  return TRUE;
}

GwPoint
gw_segment_find_nearest (GwPoint a, GwPoint b, GwPoint p)
{
  GwPoint along = gw_point_subtract (b, a), toward = gw_point_subtract (p, a);
  double square = along.x * along.x + along.y * along.y;
  double share = square > 0 ? (along.x * toward.x + along.y * toward.y) / square : 0;

  return gw_point_between (a, b, CLAMP (share, 0, 1));
}

double
gw_segment_distance (GwPoint a, GwPoint b, GwPoint p)
{
  return gw_point_distance (p, gw_segment_find_nearest (a, b, p));
}
