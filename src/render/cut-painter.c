/* The wire that is cut, with its scissors and the sizes of its sides; and the wires that tie. */
#include "render/shapes.h"
#include "render/sight.h"

#define MAX_TIE_MARKS 200

static double
scissors_radius (const GwSight *self)
{
  return CLAMP (0.72 * self->radius, 11, 28);
}

void
gw_paint_broken_wire (const GwSight *self, guint32 wire)
{
  GwPen pen = gw_pen_begin (self->scene, self->cr, 0);
  double width = MAX (self->radius / 4.4, 3);
  GwPoint a, b;

  gw_sight_locate_wire (self, wire, &a, &b);

  double length = gw_point_distance (a, b), gap = 1.5 * scissors_radius (self);
  double share = length > 2 * (gap + self->radius) + 8 ? 0.5 - gap / length : 0.5;
  gw_pen_line (&pen, a, gw_point_between (a, b, share), width, self->scene->palette->cut);
  gw_pen_line (&pen, b, gw_point_between (b, a, share), width, self->scene->palette->cut);
  gw_pen_end (&pen);
}

/* "3 | 6", with the side that lies to the left written first. */
static void
paint_sizes (const GwSight *self, GwPoint centre, guint first)
{
  const GwScene *scene = self->scene;
  GwFont font = { CLAMP (0.56 * self->radius, 12, 22), TRUE };
  double widths[2], gap = 1.3 * font.size;

  for (guint side = 0; side < 2; side++)
    widths[side] = gw_lettering_set (self->lettering, scene->marks.sides[side], font, 0).x;

  GwBox pill =
    gw_box_around (centre, widths[0] + widths[1] + gap + 1.7 * font.size, 1.8 * font.size);
  double shift =
    MAX (scene->view.left + 2 - pill.left, 0) + MIN (scene->view.right - 2 - pill.right, 0);
  double bar = pill.left + shift + 0.85 * font.size + widths[first] + gap / 2;
  gw_trace_rounded (
    self->cr, (GwBox){ pill.left + shift, pill.top, pill.right + shift, pill.bottom }, font.size);
  gw_fill_outlined (self->cr, scene->palette->paper, scene->palette->cut, 1.5);
  cairo_rectangle (self->cr, bar - 0.5, centre.y - 0.45 * font.size, 1, 0.9 * font.size);
  gw_fill_outlined (self->cr, scene->palette->dim_ink, 0, 0);
  for (guint side = 0; side < 2; side++) {
    gw_lettering_set (self->lettering, scene->marks.sides[side], font, 0);
    gw_set_colour (self->cr, scene->palette->sides[side]);
    gw_lettering_show (
      self->lettering, self->cr,
      (GwPoint){ bar + (side == first ? -1 : 1) * (gap + widths[side]) / 2, centre.y });
  }
}

/* Where the wire is too short to carry the scissors, they stand beside it on a stalk. */
static void
paint_cut (const GwSight *self, GwPoint a, GwPoint b)
{
  const GwPalette *palette = self->scene->palette;
  GwPoint middle = gw_point_between (a, b, 0.5), at = middle;
  double radius = scissors_radius (self), length = gw_point_distance (a, b);
  gboolean upright = fabs (a.y - b.y) > 1.2 * fabs (a.x - b.x);
  GwPoint away =
    upright
      ? (GwPoint){ middle.x > self->scene->view.right - 200 ? -1 : 1, 0 }
      : (GwPoint){ 0, middle.y - self->scene->view.top < 3 * radius + self->radius + 30 ? 1 : -1 };

  if (length < 2 * (radius + self->radius) - 2) {
    GwPen pen = gw_pen_begin (self->scene, self->cr, 0);

    at = gw_point_add (middle, gw_point_scale (away, radius + MAX (self->radius, 18)));
    gw_pen_line (&pen, middle, at, 2, palette->cut);
    gw_pen_dot (&pen, middle, 3, palette->cut);
    gw_pen_end (&pen);
  }
  gw_trace_circle (self->cr, at, radius);
  gw_fill_outlined (self->cr, palette->cut, 0, 0);
  gw_set_colour (self->cr, palette->paper);
  gw_draw_scissors (self->cr, at, 0.6 * radius);

  double size = CLAMP (0.56 * self->radius, 12, 22),
         characters =
           (double) (strlen (self->scene->marks.sides[0]) + strlen (self->scene->marks.sides[1]));
  paint_sizes (
    self,
    gw_point_add (
      at, gw_point_scale (away, radius + 7 + size * (upright ? 1.5 + 0.29 * characters : 0.9))),
    a.x <= b.x ? 0 : 1);
}

static void
paint_tie (const GwSight *self, GwPoint a, GwPoint b)
{
  GwPoint middle = gw_point_between (a, b, 0.5);
  double radius =
    CLAMP (gw_point_distance (a, b) / 2 - self->radius, 6, 0.64 * scissors_radius (self) + 1);

  gw_trace_circle (self->cr, middle, radius);
  gw_fill_outlined (self->cr, self->scene->palette->paper, self->scene->palette->cut, 1.4);
  gw_draw_scissors (self->cr, middle, 0.62 * radius);
}

void
gw_paint_scissors (const GwSight *self)
{
  guint32 cut = GW_NONE, n_ties = 0;
  GwPoint a, b;

  for (guint i = 0; i < self->wires->len; i++) {
    GwSighting wire = g_array_index (self->wires, GwSighting, i);

    if (wire.mark.role != GW_ROLE_CUT && wire.mark.accent != GW_ACCENT_TIE)
      continue;
    gw_sight_locate_wire (self, wire.index, &a, &b);
    if (!gw_box_contains (self->scene->view, gw_point_between (a, b, 0.5)))
      continue;
    if (wire.mark.role == GW_ROLE_CUT)
      cut = wire.index;
    else if (n_ties++ < MAX_TIE_MARKS)
      paint_tie (self, a, b);
  }
  if (cut != GW_NONE) {
    gw_sight_locate_wire (self, cut, &a, &b);
    paint_cut (self, a, b);
  }
}
