/* What is written beside a tower. It takes the clearest place around it, and is left out where it
 * would cover a tower or other words. */
#include "model/loads.h"
#include "render/painters.h"

#define MIN_LOAD_RADIUS 6
#define MAX_CAPTIONED_DOTS 600
#define MAX_LOADS 1500

/* What a caption would put up with, to stay in one line. */
#define WRAPPING_COST 12

/* More, each on a line of its own, would be a ladder. */
#define MAX_STACKED_WORDS 6

/* Where a label may stand, the best first: under the tower, or for the second set over it. */
static const int degrees[2][GW_N_WAYS] = {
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
  gboolean is_dim;
} Label;

/* Returns the size of what it inks, which is less tall than its lines. */
static GwPoint
set_label (const GwVisibleItems *self, const Label *label)
{
  g_autofree char *text = gw_caption_shorten (label->text);
  GwPoint size = (label->is_cut_short ? gw_lettering_set_line : gw_lettering_set) (
    self->lettering, text, label->font, label->max_width);

  return (GwPoint){ size.x + 3, MAX (size.y - 0.22 * label->font.size, label->font.size) };
}

/* Leaves @label set in the lettering, and returns the cost of the place that it would take. */
static double
try_label (const GwVisibleItems *self, const GwVisibleTower *tower, Label *label, guint barred)
{
  GwPlace place = gw_find_place (
    self, tower, &(GwWish){ set_label (self, label), degrees[label->is_over], barred, 2 });

  label->box = place.box;
  return place.cost;
}

static gboolean
place (const GwVisibleItems *self, const GwVisibleTower *tower, Label *label, guint barred)
{
  if (!isfinite (try_label (self, tower, label, barred)))
    return FALSE;
  gw_label_space_add_box (self->space, label->box, GW_USE_TEXT);
  return TRUE;
}

static gboolean
place_clear (const GwVisibleItems *self, const GwVisibleTower *tower, Label *label)
{
  return place (self, tower, label, GW_USE_BODY | GW_USES_WORDS);
}

static void
paint_label (const GwVisibleItems *self, const Label *label)
{
  GwColour ink = label->is_dim ? self->scene->palette->dim_ink : self->scene->palette->ink;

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

/* Wraps @label at its spaces, if that keeps it nearer to its own tower. */
static void
choose_width (const GwVisibleItems *self, const GwVisibleTower *tower, Label *label)
{
  Label narrow = *label;
  g_autofree char *words = g_strdelimit (gw_caption_shorten (label->text), " ", '\n');
  guint n_words = 1;

  for (const char *p = words; *p != '\0'; p++)
    n_words += *p == '\n';
  if (n_words > MAX_STACKED_WORDS)
    return;
  narrow.max_width = gw_lettering_set (self->lettering, words, label->font, 0).x + 1;
  if (narrow.max_width < label->max_width &&
      try_label (self, tower, &narrow, GW_USE_BODY | GW_USES_WORDS) + WRAPPING_COST <
        try_label (self, tower, label, GW_USE_BODY | GW_USES_WORDS))
    *label = narrow;
}

/* A long one that finds no room is set smaller and narrower, and then cut short. */
static gboolean
place_caption (const GwVisibleItems *self, const GwVisibleTower *tower, Label *label)
{
  if (self->n_towers <= GW_MAX_FEW_TOWERS && strchr (label->text, ' ') != NULL)
    choose_width (self, tower, label);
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
    else if (place (self, tower, &over_dots, GW_USES_WORDS))
      g_array_append_val (self->captions, over_dots);
  }
}

void
gw_place_captions (GwVisibleItems *self)
{
  if (self->radius < GW_MIN_CAPTION_RADIUS ||
      (self->n_towers > MAX_CAPTIONED_DOTS && (self->look == GW_LOOK_DOT || self->is_large)))
    return;
  for (const GwVisibleTower *tower = self->towers; tower < self->towers + self->n_towers; tower++) {
    Label label = make_caption (self, tower);

    label.is_dim = self->look == GW_LOOK_ENTRY;
    if (!tower->is_landmark && *label.text != '\0' && place_caption (self, tower, &label))
      g_array_append_val (self->captions, label);
  }
}

void
gw_paint_captions (const GwVisibleItems *self)
{
  for (guint i = 0; i < self->captions->len; i++) {
    const Label *label = &g_array_index (self->captions, Label, i);

    set_label (self, label);
    paint_label (self, label);
  }
}

/* Returns whether it had room. */
static gboolean
paint_load (const GwVisibleItems *self, const GwVisibleTower *tower, const char *text)
{
  Label label = { text, { CLAMP (0.54 * self->radius, 10, 20) }, .is_over = TRUE };

  if (!place_clear (self, tower, &label))
    return FALSE;
  paint_label (self, &label);
  return TRUE;
}

void
gw_paint_loads (const GwVisibleItems *self)
{
  if (!self->scene->marks.shows_loads || self->network->weights == NULL ||
      self->radius < MIN_LOAD_RADIUS || self->n_towers > MAX_LOADS ||
      (self->is_large && self->look == GW_LOOK_DOT))
    return;

  GwUnit unit = gw_network_choose_unit (self->network);
  for (const GwVisibleTower *tower = self->towers; tower < self->towers + self->n_towers; tower++) {
    double load = self->network->weights[tower->index];

    /* Without its unit, or room for that, brackets keep it from passing for a name. */
    if (unit.name == NULL ||
        !paint_load (self, tower, gw_network_spell_load (self->network, load).text))
      paint_load (self, tower,
                  gw_short_text ("(%s)", gw_load_spell (unit.factor * load).text).text);
  }
}
