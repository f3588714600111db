/* Points and boxes, passed by value. y grows downwards. */
#pragma once

#include "base/base.h"

typedef struct {
  double x, y;
} GwPoint;

typedef struct {
  double left, top, right, bottom;
} GwBox;

#define GW_BOX_EMPTY ((GwBox){ INFINITY, INFINITY, -INFINITY, -INFINITY })

static inline GwPoint
gw_point_add (GwPoint a, GwPoint b)
{
  return (GwPoint){ a.x + b.x, a.y + b.y };
}

static inline GwPoint
gw_point_subtract (GwPoint a, GwPoint b)
{
  return (GwPoint){ a.x - b.x, a.y - b.y };
}

static inline GwPoint
gw_point_scale (GwPoint p, double factor)
{
  return (GwPoint){ p.x * factor, p.y * factor };
}

/* The point @share of the way from @a to @b. */
static inline GwPoint
gw_point_between (GwPoint a, GwPoint b, double share)
{
  return gw_point_add (a, gw_point_scale (gw_point_subtract (b, a), share));
}

static inline GwPoint
gw_point_polar (double radius, double angle)
{
  return (GwPoint){ radius * cos (angle), radius * sin (angle) };
}

static inline double
gw_point_distance (GwPoint a, GwPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline GwBox
gw_box_include (GwBox box, GwPoint p)
{
  return (GwBox){ MIN (box.left, p.x), MIN (box.top, p.y), MAX (box.right, p.x),
                  MAX (box.bottom, p.y) };
}

static inline GwBox
gw_box_spanning (GwPoint a, GwPoint b)
{
  return gw_box_include ((GwBox){ a.x, a.y, a.x, a.y }, b);
}

static inline GwBox
gw_box_around (GwPoint centre, double width, double height)
{
  return (GwBox){ centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                  centre.y + height / 2 };
}

static inline GwBox
gw_box_grow (GwBox box, double margin)
{
  return (GwBox){ box.left - margin, box.top - margin, box.right + margin, box.bottom + margin };
}

static inline double
gw_box_width (GwBox box)
{
  return box.right - box.left;
}

static inline double
gw_box_height (GwBox box)
{
  return box.bottom - box.top;
}

static inline GwPoint
gw_box_centre (GwBox box)
{
  return (GwPoint){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
}

static inline gboolean
gw_box_contains (GwBox box, GwPoint p)
{
  return p.x >= box.left && p.x <= box.right && p.y >= box.top && p.y <= box.bottom;
}

static inline gboolean
gw_box_overlaps (GwBox a, GwBox b)
{
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/* Shortens the segment to its part inside @box. Returns FALSE if there is none. */
gboolean gw_segment_clip (GwPoint *a, GwPoint *b, GwBox box);

/* The point of the segment that is nearest to @p, and how far that is. */
GwPoint gw_segment_find_nearest (GwPoint a, GwPoint b, GwPoint p);
double gw_segment_distance (GwPoint a, GwPoint b, GwPoint p);
