#include "layout/gaps.h"

#include "layout/crowd.h"
#include "layout/dice.h"

typedef struct {
  const GwNeighbours *neighbours;
  GwPoint *positions;
  GwCrowd *crowd;
  guint32 *queue; /* the towers that have a place */
  guint32 n_placed;
  GwDice dice;
} Site;

static void
admit (Site *site, guint32 tower)
{
  gw_crowd_add (site->crowd, tower);
  site->queue[site->n_placed++] = tower;
}

/* The mean of the neighbours that have a place, or the tower's own place if there are none. */
static GwPoint
find_middle (const Site *site, guint32 tower)
{
  const GwNeighbours *neighbours = site->neighbours;
  GwPoint sum = { 0, 0 };
  guint32 n = 0;

  for (guint32 i = neighbours->first[tower]; i < neighbours->first[tower + 1]; i++) {
    GwPoint p = site->positions[neighbours->list[i].to];

    if (!isnan (p.x)) {
      sum = gw_point_add (sum, p);
      n++;
    }
  }
  return n > 0 ? (GwPoint){ round (sum.x / n), round (sum.y / n) } : site->positions[tower];
}

/* Between its neighbours if there is room, else around them and towards @heading. @radius carries
 * over between siblings, so that each does not search again through those before it. */
static GwPoint
find_place (Site *site, guint32 tower, double heading, double *radius)
{
  GwPoint middle = find_middle (site, tower);

  if (gw_crowd_has_room (site->crowd, middle))
    return middle;
  *radius = MAX (GW_WIRE_LENGTH, *radius * (1 - 0.2 * gw_dice_roll_share (&site->dice)));
  if (*radius > GW_WIRE_LENGTH)
    heading = 2 * G_PI * gw_dice_roll_share (&site->dice);
  return gw_crowd_find_room (site->crowd, middle, heading, radius);
}

static gboolean
place_neighbours (Site *site, guint32 tower, GCancellable *cancellable)
{
  const GwNeighbours *neighbours = site->neighbours;
  GwPoint away = gw_point_subtract (site->positions[tower], find_middle (site, tower));
  double radius = GW_WIRE_LENGTH;

  for (guint32 i = neighbours->first[tower]; i < neighbours->first[tower + 1]; i++) {
    guint32 other = neighbours->list[i].to;

    if (gw_should_stop (cancellable, i))
      return FALSE;
    if (isnan (site->positions[other].x)) {
      site->positions[other] = find_place (site, other, atan2 (away.y, away.x), &radius);
      admit (site, other);
    }
  }
  return TRUE;
}

gboolean
gw_fill_gaps (const GwGraph *graph, GwPoint *positions, GCancellable *cancellable)
{
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new_all_closed (graph);
  g_autoptr (GwCrowd) crowd = gw_crowd_new (positions, graph->n_towers, GW_SAFE_GAP);
  g_autofree guint32 *queue = g_new (guint32, graph->n_towers);
  Site site = { neighbours, positions, crowd, queue };

  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    if (!isnan (positions[tower].x))
      admit (&site, tower);
  for (guint32 head = 0; head < site.n_placed; head++)
    if (!place_neighbours (&site, queue[head], cancellable))
      return FALSE;
  return TRUE;
}
