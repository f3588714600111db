/* Text on a picture. It is as wide on one surface as on any other, and is never markup. */
#pragma once

#include <pango/pango.h>

#include "base/geometry.h"
#include "render/drawing/palette.h"

typedef struct {
  double size; /* in pixels */
  gboolean bold;
  gboolean flush_left; /* lines are not centred */
  gboolean is_code;    /* in letters of one width */
} GwFont;

typedef struct GwLettering GwLettering;

/* Borrows @cr, which is NULL if text is only measured. */
GwLettering *gw_lettering_new (cairo_t *cr);
void gw_lettering_free (GwLettering *lettering);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLettering, gw_lettering_free)

/* Lays out @text, wrapped at @max_width if that is not 0. Returns its size. More than a page
 * could hold ends in "…". */
GwPoint gw_lettering_set (GwLettering *lettering, const char *text, GwFont font, double max_width);

/* The same in one line, which ends in "…" if it would be longer than @max_width. */
GwPoint gw_lettering_set_line (GwLettering *lettering, const char *text, GwFont font,
                               double max_width);

/* Draws what was last set around @centre. */
void gw_lettering_show (GwLettering *lettering, GwColour colour, GwPoint centre);

/* Numbers skip the layout, which would cost more than a frame for a screen of cells. */
double gw_lettering_measure_number (GwLettering *lettering, guint32 number, GwFont font);
void gw_lettering_show_number (GwLettering *lettering, GwColour colour, guint32 number, GwFont font,
                               GwPoint centre);

/* Pango breaks Korean between any two syllables; readers expect a break only at a space. */
PangoAttrList *gw_keep_words_whole (const char *text);
