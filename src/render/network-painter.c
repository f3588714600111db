/* A network, from the back: the sides' tint, selection, wires, towers, captions, scissors. */
#include "render/painters.h"

/* Past these many in view, a side is not tinted and towers are plain dots. */
#define MAX_TINTED 1400
#define MAX_TINTED_OF_LARGE 120
#define MAX_DISCS 10000
#define MAX_DISCS_OF_LARGE 700

/* With more towers and wires than this a network is large, and its towers go to the dense painter
 * when they are smaller than this. */
#define MAX_SMALL_NETWORK 20000
#define MIN_DOT_RADIUS 2.6

static guint
count_role (const GArray *items, GwRole role)
{
  guint n = 0;

  for (guint i = 0; i < items->len; i++)
    n += g_array_index (items, GwVisibleItem, i).mark.role == role;
  return n;
}

/* A side of thousands needs no tint to be seen; a few dots among them need a stronger one. */
static void
paint_tint (const GwVisibleItems *self, GwRole side)
{
  const GwPalette *palette = self->scene->palette;
  GwColour tint = gw_colour_mix (palette->paper, palette->sides[side - GW_ROLE_SIDE_A],
                                 self->radius < 2 ? 0.4 : 0.125);
  GwPen pen = gw_pen_begin (self->scene, self->cr, 0);
  double reach = MAX (1.6 * self->radius, 4);
  GwPoint a, b;

  if (count_role (self->towers, side) + count_role (self->wires, side) >
      (self->is_large ? MAX_TINTED_OF_LARGE : MAX_TINTED))
    return;

  for (guint i = 0; i < self->wires->len; i++) {
    gw_visible_locate_wire (self, gw_visible_wire (self, i).index, &a, &b);
    if (gw_visible_wire (self, i).mark.role == side)
      gw_pen_line (&pen, a, b, 2 * reach, tint);
  }
  for (guint i = 0; i < self->towers->len; i++)
    if (gw_visible_tower (self, i).mark.role == side)
      gw_pen_dot (&pen, gw_visible_locate (self, gw_visible_tower (self, i).index), reach, tint);
  gw_pen_end (&pen);
}

/* A selected thing is outlined in ink, which no side or heat has; one under the pointer glows. */
static void
paint_glow (const GwVisibleItems *self, GwPen *pen, GwThing thing, const guint8 *selected)
{
  const GwPalette *palette = self->scene->palette;
  GwThing hover = self->scene->overlay.hover;
  gboolean is_selected = selected != NULL && selected[thing.index];
  double width = thing.kind == GW_THING_WIRE
                   ? MAX (self->radius / 2.4, 4)
                   : 2.3 * self->radius * gw_tower_growth (self, thing.index) + 5;
  GwPoint a, b;

  if (!is_selected && (hover.kind != thing.kind || hover.index != thing.index))
    return;
  if (thing.kind == GW_THING_WIRE)
    gw_visible_locate_wire (self, thing.index, &a, &b);
  else
    a = b = gw_visible_locate (self, thing.index);
  if (is_selected)
    gw_pen_line (pen, a, b, width + (self->radius > 4 ? 4 : 0), palette->ink);
  if (!is_selected || self->radius > 4)
    gw_pen_line (pen, a, b, width,
                 gw_colour_mix (palette->paper, palette->accent, is_selected ? 0.1 : 0.3));
}

static void
paint_selection (const GwVisibleItems *self)
{
  const GwOverlay *overlay = &self->scene->overlay;
  GwPen pen = gw_pen_begin (self->scene, self->cr, overlay->towers != NULL ? self->towers->len : 0);

  for (guint i = 0; i < self->wires->len; i++)
    paint_glow (self, &pen, (GwThing){ GW_THING_WIRE, gw_visible_wire (self, i).index },
                overlay->wires);
  for (guint i = 0; i < self->towers->len; i++)
    paint_glow (self, &pen, (GwThing){ GW_THING_TOWER, gw_visible_tower (self, i).index },
                overlay->towers);
  gw_pen_end (&pen);
}

static double
wire_width (const GwVisibleItems *self, GwMark mark)
{
  double width = MAX (self->radius / 9.5, self->detailed ? 1 : 0.75);

  if (mark.role == GW_ROLE_HEAT || mark.role == GW_ROLE_GROUP)
    return 1.6 * width;
  return mark.accent == GW_ACCENT_LOOP || mark.role == GW_ROLE_FAINT ? 0.8 * width : width;
}

static GwColour
wire_colour (const GwVisibleItems *self, GwMark mark)
{
  const GwPalette *palette = self->scene->palette;
  GwColour colour = gw_mark_colour (self->scene, mark);

  if (mark.accent != GW_ACCENT_LOOP)
    return colour;
  return mark.role == GW_ROLE_PLAIN
           ? palette->faint
           : gw_colour_mix (colour, palette->faint, self->detailed ? 0.72 : 0.5);
}

/* How many wires between the same towers came before this one. */
static guint
count_parallels (GHashTable *seen, GwWire ends)
{
  guint64 key = (guint64) MIN (ends.a, ends.b) << 32 | MAX (ends.a, ends.b);
  guint before = GPOINTER_TO_UINT (g_hash_table_lookup (seen, &key));

  g_hash_table_insert (seen, g_memdup2 (&key, sizeof key), GUINT_TO_POINTER (before + 1));
  return before;
}

/* Parallel wires bow out to either side by turns. */
static void
trace_bowed_wire (const GwVisibleItems *self, GwWire ends, guint nth)
{
  GwPoint a = gw_visible_locate (self, MIN (ends.a, ends.b)),
          b = gw_visible_locate (self, MAX (ends.a, ends.b));
  double length = gw_point_distance (a, b),
         bow = 0.55 * self->radius * ceil (MIN (nth, 8) / 2.0) * (nth % 2 == 0 ? -1 : 1);

  if (ends.a == ends.b) {
    gw_trace_circle (self->cr, gw_self_loop_centre (a, self->radius),
                     (GW_SELF_LOOP_SHARE + 0.15 * MIN (nth, 4)) * self->radius);
  } else if (length > 0 && gw_segment_clip (&a, &b, gw_box_grow (self->scene->view, 2000))) {
    GwPoint aside =
      gw_point_scale ((GwPoint){ a.y - b.y, b.x - a.x }, bow / MAX (gw_point_distance (a, b), 1));
    GwPoint first = gw_point_add (gw_point_between (a, b, 0.3), aside),
            second = gw_point_add (gw_point_between (a, b, 0.7), aside);

    cairo_move_to (self->cr, a.x, a.y);
    cairo_curve_to (self->cr, first.x, first.y, second.x, second.y, b.x, b.y);
  }
}

static void
paint_wires_in_detail (const GwVisibleItems *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  for (guint i = 0; i < self->wires->len; i++) {
    GwVisibleItem wire = gw_visible_wire (self, i);
    GwWire ends = self->network->graph.wires[wire.index];
    gboolean open = !gw_graph_conducts (&self->network->graph, wire.index);
    double width = wire_width (self, open ? (GwMark){ GW_ROLE_FAINT } : wire.mark);

    trace_bowed_wire (self, ends, count_parallels (seen, ends));

    cairo_set_dash (self->cr, (double[]){ 2 * width + 1, 2.5 * width + 2 }, open ? 2 : 0, 0);
    /* The wire that is cut is drawn later, but counts among its parallels. */
    if (wire.mark.role == GW_ROLE_CUT)
      cairo_new_path (self->cr);
    gw_stroke (self->cr, open ? self->scene->palette->faint : wire_colour (self, wire.mark), width);
  }
  cairo_set_dash (self->cr, NULL, 0, 0);
}

static void
paint_wires_as_lines (const GwVisibleItems *self, GwPen *pen)
{
  GwPoint a, b;

  for (guint i = 0; i < self->wires->len; i++) {
    GwVisibleItem wire = gw_visible_wire (self, i);
    GwMark mark =
      gw_graph_conducts (&self->network->graph, wire.index) ? wire.mark : (GwMark){ GW_ROLE_FAINT };

    gw_visible_locate_wire (self, wire.index, &a, &b);
    /* The dots cover a wire this short. */
    if (fabs (a.x - b.x) + fabs (a.y - b.y) > self->radius)
      gw_pen_line (pen, a, b, wire_width (self, mark), wire_colour (self, mark));
  }
}

static void
paint_dots (const GwVisibleItems *self, GwPen *pen)
{
  for (guint i = 0; i < self->towers->len; i++) {
    GwVisibleItem tower = gw_visible_tower (self, i);

    gw_pen_dot (pen, gw_visible_locate (self, tower.index),
                self->radius * gw_tower_growth (self, tower.index),
                gw_mark_colour (self->scene, tower.mark));
  }
}

static void
paint_rings (const GwVisibleItems *self)
{
  for (guint i = 0; i < self->towers->len; i++) {
    GwVisibleItem tower = gw_visible_tower (self, i);

    if (tower.mark.accent == GW_ACCENT_WAITING && self->detailed)
      gw_draw_waiting (self->cr, self->scene->palette, gw_visible_locate (self, tower.index),
                       1.12 * self->radius * gw_tower_growth (self, tower.index) + 3);
    if (tower.mark.accent != GW_ACCENT_START)
      continue;
    gw_trace_circle (self->cr, gw_visible_locate (self, tower.index), 1.12 * self->radius + 4);
    gw_stroke (self->cr, self->scene->palette->start, MAX (self->radius / 8, 2.5));
  }
}

static void
paint_wires_and_towers (const GwVisibleItems *self)
{
  gboolean discs = self->radius >= GW_MIN_DISC_RADIUS &&
                   self->towers->len <= (self->is_large ? MAX_DISCS_OF_LARGE : MAX_DISCS);

  if (self->detailed)
    paint_wires_in_detail (self);
  for (guint i = 0; i < self->wires->len; i++)
    if (gw_visible_wire (self, i).mark.role == GW_ROLE_CUT)
      gw_paint_cut_wire (self, gw_visible_wire (self, i).index);
  if (!self->detailed || !discs) {
    GwPen pen = gw_pen_begin (self->scene, self->cr, self->towers->len + self->wires->len);

    if (!self->detailed)
      paint_wires_as_lines (self, &pen);
    if (!discs)
      paint_dots (self, &pen);
    gw_pen_end (&pen);
  }
  paint_rings (self);
  gw_scene_ring_current (
    self->scene, self->cr,
    MAX (1.12 * self->radius * gw_tower_growth (self, self->scene->marks.current) + 3, 8));
  if (discs)
    gw_paint_towers (self);
  gw_paint_captions (self);
}

void
gw_paint_network (const GwScene *scene, cairo_t *cr)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  g_autoptr (GArray) towers = g_array_new (FALSE, FALSE, sizeof (GwVisibleItem));
  g_autoptr (GArray) wires = g_array_new (FALSE, FALSE, sizeof (GwVisibleItem));
  const GwNetwork *network = scene->document->network;
  GwVisibleItems self = { .scene = scene,
                          .network = network,
                          .cr = cr,
                          .lettering = lettering,
                          .radius = gw_tower_radius (scene->camera.scale),
                          .is_large =
                            network->graph.n_towers + network->graph.n_wires > MAX_SMALL_NETWORK,
                          .towers = towers,
                          .wires = wires };

  if (self.radius < MIN_DOT_RADIUS && self.is_large) {
    gw_paint_dense_network (&self);
    gw_visible_gather_landmarks (&self);
  } else {
    gw_visible_gather (&self);
    paint_tint (&self, GW_ROLE_SIDE_A);
    paint_tint (&self, GW_ROLE_SIDE_B);
  }
  paint_selection (&self);
  paint_wires_and_towers (&self);
  gw_paint_scissors (&self);
}
