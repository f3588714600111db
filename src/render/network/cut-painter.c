/* The wire that is cut, with its scissors and the sizes of its sides; and the wires that tie. */
#include "render/painters.h"

#define MAX_TIE_MARKS 200

/* The places tried for the sizes: rings around the scissors. */
#define N_DIRECTIONS 8
#define N_RINGS 4

static double
scissors_radius (const GwVisibleItems *self)
{
  return CLAMP (0.72 * self->radius, 11, 28);
}

void
gw_paint_cut_wire (const GwVisibleItems *self, const GwVisibleWire *wire)
{
  GwPen pen = gw_pen_begin (self->scene, self->cr, 0);
  GwPoint a = wire->a, b = wire->b;
  double width = MAX (self->radius / 4.4, 3);
  double length = gw_point_distance (a, b), gap = 1.5 * scissors_radius (self);
  double share = length > 2 * (gap + self->radius) + 8 ? 0.5 - gap / length : 0.5;

  gw_pen_line (&pen, a, gw_point_between (a, b, share), width, self->scene->palette->cut);
  gw_pen_line (&pen, b, gw_point_between (b, a, share), width, self->scene->palette->cut);
  gw_pen_end (&pen);
}

static double
measure_overlap (GwBox a, GwBox b)
{
  return MAX (MIN (a.right, b.right) - MAX (a.left, b.left), 0) *
         MAX (MIN (a.bottom, b.bottom) - MAX (a.top, b.top), 0);
}

/* The area of @box that lies over a tower or its caption, and four times that out of view. */
static double
measure_hidden (const GwVisibleItems *self, GwBox box)
{
  double hidden = 4 * (measure_overlap (box, box) - measure_overlap (box, self->scene->view));

  for (guint i = 0; self->detailed && i < self->n_towers; i++) {
    double width = 2 * self->radius * self->towers[i].growth;
    GwBox taken = gw_box_around (self->towers[i].centre, width, width);

    if (*gw_tower_caption (self->network, self->towers[i].index, self->radius) != '\0')
      taken.bottom += 1.5 * GW_CAPTION_SIZE;
    hidden += measure_overlap (box, taken);
  }
  return hidden;
}

/* A box of @size near the scissors @at: towards @away, unless it hides less somewhere else. */
static GwBox
place_sizes (const GwVisibleItems *self, GwPoint at, GwPoint away, GwPoint size)
{
  GwBox best = { 0 };
  double least = INFINITY;

  for (int ring = 0; ring < N_RINGS; ring++) {
    for (int turn = 1 - N_DIRECTIONS / 2; turn <= N_DIRECTIONS / 2; turn++) {
      GwPoint way = gw_point_polar (1, atan2 (away.y, away.x) + 2 * G_PI * turn / N_DIRECTIONS);
      GwPoint edge =
        gw_point_add (at, gw_point_scale (way, scissors_radius (self) + 7 + ring * size.y));
      GwBox box = gw_box_around (
        gw_point_add (edge, (GwPoint){ round (way.x) * size.x / 2, round (way.y) * size.y / 2 }),
        size.x, size.y);
      /* Of equally clear places the nearest wins, then one that is level or upright. */
      double cost =
        measure_hidden (self, box) + size.y * (3 * ring + abs (turn) / 2.0 + abs (turn) % 2);

      best = cost < least ? box : best;
      least = MIN (cost, least);
    }
  }
  return best;
}

/* A line to the sizes, if they stand far from the scissors. */
static void
paint_leader (const GwVisibleItems *self, GwPoint from, GwBox pill)
{
  double inset = gw_box_height (pill) / 2;
  GwPoint to = { CLAMP (from.x, pill.left + inset, pill.right - inset), pill.top + inset };
  GwPen pen = gw_pen_begin (self->scene, self->cr, 0);

  if (gw_point_distance (from, to) > scissors_radius (self) + 2.5 * inset + 7)
    gw_pen_line (&pen, from, to, 1.5, self->scene->palette->cut);
  gw_pen_end (&pen);
}

/* "3 | 6", with the side that lies to the left written first. */
static void
paint_sizes (const GwVisibleItems *self, GwPoint at, GwPoint away, guint first)
{
  const GwScene *scene = self->scene;
  GwFont font = { CLAMP (0.56 * self->radius, 12, 22), TRUE };
  double widths[2], gap = 1.3 * font.size;

  for (guint side = 0; side < 2; side++)
    widths[side] = gw_lettering_set (self->lettering, scene->marks.sides[side], font, 0).x;

  GwBox pill = place_sizes (
    self, at, away, (GwPoint){ widths[0] + widths[1] + gap + 1.7 * font.size, 1.8 * font.size });
  GwPoint centre = gw_box_centre (pill);
  double bar = pill.left + 0.85 * font.size + widths[first] + gap / 2;
  paint_leader (self, at, pill);
  gw_trace_rounded (self->cr, pill, font.size);
  gw_fill_outlined (self->cr, scene->palette->paper, scene->palette->cut, 1.5);
  cairo_rectangle (self->cr, bar - 0.5, centre.y - 0.45 * font.size, 1, 0.9 * font.size);
  gw_fill (self->cr, scene->palette->dim_ink);
  for (guint side = 0; side < 2; side++) {
    gw_lettering_set (self->lettering, scene->marks.sides[side], font, 0);
    gw_lettering_show (
      self->lettering, scene->palette->sides[side],
      (GwPoint){ bar + (side == first ? -1 : 1) * (gap + widths[side]) / 2, centre.y });
  }
}

/* The direction in which to leave the wire: right of an upright one and above any other, unless the
 * view ends there. */
static GwPoint
choose_side (const GwVisibleItems *self, GwPoint a, GwPoint b)
{
  GwPoint middle = gw_point_between (a, b, 0.5);
  GwBox view = self->scene->view;

  if (fabs (a.y - b.y) > 1.2 * fabs (a.x - b.x))
    return (GwPoint){ middle.x > view.right - 200 ? -1 : 1, 0 };
  return (GwPoint){ 0,
                    middle.y - view.top < 3 * scissors_radius (self) + self->radius + 30 ? 1 : -1 };
}

/* Where the wire is too short to carry the scissors, they stand beside it on a stalk. */
static void
paint_cut (const GwVisibleItems *self, GwPoint a, GwPoint b)
{
  const GwPalette *palette = self->scene->palette;
  GwPoint middle = gw_point_between (a, b, 0.5), at = middle;
  double radius = scissors_radius (self), length = gw_point_distance (a, b);
  GwPoint away = choose_side (self, a, b);

  if (length < 2 * (radius + self->radius) - 2) {
    GwPen pen = gw_pen_begin (self->scene, self->cr, 0);

    at = gw_point_add (middle, gw_point_scale (away, radius + MAX (self->radius, 18)));
    gw_pen_line (&pen, middle, at, 2, palette->cut);
    gw_pen_dot (&pen, middle, 3, palette->cut);
    gw_pen_end (&pen);
  }
  paint_sizes (self, at, away, a.x <= b.x ? 0 : 1);
  gw_trace_circle (self->cr, at, radius);
  gw_fill (self->cr, palette->cut);
  gw_draw_scissors (self->cr, palette->paper, at, 0.6 * radius);
}

static void
paint_tie (const GwVisibleItems *self, GwPoint a, GwPoint b)
{
  GwPoint middle = gw_point_between (a, b, 0.5);
  double radius =
    CLAMP (gw_point_distance (a, b) / 2 - self->radius, 6, 0.64 * scissors_radius (self) + 1);

  gw_trace_circle (self->cr, middle, radius);
  gw_fill_outlined (self->cr, self->scene->palette->paper, self->scene->palette->cut, 1.4);
  gw_draw_scissors (self->cr, self->scene->palette->cut, middle, 0.62 * radius);
}

void
gw_paint_scissors (const GwVisibleItems *self)
{
  const GwVisibleWire *cut = NULL;
  guint n_ties = 0;

  for (const GwVisibleWire *wire = self->wires; wire < self->wires + self->n_wires; wire++) {
    if (!gw_box_contains (self->scene->view, gw_point_between (wire->a, wire->b, 0.5)))
      continue;
    if (wire->mark.role == GW_ROLE_CUT)
      cut = wire;
    else if (wire->mark.accent == GW_ACCENT_TIE && n_ties++ < MAX_TIE_MARKS)
      paint_tie (self, wire->a, wire->b);
  }
  if (cut != NULL)
    paint_cut (self, cut->a, cut->b);
}
