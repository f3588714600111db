#include "formats/picture/palette.h"

#define MAX_SAMPLES 400000
#define LIGHT 192

typedef struct {
  guint32 width, step;
} Sample;

/* Whole rows, since a step along them could miss every wall. An odd step sees both kinds of row in
 * a maze with a cell for each pixel. */
static Sample
plan_sample (const GwPixels *pixels)
{
  guint32 width = MIN (pixels->width, MAX_SAMPLES);

  return (Sample){ width, (pixels->height / (MAX_SAMPLES / width)) | 1 };
}

GwPixels
gw_pixels_of (GdkPixbuf *pixbuf)
{
  GwPixels self = { gdk_pixbuf_read_pixels (pixbuf),    gdk_pixbuf_get_width (pixbuf),
                    gdk_pixbuf_get_height (pixbuf),     gdk_pixbuf_get_rowstride (pixbuf),
                    gdk_pixbuf_get_n_channels (pixbuf), 255,
                    gdk_pixbuf_get_has_alpha (pixbuf) };
  Sample sample = plan_sample (&self);
  gsize n_opaque = 0, n_light = 0, n_dark = 0;

  for (guint32 y = sample.step / 2; y < self.height && self.has_alpha; y += sample.step) {
    for (guint32 x = 0; x < sample.width; x++) {
      if (gw_pixels_locate (&self, x, y)[3] < 128)
        continue;
      n_opaque++;
      n_light += gw_colour_get_brightness (gw_pixels_get (&self, x, y)) > LIGHT;
      n_dark += gw_colour_is_dark (gw_pixels_get (&self, x, y));
    }
  }
  if (2 * n_light > n_opaque && 100 * n_dark < n_opaque)
    self.backing = 0;
  /* Bitmaps on the clipboard of Windows leave their fourth channel at 0, and mean nothing by it. */
  self.has_alpha = n_opaque > 0;
  return self;
}

double
gw_colour_distance (guint32 a, guint32 b)
{
  int sum = 0;

  for (int i = 0; i < 3; i++) {
    int difference = gw_colour_get_channel (a, i) - gw_colour_get_channel (b, i);

    sum += difference * difference;
  }
  return sqrt (sum);
}

/* The sampled colours in order, without those on the slope of a blurred edge. */
static GArray *
sample_colours (const GwPixels *pixels)
{
  GArray *colours = g_array_new (FALSE, FALSE, sizeof (guint32));
  Sample sample = plan_sample (pixels);

  for (guint32 y = sample.step / 2; y < pixels->height; y += sample.step) {
    for (guint32 x = 0; x < sample.width; x++) {
      guint32 colour = gw_pixels_get (pixels, x, y);
      int own = gw_colour_get_brightness (colour),
          rise = own - gw_colour_get_brightness (gw_pixels_get (pixels, x - (x > 0), y)),
          next = gw_colour_get_brightness (gw_pixels_get (pixels, x + (x + 1 < sample.width), y));

      if (rise * (next - own) <= 0)
        g_array_append_val (colours, colour);
    }
  }
  return colours;
}

static void
find_main_colours (GwMainColours *self, const GArray *colours)
{
  g_autofree guint32 *counts = g_new0 (guint32, GW_N_BINS), *seen = g_new0 (guint32, GW_N_BINS);

  for (guint i = 0; i < colours->len; i++) {
    guint32 colour = g_array_index (colours, guint32, i);

    counts[gw_colour_to_bin (colour)]++;
    seen[gw_colour_to_bin (colour)] = colour;
  }
  while (self->n_colours < GW_MAX_COLOURS) {
    guint best = 0;

    for (guint bin = 0; bin < GW_N_BINS; bin++)
      if (counts[bin] > counts[best])
        best = bin;
    if (counts[best] == 0)
      return;
    self->colours[self->n_colours++] = seen[best];
    for (guint bin = 0; bin < GW_N_BINS; bin++)
      if (counts[bin] > 0 && gw_colour_distance (seen[bin], seen[best]) < GW_SAME_COLOUR)
        counts[bin] = 0;
  }
}

guint
gw_main_colours_find (const GwMainColours *palette, guint32 colour)
{
  guint best = 0;

  for (guint i = 1; i < palette->n_colours; i++)
    if (gw_colour_distance (colour, palette->colours[i]) <
        gw_colour_distance (colour, palette->colours[best]))
      best = i;
  return best;
}

GwMainColours
gw_main_colours_of (const GwPixels *pixels)
{
  g_autoptr (GArray) sample = sample_colours (pixels);
  const guint32 *colours = (guint32 *) sample->data;
  GwMainColours self = { 0 };

  find_main_colours (&self, sample);

  guint last = gw_main_colours_find (&self, colours[0]);
  for (guint i = 1; i < sample->len; i++) {
    if (colours[i] == colours[i - 1])
      continue;

    guint own = gw_main_colours_find (&self, colours[i]);
    self.contacts[own][last] += gw_colour_distance (self.colours[own], self.colours[last]);
    self.contacts[last][own] = self.contacts[own][last];
    last = own;
  }
  return self;
}
