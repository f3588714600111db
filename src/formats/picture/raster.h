/* A picture of a maze, sorted into wall, ground and marks. */
#pragma once

#include "base/geometry.h"
#include "formats/picture/ink.h"

typedef enum {
  GW_AXIS_X,
  GW_AXIS_Y
} GwAxis;

/* Pixels, by GwAxis. */
typedef struct {
  guint32 first[2], end[2];
} GwArea;

/* A copy with another area is a view of the same pixels. */
typedef struct {
  guint8 *pixels; /* GwPixel */
  guint32 width, height;
  GwArea area;         /* around the maze; at first, around every wall */
  gsize n_edges;       /* pixels of wall that have none above them */
  gboolean is_blurred; /* it has the soft edges that resizing, scanning or lettering leave */
  GwPoint turn;        /* the direction of its rows in the picture */
} GwRaster;

/* Once cancelled, these leave their work unfinished. */
GwRaster gw_raster_new (const GwPixels *pixels, GwInk ink, GCancellable *cancellable);

/* Turns it upright, by up to three degrees. Returns whether there was a need. */
gboolean gw_raster_straighten (GwRaster *raster, GCancellable *cancellable);

void gw_raster_clear (GwRaster *raster);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwRaster, gw_raster_clear)

/* Where @at was before the raster was turned. */
static inline GwPoint
gw_raster_turn_back (const GwRaster *raster, GwPoint at)
{
  GwPoint middle = { raster->width / 2.0, raster->height / 2.0 },
          to = gw_point_subtract (at, middle), unit = raster->turn;

  return gw_point_add (middle,
                       (GwPoint){ to.x * unit.x - to.y * unit.y, to.x * unit.y + to.y * unit.x });
}

static inline guint32
gw_area_measure (GwArea area, GwAxis axis)
{
  return area.end[axis] - area.first[axis];
}

static inline gboolean
gw_area_contains (GwArea area, guint32 x, guint32 y)
{
  return x >= area.first[GW_AXIS_X] && x < area.end[GW_AXIS_X] && y >= area.first[GW_AXIS_Y] &&
         y < area.end[GW_AXIS_Y];
}

static inline void
gw_area_include (GwArea *area, GwArea other)
{
  for (GwAxis axis = GW_AXIS_X; axis <= GW_AXIS_Y; axis++) {
    area->first[axis] = MIN (area->first[axis], other.first[axis]);
    area->end[axis] = MAX (area->end[axis], other.end[axis]);
  }
}

#define GW_AREA_EMPTY ((GwArea){ { G_MAXUINT32, G_MAXUINT32 }, { 0, 0 } })

/* Whether there is wall at @at on @axis and @across on the other. Outside the area is none. */
static inline gboolean
gw_raster_is_wall (const GwRaster *raster, GwAxis axis, guint32 at, guint32 across)
{
  guint32 x = axis == GW_AXIS_X ? at : across, y = axis == GW_AXIS_X ? across : at;

  return gw_area_contains (raster->area, x, y) &&
         raster->pixels[(gsize) y * raster->width + x] == GW_PIXEL_WALL;
}
