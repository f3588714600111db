/* Towers that are large enough to carry their names. The names go on last, so no tower hides one.
 */
#include "render/network/tower-body.h"
#include "render/painters.h"

/* Past this many in view, nothing is written between dots, and outlines cost too much. */
#define MAX_PLACED_DOTS 3000
#define MAX_OUTLINED 1500

/* What cairo takes for an outlined circle, in lines. */
#define OUTLINE_COST 6

#define SHRINKING 0.88
#define MAX_BEGINNING 4
#define MIN_BEGINNING_RADIUS 12

static const char *
get_name (const GwVisibleItems *self, const GwVisibleTower *tower)
{
  return gw_network_get_shown_name (self->network, tower->index);
}

/* If another name is in its way, it tries again a little smaller. */
static void
place_name (GwVisibleItems *self, GwVisibleTower *tower, gboolean long_names)
{
  /* A badge is as large on a light tower as on any other. */
  double radius = self->look == GW_LOOK_PYLON ? MAX (tower->radius, self->radius) : tower->radius;
  GwNamePlate name =
    gw_tower_fit_own_name (self->network, tower->index, self->look, radius, long_names);
  GwPoint centre = gw_point_add (tower->centre, gw_box_centre (name.box));

  for (guint n_tries = 0; n_tries < 3 && name.size >= GW_MIN_NAME_SIZE; n_tries++) {
    name.box = gw_box_around (centre, gw_box_width (name.box), gw_box_height (name.box));
    if (gw_visible_is_cut_off (self, name.box))
      return;
    if (gw_label_space_take (self->space, gw_box_grow (name.box, -0.3))) {
      tower->name = name;
      return;
    }
    name.size *= SHRINKING;
    name.box = gw_box_around (centre, SHRINKING * gw_box_width (name.box),
                              SHRINKING * gw_box_height (name.box));
  }
}

void
gw_place_towers (GwVisibleItems *self)
{
  gboolean long_names = self->look == GW_LOOK_PYLON && gw_network_has_long_names (self->network);

  if (self->look == GW_LOOK_DOT && self->n_towers > MAX_PLACED_DOTS)
    return;
  for (GwVisibleTower *tower = self->towers; tower < self->towers + self->n_towers; tower++) {
    gw_label_space_add_disc (self->space, tower->centre, tower->radius, GW_USE_BODY);
    if (gw_visible_may_ring (self))
      gw_label_space_add_disc (self->space, tower->centre, gw_visible_get_reach (self, tower),
                               GW_USE_RING);
    if (tower->is_landmark)
      place_name (self, tower, long_names);
  }
  for (GwVisibleTower *tower = self->towers; tower < self->towers + self->n_towers; tower++)
    if (!tower->is_landmark)
      place_name (self, tower, long_names);
}

static GwTowerBody
choose_body (const GwVisibleItems *self, const GwVisibleTower *tower)
{
  return gw_tower_body (self->scene, tower->mark,
                        self->look == GW_LOOK_PYLON || self->look == GW_LOOK_SMALL_PYLON);
}

/* Writes @text in bold around @centre, smaller than @size if it would be wider than @width. */
static void
paint_fitted (const GwVisibleItems *self, const char *text, double size, double width,
              GwPoint centre, GwColour ink)
{
  double natural = gw_lettering_set (self->lettering, text, (GwFont){ size, TRUE }, 0).x;

  if (natural > width + 0.5)
    gw_lettering_set (self->lettering, text, (GwFont){ size * width / natural, TRUE }, 0);
  gw_lettering_show (self->lettering, ink, centre);
}

typedef struct {
  GwPoint centre, pylon_centre;
  double radius, line_width, pylon_radius; /* the last is 0 for none */
  GwColour fill, line, pylon;
  gboolean has_line;
} Disc;

static void
draw_disc (cairo_t *cr, gconstpointer shape)
{
  const Disc *disc = shape;

  /* cairo fills two circles sooner than it strokes one. */
  if (disc->has_line) {
    gw_trace_circle (cr, disc->centre, disc->radius);
    gw_fill (cr, disc->line);
  }
  gw_trace_circle (cr, disc->centre, disc->radius - disc->line_width / (disc->has_line ? 1 : 2));
  gw_fill (cr, disc->fill);
  if (disc->pylon_radius > 0)
    gw_draw_pylon (cr, disc->pylon, disc->pylon_centre, disc->pylon_radius);
}

static void
paint_body (const GwVisibleItems *self, const GwVisibleTower *tower)
{
  GwTowerBody body = choose_body (self, tower);
  double radius = tower->radius;
  GwPoint centre = tower->centre;
  Disc disc = { centre,
                centre,
                radius,
                MAX (body.weight * radius, 1),
                0,
                body.fill,
                body.line,
                body.pylon,
                self->n_towers <= MAX_OUTLINED || body.fill == self->scene->palette->paper };

  if (self->look == GW_LOOK_SMALL_PYLON && tower->name.size > 0) {
    disc.pylon_centre.y -= 0.42 * radius;
    disc.pylon_radius = 0.38 * radius;
  } else if (self->look == GW_LOOK_PYLON || self->look == GW_LOOK_SMALL_PYLON) {
    disc.pylon_radius = 0.62 * radius;
  }
  gw_stamp (self->cr, gw_box_around (centre, 2 * radius, 2 * radius), draw_disc, &disc,
            sizeof disc);
  if (self->look == GW_LOOK_ENTRY && tower->mark.tag > 0)
    paint_fitted (self, gw_visible_spell_tag (self, tower).text,
                  MIN (1.3 * radius, MAX (0.9 * radius, 14)),
                  MAX (1.45 * radius, MIN (1.8 * radius, 20)), centre, body.ink);
}

static void
paint_name (const GwVisibleItems *self, const GwVisibleTower *tower)
{
  GwTowerBody body = choose_body (self, tower);
  GwBox box = tower->name.box;
  double height = gw_box_height (box);

  if (tower->name.on_badge) {
    gw_trace_rounded (self->cr, box, height / 2);
    gw_fill (self->cr, body.badge);
  }
  paint_fitted (self, get_name (self, tower), tower->name.size,
                gw_box_width (box) - (tower->name.on_badge ? 0.25 * height : 0),
                gw_box_centre (box),
                tower->name.on_badge ? gw_colour_ink_on (body.badge) : body.ink);
}

/* A name that stands beside its circle begins in it, which ties the two together. */
static void
paint_beginning (const GwVisibleItems *self, const GwVisibleTower *tower)
{
  g_autofree char *name = gw_caption_shorten (get_name (self, tower));

  for (glong n = MIN (g_utf8_strlen (name, -1) - 1, MAX_BEGINNING); n > 0; n--) {
    g_autofree char *head = g_strchomp (g_utf8_substring (name, 0, n)),
                    *text = g_strconcat (head, "…", NULL);
    GwNamePlate plate = gw_tower_fit_name (text, self->look, tower->radius);
    GwBox box = gw_box_around (tower->centre, gw_box_width (plate.box), gw_box_height (plate.box));

    if (plate.size > 0 && !gw_visible_is_cut_off (self, box) &&
        gw_label_space_take (self->space, box)) {
      paint_fitted (self, text, plate.size, gw_box_width (box), tower->centre,
                    choose_body (self, tower).ink);
      return;
    }
  }
}

/* The plain circles of a large network are two dots each, if the pen would write those as pixels.
 */
static void
paint_bodies (const GwVisibleItems *self)
{
  gboolean are_dots = self->is_large && self->look == GW_LOOK_CIRCLE;
  GwPen pen = gw_pen_begin (self->scene, self->cr, are_dots ? OUTLINE_COST * self->n_towers : 0);

  for (const GwVisibleTower *tower = self->towers; tower < self->towers + self->n_towers; tower++) {
    GwTowerBody body = choose_body (self, tower);

    if (pen.image == NULL) {
      paint_body (self, tower);
      continue;
    }
    gw_pen_dot (&pen, tower->centre, tower->radius, body.line);
    gw_pen_dot (&pen, tower->centre, tower->radius - MAX (body.weight * tower->radius, 1),
                body.fill);
  }
  gw_pen_end (&pen);
}

void
gw_paint_towers (const GwVisibleItems *self)
{
  paint_bodies (self);
  for (guint i = 0; i < self->n_towers; i++)
    if (self->towers[i].name.size > 0)
      paint_name (self, &self->towers[i]);
    else if (self->look == GW_LOOK_CIRCLE && self->radius >= MIN_BEGINNING_RADIUS &&
             self->n_towers <= GW_MAX_FEW_TOWERS)
      paint_beginning (self, &self->towers[i]);
}
