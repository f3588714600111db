#include "render/network/tower-body.h"

static GwTowerBody
fill_with (const GwPalette *palette, GwColour fill, GwColour line)
{
  return (GwTowerBody){ fill,        line, 0.09, gw_colour_ink_on (fill), gw_colour_ink_on (fill),
                        palette->ink };
}

GwTowerBody
gw_tower_body (const GwScene *scene, GwMark mark, gboolean has_pylon)
{
  const GwPalette *palette = scene->palette;
  GwColour colour = gw_mark_colour (scene, mark),
           rim = gw_colour_mix (colour, palette->ink, palette->is_grey ? 0.85 : 0.35);
  GwTowerBody empty = { palette->paper, colour, 0.11, palette->ink, colour, colour };

  switch (mark.role) {
  case GW_ROLE_PLAIN:
    return empty;
  case GW_ROLE_FAINT:
    return (
      GwTowerBody){ palette->paper, colour, 0.06, palette->dim_ink, colour, palette->dim_ink };
  case GW_ROLE_SUPPLIED:
    return fill_with (
      palette, palette->is_grey ? palette->paper : gw_colour_mix (colour, 0xffffff, 0.45), colour);
  case GW_ROLE_DEAD:
    empty = fill_with (palette, colour, colour);
    empty.badge = palette->dim_ink;
    return empty;
  case GW_ROLE_SIDE_A:
  case GW_ROLE_SIDE_B:
    if (has_pylon)
      return empty;
    /* Small white letters are hard to read on the second colour. */
    if (!palette->is_grey && mark.accent != GW_ACCENT_WAITING)
      return fill_with (palette, gw_colour_mix (colour, 0xffffff, 0.55), colour);
    rim = colour;
    break;
  default:
    /* Print has no dark end of the ramp, so its light end must not pass for empty. */
    if (palette->is_grey && mark.role == GW_ROLE_HEAT)
      colour = gw_colour_mix (colour, palette->ink, 0.08);
  }
  /* A pair is there to compare colours. */
  if (mark.accent == GW_ACCENT_WAITING && !scene->in_pair)
    return fill_with (palette, gw_colour_mix (palette->paper, colour, palette->is_grey ? 0 : 0.2),
                      rim);
  return fill_with (palette, colour, rim);
}
