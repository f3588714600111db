/* The pixels of a picture of a maze. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "base/geometry.h"

typedef enum {
  GW_PIXEL_OPEN,
  GW_PIXEL_WALL,
  GW_PIXEL_GREEN,
  GW_PIXEL_RED
} GwPixel;

typedef enum {
  GW_AXIS_X,
  GW_AXIS_Y
} GwAxis;

typedef struct {
  guint8 *pixels; /* GwPixel */
  guint32 width, height;
  guint32 first[2], end[2]; /* around the maze, by GwAxis */
  gsize n_walls;
  gboolean is_blurred; /* it has the grey edges that resizing, scanning or lettering leave */
} GwRaster;

GwRaster gw_raster_new (GdkPixbuf *pixbuf);
void gw_raster_clear (GwRaster *raster);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwRaster, gw_raster_clear)

/* A copy that is turned upright, by up to three degrees, and cropped to leave out any title. */
GwRaster gw_raster_straighten (const GwRaster *raster);

/* Whether there is wall at @at on @axis and @across on the other. Outside there is none. */
static inline gboolean
gw_raster_is_wall (const GwRaster *raster, GwAxis axis, guint32 at, guint32 across)
{
  guint32 x = axis == GW_AXIS_X ? at : across, y = axis == GW_AXIS_X ? across : at;

  return x < raster->width && y < raster->height &&
         raster->pixels[(gsize) y * raster->width + x] == GW_PIXEL_WALL;
}
