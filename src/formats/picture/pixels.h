/* A decoded picture's colours, each as 0xRRGGBB. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "base/base.h"

#define GW_BLACK 0x000000
#define GW_WHITE 0xffffff

/* Colours are counted and classified in bins, of five bits a channel. */
#define GW_N_BINS 32768

/* Borrows from a pixbuf. */
typedef struct {
  const guint8 *data;
  guint32 width, height;
  gsize stride, n_channels;
  guint8 backing; /* the grey that shows where the picture is transparent */
  gboolean has_alpha;
} GwPixels;

static inline int
gw_colour_get_channel (guint32 colour, int index)
{
  return (int) (colour >> (16 - 8 * index) & 0xff);
}

static inline int
gw_colour_get_brightness (guint32 colour)
{
  return (2 * gw_colour_get_channel (colour, 0) + 5 * gw_colour_get_channel (colour, 1) +
          gw_colour_get_channel (colour, 2)) /
         8;
}

static inline gboolean
gw_colour_is_dark (guint32 colour)
{
  return (colour & 0x808080) == 0;
}

static inline guint
gw_colour_to_bin (guint32 colour)
{
  return (colour >> 9 & 0x7c00) | (colour >> 6 & 0x3e0) | (colour >> 3 & 0x1f);
}

static inline guint32
gw_colour_from_bin (guint bin)
{
  guint32 colour = (bin & 0x7c00) << 9 | (bin & 0x3e0) << 6 | (bin & 0x1f) << 3;

  return colour | (colour >> 5 & 0x070707);
}

static inline const guint8 *
gw_pixels_locate (const GwPixels *pixels, guint32 x, guint32 y)
{
  return pixels->data + y * pixels->stride + x * pixels->n_channels;
}

static inline guint32
gw_pixels_get (const GwPixels *pixels, guint32 x, guint32 y)
{
  const guint8 *rgba = gw_pixels_locate (pixels, x, y);
  guint32 colour = 0;

  if (!pixels->has_alpha || rgba[3] == 255)
    return (guint32) rgba[0] << 16 | (guint32) rgba[1] << 8 | rgba[2];
  for (int i = 0; i < 3; i++)
    colour = colour << 8 | (guint32) (rgba[i] * rgba[3] + pixels->backing * (255 - rgba[3])) / 255;
  return colour;
}
