/* A network, from the back: the sides' tint, selection, wires, towers, pins, and the words
 * between them. Each takes its room in the label space, names first, so nothing covers a name. */
#include "render/network/wire-curve.h"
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
#define N_BOW_SEGMENTS 16

#define MIN_PYLON_RADIUS_OF_LARGE 28
#define MIN_ENTRY_RADIUS 5
#define MAX_SWOLLEN 400
#define SWELLING 1.25
#define SWOLLEN_RADIUS 10
#define MAX_AVOIDED_WIRES 1500

/* A side of thousands needs no tint to be seen; a few dots among them need a stronger one. */
static void
paint_tint (const GwVisibleItems *self, GwRole side)
{
  const GwPalette *palette = self->scene->palette;
  double strength = side == GW_ROLE_SUPPLIED ? 0.2 : 0.125;
  GwColour tint = gw_colour_mix (palette->paper, gw_mark_colour (self->scene, (GwMark){ side }),
                                 self->radius < 2 ? 0.4 : strength);
  GwPen pen = gw_pen_begin (self->scene, self->cr, 0);
  double reach = MAX (1.6 * self->radius, 4);
  guint n = 0;

  for (guint i = 0; i < self->n_wires; i++)
    n += self->wires[i].mark.role == side;
  for (guint i = 0; i < self->n_towers; i++)
    n += self->towers[i].mark.role == side;
  if (n == 0 || n > (self->is_large ? MAX_TINTED_OF_LARGE : MAX_TINTED))
    return;

  /* The round end of a wire is its tower's dot. */
  g_autoptr (GHashTable) ends = g_hash_table_new (NULL, NULL);
  for (const GwVisibleWire *wire = self->wires; wire < self->wires + self->n_wires; wire++) {
    if (wire->mark.role != side)
      continue;
    gw_pen_line (&pen, wire->a, wire->b, 2 * reach, tint);
    g_hash_table_add (ends, GUINT_TO_POINTER (self->network->graph.wires[wire->index].a));
    g_hash_table_add (ends, GUINT_TO_POINTER (self->network->graph.wires[wire->index].b));
  }
  for (const GwVisibleTower *tower = self->towers; tower < self->towers + self->n_towers; tower++)
    if (tower->mark.role == side && !g_hash_table_contains (ends, GUINT_TO_POINTER (tower->index)))
      gw_pen_dot (&pen, tower->centre, reach, tint);
  gw_pen_end (&pen);
}

static void
draw_curve (GwPen *pen, const GwCurve *curve, guint n_segments, double width, GwColour colour)
{
  GwPoint from = curve->points[0];

  for (guint i = 1; i <= n_segments; i++) {
    GwPoint to =
      i < n_segments ? gw_curve_get_point (curve, (double) i / n_segments) : curve->points[3];

    gw_pen_line (pen, from, to, width, colour);
    from = to;
  }
}

/* A selected thing is outlined in ink, which no side or heat has; one under the pointer glows. */
static void
paint_glow (const GwVisibleItems *self, GwPen *pen, GwThing thing, const GwCurve *curve,
            guint n_segments, double width)
{
  const GwPalette *palette = self->scene->palette;
  const GwOverlay *overlay = &self->scene->overlay;
  const guint8 *selected = thing.kind == GW_THING_WIRE ? overlay->wires : overlay->towers;
  gboolean is_selected = selected != NULL && selected[thing.index];

  if (!is_selected && (overlay->hover.kind != thing.kind || overlay->hover.index != thing.index))
    return;
  /* Two lines along an open switch would seem to close it. */
  if (is_selected && thing.kind == GW_THING_WIRE &&
      !gw_graph_conducts (&self->network->graph, thing.index)) {
    draw_curve (pen, curve, n_segments, width + 10,
                gw_colour_mix (palette->paper, palette->accent, 0.45));
    draw_curve (pen, curve, n_segments, width + 2,
                gw_colour_mix (palette->paper, palette->accent, 0.12));
    return;
  }
  if (is_selected)
    draw_curve (pen, curve, n_segments, width + (self->radius > 4 ? 4 : 0), palette->ink);
  if (!is_selected || self->radius > 4)
    draw_curve (pen, curve, n_segments, width,
                gw_colour_mix (palette->paper, palette->accent, is_selected ? 0.1 : 0.3));
}

static void
paint_selection (const GwVisibleItems *self)
{
  GwPen pen =
    gw_pen_begin (self->scene, self->cr, self->scene->overlay.towers != NULL ? self->n_towers : 0);

  g_autoptr (GHashTable) seen =
    self->detailed && gw_network_has_wire_details (self->network) ? gw_parallels_new () : NULL;

  for (const GwVisibleWire *wire = self->wires; wire < self->wires + self->n_wires; wire++) {
    GwWire ends = self->network->graph.wires[wire->index];
    guint nth = seen != NULL ? gw_parallels_count (seen, ends) : 0;
    GwCurve curve = gw_wire_curve (self->network, ends, wire->a, wire->b, nth, self->radius);

    paint_glow (self, &pen, (GwThing){ GW_THING_WIRE, wire->index }, &curve,
                nth > 0 ? N_BOW_SEGMENTS : 1, MAX (self->radius / 2.4, 4));
  }
  for (const GwVisibleTower *tower = self->towers; tower < self->towers + self->n_towers; tower++)
    paint_glow (self, &pen, (GwThing){ GW_THING_TOWER, tower->index },
                &(GwCurve){ { tower->centre, tower->centre, tower->centre, tower->centre } }, 1,
                2.3 * tower->radius + 5);
  gw_pen_end (&pen);
}

static void
paint_fault (const GwVisibleItems *self)
{
  const GwMarks *marks = &self->scene->marks;

  gw_scene_frame_fault (self->scene, self->cr,
                        1.12 * self->radius * gw_tower_growth (marks, marks->fault) + 9);
}

/* Around the towers that wait, the start, the target and the current tower. */
static void
paint_rings (const GwVisibleItems *self)
{
  const GwScene *scene = self->scene;
  double radius = 1.12 * self->radius;

  for (const GwVisibleTower *tower = self->towers; tower < self->towers + self->n_towers; tower++) {
    if (tower->mark.accent == GW_ACCENT_WAITING && self->detailed)
      gw_draw_waiting (self->cr, scene->palette->ink, tower->centre, 1.12 * tower->radius + 3);
    if (tower->mark.accent == GW_ACCENT_START)
      gw_draw_start_ring (self->cr, scene->palette, tower->centre, radius + 4);
    if (tower->mark.accent == GW_ACCENT_TARGET)
      gw_draw_target_ring (self->cr, scene->palette, tower->centre, radius + 4);
  }
  gw_scene_ring_current (
    scene, self->cr, MAX (radius * gw_tower_growth (&scene->marks, scene->marks.current) + 3, 8));
}

/* On the start's ring, in the clearest place between its wires. */
static GwBox
place_flag (const GwVisibleItems *self, const GwVisibleTower *tower)
{
  static const int degrees[] = { -135, 180, -90, 135, -45, 0, 90, -158, -112, 158, -68, -22, 112 };
  double side = 2 * MAX (0.36 * self->radius, 6.5), least = INFINITY;
  GwBox best = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (degrees); i++) {
    GwBox box = gw_box_around (
      gw_point_add (tower->centre,
                    gw_point_polar (1.12 * self->radius + 2 + side / 2, degrees[i] * G_PI / 180)),
      side, side);
    double cost = i + gw_label_space_measure (self->space, gw_box_grow (box, 2), GW_USE_WIRE) +
                  gw_label_space_measure (self->space, gw_box_grow (box, -side / 5), GW_USE_BODY) +
                  100 * gw_label_space_measure (self->space, box, GW_USES_WORDS);

    best = cost < least ? box : best;
    least = MIN (cost, least);
  }
  gw_label_space_add_disc (self->space, gw_box_centre (best), side / 2 + 1, GW_USE_BODY);
  return best;
}

/* The boxes of the flags. */
static GArray *
place_flags (const GwVisibleItems *self)
{
  const GwMarks *marks = &self->scene->marks;
  GArray *flags = g_array_new (FALSE, FALSE, sizeof (GwBox));

  for (const GwVisibleTower *tower = self->towers; tower < self->towers + self->n_towers; tower++) {
    if (tower->mark.accent == GW_ACCENT_START ||
        (marks->has_start && marks->start == tower->index)) {
      GwBox box = place_flag (self, tower);

      g_array_append_val (flags, box);
    }
  }
  return flags;
}

/* Only the corners of the cursor's frame are drawn. */
static void
keep_room_for_cursor (const GwVisibleItems *self)
{
  GwBox frame = gw_scene_locate_cursor (self->scene);
  double arm = gw_box_width (frame) / 4;

  for (guint corner = 0; corner < 4; corner++) {
    GwPoint at = { corner % 2 == 0 ? frame.left : frame.right,
                   corner < 2 ? frame.top : frame.bottom };
    GwPoint in = { at.x + (corner % 2 == 0 ? arm : -arm), at.y + (corner < 2 ? arm : -arm) };

    gw_label_space_add_box (self->space, gw_box_grow (gw_box_spanning (at, in), 2.5),
                            GW_USE_LEGEND);
  }
}

/* A pair is there to compare a program's numbers, so they take the middle of the towers. */
static gboolean
has_entries (const GwScene *scene)
{
  return scene->in_pair && scene->marks.get_tag != NULL && scene->marks.tag_prefix == NULL &&
         scene->marks.hottest > scene->marks.coldest;
}

static GwLook
choose_look (const GwVisibleItems *self)
{
  const GwScene *scene = self->scene;

  if (self->n_towers > (self->is_large ? MAX_DISCS_OF_LARGE : MAX_DISCS))
    return GW_LOOK_DOT;
  if (has_entries (scene) && self->radius >= SWELLING * MIN_ENTRY_RADIUS)
    return GW_LOOK_ENTRY;
  return gw_tower_look (scene->for_pencil || gw_document_has_plain_nodes (scene->document) ||
                          (self->is_large && self->radius < MIN_PYLON_RADIUS_OF_LARGE),
                        self->radius);
}

static void
begin_placing (GwVisibleItems *self)
{
  self->look = choose_look (self);
  self->space = gw_label_space_new (self->scene->view);
  if (gw_box_width (self->scene->legend) > 0)
    gw_label_space_add_box (self->space, self->scene->legend, GW_USE_LEGEND);
  if (self->scene->overlay.has_cursor)
    keep_room_for_cursor (self);
  for (guint i = 0; self->n_wires <= MAX_AVOIDED_WIRES && i < self->n_wires; i++)
    gw_label_space_add_line (self->space, self->wires[i].a, self->wires[i].b);
  gw_place_towers (self);
}

static void
paint_wires_and_towers (GwVisibleItems *self)
{
  gboolean dots = self->look == GW_LOOK_DOT;

  /* Under the arrowheads, but over wires that are too many to see past. */
  if (self->detailed) {
    paint_fault (self);
    gw_paint_wires_in_detail (self);
  }

  g_autoptr (GArray) flags = place_flags (self);
  gw_place_pins (self);
  if (!self->detailed || dots) {
    GwPen pen = gw_pen_begin (self->scene, self->cr, self->n_towers + self->n_wires);

    if (!self->detailed)
      gw_paint_wires_as_lines (self, &pen);
    for (guint i = 0; dots && i < self->n_towers; i++)
      gw_pen_dot (&pen, self->towers[i].centre, self->towers[i].radius,
                  gw_mark_colour (self->scene, self->towers[i].mark));
    gw_pen_end (&pen);
  }
  if (!self->detailed)
    paint_fault (self);
  paint_rings (self);
  for (guint i = 0; i < flags->len; i++) {
    GwBox box = g_array_index (flags, GwBox, i);

    gw_draw_start_flag (self->cr, self->scene->palette, gw_box_centre (box),
                        gw_box_width (box) / 2);
  }
  if (!dots)
    gw_paint_towers (self);
}

void
gw_paint_network (const GwScene *scene, cairo_t *cr)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  const GwNetwork *network = scene->document->network;
  GwVisibleItems self = { scene,
                          network,
                          cr,
                          lettering,
                          gw_tower_radius (scene->camera.scale),
                          .is_large =
                            network->graph.n_towers + network->graph.n_wires > MAX_SMALL_NETWORK };

  /* Towers swell a little where that lets them carry a name or a number. Few stand so close that
   * they then touch. */
  if (network->graph.n_towers <= MAX_SWOLLEN &&
      self.radius >= (has_entries (scene) ? MIN_ENTRY_RADIUS : GW_MIN_DISC_RADIUS / SWELLING))
    self.radius = MAX (self.radius, MIN (SWELLING * self.radius, SWOLLEN_RADIUS));
  if (self.radius < MIN_DOT_RADIUS && self.is_large) {
    gw_paint_dense_network (&self);
    gw_visible_gather_landmarks (&self);
  } else {
    gw_visible_gather (&self);
    paint_tint (&self, GW_ROLE_SIDE_A);
    paint_tint (&self, GW_ROLE_SIDE_B);
    if (!scene->palette->is_grey)
      paint_tint (&self, GW_ROLE_SUPPLIED);
  }
  paint_selection (&self);
  begin_placing (&self);
  paint_wires_and_towers (&self);
  gw_paint_pins (&self);
  gw_paint_captions (&self);
  /* At half the room, lengths would bury the towers that a pair is there to compare. */
  if (self.detailed && (!scene->in_pair || self.radius >= GW_MIN_PYLON_RADIUS))
    gw_paint_lengths (&self);
  gw_paint_tags (&self);
  gw_paint_loads (&self);
  g_array_unref (self.captions);
  g_array_unref (self.pins);
  g_free (self.space);
  g_free (self.towers);
  g_free (self.wires);
}
