/* Wires, with their arrowheads and their lengths. */
#include "render/network/wire-curve.h"
#include "render/painters.h"

#define MIN_ARROW_RADIUS 3
#define MIN_LENGTH_RADIUS 8
#define MAX_LENGTHS 600
#define N_BOW_PARTS 6
/* Half of the angle that the name covers of its tower. */
#define NAME_ANGLE 0.42

/* cairo misplaces a line whose ends lie farther outside. */
#define CLIP_MARGIN 2000

static GwMark
get_mark (const GwVisibleItems *self, const GwVisibleWire *wire)
{
  return gw_graph_conducts (&self->network->graph, wire->index) ||
             wire->mark.role == GW_ROLE_RESTORING
           ? wire->mark
           : (GwMark){ GW_ROLE_FAINT };
}

static double
choose_width (const GwVisibleItems *self, GwMark mark)
{
  double width = MAX (self->radius / 9.5, self->detailed ? 1 : 0.75);

  if (mark.role == GW_ROLE_WAY)
    return (self->look == GW_LOOK_DOT ? 2.1 : 2.7) * width;
  if (mark.role == GW_ROLE_CLOSED_LOOP && mark.accent == GW_ACCENT_ASIDE)
    return MAX (1.1 * width, 1.5);
  if (mark.role == GW_ROLE_RESTORING || mark.role == GW_ROLE_CLOSED_LOOP)
    return MAX (2.1 * width, 3);
  if (mark.role == GW_ROLE_SUPPLIED)
    return 1.3 * width;
  if (mark.role == GW_ROLE_HEAT || mark.role == GW_ROLE_GROUP)
    return 1.6 * width;
  return mark.accent == GW_ACCENT_LOOP || mark.role == GW_ROLE_FAINT ? 0.7 * width : width;
}

static GwColour
choose_colour (const GwVisibleItems *self, GwMark mark)
{
  const GwPalette *palette = self->scene->palette;
  GwColour colour = gw_mark_colour (self->scene, mark);

  /* A search's tree must stand out at either end of the ramp, and in grey. */
  if (mark.role == GW_ROLE_HEAT && self->look != GW_LOOK_DOT)
    return palette->is_grey ? palette->dim_ink : palette->plain;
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
  if (gw_tower_fit_name ("", self->look, self->radius).on_badge &&
      fabs (angle - G_PI_4) < NAME_ANGLE)
    rim = MAX (rim, 1.54 * radius);
  return rim;
}

static double
measure_head (const GwVisibleItems *self, double width)
{
  return MAX (0.36 * self->radius + 1.3 * width, 5);
}

static void
paint_head (const GwVisibleItems *self, GwPoint base, GwPoint tip, GwColour colour)
{
  GwPoint wing = gw_point_scale ((GwPoint){ base.y - tip.y, tip.x - base.x }, 0.48);

  cairo_move_to (self->cr, tip.x, tip.y);
  cairo_line_to (self->cr, base.x + wing.x, base.y + wing.y);
  cairo_line_to (self->cr, base.x - wing.x, base.y - wing.y);
  gw_fill (self->cr, colour);
}

/* Wherever a head may be in any step, or the labels would move with it. */
static void
keep_room_for_head (const GwVisibleItems *self, const GwCurve *curve, guint32 tower)
{
  double radius = self->radius * gw_tower_growth (&self->scene->marks, tower),
         length = measure_head (self, choose_width (self, (GwMark){ GW_ROLE_HEAT }));
  double rims[] = { 1.06 * radius + 1, gw_visible_may_ring (self)
                                         ? 1.12 * radius + 6
                                         : measure_rim (self, curve, tower) };

  for (guint i = 0; i < G_N_ELEMENTS (rims); i++)
    gw_label_space_add_disc (
      self->space, gw_curve_get_point (curve, find_approach (curve, rims[i] + 0.6 * length)),
      0.45 * length, GW_USE_BODY);
}

/* Draws the head, and shortens @curve to end under it. */
static void
paint_arrowhead (const GwVisibleItems *self, GwCurve *curve, guint32 tower, GwColour colour,
                 double width)
{
  double rim = measure_rim (self, curve, tower), length = measure_head (self, width);
  double share = find_approach (curve, rim + length);
  GwPoint base = gw_curve_get_point (curve, share), *p = curve->points;

  paint_head (self, base, gw_curve_get_point (curve, find_approach (curve, rim)), colour);
  keep_room_for_head (self, curve, tower);

  GwPoint first = gw_point_between (p[0], p[1], share);
  *curve =
    (GwCurve){ { p[0], first, gw_point_between (first, gw_point_between (p[1], p[2], share), share),
                 base } };
}

/* From the centre of a tower to that of the @wire that leads back to it. */
static GwPoint
find_loop (const GwVisibleItems *self, const GwVisibleWire *wire)
{
  GwLoopRoom room = { self->network, self->network->graph.wires[wire->index].a };

  for (guint i = 0; i < self->n_wires; i++)
    gw_loop_room_see (&room, self->wires[i].index);
  return gw_loop_room_get_offset (&room, self->radius);
}

/* Clockwise, with its head where it comes back to the tower. */
static void
trace_loop (const GwVisibleItems *self, const GwVisibleWire *wire, guint nth, GwMark mark)
{
  GwPoint offset = find_loop (self, wire), centre = gw_point_add (wire->a, offset);
  double radius = (GW_SELF_LOOP_SHARE + 0.15 * MIN (nth, 4)) * self->radius,
         out = atan2 (offset.y, offset.x), far = hypot (offset.x, offset.y),
         rim = 1.06 * self->radius + 1;
  double end =
    out + acos (CLAMP ((rim * rim - far * far - radius * radius) / (2 * far * radius), -1, 1));

  gw_label_space_add_disc (self->space, centre, radius + 1, GW_USE_BODY);
  if (!self->network->is_directed || self->radius < MIN_ARROW_RADIUS) {
    gw_trace_circle (self->cr, centre, radius);
    return;
  }

  double base = end - MIN (measure_head (self, choose_width (self, mark)) / radius, 1);
  paint_head (self, gw_point_add (centre, gw_point_polar (radius, base)),
              gw_point_add (centre, gw_point_polar (radius, end)), choose_colour (self, mark));
  cairo_arc (self->cr, centre.x, centre.y, radius, out - G_PI, base);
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
    trace_loop (self, wire, nth, mark);
  } else if (has_curve) {
    const GwPoint *p = curve.points;

    for (guint i = 0; nth > 0 && i < N_BOW_PARTS; i++)
      gw_label_space_add_line (self->space, gw_curve_get_point (&curve, (double) i / N_BOW_PARTS),
                               gw_curve_get_point (&curve, (i + 1.0) / N_BOW_PARTS));
    if (self->network->is_directed && self->radius >= MIN_ARROW_RADIUS)
      paint_arrowhead (self, &curve, ends.b, choose_colour (self, mark), width);
    cairo_move_to (self->cr, p[0].x, p[0].y);
    cairo_curve_to (self->cr, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
  }
  cairo_set_dash (
    self->cr, (double[]){ mark.role == GW_ROLE_RESTORING ? width : 2 * width + 1, 2 * width + 2 },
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

    /* The dots cover a wire this short, unless it is one to be pointed out. */
    if (mark.role != GW_ROLE_CUT &&
        (fabs (wire->a.x - wire->b.x) + fabs (wire->a.y - wire->b.y) > self->radius ||
         mark.role == GW_ROLE_RESTORING || mark.role == GW_ROLE_CLOSED_LOOP))
      gw_pen_line (pen, wire->a, wire->b, choose_width (self, mark), choose_colour (self, mark));
  }
}

/* In the middle of @curve, or as near that as there is room: along it, and then beside it. */
static gboolean
place_length (const GwVisibleItems *self, const GwCurve *curve, GwPoint size, guint barred,
              GwBox *pill)
{
  static const double shares[] = { 0.5, 0.43, 0.57, 0.35, 0.65, 0.27, 0.73 },
                      asides[] = { 0, 1, -1, 1.7, -1.7, 2.4, -2.4, 3.1, -3.1 };
  GwPoint along = gw_point_subtract (curve->points[3], curve->points[0]);
  GwPoint across = gw_point_polar (1, atan2 (along.y, along.x) - G_PI_2);
  double before_head = self->network->is_directed ? 0.04 : 0,
         clearance = (fabs (across.x) * size.x + fabs (across.y) * size.y) / 2 + 1;

  for (guint i = 0; i < G_N_ELEMENTS (asides) * G_N_ELEMENTS (shares); i++) {
    GwPoint at = gw_curve_get_point (curve, shares[i % G_N_ELEMENTS (shares)] - before_head);

    at = gw_point_add (at, gw_point_scale (across, clearance * asides[i / G_N_ELEMENTS (shares)]));
    *pill = gw_box_around (at, size.x, size.y);
    if (gw_label_space_is_free (self->space, gw_box_grow (*pill, -1), barred) &&
        !gw_visible_is_cut_off (self, *pill) &&
        gw_label_space_is_free (self->space, *pill, GW_USES_WORDS)) {
      gw_label_space_add_box (self->space, *pill, GW_USE_TEXT);
      return TRUE;
    }
  }
  return FALSE;
}

static void
paint_length (const GwVisibleItems *self, const GwVisibleWire *wire, const GwCurve *curve)
{
  const GwPalette *palette = self->scene->palette;
  GwMark mark = get_mark (self, wire);
  GwShortText text = gw_amount (self->network->lengths[wire->index]);
  GwFont font = { CLAMP (0.5 * self->radius, 10, 20), TRUE };
  /* In bold, so that it keeps its place when it joins the way. */
  double width = gw_lettering_set (self->lettering, text.text, font, 0).x;
  GwPoint size = { MAX (width + 0.45 * font.size, 1.35 * font.size), 1.35 * font.size };
  GwBox pill;

  if (!place_length (self, curve, size, GW_USE_BODY | GW_USE_RING, &pill) &&
      !place_length (self, curve, size, GW_USE_BODY, &pill))
    return;
  font.bold = mark.role == GW_ROLE_WAY;
  gw_lettering_set (self->lettering, text.text, font, 0);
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
  GwCurve curve;
  guint nth;

  for (const GwVisibleWire *wire = self->wires; wire < self->wires + self->n_wires; wire++) {
    GwWire ends = self->network->graph.wires[wire->index];
    gboolean has_curve = find_curve (self, wire, seen, &curve, &nth);

    if (ends.a == ends.b) {
      GwPoint far = gw_point_add (wire->a, gw_point_scale (find_loop (self, wire), 1.75 + nth));

      curve = (GwCurve){ { far, far, far, far } };
    }
    if ((has_curve || ends.a == ends.b) &&
        gw_box_contains (self->scene->view, gw_curve_get_point (&curve, 0.5)))
      paint_length (self, wire, &curve);
  }
}
