#include "formats/picture/backdrop.h"

#define MAX_SIDE 2048

/* Where in the raster the middle of pixel @index of @n lies, if every line gets an equal share. */
static double
locate (const GArray *lines, guint32 index, guint32 n)
{
  double line = (index + 0.5) * (lines->len - 1) / n;

  return gw_line_get (lines, (guint32) line) +
         (line - floor (line)) * gw_line_measure (lines, (guint32) line);
}

void
gw_case_set_backdrop (GwCase *one, const GwPixels *pixels, const GwPictureReading *reading)
{
  guint32 width = MIN (gw_area_measure (reading->raster.area, GW_AXIS_X), MAX_SIDE),
          height = MIN (gw_area_measure (reading->raster.area, GW_AXIS_Y), MAX_SIDE);
  guint32 *argb = g_new (guint32, (gsize) width * height);

  for (guint32 y = 0; y < height; y++) {
    for (guint32 x = 0; x < width; x++) {
      GwPoint from = gw_raster_turn_back (
        &reading->raster, (GwPoint){ locate (reading->grid.lines[GW_AXIS_X], x, width),
                                     locate (reading->grid.lines[GW_AXIS_Y], y, height) });

      argb[y * width + x] =
        0xff000000 | gw_pixels_get (pixels, (guint32) CLAMP (from.x, 0, pixels->width - 1),
                                    (guint32) CLAMP (from.y, 0, pixels->height - 1));
    }
  }
  one->backdrop = g_bytes_new_take (argb, sizeof *argb * width * height);
  one->backdrop_width = width;
  one->backdrop_height = height;
}
