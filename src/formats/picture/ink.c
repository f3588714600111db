#include "formats/picture/ink.h"

#include "base/words.h"

#define COLOURFUL 64 /* green must lead red by this much */
#define MAX_PAIRS 3  /* of main colours that are tried as wall and ground */

/* Shares of the way from the ground's colour to the wall's. */
#define FAINT 0.3
#define TOO_STRONG 1.5

/* How far noise takes a colour off that way, at the ground's end and at the wall's. JPEG also
 * washes out a share of a thin line's hue. */
#define GROUND_NOISE 16
#define WALL_NOISE 48
#define LOST_HUE 0.6

gboolean
gw_ink_check_choice (const char *wall, GError **error)
{
  return wall == NULL || g_regex_match_simple ("^(dark|light|#[[:xdigit:]]{6})\\z", wall, 0, 0) ||
         gw_fail (error, GW_ERROR_USAGE,
                  _ ("“%s” is no colour for walls. Write dark, light or #RRGGBB."),
                  gw_brief (wall, -1).text);
}

static void
add_ink (GArray *inks, GwInk ink, const char *wall)
{
  if (wall == NULL || *wall == '#' || gw_ink_is_light (ink) == g_str_equal (wall, "light"))
    g_array_append_val (inks, ink);
}

static void
add_chosen_colour (GArray *inks, const GwMainColours *palette, const char *wall)
{
  guint32 colour = g_ascii_strtoull (wall + 1, NULL, 16);
  guint own = gw_main_colours_find (palette, colour), ground = own;

  for (guint i = 0; i < palette->n_colours; i++)
    if (palette->contacts[own][i] > palette->contacts[own][ground])
      ground = i;
  /* Thin lines are paler than their ink, and users name colours roughly. */
  if (gw_colour_distance (colour, palette->colours[own]) > 3 * GW_SAME_COLOUR || ground == own)
    return;
  add_ink (inks, (GwInk){ GW_INK_COLOUR, palette->colours[own], palette->colours[ground] }, wall);
  add_ink (inks, (GwInk){ GW_INK_FAINT, palette->colours[own], palette->colours[ground] }, wall);
}

/* Takes the two colours that meet most out of @palette, the darker as the wall. */
static gboolean
take_pair (GwMainColours *palette, GwInk *ink)
{
  guint a = 0, b = 0;

  for (guint i = 0; i < palette->n_colours; i++) {
    for (guint j = 0; j < i; j++) {
      if (palette->contacts[i][j] > palette->contacts[a][b]) {
        a = i;
        b = j;
      }
    }
  }
  palette->contacts[a][b] = 0;
  *ink = (GwInk){ GW_INK_COLOUR, palette->colours[a], palette->colours[b] };
  if (gw_ink_is_light (*ink))
    *ink = (GwInk){ GW_INK_COLOUR, ink->ground, ink->wall };
  return a != b;
}

GArray *
gw_ink_list (const GwMainColours *palette, const char *wall)
{
  GArray *inks = g_array_new (FALSE, FALSE, sizeof (GwInk));
  GwMainColours rest = *palette;
  GwInk pair;

  if (wall != NULL && *wall == '#') {
    add_chosen_colour (inks, palette, wall);
    return inks;
  }
  add_ink (inks, GW_INK_ANY_DARK, wall);
  for (guint i = 0; i < MAX_PAIRS && take_pair (&rest, &pair); i++) {
    for (GwInkKind kind = i == 0 ? GW_INK_FAINT : GW_INK_COLOUR; kind <= GW_INK_COLOUR; kind++) {
      add_ink (inks, (GwInk){ kind, pair.wall, pair.ground }, wall);
      add_ink (inks, (GwInk){ kind, pair.ground, pair.wall }, wall);
    }
  }
  return inks;
}

static GwPixel
classify_mark (guint32 colour)
{
  int red = gw_colour_get_channel (colour, 0), green = gw_colour_get_channel (colour, 1),
      blue = gw_colour_get_channel (colour, 2);

  if (green > red + COLOURFUL && green > blue + COLOURFUL / 2)
    return GW_PIXEL_GREEN;
  return red > 2 * green && red > 2 * blue ? GW_PIXEL_RED : GW_PIXEL_OPEN;
}

static guint8
classify_by_darkness (guint32 colour)
{
  GwPixel pixel = gw_colour_is_dark (colour) ? GW_PIXEL_WALL : classify_mark (colour);
  int brightest = 0;

  for (int i = 0; i < 3; i++)
    brightest = MAX (brightest, gw_colour_get_channel (colour, i));
  return pixel | (pixel <= GW_PIXEL_WALL && abs (brightest - 128) < 64 ? GW_PIXEL_BLURRED : 0);
}

/* A blurred edge mixes wall and ground, so its colours lie on the line between those two. */
static guint8
classify_by_colour (GwInk ink, guint32 colour)
{
  double contrast = gw_colour_distance (ink.wall, ink.ground), along = 0, grey = 0,
         distance = gw_colour_distance (colour, ink.ground);

  for (int i = 0; i < 3; i++) {
    int ground = gw_colour_get_channel (ink.ground, i),
        way = gw_colour_get_channel (ink.wall, i) - ground;

    along += (gw_colour_get_channel (colour, i) - ground) * way / contrast;
    grey += way;
  }

  double share = along / contrast, aside = sqrt (MAX (distance * distance - along * along, 0)),
         hue = sqrt (MAX (contrast * contrast - grey * grey / 3, 0));
  if (aside < GROUND_NOISE + CLAMP (share, 0, 1) * (WALL_NOISE - GROUND_NOISE + LOST_HUE * hue) &&
      (ink.kind == GW_INK_FAINT || share < TOO_STRONG))
    return (share > (ink.kind == GW_INK_FAINT ? FAINT : 0.5) ? GW_PIXEL_WALL : GW_PIXEL_OPEN) |
           (fabs (share - 0.5) < 0.25 ? GW_PIXEL_BLURRED : 0);
  if (distance < GW_SAME_COLOUR)
    return GW_PIXEL_OPEN;
  return gw_colour_is_dark (colour) ? GW_PIXEL_OTHER : classify_mark (colour);
}

guint8 *
gw_ink_tabulate (GwInk ink)
{
  guint8 *table = g_malloc (GW_N_BINS);

  for (guint bin = 0; bin < GW_N_BINS; bin++)
    table[bin] = ink.kind == GW_INK_DARK ? classify_by_darkness (gw_colour_from_bin (bin))
                                         : classify_by_colour (ink, gw_colour_from_bin (bin));
  return table;
}
