/* Wires, with their arrowheads and their lengths. */
#include "render/network/wire-curve.h"
#include "render/painters.h"

#define MIN_ARROW_RADIUS 3
#define MIN_LENGTH_RADIUS 8
#define MAX_LENGTHS 600
/* Half of the angle that the name covers of its tower. */
#define NAME_ANGLE 0.42

/* cairo misplaces a line whose ends lie farther outside. */
#define CLIP_MARGIN 2000

static GwMark
get_mark (const GwVisibleItems *self, const GwVisibleWire *wire)
{
  return gw_graph_conducts (&self->network->graph, wire->index) ? wire->mark
                                                                : (GwMark){ GW_ROLE_FAINT };
}

static double
choose_width (const GwVisibleItems *self, GwMark mark)
{
  double width = MAX (self->radius / 9.5, self->detailed ? 1 : 0.75);

  if (mark.role == GW_ROLE_WAY)
    return 2.1 * width;
  if (mark.role == GW_ROLE_HEAT || mark.role == GW_ROLE_GROUP)
    return 1.6 * width;
  return mark.accent == GW_ACCENT_LOOP || mark.role == GW_ROLE_FAINT ? 0.8 * width : width;
}

static GwColour
choose_colour (const GwVisibleItems *self, GwMark mark)
{
  const GwPalette *palette = self->scene->palette;
  GwColour colour = gw_mark_colour (self->scene, mark);

  /* An arrow must be read even where it is faint, or at an end of the ramp. */
  if ((mark.role == GW_ROLE_FAINT || mark.role == GW_ROLE_HEAT) &&
      gw_network_has_wire_details (self->network))
    return gw_colour_mix (colour, palette->plain, 0.25);
  if (mark.accent != GW_ACCENT_LOOP)
    return colour;
  return mark.role == GW_ROLE_PLAIN
           ? palette->faint
           : gw_colour_mix (colour, palette->faint, self->detailed ? 0.72 : 0.5);
}

/* FALSE if there is nothing to draw. @seen counts the wire even then. */
static gboolean
find_curve (const GwVisibleItems *self, const GwVisibleWire *wire, GHashTable *seen, GwCurve *curve,
            guint *nth)
{
  GwWire ends = self->network->graph.wires[wire->index];
  GwPoint a = wire->a, b = wire->b;

  *nth = gw_parallels_count (seen, ends);
  if (gw_point_distance (a, b) == 0 ||
      !gw_segment_clip (&a, &b, gw_box_grow (self->scene->view, CLIP_MARGIN)))
    return FALSE;
  *curve = gw_wire_curve (self->network, ends, a, b, *nth, self->radius);
  return TRUE;
}

/* The share of @curve at which it comes within @distance of its end. */
static double
find_approach (const GwCurve *curve, double distance)
{
  double far = 0, near = 1;

  for (guint round = 0; round < 16; round++) {
    double middle = (far + near) / 2;

    if (gw_point_distance (gw_curve_get_point (curve, middle), curve->points[3]) > distance)
      far = middle;
    else
      near = middle;
  }
  return far;
}

/* How far from its centre an arrow along @curve ends at @tower: outside any ring, and outside the
 * name at its bottom right. */
static double
measure_rim (const GwVisibleItems *self, const GwCurve *curve, guint32 tower)
{
  GwAccent accent = gw_marks_get_tower (&self->scene->marks, tower).accent;
  double radius = self->radius * gw_tower_growth (&self->scene->marks, tower);
  double rim = accent == GW_ACCENT_NONE ? 1.06 * radius + 1 : 1.12 * radius + 6;
  GwPoint from = gw_point_subtract (curve->points[2], curve->points[3]);
  double angle = atan2 (from.y, from.x);

  if (accent == GW_ACCENT_TARGET)
    rim *= MIN (1 / MAX (fabs (cos (angle)), fabs (sin (angle))), 1.24);
  if (self->radius >= GW_MIN_PYLON_RADIUS && !self->scene->for_pencil &&
      fabs (angle - G_PI_4) < NAME_ANGLE)
    rim = MAX (rim, 1.54 * radius);
  return rim;
}

/* Draws the head, and shortens @curve to end under it. */
static void
paint_arrowhead (const GwVisibleItems *self, GwCurve *curve, guint32 tower, GwColour colour,
                 double width)
{
  double rim = measure_rim (self, curve, tower),
         length = MAX (0.36 * self->radius + 1.3 * width, 5);
  double share = find_approach (curve, rim + length);
  GwPoint tip = gw_curve_get_point (curve, find_approach (curve, rim)),
          base = gw_curve_get_point (curve, share);
  GwPoint wing = gw_point_scale ((GwPoint){ base.y - tip.y, tip.x - base.x }, 0.48),
          *p = curve->points;

  cairo_move_to (self->cr, tip.x, tip.y);
  cairo_line_to (self->cr, base.x + wing.x, base.y + wing.y);
  cairo_line_to (self->cr, base.x - wing.x, base.y - wing.y);
  gw_fill (self->cr, colour);

  GwPoint first = gw_point_between (p[0], p[1], share);
  *curve =
    (GwCurve){ { p[0], first, gw_point_between (first, gw_point_between (p[1], p[2], share), share),
                 base } };
}

static void
paint_wire (const GwVisibleItems *self, const GwVisibleWire *wire, GHashTable *seen)
{
  GwWire ends = self->network->graph.wires[wire->index];
  GwMark mark = get_mark (self, wire);
  double width = choose_width (self, mark);
  GwCurve curve;
  guint nth;
  gboolean has_curve = find_curve (self, wire, seen, &curve, &nth);

  /* The wire that is cut is drawn later, but counts among its parallels. */
  if (wire->mark.role == GW_ROLE_CUT)
    return;
  if (ends.a == ends.b) {
    gw_trace_circle (self->cr, gw_self_loop_centre (wire->a, self->radius),
                     (GW_SELF_LOOP_SHARE + 0.15 * MIN (nth, 4)) * self->radius);
  } else if (has_curve) {
    const GwPoint *p = curve.points;

    if (self->network->is_directed && self->radius >= MIN_ARROW_RADIUS)
      paint_arrowhead (self, &curve, ends.b, choose_colour (self, mark), width);
    cairo_move_to (self->cr, p[0].x, p[0].y);
    cairo_curve_to (self->cr, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
  }
  cairo_set_dash (self->cr, (double[]){ 2 * width + 1, 2.5 * width + 2 },
                  gw_graph_conducts (&self->network->graph, wire->index) ? 0 : 2, 0);
  gw_stroke (self->cr, choose_colour (self, mark), width);
}

void
gw_paint_wires_in_detail (const GwVisibleItems *self)
{
  g_autoptr (GHashTable) seen = gw_parallels_new ();

  for (guint i = 0; i < self->n_wires; i++)
    paint_wire (self, &self->wires[i], seen);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

void
gw_paint_wires_as_lines (const GwVisibleItems *self, GwPen *pen)
{
  for (const GwVisibleWire *wire = self->wires; wire < self->wires + self->n_wires; wire++) {
    GwMark mark = get_mark (self, wire);

    /* The dots cover a wire this short. */
    if (fabs (wire->a.x - wire->b.x) + fabs (wire->a.y - wire->b.y) > self->radius)
      gw_pen_line (pen, wire->a, wire->b, choose_width (self, mark), choose_colour (self, mark));
  }
}

/* In the middle of its wire, or as near that as other lengths leave room for. */
static void
paint_length (const GwVisibleItems *self, const GwVisibleWire *wire, const GwCurve *curve,
              GwLabelSpace *space)
{
  static const double shares[] = { 0.5, 0.38, 0.62, 0.5 };
  const GwPalette *palette = self->scene->palette;
  GwMark mark = get_mark (self, wire);
  GwFont font = { CLAMP (0.5 * self->radius, 10, 20), mark.role == GW_ROLE_WAY };
  GwPoint size = gw_lettering_set (self->lettering,
                                   gw_amount (self->network->lengths[wire->index]).text, font, 0);
  double before_head = self->network->is_directed ? 0.04 : 0;
  GwBox pill = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (shares); i++) {
    pill = gw_box_around (gw_curve_get_point (curve, shares[i] - before_head),
                          MAX (size.x + 0.7 * font.size, 1.45 * font.size), 1.45 * font.size);
    if (gw_label_space_take (space, gw_box_grow (pill, -2), TRUE))
      break;
  }
  gw_trace_rounded (self->cr, pill, 0.35 * font.size);
  gw_fill_outlined (self->cr, palette->paper, choose_colour (self, mark), 1);
  gw_lettering_show (self->lettering, mark.role == GW_ROLE_FAINT ? palette->dim_ink : palette->ink,
                     gw_box_centre (pill));
}

void
gw_paint_lengths (const GwVisibleItems *self)
{
  if (self->network->lengths == NULL || self->radius < MIN_LENGTH_RADIUS ||
      self->n_wires > MAX_LENGTHS)
    return;

  g_autoptr (GHashTable) seen = gw_parallels_new ();
  g_autofree GwLabelSpace *space = gw_label_space_new (self->scene->view);
  GwCurve curve;
  guint nth;

  for (const GwVisibleWire *wire = self->wires; wire < self->wires + self->n_wires; wire++) {
    GwWire ends = self->network->graph.wires[wire->index];
    gboolean has_curve = find_curve (self, wire, seen, &curve, &nth);

    if (ends.a == ends.b) {
      GwPoint far = gw_self_loop_centre (wire->a, (1.6 + nth) * self->radius);

      curve = (GwCurve){ { far, far, far, far } };
    }
    if ((has_curve || ends.a == ends.b) &&
        gw_box_contains (self->scene->view, gw_curve_get_point (&curve, 0.5)))
      paint_length (self, wire, &curve, space);
  }
}
