#include "formats/picture/raster.h"

#define MAX_STRAY_GREYS 20

#define MAX_SLOPE 0.053 /* three degrees */
#define MAX_SLOPES 400  /* that are tried, either way */
#define MAX_SAMPLES 30000

static GwRaster
new_blank (guint32 width, guint32 height)
{
  return (GwRaster){ g_malloc0_n (width, height), width, height, GW_AREA_EMPTY, .turn = { 1, 0 } };
}

/* Takes the finished row @y into the area and the count of edges. */
static void
measure_row (GwRaster *self, guint32 y)
{
  const guint8 *row = self->pixels + (gsize) y * self->width,
               *first = memchr (row, GW_PIXEL_WALL, self->width), *end = row + self->width;
  gsize n_edges = 0;

  if (first == NULL)
    return;
  while (end[-1] != GW_PIXEL_WALL)
    end--;
  for (const guint8 *pixel = first; pixel < end; pixel++)
    n_edges += (*pixel == GW_PIXEL_WALL) & (y == 0 || *(pixel - self->width) != GW_PIXEL_WALL);
  self->n_edges += n_edges;
  gw_area_include (&self->area, (GwArea){ { first - row, y }, { end - row, y + 1 } });
}

GwRaster
gw_raster_new (const GwPixels *pixels, GwInk ink, GCancellable *cancellable)
{
  GwRaster self = new_blank (pixels->width, pixels->height);
  g_autofree guint8 *table = gw_ink_tabulate (ink);
  const GwPixels from = *pixels;
  guint8 *to = self.pixels;
  gsize n_greys = 0;

  for (guint32 y = 0; y < from.height && !g_cancellable_is_cancelled (cancellable); y++) {
    for (guint32 x = 0; x < from.width; x++) {
      guint8 pixel = table[gw_colour_to_bin (gw_pixels_get (&from, x, y))];

      *to++ = pixel & ~GW_PIXEL_BLURRED;
      n_greys += pixel >= GW_PIXEL_BLURRED;
    }
    measure_row (&self, y);
  }
  self.is_blurred = n_greys > MAX_STRAY_GREYS;
  return self;
}

void
gw_raster_clear (GwRaster *raster)
{
  g_clear_pointer (&raster->pixels, g_free);
}

/* Some of the pixels on the upper edges of walls. */
static GArray *
sample_edges (const GwRaster *self)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (GwPoint));

  for (guint32 x = 0; x < self->width; x += MIN (self->n_edges / MAX_SAMPLES, self->width / 8) + 1)
    for (guint32 y = 1; y < self->height; y++)
      if (gw_raster_is_wall (self, GW_AXIS_Y, y, x) &&
          !gw_raster_is_wall (self, GW_AXIS_Y, y - 1, x))
        g_array_append_val (samples, ((GwPoint){ x, y }));
  return samples;
}

/* How many pairs of @samples lie on one line of this @slope. */
static double
count_aligned (const GwRaster *self, const GArray *samples, double slope)
{
  double margin = ceil (self->width * MAX_SLOPE) + 1, n_pairs = 0;
  g_autofree guint32 *on_line = g_new0 (guint32, self->height + 2 * (gsize) margin);

  for (guint i = 0; i < samples->len; i++) {
    GwPoint at = g_array_index (samples, GwPoint, i);

    n_pairs += on_line[(gsize) (at.y - at.x * slope + margin + 0.5)]++;
  }
  return n_pairs;
}

static double
find_slope (const GwRaster *self)
{
  g_autoptr (GArray) samples = sample_edges (self);
  int n_steps = (int) MIN (2 * MAX_SLOPE * MIN (self->width, self->height), MAX_SLOPES);
  double best = 0, most = count_aligned (self, samples, 0);

  for (int step = -n_steps; step <= n_steps && n_steps > 0; step++) {
    double slope = MAX_SLOPE * step / n_steps, n_pairs = count_aligned (self, samples, slope);

    if (n_pairs > most) {
      most = n_pairs;
      best = slope;
    }
  }
  return best;
}

gboolean
gw_raster_straighten (GwRaster *raster, GCancellable *cancellable)
{
  double slope = find_slope (raster);

  if (slope == 0)
    return FALSE;

  GwRaster turned = new_blank (raster->width, raster->height);
  turned.turn = gw_point_polar (1, atan (slope));
  turned.is_blurred = TRUE;
  for (guint32 y = 0; y < turned.height && !g_cancellable_is_cancelled (cancellable); y++) {
    for (guint32 x = 0; x < turned.width; x++) {
      GwPoint from = gw_raster_turn_back (&turned, (GwPoint){ x + 0.5, y + 0.5 });

      if (from.x >= 0 && from.y >= 0 && from.x < turned.width && from.y < turned.height)
        turned.pixels[(gsize) y * turned.width + x] =
          raster->pixels[(gsize) from.y * turned.width + (gsize) from.x];
    }
    measure_row (&turned, y);
  }
  gw_raster_clear (raster);
  *raster = turned;
  return TRUE;
}
