/* Towers that are large enough to carry their names. */
#include "render/network/wire-curve.h"
#include "render/painters.h"

#define MIN_PYLON_RADIUS_OF_LARGE 28
#define MIN_TAG_RADIUS 11
#define MAX_CAPTIONS 600
/* A wire within this angle of a tag's direction runs under it. */
#define TAG_CLEARANCE (0.24 * G_PI)

/* Where a tag may stand, the best first. The name has the bottom right, and a caption the bottom.
 */
static const double tag_angles[] = { -G_PI_2, -3 * G_PI_4, -G_PI_4, G_PI, 0, 3 * G_PI_4 };

static void
paint_name (const GwVisibleItems *self, const char *name, GwPoint centre, double radius,
            GwColour colour)
{
  double height = MAX (0.92 * radius, 17);
  GwPoint size = gw_lettering_set (self->lettering, name, (GwFont){ 0.62 * height, TRUE }, 0);
  double width = MAX (height, size.x + 0.4 * height);
  GwPoint at = { centre.x + 0.76 * radius + (width - height) / 3, centre.y + 0.76 * radius };

  gw_trace_rounded (self->cr, gw_box_around (at, width, height), height / 2);
  gw_fill (self->cr, colour);
  gw_lettering_show (self->lettering, gw_colour_ink_on (colour), at);
}

static int
compare_towers (gconstpointer index, gconstpointer tower)
{
  return (int) *(const guint32 *) index - (int) ((const GwVisibleTower *) tower)->index;
}

static void
block_places (const GwVisibleItems *self, guint8 *blocked, guint32 index, GwPoint towards)
{
  const GwVisibleTower *tower =
    bsearch (&index, self->towers, self->n_towers, sizeof *self->towers, compare_towers);

  if (tower == NULL)
    return;

  double angle = atan2 (towards.y - tower->centre.y, towards.x - tower->centre.x);
  for (guint i = 0; i < G_N_ELEMENTS (tag_angles); i++)
    if (fabs (remainder (angle - tag_angles[i], 2 * G_PI)) < TAG_CLEARANCE)
      blocked[tower - self->towers] |= 1U << i;
}

/* For each tower, a bit for each of the angles at which a tag would hide an arrowhead or a length.
 * The towers of a detailed view are in order. */
static guint8 *
find_blocked_places (const GwVisibleItems *self)
{
  guint8 *blocked = g_new0 (guint8, self->n_towers + 1);
  gboolean matters = self->detailed && gw_network_has_wire_details (self->network);

  for (guint i = 0; matters && i < self->n_wires; i++) {
    GwWire ends = self->network->graph.wires[self->wires[i].index];

    if (ends.a != ends.b) {
      block_places (self, blocked, ends.a, self->wires[i].b);
      block_places (self, blocked, ends.b, self->wires[i].a);
    } else {
      block_places (self, blocked, ends.a, gw_self_loop_centre (self->wires[i].a, self->radius));
    }
  }
  return blocked;
}

static GwPoint
place_tag (const GwVisibleTower *tower, double radius, GwPoint size, guint8 blocked)
{
  gboolean has_ring = tower->mark.accent == GW_ACCENT_START ||
                      tower->mark.accent == GW_ACCENT_TARGET ||
                      tower->mark.accent == GW_ACCENT_WAITING;
  guint place = g_bit_nth_lsf (~(gulong) blocked, -1) % G_N_ELEMENTS (tag_angles);
  GwPoint way = gw_point_polar (1, tag_angles[place]);
  double reach = 1.12 * radius + (has_ring ? 7 : 3);

  /* The target's ring is square. */
  if (tower->mark.accent == GW_ACCENT_TARGET && fabs (way.x * way.y) > 0.1)
    reach *= 1.2;
  return (GwPoint){ tower->centre.x + way.x * (reach + size.x / 2),
                    tower->centre.y + way.y * (reach + size.y / 2) };
}

static double
get_tag (const GwVisibleItems *self, const GwVisibleTower *tower)
{
  const GwMarks *marks = &self->scene->marks;

  return marks->get_tag != NULL ? marks->get_tag (marks, tower->index) : tower->mark.tag;
}

static void
paint_tag (const GwVisibleItems *self, const GwVisibleTower *tower, double radius, guint8 blocked)
{
  const GwMarks *marks = &self->scene->marks;
  GwFont font = { CLAMP (0.48 * radius, 10, 20), TRUE };
  double number = get_tag (self, tower);
  GwShortText value = self->scene->in_pair ? gw_spell_entry (number) : gw_amount (number);
  g_autofree char *text =
    g_strconcat (marks->tag_prefix != NULL ? marks->tag_prefix : "", value.text, NULL);
  GwPoint size = gw_lettering_set (self->lettering, text, font, 0);
  GwPoint at = place_tag (tower, radius, (GwPoint){ size.x + 4, 1.44 * font.size }, blocked);

  gw_trace_rounded (self->cr, gw_box_around (at, size.x + 6, 1.15 * font.size), font.size / 2);
  gw_set_colour_alpha (self->cr, self->scene->palette->paper, 0.85);
  cairo_fill (self->cr);
  gw_lettering_show (self->lettering, self->scene->palette->ink, at);
}

/* A pair is there to compare numbers, so they take the pylon's place, as they fill a cell. */
static void
paint_entry (const GwVisibleItems *self, const GwVisibleTower *tower, double radius, GwColour ink)
{
  GwShortText text = gw_spell_entry (get_tag (self, tower));
  GwFont font = { 0.9 * radius, TRUE };

  font.size *= MIN (1.45 * radius / gw_lettering_set (self->lettering, text.text, font, 0).x, 1);
  gw_lettering_set (self->lettering, text.text, font, 0);
  gw_lettering_show (self->lettering, ink,
                     (GwPoint){ tower->centre.x, tower->centre.y - 0.06 * radius });
}

static void
paint_pylon (const GwVisibleItems *self, const GwVisibleTower *tower, double radius)
{
  const GwPalette *palette = self->scene->palette;
  const char *name = gw_network_get_shown_name (self->network, tower->index);
  GwColour colour = gw_mark_colour (self->scene, tower->mark);
  gboolean filled = tower->mark.role == GW_ROLE_HEAT || tower->mark.role == GW_ROLE_GROUP ||
                    tower->mark.role == GW_ROLE_SEEN;

  gw_trace_circle (self->cr, tower->centre, radius);
  gw_fill_outlined (self->cr, filled ? colour : palette->paper,
                    filled ? gw_colour_mix (colour, palette->ink, 0.3) : colour, radius / 9);
  if (self->scene->for_pencil) {
    gw_lettering_set (self->lettering, name, (GwFont){ 1.05 * radius, TRUE }, 0);
    gw_lettering_show (self->lettering, filled ? gw_colour_ink_on (colour) : palette->ink,
                       tower->centre);
    return;
  }
  if (self->scene->in_pair && tower->mark.tag > 0)
    paint_entry (self, tower, radius, filled ? gw_colour_ink_on (colour) : palette->ink);
  else
    gw_draw_pylon (self->cr, filled ? gw_colour_ink_on (colour) : colour, tower->centre,
                   0.64 * radius);
  if (tower->mark.role == GW_ROLE_FAINT)
    colour = palette->dim_ink;
  if (gw_tower_name_fits (name, self->radius))
    paint_name (self, name, tower->centre, radius, filled ? palette->ink : colour);
}

static void
paint_disc (const GwVisibleItems *self, const GwVisibleTower *tower, double radius)
{
  const char *name = gw_network_get_shown_name (self->network, tower->index);
  GwColour colour = gw_mark_colour (self->scene, tower->mark);

  gw_trace_circle (self->cr, tower->centre, radius);
  gw_fill (self->cr, colour);
  if (!gw_tower_name_fits (name, self->radius))
    return;
  gw_lettering_set (self->lettering, name,
                    (GwFont){ radius * MIN (1.12, 2.85 / (double) MAX (strlen (name), 1)), TRUE },
                    0);
  gw_lettering_show (self->lettering, gw_colour_ink_on (colour), tower->centre);
}

void
gw_paint_towers (const GwVisibleItems *self)
{
  g_autofree guint8 *blocked = find_blocked_places (self);
  gboolean pylons =
    self->radius >= (self->is_large ? MIN_PYLON_RADIUS_OF_LARGE : GW_MIN_PYLON_RADIUS);
  gboolean tags = self->radius >= MIN_TAG_RADIUS && !(pylons && self->scene->in_pair);

  for (const GwVisibleTower *tower = self->towers; tower < self->towers + self->n_towers; tower++) {
    double radius = self->radius * tower->growth;

    if (pylons)
      paint_pylon (self, tower, radius);
    else
      paint_disc (self, tower, radius);
    if (tags && tower->mark.tag > 0)
      paint_tag (self, tower, radius, blocked[tower - self->towers]);
  }
}

static gboolean
is_at_cut (const GwVisibleItems *self, guint32 tower)
{
  const GwWire *wires = self->network->graph.wires;
  guint32 cut = self->scene->marks.cut_wire;

  return *self->scene->marks.sides[0] != '\0' && (wires[cut].a == tower || wires[cut].b == tower);
}

static void
paint_caption (const GwVisibleItems *self, GwLabelSpace *space, const GwVisibleTower *tower)
{
  const char *caption = gw_tower_caption (self->network, tower->index, self->radius);
  GwFont font = { self->radius < 10 ? 10 : GW_CAPTION_SIZE, FALSE };

  if (*caption == '\0')
    return;

  GwPoint size = gw_lettering_set (self->lettering, caption, font, GW_CAPTION_WIDTH);
  GwPoint at = tower->centre;
  at.y += 1.2 * self->radius * MAX (tower->growth, 1) + 2 + size.y / 2;
  if (!gw_label_space_take (space, gw_box_around (at, size.x + 2, size.y - 6), TRUE)) {
    /* An end of the cut gets a second chance, over its tower. */
    at.y -= 2.6 * self->radius + 4 + size.y;
    if (!is_at_cut (self, tower->index) || at.y - size.y / 2 < self->scene->view.top ||
        !gw_label_space_take (space, gw_box_around (at, size.x + 2, size.y - 6), TRUE))
      return;
  }
  gw_trace_rounded (self->cr, gw_box_around (at, size.x + 6, size.y), 4);
  gw_set_colour_alpha (self->cr, self->scene->palette->paper, 0.72);
  cairo_fill (self->cr);
  gw_lettering_show (self->lettering, self->scene->palette->ink, at);
}

void
gw_paint_captions (const GwVisibleItems *self)
{
  guint n = self->n_towers;
  double side = 1.6 * self->radius;

  if (self->radius < GW_MIN_CAPTION_RADIUS ||
      (n > MAX_CAPTIONS && (self->radius < GW_MIN_DISC_RADIUS || self->is_large)))
    return;

  g_autofree GwLabelSpace *space = gw_label_space_new (self->scene->view);
  for (guint i = 0; i < n; i++)
    gw_label_space_take (space, gw_box_around (self->towers[i].centre, side, side), FALSE);
  /* The ends of the cut come first. */
  for (int at_cut = TRUE; at_cut >= FALSE; at_cut--)
    for (guint i = 0; i < n; i++)
      if (is_at_cut (self, self->towers[i].index) == at_cut)
        paint_caption (self, space, &self->towers[i]);
}
