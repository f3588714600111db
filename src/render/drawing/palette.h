/* The colours of a theme. A colour is 0xRRGGBB. */
#pragma once

#include <cairo.h>

#include "base/base.h"

typedef guint32 GwColour;

typedef enum {
  GW_THEME_LIGHT,
  GW_THEME_DARK,
  GW_THEME_PRINT, /* greys alone */
  GW_THEME_LIGHT_CONTRAST,
  GW_THEME_DARK_CONTRAST,
} GwTheme;

#define GW_RAMP_STOPS 9
#define GW_GROUP_COLOURS 10

typedef struct {
  const char *name;
  GwColour paper, ink, dim_ink;
  GwColour plain, faint; /* towers and wires without a role, and those that do not matter */
  GwColour sides[2];
  GwColour cut, accent;
  GwColour wall, floor, path, path_ink, start, exit;
  GwColour fire, water;
  GwColour lit, dead, restoring; /* with power, without, and the switch that brings it back */
  gboolean is_grey;
  GwColour ramp[GW_RAMP_STOPS];
  const GwColour *groups; /* GW_GROUP_COLOURS of them */
} GwPalette;

const GwPalette *gw_palette_get (GwTheme theme);

/* The colours come round three times: as they are, a quarter darker, and halfway to white. Shifts
 * do the mixing, since this is asked for every pixel. */
static inline GwColour
gw_palette_group (const GwPalette *palette, guint32 group)
{
  GwColour colour = palette->groups[group % GW_GROUP_COLOURS];
  GwColour rounds[] = { colour, colour - (colour >> 2 & 0x3f3f3f),
                        colour + (~colour >> 1 & 0x7f7f7f) };

  return rounds[group / GW_GROUP_COLOURS % G_N_ELEMENTS (rounds)];
}

/* The ramp's colour @share of the way from coldest to hottest. */
GwColour gw_palette_heat (const GwPalette *palette, double share);

/* A wall whose breaking saves @share of what the best one saves. */
GwColour gw_palette_shortcut (const GwPalette *palette, double share);

/* A cell that the fire reaches. */
GwColour gw_palette_burnt (const GwPalette *palette);

/* A place that a program has been to. */
GwColour gw_palette_seen (const GwPalette *palette);

/* @colour as it is on a cell that no shortest way crosses. */
GwColour gw_palette_fade (const GwPalette *palette, GwColour colour);

GwColour gw_colour_mix (GwColour from, GwColour to, double share);

/* Black or white, whichever reads better on @background. */
GwColour gw_colour_ink_on (GwColour background);

void gw_set_colour (cairo_t *cr, GwColour colour);
void gw_set_colour_alpha (cairo_t *cr, GwColour colour, double alpha);
