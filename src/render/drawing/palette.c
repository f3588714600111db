#include "render/drawing/palette.h"

/* Viridis, without its darkest tenth, which would pass for a wall. */
#define VIRIDIS                                                                                    \
  {                                                                                                \
    0x482878, 0x3f4889, 0x32648e, 0x287d8e, 0x1f958b, 0x2ab07f, 0x5ac864, 0xa8db34, 0xfde725       \
  }

/* In an order that keeps each far from the next with any kind of colour blindness too. */
static const GwColour light_groups[GW_GROUP_COLOURS] = {
  0x3b82d6, 0xf29a2e, 0x17a08a, 0xe6c93c, 0xd9534a,
  0xee8fbd, 0x8cbf52, 0x8659c9, 0x6fcbee, 0xa8764f,
};
static const GwColour dark_groups[GW_GROUP_COLOURS] = {
  0x5b9bf0, 0xf5a13d, 0x2db89e, 0xf0d858, 0xe8665c,
  0xf5a0cb, 0x9fd067, 0x9d74e3, 0x8cdcf7, 0xb8875f,
};
static const GwColour grey_groups[GW_GROUP_COLOURS] = {
  0x949494, 0xd0d0d0, 0x7c7c7c, 0xb8b8b8, 0x888888,
  0xc4c4c4, 0xa0a0a0, 0xd8d8d8, 0x707070, 0xb4b4b4,
};

/* The sides are the blue and orange that colour-blind readers tell apart. */
static const GwPalette palettes[] = {
  [GW_THEME_LIGHT] = {
    .name = "light",
    .paper = 0xffffff, .ink = 0x2e3436, .dim_ink = 0x77767b,
    .plain = 0x5e6b78, .faint = 0xb4bac1,
    .sides = { 0x0072b2, 0xd97706 },
    .cut = 0xc01c28, .accent = 0x3584e4,
    .wall = 0x23252b, .floor = 0xeceef1, .path = 0xffffff, .path_ink = 0x1e1e1e,
    .start = 0x1c8f5a, .exit = 0xc01c28,
    .fire = 0xe8590c,
    .water = 0xcfe3f5,
    .lit = 0xe8a200, .dead = 0x4d5560, .restoring = 0x1c8f5a,
    .ramp = VIRIDIS,
    .groups = light_groups,
  },
  [GW_THEME_DARK] = {
    .name = "dark",
    .paper = 0x1e1e1e, .ink = 0xf2f2f2, .dim_ink = 0x9a9996,
    .plain = 0xa9b4bf, .faint = 0x585d63,
    .sides = { 0x56b4e9, 0xf0a030 },
    .cut = 0xf66151, .accent = 0x78aeed,
    .wall = 0x0a0a0b, .floor = 0x45474c, .path = 0xffffff, .path_ink = 0x1e1e1e,
    .start = 0x1c8f5a, .exit = 0xc01c28,
    .fire = 0xff7b39,
    .water = 0x24384d,
    .lit = 0xffc233, .dead = 0x585d63, .restoring = 0x3fd18b,
    .ramp = VIRIDIS,
    .groups = dark_groups,
  },
  [GW_THEME_PRINT] = {
    .name = "print",
    .paper = 0xffffff, .ink = 0x000000, .dim_ink = 0x555555,
    .plain = 0x333333, .faint = 0xb0b0b0,
    .sides = { 0x000000, 0x858585 },
    .cut = 0x000000, .accent = 0x000000,
    .wall = 0x1a1a1a, .floor = 0xf0f0f0, .path = 0xffffff, .path_ink = 0x000000,
    .start = 0x555555, .exit = 0x555555,
    .fire = 0x333333,
    .water = 0xffffff,
    .lit = 0x000000, .dead = 0x999999, .restoring = 0x000000,
    .is_grey = TRUE,
    .ramp = { 0xe6e6e6, 0xdcdcdc, 0xd2d2d2, 0xc8c8c8, 0xbebebe, 0xb4b4b4, 0xaaaaaa, 0xa0a0a0, 0x969696 },
    .groups = grey_groups,
  },
  [GW_THEME_LIGHT_CONTRAST] = {
    .paper = 0xffffff, .ink = 0x000000, .dim_ink = 0x333333,
    .plain = 0x1c2228, .faint = 0x70767d,
    .sides = { 0x005a8e, 0xb35c00 },
    .cut = 0xa51d2d, .accent = 0x1a5fb4,
    .wall = 0x000000, .floor = 0xe0e2e6, .path = 0xffffff, .path_ink = 0x000000,
    .start = 0x116b42, .exit = 0xa51d2d,
    .fire = 0xb93c00,
    .water = 0xb5d2ee,
    .lit = 0xc27c00, .dead = 0x30363d, .restoring = 0x116b42,
    .ramp = VIRIDIS,
    .groups = light_groups,
  },
  [GW_THEME_DARK_CONTRAST] = {
    .paper = 0x1e1e1e, .ink = 0xffffff, .dim_ink = 0xdddddd,
    .plain = 0xe6ecf2, .faint = 0x8f959c,
    .sides = { 0x7fcbf5, 0xffb84d },
    .cut = 0xff8a7d, .accent = 0x99c1f1,
    .wall = 0x000000, .floor = 0x62656b, .path = 0xffffff, .path_ink = 0x000000,
    .start = 0x116b42, .exit = 0xa51d2d,
    .fire = 0xff9457,
    .water = 0x1b3149,
    .lit = 0xffd35c, .dead = 0x70767d, .restoring = 0x6ee7ad,
    .ramp = VIRIDIS,
    .groups = dark_groups,
  },
};

const GwPalette *
gw_palette_get (GwTheme theme)
{
  return &palettes[theme];
}

static double
channel (GwColour colour, guint index)
{
  return (colour >> (16 - 8 * index) & 0xff) / 255.0;
}

GwColour
gw_colour_mix (GwColour from, GwColour to, double share)
{
  guint32 part = (guint32) (share * 256 + 0.5), rest = 256 - part;

  /* Two channels at a time. */
  return (((from & 0xff00ff) * rest + (to & 0xff00ff) * part + 0x800080) >> 8 & 0xff00ff) |
         (((from & 0xff00) * rest + (to & 0xff00) * part + 0x8000) >> 8 & 0xff00);
}

GwColour
gw_palette_heat (const GwPalette *palette, double share)
{
  double along = CLAMP (share, 0, 1) * (GW_RAMP_STOPS - 1);
  guint stop = MIN ((guint) along, GW_RAMP_STOPS - 2);

  return gw_colour_mix (palette->ramp[stop], palette->ramp[stop + 1], along - stop);
}

GwColour
gw_palette_shortcut (const GwPalette *palette, double share)
{
  return gw_colour_mix (palette->wall, palette->sides[1], 0.2 + 0.6 * CLAMP (share, 0, 1));
}

GwColour
gw_palette_burnt (const GwPalette *palette)
{
  return gw_colour_mix (palette->floor, palette->fire, 0.42);
}

GwColour
gw_palette_seen (const GwPalette *palette)
{
  return gw_colour_mix (palette->floor, palette->accent, 0.5);
}

GwColour
gw_palette_fade (const GwPalette *palette, GwColour colour)
{
  return gw_colour_mix (colour, palette->floor, 0.8);
}

GwColour
gw_colour_ink_on (GwColour background)
{
  double brightness = 0.299 * channel (background, 0) + 0.587 * channel (background, 1) +
                      0.114 * channel (background, 2);

  return brightness > 0.56 ? 0x141414 : 0xffffff;
}

void
gw_set_colour (cairo_t *cr, GwColour colour)
{
  gw_set_colour_alpha (cr, colour, 1);
}

void
gw_set_colour_alpha (cairo_t *cr, GwColour colour, double alpha)
{
  cairo_set_source_rgba (cr, channel (colour, 0), channel (colour, 1), channel (colour, 2), alpha);
}
