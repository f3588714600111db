/* How large a tower is drawn, and what is written at it. Lengths are in the view's pixels. */
#pragma once

#include "base/words.h"
#include "model/network.h"
#include "render/drawing/lettering.h"

/* Smaller towers are bare dots. */
#define GW_MIN_DISC_RADIUS 7.5
#define GW_MIN_PYLON_RADIUS 15
#define GW_MIN_BADGE_RADIUS 23
#define GW_MIN_CAPTION_RADIUS 4
#define GW_MIN_NAME_SIZE 7.5
#define GW_CAPTION_WIDTH 150

/* Towers shrink more slowly than the distances between them, to stay legible for longer. */
static inline double
gw_tower_radius (double scale)
{
  return CLAMP (MIN (26 * pow (scale, 0.6), 40 * scale), 0.8, 60);
}

/* Where a tower has its name. */
typedef enum {
  GW_LOOK_DOT,         /* nowhere */
  GW_LOOK_CIRCLE,      /* in its middle */
  GW_LOOK_SMALL_PYLON, /* under a small pylon */
  GW_LOOK_PYLON,       /* on a badge at its rim */
  GW_LOOK_ENTRY,       /* the same if it is large; its middle is for a program's number */
} GwLook;

GwLook gw_tower_look (gboolean is_plain, double radius);

/* A name on its tower. */
typedef struct {
  double size; /* of its font; 0 if it does not fit */
  GwBox box;   /* from the tower's centre. The text must be made to fit this, or the badge. */
  gboolean on_badge;
} GwNamePlate;

/* Judges by the kinds of its characters, since laying out every name would cost frames. */
GwNamePlate gw_tower_fit_name (const char *name, GwLook look, double radius);

/* Whether some names are too long for a badge. O(1). */
gboolean gw_network_has_long_names (const GwNetwork *network);

/* The same as gw_tower_fit_name (), but among @long_names no word is on a badge, where it would
 * stand out for no reason. */
GwNamePlate gw_tower_fit_own_name (const GwNetwork *network, guint32 tower, GwLook look,
                                   double radius, gboolean long_names);

/* As much of a name or a label as stands beside a tower. */
static inline char *
gw_caption_shorten (const char *text)
{
  return gw_shorten (text, 160, 4);
}

static inline GwFont
gw_caption_font (double radius)
{
  return (GwFont){ CLAMP (0.54 * radius + 2, 10, 15), FALSE };
}
