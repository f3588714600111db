/* Where a label may stand around its tower. A good place hides nothing, and is nearer to that tower
 * than to any other. */
#include "render/painters.h"

#define MAX_UNCROWDED 150

/* To lie across a wire, at about 100, is better than to stand halfway between two towers. */
#define DOUBT_COST 170

/* The box of @size that just touches a circle of radius @reach, in the direction of @angle. */
static GwBox
stand_beside (GwPoint centre, double reach, double angle, GwPoint size)
{
  GwPoint way = gw_point_polar (1, angle);

  return gw_box_around (
    (GwPoint){ centre.x + way.x * reach + CLAMP (2 * way.x, -1, 1) * size.x / 2,
               centre.y + way.y * reach + CLAMP (2 * way.y, -1, 1) * size.y / 2 },
    size.x, size.y);
}

static double
measure_reach (const GwVisibleItems *self, const GwVisibleTower *tower)
{
  double reach = gw_visible_get_reach (self, tower);

  if (self->scene->overlay.has_cursor) {
    GwBox frame = gw_scene_locate_cursor (self->scene);

    if (gw_point_distance (gw_box_centre (frame), tower->centre) < 1)
      return MAX (reach, gw_box_width (frame) / 2 + 5);
  }
  /* The target's ring is square. */
  if (tower->mark.accent == GW_ACCENT_TARGET ||
      (gw_visible_may_ring (self) && tower->index == self->network->target))
    reach += 0.16 * tower->radius;
  return reach;
}

static double
measure_gap (GwBox box, const GwVisibleTower *tower)
{
  GwPoint at = tower->centre;

  return gw_point_distance (
           at, (GwPoint){ CLAMP (at.x, box.left, box.right), CLAMP (at.y, box.top, box.bottom) }) -
         tower->radius;
}

/* Grows as other towers come about as near to @box as its own. */
static double
measure_doubt (const GwVisibleItems *self, const GwVisibleTower *tower, GwBox box)
{
  double clear = measure_gap (box, tower) + 0.6 * self->radius, doubt = 0;

  for (guint i = 0; self->n_towers <= GW_MAX_FEW_TOWERS && i < self->n_towers; i++)
    if (&self->towers[i] != tower)
      doubt += MAX (clear - measure_gap (box, &self->towers[i]), 0);
  return DOUBT_COST * doubt / self->radius;
}

GwPlace
gw_judge_place (const GwVisibleItems *self, const GwVisibleTower *tower, const GwWish *wish,
                guint way)
{
  GwBox view = gw_scene_get_window (self->scene);
  GwPoint size = wish->size;
  GwBox box = stand_beside (tower->centre, measure_reach (self, tower) + wish->gap,
                            wish->degrees[way] * G_PI / 180, size);
  gboolean is_in_view = gw_box_contains (view, tower->centre);

  /* Under its tower, it steps down past the badge. */
  if (wish->degrees[way] == 90 && tower->name.on_badge && box.top < tower->name.box.bottom + 2)
    box = gw_box_around ((GwPoint){ tower->centre.x, tower->name.box.bottom + 2.5 + size.y / 2 },
                         size.x, size.y);
  /* A part says nothing of the towers that it leaves out. */
  if ((is_in_view ? !gw_label_is_within (box, view) : gw_box_width (self->scene->part) > 0) ||
      !gw_label_space_is_free (self->space, box, wish->barred))
    return (GwPlace){ box, INFINITY };
  return (
    GwPlace){ box, way + gw_label_space_measure (self->space, gw_box_grow (box, 1.5), GW_USE_WIRE) +
                     gw_label_space_measure (self->space, box, GW_USE_BODY) +
                     3 * gw_label_space_measure (self->space, gw_box_grow (box, -2), GW_USE_RING) +
                     measure_doubt (self, tower, box) };
}

GwPlace
gw_find_place (const GwVisibleItems *self, const GwVisibleTower *tower, const GwWish *wish)
{
  /* In a crowd of dots, a label that stands askew could be any dot's. */
  guint n_ways = self->look == GW_LOOK_DOT && self->n_towers > MAX_UNCROWDED && !tower->is_landmark
                   ? 4
                   : GW_N_WAYS;
  GwPlace best = { .cost = INFINITY };

  for (guint way = 0; way < n_ways && way < best.cost; way++) {
    GwPlace place = gw_judge_place (self, tower, wish, way);

    best = place.cost < best.cost ? place : best;
  }
  return best;
}
