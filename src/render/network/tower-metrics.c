#include "render/network/tower-metrics.h"

/* Wider names than this, in ems, fit on no tower. */
#define MAX_EMS 8
#define MAX_BADGE_EMS 3.1
#define MAX_SAMPLED 200

GwLook
gw_tower_look (gboolean is_plain, double radius)
{
  if (radius < GW_MIN_DISC_RADIUS)
    return GW_LOOK_DOT;
  if (is_plain || radius < GW_MIN_PYLON_RADIUS)
    return GW_LOOK_CIRCLE;
  return radius < GW_MIN_BADGE_RADIUS ? GW_LOOK_SMALL_PYLON : GW_LOOK_PYLON;
}

static double
guess_character (gunichar c)
{
  if (g_unichar_iswide (c) || (c < 128 && strchr ("MWmw@%", (int) c) != NULL))
    return 0.96;
  if (c < 128 && strchr ("Iijlft.,:'-() ", (int) c) != NULL)
    return 0.36;
  return g_unichar_isupper (c) ? 0.72 : 0.6;
}

/* About how wide @name is in bold, in ems. */
static double
guess_width (const char *name)
{
  double ems = 0;

  for (const char *p = name; *p != '\0' && ems <= MAX_EMS; p = g_utf8_next_char (p))
    ems += *p == '\n' ? MAX_EMS : guess_character (g_utf8_get_char (p));
  return MAX (ems, 0.6);
}

static GwNamePlate
fit_on_badge (double ems, double radius)
{
  double height = MAX (0.92 * radius, 17), size = 0.64 * height;
  double width = MAX (height, ems * size + 0.4 * height);
  GwPoint at = { 0.76 * radius + (width - height) / 3, 0.76 * radius };

  return (GwNamePlate){ ems <= MAX_BADGE_EMS ? size : 0, gw_box_around (at, width, height), TRUE };
}

GwNamePlate
gw_tower_fit_name (const char *name, GwLook look, double radius)
{
  if (look == GW_LOOK_DOT || (look == GW_LOOK_ENTRY && radius < GW_MIN_PYLON_RADIUS))
    return (GwNamePlate){ 0 };

  double ems = guess_width (name);
  if (look == GW_LOOK_PYLON || look == GW_LOOK_ENTRY)
    return fit_on_badge (ems, radius);

  gboolean is_low = look == GW_LOOK_SMALL_PYLON;
  double largest = is_low ? 0.82 * radius : MIN (1.2 * radius, MAX (0.92 * radius, 16));
  double chord = is_low ? 1.44 * radius : MIN (1.78 * radius, 1.55 * radius + 3);
  double size = MIN (largest, chord / ems);

  if (ems > MAX_EMS || size < CLAMP (0.3 * radius + 5.25, GW_MIN_NAME_SIZE, 10.5))
    return (GwNamePlate){ 0 };
  return (GwNamePlate){ size, gw_box_around ((GwPoint){ 0, is_low ? 0.36 * radius : 0 }, ems * size,
                                             size) };
}

gboolean
gw_network_has_long_names (const GwNetwork *network)
{
  for (guint32 tower = 0; tower < MIN (network->graph.n_towers, MAX_SAMPLED); tower++)
    if (guess_width (gw_network_get_shown_name (network, tower)) > MAX_BADGE_EMS)
      return TRUE;
  return FALSE;
}

GwNamePlate
gw_tower_fit_own_name (const GwNetwork *network, guint32 tower, GwLook look, double radius,
                       gboolean long_names)
{
  const char *name = gw_network_get_shown_name (network, tower);
  gboolean is_word = name[strspn (name, "0123456789")] != '\0' && *g_utf8_next_char (name) != '\0';

  /* A label has the place beside the tower. */
  if (long_names && look == GW_LOOK_PYLON && is_word &&
      *gw_network_get_label (network, tower) == '\0')
    return (GwNamePlate){ 0 };
  return gw_tower_fit_name (name, look, radius);
}
