/* What is pinned to a network: scissors on the wire that is cut, with the sizes of its sides; more
 * on the wires that tie; and a bolt at each source. A pin with no room at its place stands off on a
 * stalk. */
#include "render/painters.h"

#define MAX_TIES 200
#define MAX_TIES_ON_STALKS 6 /* more would be a thicket */
#define MIN_PIN_RADIUS 9
#define MIN_TIE_RADIUS 6

/* The places that are tried lie on rings, so many pixels apart. */
#define N_DIRECTIONS 16
#define RING_GAP 7
#define N_RINGS 40
#define N_TIE_RINGS 3

typedef void (*Draw) (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);

typedef struct {
  Draw draw; /* NULL for the sizes */
  const GwPalette *palette;
  GwBox box;
} Pin;

static double
get_scissors_radius (const GwVisibleItems *self)
{
  return CLAMP (0.72 * self->radius, 11, 28);
}

static void
add_pin (GwVisibleItems *self, Draw draw, GwBox box)
{
  g_array_append_vals (self->pins, &(Pin){ draw, self->scene->palette, box }, 1);
  gw_label_space_add_box (self->space, box, GW_USE_TEXT);
}

static void
draw_line (const GwVisibleItems *self, GwPoint a, GwPoint b, double width, GwColour colour)
{
  GwPen pen = gw_pen_begin (self->scene, self->cr, 0);

  gw_pen_line (&pen, a, b, width, colour);
  gw_pen_end (&pen);
  gw_label_space_add_line (self->space, a, b);
}

/* What a pin is looking for. */
typedef struct {
  GwPoint from;
  double reach; /* it keeps so far from there */
  double angle; /* and would rather stand in this direction */
  GwPoint size;
  guint n_rings;
  double margin; /* words so near would seem to be its own */
} Search;

/* The nearest place that hides no words and little else. FALSE if there is none. */
static gboolean
find_room (const GwVisibleItems *self, Search search, GwBox *best)
{
  GwBox view = gw_scene_get_window (self->scene);
  /* A dot has no name to hide, and a crowd of them should not drive a pin far off. */
  double least = INFINITY, ring_cost = self->look == GW_LOOK_DOT ? 200 : 30;

  for (guint ring = 0; ring < search.n_rings && ring * ring_cost < least; ring++) {
    for (int turn = 1 - N_DIRECTIONS / 2; turn <= N_DIRECTIONS / 2; turn++) {
      GwPoint way = gw_point_polar (1, search.angle + 2 * G_PI * turn / N_DIRECTIONS);
      GwPoint edge =
        gw_point_add (search.from, gw_point_scale (way, search.reach + ring * RING_GAP));
      GwBox box =
        gw_box_around ((GwPoint){ edge.x + CLAMP (1.5 * way.x, -1, 1) * search.size.x / 2,
                                  edge.y + CLAMP (1.5 * way.y, -1, 1) * search.size.y / 2 },
                       search.size.x, search.size.y);

      if (!gw_label_is_within (box, view) ||
          !gw_label_space_is_free (self->space, box, GW_USES_WORDS))
        continue;

      double cost = ring * ring_cost + 2 * abs (turn) + (turn % 4 != 0 ? 8 : 0) +
                    6 * gw_label_space_measure (self->space, box, GW_USE_BODY) +
                    gw_label_space_measure (self->space, box, GW_USE_WIRE);
      if (search.margin > 0)
        cost +=
          gw_label_space_measure (self->space, gw_box_grow (box, search.margin), GW_USE_TEXT) / 2;
      *best = cost < least ? box : *best;
      least = MIN (cost, least);
    }
  }
  return isfinite (least);
}

/* Returns where it stands, or else where it would have. */
static GwPoint
pin_on_stalk (GwVisibleItems *self, Draw draw, Search search, GwColour colour)
{
  GwBox box = { 0 };

  if (!find_room (self, search, &box))
    return search.from;
  draw_line (self, search.from, gw_box_centre (box), 2, colour);
  add_pin (self, draw, box);
  return gw_box_centre (box);
}

/* On the middle of @wire, as large as @radius or as the towers leave room for. Returns the radius
 * that it got, which is 0 rather than less than @least. */
static double
pin_on_wire (GwVisibleItems *self, Draw draw, const GwVisibleWire *wire, double radius,
             double least)
{
  const GwMarks *marks = &self->scene->marks;
  GwWire ends = self->network->graph.wires[wire->index];
  double length = gw_point_distance (wire->a, wire->b),
         from = self->radius * gw_tower_growth (marks, ends.a),
         to = length - self->radius * gw_tower_growth (marks, ends.b);

  radius = MIN (radius, (to - from) / 2 - 1);
  for (int less = 0; radius - less >= least; less++) {
    GwBox box = gw_box_around (gw_point_between (wire->a, wire->b, (from + to) / 2 / length),
                               2 * (radius - less), 2 * (radius - less));

    if (gw_label_space_is_free (self->space, box, GW_USES_WORDS)) {
      add_pin (self, draw, box);
      return radius - less;
    }
  }
  return 0;
}

/* From the middle of @wire: to the right of an upright one, and above any other. */
static Search
search_beside (const GwVisibleWire *wire, double reach, double radius, guint n_rings)
{
  gboolean is_upright = fabs (wire->a.y - wire->b.y) > 1.2 * fabs (wire->a.x - wire->b.x);

  return (Search){ gw_point_between (wire->a, wire->b, 0.5),
                   reach,
                   is_upright ? 0 : -G_PI_2,
                   { 2 * radius, 2 * radius },
                   n_rings };
}

static GwColour
get_cut_colour (const GwVisibleItems *self)
{
  return self->scene->marks.is_weighing ? self->scene->palette->ink : self->scene->palette->cut;
}

/* Two stumps, if the wire is long enough to show the @gap between them. */
static void
paint_cut_wire (const GwVisibleItems *self, const GwVisibleWire *wire, double gap)
{
  GwPoint a = wire->a, b = wire->b;
  double width = MAX (self->radius / 4.4, 3), length = gw_point_distance (a, b);
  double share = length > 2 * (gap + self->radius) + 8 ? 0.5 - gap / length : 0.5;

  draw_line (self, a, gw_point_between (a, b, share), width, get_cut_colour (self));
  draw_line (self, b, gw_point_between (b, a, share), width, get_cut_colour (self));
}

static GwFont
get_sizes_font (const GwVisibleItems *self)
{
  return (GwFont){ CLAMP (0.56 * self->radius, 13, 22), TRUE };
}

static void
place_sizes (GwVisibleItems *self, Search search)
{
  GwFont font = get_sizes_font (self);
  GwBox box = { 0 };

  search.size = (GwPoint){ 3 * font.size, 1.8 * font.size };
  for (guint end = 0; end < 2; end++)
    search.size.x += gw_lettering_set (self->lettering, self->scene->marks.sides[end], font, 0).x;
  if (!find_room (self, search, &box))
    return;

  double inset = gw_box_height (box) / 2;
  GwPoint to = { CLAMP (search.from.x, box.left + inset, box.right - inset), box.top + inset };
  if (gw_point_distance (search.from, to) > search.reach + 1.6 * inset)
    draw_line (self, search.from, to, 1.5, get_cut_colour (self));
  add_pin (self, NULL, box);
}

/* The scissors have first call on their wire, and the names at its ends on all other room. */
static void
place_cut (GwVisibleItems *self, const GwVisibleWire *wire)
{
  Draw draw = self->scene->marks.is_weighing ? gw_draw_weighed : gw_draw_cut;
  double full = get_scissors_radius (self);
  Search search = search_beside (wire, 8, full, N_RINGS);
  gboolean is_in_view = gw_box_contains (self->scene->view, search.from);
  double radius = is_in_view ? pin_on_wire (self, draw, wire, full, MIN_PIN_RADIUS) : 0;

  paint_cut_wire (self, wire, 1.5 * radius);
  gw_place_landmark_captions (self);
  if (!is_in_view)
    return;

  GwPoint at = radius > 0 ? search.from : pin_on_stalk (self, draw, search, get_cut_colour (self));
  if (wire->mark.accent == GW_ACCENT_BEST || wire->mark.accent == GW_ACCENT_TIE)
    pin_on_stalk (
      self, wire->mark.accent == GW_ACCENT_BEST ? gw_draw_cut : gw_draw_tie,
      (Search){
        at, MAX (radius, 11) + 4, search.angle + G_PI, { 1.7 * full, 1.7 * full }, N_RINGS },
      self->scene->palette->cut);
  search.from = at;
  search.reach = (radius > 0 ? radius : full) + 6;
  place_sizes (self, search);
}

static void
place_tie (GwVisibleItems *self, const GwVisibleWire *wire, gboolean may_stand_off)
{
  gboolean is_best = wire->mark.accent == GW_ACCENT_BEST;
  Draw draw = is_best ? gw_draw_cut : gw_draw_tie;
  double radius = (is_best ? 0.85 : 0.7) * get_scissors_radius (self) + 1;
  Search search = search_beside (wire, 4, radius, is_best ? N_RINGS : N_TIE_RINGS);

  if (pin_on_wire (self, draw, wire, radius, is_best ? MIN_PIN_RADIUS : MIN_TIE_RADIUS) == 0 &&
      may_stand_off)
    pin_on_stalk (self, draw, search, self->scene->palette->cut);
}

static void
place_source (GwVisibleItems *self, const GwVisibleTower *tower)
{
  double side = 2 * CLAMP (0.56 * self->radius, 10, 22);

  if (gw_box_contains (self->scene->view, tower->centre))
    pin_on_stalk (self, gw_draw_source,
                  (Search){ tower->centre,
                            MAX (gw_visible_get_reach (self, tower) + 5, 10),
                            -G_PI_2,
                            { side, side },
                            N_RINGS,
                            self->look == GW_LOOK_DOT ? 0 : 0.6 * side },
                  self->scene->palette->ink);
}

static gboolean
is_rival (const GwVisibleItems *self, const GwVisibleWire *wire, GwAccent accent)
{
  return wire->mark.accent == accent && wire->mark.role != GW_ROLE_CUT &&
         gw_box_contains (self->scene->view, gw_point_between (wire->a, wire->b, 0.5));
}

static void
place_ties (GwVisibleItems *self)
{
  const GwVisibleWire *end = self->wires + self->n_wires;
  guint n_ties = 0, n_placed = 0;

  for (const GwVisibleWire *wire = self->wires; wire < end; wire++) {
    n_ties += is_rival (self, wire, GW_ACCENT_TIE);
    if (is_rival (self, wire, GW_ACCENT_BEST))
      place_tie (self, wire, TRUE);
  }
  for (const GwVisibleWire *wire = self->wires; wire < end && n_placed < MIN (n_ties, MAX_TIES);
       wire++) {
    if (is_rival (self, wire, GW_ACCENT_TIE)) {
      place_tie (self, wire, n_ties <= MAX_TIES_ON_STALKS);
      n_placed++;
    }
  }
}

static const GwVisibleWire *
find_cut (const GwVisibleItems *self)
{
  for (const GwVisibleWire *wire = self->wires; wire < self->wires + self->n_wires; wire++)
    if (wire->mark.role == GW_ROLE_CUT)
      return wire;
  return NULL;
}

void
gw_place_pins (GwVisibleItems *self)
{
  const GwVisibleWire *cut = find_cut (self);

  self->pins = g_array_new (FALSE, FALSE, sizeof (Pin));
  if (cut != NULL)
    place_cut (self, cut);
  else
    gw_place_landmark_captions (self);
  /* A bolt has a stalk to say whose it is, and a name has none. */
  if (cut == NULL)
    gw_place_captions (self);
  for (guint i = 0; self->scene->marks.shows_sources && i < self->n_towers; i++)
    if (self->towers[i].is_landmark && gw_network_is_source (self->network, self->towers[i].index))
      place_source (self, &self->towers[i]);
  place_ties (self);
  if (cut != NULL)
    gw_place_captions (self);
}

/* "3 | 6", each in the colour of its side, in the order of the sentence about them. */
static void
paint_sizes (const GwVisibleItems *self, GwBox pill)
{
  const GwScene *scene = self->scene;
  const GwVisibleWire *wire = find_cut (self);
  GwWire ends = self->network->graph.wires[wire->index];
  gboolean is_swapped = gw_marks_get_tower (&scene->marks, ends.a).role == GW_ROLE_SIDE_B;
  GwFont font = get_sizes_font (self);
  GwPoint at = { pill.left + 0.85 * font.size, gw_box_centre (pill).y };

  gw_trace_rounded (self->cr, gw_box_grow (pill, -0.75), font.size);
  gw_fill_outlined (self->cr, scene->palette->paper, get_cut_colour (self), 1.5);
  for (guint i = 0; i < 2; i++) {
    guint end = scene->marks.tells_b_first ? 1 - i : i;
    double width = gw_lettering_set (self->lettering, scene->marks.sides[end], font, 0).x;

    gw_lettering_show (self->lettering, scene->palette->sides[end != (guint) is_swapped],
                       (GwPoint){ at.x + width / 2, at.y });
    at.x += width + 1.3 * font.size;
    if (i == 0) {
      cairo_rectangle (self->cr, at.x - 0.65 * font.size - 0.5, at.y - 0.45 * font.size, 1,
                       0.9 * font.size);
      gw_fill (self->cr, scene->palette->dim_ink);
    }
  }
}

static void
draw_pin (cairo_t *cr, gconstpointer shape)
{
  const Pin *pin = shape;

  pin->draw (cr, pin->palette, gw_box_centre (pin->box), gw_box_width (pin->box) / 2);
}

void
gw_paint_pins (const GwVisibleItems *self)
{
  for (guint i = 0; i < self->pins->len; i++) {
    const Pin *pin = &g_array_index (self->pins, Pin, i);

    if (pin->draw != NULL)
      gw_stamp (self->cr, gw_box_grow (pin->box, 4), draw_pin, pin, sizeof *pin);
    else
      paint_sizes (self, pin->box);
  }
}
