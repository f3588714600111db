/* Ways to tell a picture's walls from its ground. */
#pragma once

#include "formats/picture/palette.h"

typedef enum {
  GW_PIXEL_OPEN,
  GW_PIXEL_WALL,
  GW_PIXEL_GREEN,
  GW_PIXEL_RED,
  GW_PIXEL_OTHER, /* dark, though not of the wall's colour */
} GwPixel;

/* Added to a GwPixel that is about halfway between wall and ground. */
#define GW_PIXEL_BLURRED 0x80

typedef enum {
  GW_INK_DARK,   /* whatever is dark */
  GW_INK_FAINT,  /* a colour, down to the tints that a line thinner than a pixel leaves of it */
  GW_INK_COLOUR, /* a colour alone */
} GwInkKind;

typedef struct {
  GwInkKind kind;
  guint32 wall, ground;
} GwInk;

#define GW_INK_ANY_DARK ((GwInk){ GW_INK_DARK, GW_BLACK, GW_WHITE })

static inline gboolean
gw_ink_is_light (GwInk ink)
{
  return gw_colour_get_brightness (ink.wall) > gw_colour_get_brightness (ink.ground);
}

/* Refuses a @wall that is not NULL, "dark", "light" or "#RRGGBB". */
gboolean gw_ink_check_choice (const char *wall, GError **error);

/* The few inks (GwInk) that agree with the choice @wall, the likeliest first. */
GArray *gw_ink_list (const GwMainColours *palette, const char *wall);

/* The GwPixel for each of GW_N_BINS colours. */
guint8 *gw_ink_tabulate (GwInk ink);
