/* What is written beside a tower. It takes the clearest place around it, and is left out where it
 * would cover a tower or other words. */
#include "model/loads.h"
#include "render/painters.h"

#define MIN_NUMBER_RADIUS 6
#define MIN_SECOND_NUMBER_RADIUS 14
#define MAX_CAPTIONED_DOTS 600
#define MAX_UNCROWDED 150
#define MAX_NUMBERED 1500

/* Where a label may stand, the best first: under the tower, or for the second set over it. */
#define N_WAYS 12
static const int degrees[2][N_WAYS] = {
  { 90, -90, 0, 180, 135, 45, -135, -45, 160, 20, -160, -20 },
  { -90, -45, -135, 0, 180, 90, 45, 135, -20, -160, 20, 160 },
};

typedef struct {
  const char *text;
  GwFont font;
  double max_width;      /* 0 for any */
  gboolean is_cut_short; /* to that width, rather than wrapped */
  gboolean is_over;      /* it would rather stand over its tower */
  GwBox box;
} Label;

/* The box of @size that just touches a circle of radius @reach, in the direction of @angle. */
static GwBox
stand_beside (GwPoint centre, double reach, double angle, GwPoint size)
{
  GwPoint way = gw_point_polar (1, angle);

  return gw_box_around (
    (GwPoint){ centre.x + way.x * reach + CLAMP (2 * way.x, -1, 1) * size.x / 2,
               centre.y + way.y * reach + CLAMP (2 * way.y, -1, 1) * size.y / 2 },
    size.x, size.y);
}

/* Returns the size of what it inks, which is less tall than its lines. */
static GwPoint
set_label (const GwVisibleItems *self, const Label *label)
{
  GwPoint size = (label->is_cut_short ? gw_lettering_set_line : gw_lettering_set) (
    self->lettering, label->text, label->font, label->max_width);

  return (GwPoint){ size.x + 3, MAX (size.y - 0.22 * label->font.size, label->font.size) };
}

/* Leaves @label set in the lettering. It lies on nothing that has one of the @barred uses. */
static gboolean
place (const GwVisibleItems *self, const GwVisibleTower *tower, Label *label, double reach,
       guint barred)
{
  GwBox view = gw_scene_get_window (self->scene);
  GwPoint size = set_label (self, label);
  /* In a crowd of dots, a label that stands askew could be any dot's. */
  guint n_ways =
    self->look == GW_LOOK_DOT && self->n_towers > MAX_UNCROWDED && !tower->is_landmark ? 4 : N_WAYS;
  double least = INFINITY;

  for (guint i = 0; i < n_ways && i < least; i++) {
    GwBox box = stand_beside (tower->centre, reach, degrees[label->is_over][i] * G_PI / 180, size);

    /* Under its tower, it steps down past the badge. */
    if (degrees[label->is_over][i] == 90 && tower->name.on_badge &&
        box.top < tower->name.box.bottom + 2)
      box = gw_box_around ((GwPoint){ tower->centre.x, tower->name.box.bottom + 2.5 + size.y / 2 },
                           size.x, size.y);
    if (!gw_label_space_is_free (self->space, box, barred) ||
        (gw_box_contains (view, tower->centre) && !gw_label_is_within (box, view)))
      continue;

    double cost = i + gw_label_space_measure (self->space, gw_box_grow (box, 1.5), GW_USE_WIRE) +
                  gw_label_space_measure (self->space, box, GW_USE_BODY);
    if (cost < least)
      label->box = box;
    least = MIN (cost, least);
  }
  if (isfinite (least))
    gw_label_space_add_box (self->space, label->box, GW_USE_TEXT);
  return isfinite (least);
}

static gboolean
place_clear (const GwVisibleItems *self, const GwVisibleTower *tower, Label *label)
{
  double reach = gw_visible_get_reach (self, tower) + 2;

  /* The target's ring is square. */
  if (tower->mark.accent == GW_ACCENT_TARGET)
    reach += 0.16 * tower->radius;
  return place (self, tower, label, reach, GW_USE_BODY | GW_USES_WORDS);
}

static void
paint_label (const GwVisibleItems *self, const Label *label, GwColour ink)
{
  gw_trace_rounded (self->cr, label->box, 4);
  gw_set_colour_alpha (self->cr, self->scene->palette->paper, 0.78);
  cairo_fill (self->cr);
  gw_lettering_show (self->lettering, ink, gw_box_centre (label->box));
}

static Label
make_caption (const GwVisibleItems *self, const GwVisibleTower *tower)
{
  const char *text = gw_network_get_label (self->network, tower->index);

  if (*text == '\0' && tower->name.size == 0)
    text = gw_network_get_shown_name (self->network, tower->index);
  return (Label){ text, gw_caption_font (self->radius), GW_CAPTION_WIDTH };
}

/* A long one that finds no room is set smaller and narrower, and then cut short. */
static gboolean
place_caption (const GwVisibleItems *self, const GwVisibleTower *tower, Label *label)
{
  if (place_clear (self, tower, label))
    return TRUE;
  if (self->look == GW_LOOK_DOT || self->is_large || self->n_towers > MAX_CAPTIONED_DOTS)
    return FALSE;
  label->font.size = MAX (0.8 * label->font.size, 10);
  label->max_width = MAX (3 * self->radius, 48);
  if (place_clear (self, tower, label))
    return TRUE;
  label->is_cut_short = TRUE;
  return place_clear (self, tower, label);
}

void
gw_place_landmark_captions (GwVisibleItems *self)
{
  self->captions = g_array_new (FALSE, FALSE, sizeof (Label));
  for (const GwVisibleTower *tower = self->towers; tower < self->towers + self->n_towers; tower++) {
    if (!tower->is_landmark)
      continue;

    Label label = make_caption (self, tower);
    if (self->look == GW_LOOK_DOT)
      label.font = (GwFont){ 12, TRUE };

    /* Other dots matter less than this name. */
    Label over_dots = label;
    if (*label.text == '\0')
      continue;
    if (place_caption (self, tower, &label))
      g_array_append_val (self->captions, label);
    else if (place (self, tower, &over_dots, tower->radius + 3, GW_USES_WORDS))
      g_array_append_val (self->captions, over_dots);
  }
}

void
gw_paint_captions (const GwVisibleItems *self)
{
  const GwPalette *palette = self->scene->palette;

  for (guint i = 0; i < self->captions->len; i++) {
    set_label (self, &g_array_index (self->captions, Label, i));
    paint_label (self, &g_array_index (self->captions, Label, i), palette->ink);
  }
  if (self->radius < GW_MIN_CAPTION_RADIUS ||
      (self->n_towers > MAX_CAPTIONED_DOTS && (self->look == GW_LOOK_DOT || self->is_large)))
    return;
  for (const GwVisibleTower *tower = self->towers; tower < self->towers + self->n_towers; tower++) {
    Label label = make_caption (self, tower);

    if (!tower->is_landmark && *label.text != '\0' && place_caption (self, tower, &label))
      paint_label (self, &label, self->look == GW_LOOK_ENTRY ? palette->dim_ink : palette->ink);
  }
}

GwShortText
gw_visible_spell_tag (const GwVisibleItems *self, const GwVisibleTower *tower)
{
  const GwMarks *marks = &self->scene->marks;
  double number = marks->get_tag != NULL ? marks->get_tag (marks, tower->index) : tower->mark.tag;

  return gw_short_text ("%s%s", marks->tag_prefix != NULL ? marks->tag_prefix : "",
                        (self->scene->in_pair ? gw_spell_entry (number) : gw_amount (number)).text);
}

typedef enum {
  UNDER,
  OVER
} Stand;

/* Returns whether it had room. */
static gboolean
paint_number (const GwVisibleItems *self, const GwVisibleTower *tower, const char *text,
              Stand stand, gboolean is_bold)
{
  Label label = { text,
                  { CLAMP (0.54 * self->radius, 10, 20), is_bold },
                  .is_over = stand == OVER };

  if (!place_clear (self, tower, &label))
    return FALSE;
  paint_label (self, &label, self->scene->palette->ink);
  return TRUE;
}

/* Without its unit, or room for that, brackets keep it from passing for a name. */
static void
paint_load (const GwVisibleItems *self, const GwVisibleTower *tower)
{
  double load = self->network->weights[tower->index];

  if (self->network->unit == NULL ||
      !paint_number (self, tower, gw_network_spell_load (self->network, load).text, OVER, FALSE))
    paint_number (self, tower, gw_short_text ("(%s)", gw_load_spell (load).text).text, OVER, FALSE);
}

void
gw_paint_numbers (const GwVisibleItems *self)
{
  const GwMarks *marks = &self->scene->marks;
  gboolean has_loads = marks->shows_loads && self->network->weights != NULL;
  const GwVisibleTower *end = self->towers + self->n_towers;
  gboolean has_tags = self->look != GW_LOOK_ENTRY &&
                      (!marks->heat_is_distance || self->radius >= MIN_SECOND_NUMBER_RADIUS);

  if (self->radius < MIN_NUMBER_RADIUS || self->n_towers > MAX_NUMBERED ||
      (self->is_large && self->look == GW_LOOK_DOT))
    return;
  for (const GwVisibleTower *tower = self->towers; marks->heat_is_distance && tower < end; tower++)
    if (tower->mark.role == GW_ROLE_HEAT)
      paint_number (self, tower, gw_short_text ("d=%s", gw_count (tower->mark.heat).text).text,
                    UNDER, TRUE);
  for (const GwVisibleTower *tower = self->towers; has_tags && tower < end; tower++)
    if (tower->mark.tag > 0)
      paint_number (self, tower, gw_visible_spell_tag (self, tower).text, OVER,
                    !marks->heat_is_distance);
  for (const GwVisibleTower *tower = self->towers; has_loads && tower < end; tower++)
    paint_load (self, tower);
}
