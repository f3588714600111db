/* Text on a picture. It is as wide on one surface as on any other, and is never markup. */
#pragma once

#include <cairo.h>
#include <pango/pango.h>

#include "base/geometry.h"

typedef struct {
  double size; /* in pixels */
  gboolean bold;
} GwFont;

typedef struct GwLettering GwLettering;

GwLettering *gw_lettering_new (void);
void gw_lettering_free (GwLettering *lettering);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLettering, gw_lettering_free)

/* Lays out @text, wrapped and centred at @max_width if that is not 0. Returns its size. */
GwPoint gw_lettering_set (GwLettering *lettering, const char *text, GwFont font, double max_width);

/* The same with lines that begin at the left. */
GwPoint gw_lettering_set_ragged (GwLettering *lettering, const char *text, GwFont font,
                                 double max_width);

/* Draws what was last set around @centre, in the source colour of @cr. */
void gw_lettering_show (GwLettering *lettering, cairo_t *cr, GwPoint centre);

/* Numbers skip the layout, which would cost more than a frame for a screen of cells. */
double gw_lettering_measure_number (GwLettering *lettering, guint32 number, GwFont font);
void gw_lettering_show_number (GwLettering *lettering, cairo_t *cr, guint32 number, GwFont font,
                               GwPoint centre);

/* Pango breaks Korean between any two syllables; readers expect a break only at a space. */
PangoAttrList *gw_keep_words_whole (const char *text);
