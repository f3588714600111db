#include "formats/picture/raster.h"

#define DARK 128      /* a channel below this is dark */
#define COLOURFUL 64  /* green must lead red by this much */
#define GREY_REACH 64 /* from DARK, either way */
#define MAX_STRAY_GREYS 20

#define MAX_SLOPE 0.053 /* three degrees */
#define MAX_SLOPES 400  /* that are tried, either way */
#define MAX_SAMPLES 30000

/* A maze's outer wall lies within this many pixels of its bounds, and closes this much of them. */
#define FRAME_DEPTH 3
#define MIN_FRAME 0.6

static GwPixel
classify (const guint8 *rgba, gboolean has_alpha)
{
  int red = rgba[0], green = rgba[1], blue = rgba[2];

  if (has_alpha && rgba[3] < DARK)
    return GW_PIXEL_OPEN;
  if (red < DARK && green < DARK && blue < DARK)
    return GW_PIXEL_WALL;
  if (green > red + COLOURFUL && green > blue + COLOURFUL / 2)
    return GW_PIXEL_GREEN;
  return red > 2 * green && red > 2 * blue ? GW_PIXEL_RED : GW_PIXEL_OPEN;
}

static gboolean
is_grey (const guint8 *rgba, gboolean has_alpha)
{
  int brightest = MAX (MAX (rgba[0], rgba[1]), rgba[2]);

  return abs ((has_alpha && rgba[3] < G_MAXUINT8 ? rgba[3] : brightest) - DARK) < GREY_REACH;
}

static GwRaster
new_blank (guint32 width, guint32 height)
{
  return (GwRaster){ g_malloc0_n (width, height), width, height, { width, height } };
}

static void
put_pixel (GwRaster *self, guint32 x, guint32 y, GwPixel pixel)
{
  self->pixels[(gsize) y * self->width + x] = pixel;
  if (pixel != GW_PIXEL_WALL)
    return;
  self->n_walls++;
  self->first[GW_AXIS_X] = MIN (self->first[GW_AXIS_X], x);
  self->first[GW_AXIS_Y] = MIN (self->first[GW_AXIS_Y], y);
  self->end[GW_AXIS_X] = MAX (self->end[GW_AXIS_X], x + 1);
  self->end[GW_AXIS_Y] = MAX (self->end[GW_AXIS_Y], y + 1);
}

GwRaster
gw_raster_new (GdkPixbuf *pixbuf)
{
  GwRaster self = new_blank (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));
  gsize n_channels = gdk_pixbuf_get_n_channels (pixbuf), n_greys = 0;

  for (guint32 y = 0; y < self.height; y++) {
    const guint8 *rgba =
      gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

    for (guint32 x = 0; x < self.width; x++, rgba += n_channels) {
      GwPixel pixel = classify (rgba, n_channels == 4);

      put_pixel (&self, x, y, pixel);
      n_greys += pixel <= GW_PIXEL_WALL && is_grey (rgba, n_channels == 4);
    }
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

  for (guint32 x = 0; x < self->width; x += self->n_walls / MAX_SAMPLES + 1)
    for (guint32 y = 0; y < self->height; y++)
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

static GwRaster
turn (const GwRaster *self, double angle)
{
  GwRaster turned = new_blank (self->width, self->height);
  GwPoint middle = { self->width / 2.0, self->height / 2.0 }, unit = gw_point_polar (1, angle);

  for (guint32 y = 0; y < self->height; y++) {
    for (guint32 x = 0; x < self->width; x++) {
      GwPoint to = gw_point_subtract ((GwPoint){ x + 0.5, y + 0.5 }, middle),
              from = gw_point_add (
                middle, (GwPoint){ to.x * unit.x - to.y * unit.y, to.x * unit.y + to.y * unit.x });

      if (from.x >= 0 && from.y >= 0 && from.x < self->width && from.y < self->height)
        put_pixel (&turned, x, y, self->pixels[(gsize) from.y * self->width + (gsize) from.x]);
    }
  }
  return turned;
}

/* The share of the way across at which there is wall between @first and @end on @axis. */
static double
measure_cover (const GwRaster *self, GwAxis axis, guint32 first, guint32 end)
{
  guint32 n_covered = 0;

  for (guint32 across = self->first[!axis]; across < self->end[!axis]; across++) {
    guint32 at = first;

    while (at < end && !gw_raster_is_wall (self, axis, at, across))
      at++;
    n_covered += at < end;
  }
  return (double) n_covered / (self->end[!axis] - self->first[!axis]);
}

static void
crop_to_widest_band (GwRaster *self, GwAxis axis)
{
  guint32 first = self->first[axis], end = self->end[axis];

  self->end[axis] = first;
  for (guint32 at = first; at <= end; at++) {
    if (at < end && measure_cover (self, axis, at, at + 1) > 0)
      continue;
    if (at - first > self->end[axis] - self->first[axis]) {
      self->first[axis] = first;
      self->end[axis] = at;
    }
    first = at + 1;
  }
}

static gboolean
is_framed (const GwRaster *self, GwAxis axis)
{
  return self->end[axis] - self->first[axis] > 2 * FRAME_DEPTH &&
         measure_cover (self, axis, self->first[axis], self->first[axis] + FRAME_DEPTH) >
           MIN_FRAME &&
         measure_cover (self, axis, self->end[axis] - FRAME_DEPTH, self->end[axis]) > MIN_FRAME;
}

GwRaster
gw_raster_straighten (const GwRaster *raster)
{
  GwRaster upright = turn (raster, atan (find_slope (raster))), cropped = upright;

  if (upright.n_walls == 0)
    return upright;
  crop_to_widest_band (&cropped, GW_AXIS_Y);
  crop_to_widest_band (&cropped, GW_AXIS_X);
  crop_to_widest_band (&cropped, GW_AXIS_Y);
  /* Without an outer wall, a blank row may be a part of the maze. */
  if (!is_framed (&cropped, GW_AXIS_X) || !is_framed (&cropped, GW_AXIS_Y))
    return upright;

  guint32 height = upright.end[GW_AXIS_Y] - upright.first[GW_AXIS_Y];
  return 2 * (cropped.end[GW_AXIS_Y] - cropped.first[GW_AXIS_Y]) > height ? cropped : upright;
}
