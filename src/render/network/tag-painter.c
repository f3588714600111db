/* A tower's numbers, such as "#5" over "d=2", on one plate with a tail that points at it. Plates
 * stand on the same side of their towers where they can, and in a search keep their places through
 * all steps. */
#include "render/painters.h"

#define MIN_TAG_RADIUS 6
#define MIN_SECOND_LINE_RADIUS 12
#define MAX_TAGGED 1500
#define LINE_HEIGHT 1.06
#define PADDING 0.24

/* What a plate would put up with, to be on the same side as the others. */
#define HABIT 14
/* And the most that one tower counts against a side. */
#define MAX_OBJECTION 40

static const int all_degrees[GW_N_WAYS] = {
  -45, -135, 0, 180, -90, 45, 135, 90, -20, -160, 20, 160
};

typedef struct {
  GwShortText tag, distance; /* either may be empty */
} Lines;

typedef struct {
  const GwVisibleItems *items;
  double size; /* of the font */
  gboolean has_tags, has_distances;
  GwPoint kept; /* the room that every tower keeps; zeroed for none */
} Plates;

static GwShortText
spell_tag (const GwScene *scene, double number)
{
  const char *prefix = scene->marks.tag_prefix;

  return gw_short_text ("%s%s", prefix != NULL ? prefix : "",
                        (scene->in_pair ? gw_spell_entry (number) : gw_amount (number)).text);
}

GwShortText
gw_visible_spell_tag (const GwVisibleItems *self, const GwVisibleTower *tower)
{
  const GwMarks *marks = &self->scene->marks;

  return spell_tag (self->scene, marks->get_tag != NULL ? marks->get_tag (marks, tower->index)
                                                        : tower->mark.tag);
}

static Lines
spell_lines (const Plates *self, const GwVisibleTower *tower)
{
  Lines lines = { 0 };

  if (self->has_tags && tower->mark.tag > 0)
    lines.tag = gw_visible_spell_tag (self->items, tower);
  if (self->has_distances && tower->mark.role == GW_ROLE_HEAT)
    lines.distance = gw_short_text ("d=%s", gw_count (tower->mark.heat).text);
  return lines;
}

static double
measure_line (const Plates *self, const char *text)
{
  return *text != '\0'
           ? gw_lettering_set (self->items->lettering, text, (GwFont){ self->size, TRUE }, 0).x
           : 0;
}

static GwPoint
measure_plate (const Plates *self, const Lines *lines)
{
  guint n = (*lines->tag.text != '\0') + (*lines->distance.text != '\0');
  double width =
    fmax (measure_line (self, lines->tag.text), measure_line (self, lines->distance.text));

  return n > 0
           ? (GwPoint){ width + 2 * PADDING * self->size, (n * LINE_HEIGHT + PADDING) * self->size }
           : (GwPoint){ 0 };
}

static GwPoint
measure_kept (const Plates *self)
{
  const GwScene *scene = self->items->scene;
  Lines widest = { 0 };

  if (scene->marks.highest_tag == 0 || self->items->n_towers > GW_MAX_FEW_TOWERS)
    return (GwPoint){ 0 };
  if (self->has_tags)
    widest.tag = spell_tag (scene, scene->marks.highest_tag);
  if (self->has_distances)
    widest.distance = gw_short_text ("d=%s", gw_count (scene->marks.hottest).text);
  g_strdelimit (widest.tag.text, "123456789", '0');
  g_strdelimit (widest.distance.text, "123456789", '0');
  return measure_plate (self, &widest);
}

static GwWish
make_wish (const Plates *self, GwPoint size)
{
  return (GwWish){ size, all_degrees, GW_USE_BODY | GW_USES_WORDS,
                   gw_visible_may_ring (self->items) ? 3.5 : 2 };
}

/* The way that suits the most towers. */
static guint
choose_habit (const Plates *self)
{
  const GwVisibleItems *items = self->items;
  GwWish wish = make_wish (self, self->kept);
  double least = INFINITY;
  guint best = 0;

  for (guint way = 0; way < GW_N_WAYS && self->kept.x > 0; way++) {
    double total = 0;

    for (guint i = 0; i < items->n_towers; i++)
      total += fmin (gw_judge_place (items, &items->towers[i], &wish, way).cost, MAX_OBJECTION);
    best = total < least ? way : best;
    least = MIN (total, least);
  }
  return best;
}

static GwPlace
place_plate (const Plates *self, const GwVisibleTower *tower, GwPoint size, guint habit)
{
  GwWish wish = make_wish (self, size);
  GwPlace best = gw_find_place (self->items, tower, &wish),
          usual = gw_judge_place (self->items, tower, &wish, habit);

  return usual.cost <= best.cost + HABIT ? usual : best;
}

typedef struct {
  GwBox box;
  double rounding;
  GwPoint tip, foot, wing; /* of its tail; the last is from the foot, and zeroed for no tail */
  GwColour fill, line;
} Outline;

/* One outline around both, or the tail would pass for an arrowhead. */
static void
draw_outline (cairo_t *cr, gconstpointer shape)
{
  const Outline *self = shape;

  gw_trace_rounded (cr, self->box, self->rounding);
  if (self->wing.x != 0 || self->wing.y != 0) {
    cairo_move_to (cr, self->tip.x, self->tip.y);
    cairo_line_to (cr, self->foot.x - self->wing.x, self->foot.y - self->wing.y);
    cairo_line_to (cr, self->foot.x + self->wing.x, self->foot.y + self->wing.y);
    cairo_close_path (cr);
  }
  gw_set_colour (cr, self->line);
  cairo_set_line_width (cr, 1.6);
  cairo_stroke_preserve (cr);
  gw_fill (cr, self->fill);
}

/* The tail ends on the tower's rim or ring, and its foot lies within the plate. */
static void
add_tail (const Plates *self, const GwVisibleTower *tower, GwBox box, Outline *outline)
{
  GwBox inner = gw_box_grow (box, -0.36 * self->size);
  GwPoint at = tower->centre,
          foot = { CLAMP (at.x, inner.left, inner.right), CLAMP (at.y, inner.top, inner.bottom) };
  const GwMarks *marks = &self->items->scene->marks;
  gboolean has_ring =
    tower->mark.accent != GW_ACCENT_NONE || (marks->has_current && marks->current == tower->index);
  double rim = has_ring ? MIN (1.12 * tower->radius + 5, gw_visible_get_reach (self->items, tower))
                        : tower->radius;
  double angle = atan2 (foot.y - at.y, foot.x - at.x);

  outline->tip = gw_point_add (at, gw_point_polar (rim + 1, angle));
  outline->foot = foot;
  outline->wing = gw_point_polar (0.36 * self->size, angle + G_PI_2);
}

/* One that is wider than was foreseen is set smaller. */
static void
paint_line (const Plates *self, const char *text, gboolean is_bold, GwBox box, double y)
{
  double width = measure_line (self, text), room = gw_box_width (box) - 2;

  if (width == 0)
    return;
  gw_lettering_set (self->items->lettering, text,
                    (GwFont){ self->size * MIN (room / width, 1), is_bold }, 0);
  gw_lettering_show (self->items->lettering, self->items->scene->palette->ink,
                     (GwPoint){ gw_box_centre (box).x, y });
}

static void
paint_plate (const Plates *self, const GwVisibleTower *tower, const Lines *lines, GwBox box)
{
  const GwPalette *palette = self->items->scene->palette;
  double middle = gw_box_centre (box).y,
         apart = (gw_box_height (box) - (LINE_HEIGHT + PADDING) * self->size) / 2;

  /* A tower that waits has no place in the order yet. */
  if (*lines->tag.text == '\0')
    box.top += 2 * apart;

  Outline outline = { gw_box_grow (box, -0.5), 0.3 * self->size, gw_box_centre (box),
                      .fill = gw_colour_mix (palette->paper, palette->ink, 0.07),
                      .line = gw_colour_mix (palette->paper, palette->ink, 0.42) };
  if (self->items->look != GW_LOOK_DOT)
    add_tail (self, tower, box, &outline);
  gw_stamp (self->items->cr, gw_box_grow (gw_box_include (box, outline.tip), 2), draw_outline,
            &outline, sizeof outline);
  paint_line (self, lines->tag.text, !self->has_distances, box, middle - apart);
  paint_line (self, lines->distance.text, TRUE, box, middle + apart);
}

void
gw_paint_tags (const GwVisibleItems *items)
{
  const GwMarks *marks = &items->scene->marks;
  Plates self = { items, CLAMP (0.5 * items->radius, 10, 20),
                  items->look != GW_LOOK_ENTRY &&
                    (!marks->heat_is_distance || items->radius >= MIN_SECOND_LINE_RADIUS),
                  marks->heat_is_distance };

  if (items->radius < MIN_TAG_RADIUS || items->n_towers > MAX_TAGGED ||
      (items->is_large && items->look == GW_LOOK_DOT))
    return;
  self.kept = measure_kept (&self);

  guint habit = choose_habit (&self);
  for (const GwVisibleTower *tower = items->towers; tower < items->towers + items->n_towers;
       tower++) {
    Lines lines = spell_lines (&self, tower);
    GwPoint own = measure_plate (&self, &lines);
    GwPoint size = self.kept.x > 0 && own.x < 1.3 * self.kept.x ? self.kept : own;
    GwPlace place =
      size.x > 0 ? place_plate (&self, tower, size, habit) : (GwPlace){ .cost = INFINITY };

    if (!isfinite (place.cost))
      continue;
    gw_label_space_add_box (items->space, place.box, GW_USE_TEXT);
    if (own.x > 0)
      paint_plate (&self, tower, &lines, place.box);
  }
}
