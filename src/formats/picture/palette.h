/* A picture's main colours, and which of them meet. */
#pragma once

#include "formats/picture/pixels.h"

#define GW_MAX_COLOURS 8

/* Colours that are nearer to each other than this are one. */
#define GW_SAME_COLOUR 48

typedef struct {
  guint32 colours[GW_MAX_COLOURS]; /* the commonest first */
  guint n_colours;
  /* How often two meet, weighted by their contrast. A maze's wall and ground lead by far. */
  double contacts[GW_MAX_COLOURS][GW_MAX_COLOURS];
} GwMainColours;

/* Chooses the backing so that what is opaque stands out. */
GwPixels gw_pixels_of (GdkPixbuf *pixbuf);

/* From a sample of bounded size. */
GwMainColours gw_main_colours_of (const GwPixels *pixels);

double gw_colour_distance (guint32 a, guint32 b);

/* The index of the main colour that is nearest to @colour. */
guint gw_main_colours_find (const GwMainColours *palette, guint32 colour);
