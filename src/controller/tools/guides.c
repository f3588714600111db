#include "controller/tools/guides.h"

/* In pixels: how far from a line a tower is drawn onto it, and how far along it another is sought.
 */
#define PULL 6
#define REACH 900

/* Farther out, nearly every place is in line with some dot. */
#define MIN_SCALE 0.12

/* The tower that is best in line with @wanted, and of those the nearest; or GW_NONE. */
static guint32
find_in_line (const GwSnapping *snapping, GwPoint wanted, gboolean in_row)
{
  double thin = 2 * PULL / snapping->scale, length = 2 * REACH / snapping->scale;
  GwBox strip = gw_box_around (wanted, in_row ? length : thin, in_row ? thin : length);
  g_autoptr (GArray) towers =
    gw_spatial_index_find_towers (snapping->index, snapping->network, strip);
  double least_offset = INFINITY, least_distance = INFINITY;
  guint32 best = GW_NONE;

  for (guint i = 0; i < towers->len; i++) {
    guint32 tower = g_array_index (towers, guint32, i);
    GwPoint at = snapping->network->positions[tower];
    double offset = fabs (in_row ? at.y - wanted.y : at.x - wanted.x),
           distance = gw_point_distance (at, wanted);

    if (!gw_box_contains (strip, at) || (snapping->moving != NULL && snapping->moving[tower]))
      continue;
    if (offset < least_offset || (offset == least_offset && distance < least_distance)) {
      best = tower;
      least_offset = offset;
      least_distance = distance;
    }
  }
  return best;
}

GwGuides
gw_guides_find (const GwSnapping *snapping, GwPoint wanted)
{
  /* Whole units keep a saved file readable, and are finer than anyone can point. */
  double unit = snapping->to_grid ? GW_SNAP_SIZE : 1;
  GwGuides guides = { { unit * round (wanted.x / unit), unit * round (wanted.y / unit) } };

  if (!snapping->to_towers || snapping->scale < MIN_SCALE)
    return guides;
  for (gboolean in_row = FALSE; in_row <= TRUE; in_row++) {
    guint32 tower = find_in_line (snapping, wanted, in_row);

    /* The grid may bring it in line from farther off. */
    if (tower == GW_NONE && snapping->to_grid)
      tower = find_in_line (snapping, guides.at, in_row);
    if (tower == GW_NONE)
      continue;

    GwPoint other = guides.in_line[guides.n++] = snapping->network->positions[tower];
    guides.at = in_row ? (GwPoint){ guides.at.x, other.y } : (GwPoint){ other.x, guides.at.y };
  }
  return guides;
}

void
gw_guides_show (const GwGuides *guides, GwOverlay *overlay)
{
  for (guint i = 0; i < guides->n; i++) {
    GwPoint along = gw_point_subtract (guides->in_line[i], guides->at);
    double length = hypot (along.x, along.y);
    /* It reaches past both towers, since a wire between them would hide it. */
    GwPoint past = gw_point_scale (along, length > 0 ? GW_WIRE_LENGTH / 2 / length : 0);

    overlay->guides[i].from = gw_point_subtract (guides->at, past);
    overlay->guides[i].to = gw_point_add (guides->in_line[i], past);
  }
  overlay->n_guides = guides->n;
}
