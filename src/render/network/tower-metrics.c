#include "render/network/tower-metrics.h"

gboolean
gw_tower_name_fits (const char *name, double radius)
{
  /* The least radius that holds so many narrow characters; a wide one counts as two. */
  static const double radii[] = { 0,  GW_MIN_DISC_RADIUS, GW_MIN_DISC_RADIUS, 10,
                                  13, GW_MIN_PYLON_RADIUS };
  guint width = 0;

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p)) {
    width += g_unichar_iswide (g_utf8_get_char (p)) ? 2 : 1;
    if (*p == '\n' || width >= G_N_ELEMENTS (radii))
      return FALSE;
  }
  return radius >= radii[width];
}

const char *
gw_tower_caption (const GwNetwork *network, guint32 tower, double radius)
{
  const char *name = gw_network_get_shown_name (network, tower),
             *label = gw_network_get_label (network, tower);

  if (radius < GW_MIN_CAPTION_RADIUS)
    return "";
  return *label != '\0' || gw_tower_name_fits (name, radius) ? label : name;
}
