#include "render/legend.h"

#include "render/drawing/lettering.h"
#include "render/drawing/shapes.h"
#include "render/network/tower-body.h"

#define LINE_HEIGHT 24
#define SYMBOL_WIDTH 16
#define WIDE_SYMBOL_WIDTH 22
#define RAMP_WIDTH 110
#define SHORT_RAMP_WIDTH 44
#define N_SWATCHES 3
#define SYMBOL_GAP 6
#define KEY_GAP 16
#define FONT ((GwFont){ 13, FALSE })
#define SAMPLE_FONT ((GwFont){ 13, TRUE })

/* What the symbol of @key reads, if it is words; else NULL. */
static const char *
get_sample (const GwKey *key)
{
  switch (key->symbol) {
  case GW_KEY_TAG:
  case GW_KEY_LOAD:
    return key->sample;
  case GW_KEY_DISTANCE:
    return "d=n";
  default:
    return NULL;
  }
}

/* Towers have their numbers written at them, so their ramp is only a reminder. */
static double
get_ramp_width (const GwMarks *marks)
{
  return marks->tower != NULL ? SHORT_RAMP_WIDTH : RAMP_WIDTH;
}

static double
measure_symbol (const GwMarks *marks, const GwKey *key, GwLettering *lettering)
{
  if (get_sample (key) != NULL)
    return gw_lettering_set (lettering, get_sample (key), SAMPLE_FONT, 0).x + 2;
  switch (key->symbol) {
  case GW_KEY_RAMP:
    return gw_lettering_set (lettering, key->sample, FONT, 0).x + SYMBOL_GAP +
           get_ramp_width (marks);
  case GW_KEY_GROUPS:
    return N_SWATCHES * SYMBOL_WIDTH;
  case GW_KEY_SIZES:
    return 2 * SYMBOL_WIDTH + 4;
  case GW_KEY_LOOP:
  case GW_KEY_SWITCH:
  case GW_KEY_WAY:
  case GW_KEY_PATH:
  case GW_KEY_TREE_WIRE:
  case GW_KEY_OTHER_WIRE:
  case GW_KEY_RESTORING:
  case GW_KEY_CLOSED_LOOP:
  case GW_KEY_WEIGHT:
  case GW_KEY_START_TOWER:
    return WIDE_SYMBOL_WIDTH;
  default:
    return SYMBOL_WIDTH;
  }
}

static void
draw_ramp (const GwScene *scene, cairo_t *cr, GwLettering *lettering, const char *low, GwBox box)
{
  double left = box.right - get_ramp_width (&scene->marks), middle = gw_box_centre (box).y;
  cairo_pattern_t *gradient = cairo_pattern_create_linear (left, 0, box.right, 0);

  gw_lettering_set (lettering, low, FONT, 0);
  gw_lettering_show (lettering, scene->palette->ink,
                     (GwPoint){ (box.left + left - SYMBOL_GAP) / 2, middle });
  for (guint stop = 0; stop < GW_RAMP_STOPS; stop++) {
    GwColour colour = scene->palette->ramp[stop];
    cairo_pattern_add_color_stop_rgb (gradient, stop / (GW_RAMP_STOPS - 1.0),
                                      (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                                      (colour & 0xff) / 255.0);
  }
  cairo_set_source (cr, gradient);
  gw_trace_rounded (cr, (GwBox){ left, middle - 6, box.right, middle + 6 }, 3);
  cairo_fill (cr);
  cairo_pattern_destroy (gradient);
}

static void
draw_cell_symbol (const GwPalette *palette, cairo_t *cr, GwKeySymbol symbol, GwBox box)
{
  GwPoint centre = gw_box_centre (box);

  switch (symbol) {
  case GW_KEY_START:
    gw_draw_start (cr, palette, centre, 8);
    break;
  case GW_KEY_EXIT:
    gw_draw_exit (cr, palette, centre, 8);
    break;
  case GW_KEY_BROKEN:
    gw_draw_broken (cr, palette, centre, 7);
    break;
  case GW_KEY_CHOKEPOINT:
    gw_draw_chokepoint (cr, palette, centre, 7);
    break;
  case GW_KEY_SHORTCUT:
    gw_trace_circle (cr, centre, 6.5);
    gw_fill_outlined (cr, gw_palette_shortcut (palette, 1), palette->wall, 2);
    break;
  case GW_KEY_SEEN:
    gw_trace_rounded (cr, gw_box_around (centre, 14, 14), 3);
    gw_fill (cr, gw_palette_seen (palette));
    break;
  case GW_KEY_FAULT:
    gw_draw_fault (cr, palette, centre, 6.5);
    break;
  case GW_KEY_UNREACHED:
    gw_trace_rounded (cr, gw_box_around (centre, 14, 14), 3);
    gw_fill_outlined (cr, palette->floor, palette->faint, 1);
    break;
  case GW_KEY_GROUPS:
    for (guint i = 0; i < N_SWATCHES; i++) {
      centre.x = box.left + (i + 0.5) * SYMBOL_WIDTH;
      gw_trace_rounded (cr, gw_box_around (centre, 14, 14), 3);
      gw_fill (cr, gw_palette_group (palette, i));
    }
    break;
  case GW_KEY_ASIDE:
    gw_trace_rounded (cr, gw_box_around (centre, 14, 14), 3);
    gw_fill (cr, gw_palette_fade (palette, gw_palette_heat (palette, 0.4)));
    gw_draw_aside (cr, palette, gw_box_around (centre, 14, 14));
    break;
  case GW_KEY_FIRE:
    gw_draw_fire (cr, palette, centre, 8);
    break;
  case GW_KEY_WAYPOINT:
    gw_draw_waypoint (cr, palette, centre, 8);
    break;
  case GW_KEY_BURNT:
  case GW_KEY_WATER:
    gw_trace_rounded (cr, gw_box_around (centre, 14, 14), 3);
    gw_fill_outlined (cr, symbol == GW_KEY_BURNT ? gw_palette_burnt (palette) : palette->water,
                      palette->faint, 1);
    break;
  default:
    gw_trace_rounded (cr, gw_box_around (centre, 15, 15), 2);
    gw_fill_outlined (cr, gw_palette_heat (palette, 0.6), palette->dim_ink, 1.5);
    gw_draw_cost (cr, palette, gw_box_around (centre, 15, 15), 2.5);
  }
}

static void
draw_wire (cairo_t *cr, GwBox box, GwColour colour, double width, gboolean is_dashed)
{
  cairo_move_to (cr, box.left + width / 2, gw_box_centre (box).y);
  cairo_rel_line_to (cr, gw_box_width (box) - width, 0);
  cairo_set_dash (cr, (double[]){ 3, 3 + width }, is_dashed ? 2 : 0, 0);
  gw_stroke (cr, colour, width);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* These two return FALSE for a symbol of another kind. */
static gboolean
draw_wire_symbol (const GwPalette *palette, cairo_t *cr, GwKeySymbol symbol, GwBox box)
{
  switch (symbol) {
  case GW_KEY_LOOP:
  case GW_KEY_OTHER_WIRE:
  case GW_KEY_SWITCH:
    draw_wire (cr, box, palette->faint, 1.8, symbol == GW_KEY_SWITCH);
    return TRUE;
  case GW_KEY_TREE_WIRE:
    draw_wire (cr, box, palette->is_grey ? palette->dim_ink : palette->plain, 3.5, FALSE);
    return TRUE;
  case GW_KEY_WAY:
  case GW_KEY_CLOSED_LOOP:
    draw_wire (cr, box, palette->cut, 5.5, FALSE);
    return TRUE;
  case GW_KEY_RESTORING:
    draw_wire (cr, box, palette->restoring, 4, TRUE);
    return TRUE;
  case GW_KEY_PATH:
    draw_wire (cr, box, palette->path_ink, palette->is_grey ? 3 : 5.5, FALSE);
    if (!palette->is_grey)
      draw_wire (cr, gw_box_grow (box, -1), palette->path, 3.5, FALSE);
    gw_trace_circle (cr, gw_box_centre (box), 5);
    gw_fill_outlined (cr, palette->path, palette->path_ink, 1.2);
    return TRUE;
  default:
    return FALSE;
  }
}

static void
draw_tower (const GwScene *scene, cairo_t *cr, GwMark mark, GwPoint centre, double radius)
{
  GwTowerBody body = gw_tower_body (scene, mark, FALSE);

  /* Sides are dots and outlines as often as they are fills. */
  if (mark.role == GW_ROLE_SIDE_A || mark.role == GW_ROLE_SIDE_B)
    body.fill = body.line;
  gw_trace_circle (cr, centre, radius);
  gw_fill_outlined (cr, body.fill, body.line, 1.4);
}

static gboolean
draw_tower_symbol (const GwScene *scene, cairo_t *cr, GwKeySymbol symbol, GwBox box)
{
  static const guint8 roles[] = {
    [GW_KEY_SIDE_A] = GW_ROLE_SIDE_A,     [GW_KEY_SIDE_B] = GW_ROLE_SIDE_B,
    [GW_KEY_SUPPLIED] = GW_ROLE_SUPPLIED, [GW_KEY_DEAD] = GW_ROLE_DEAD,
    [GW_KEY_VISITED] = GW_ROLE_HEAT,      [GW_KEY_UNSEEN] = GW_ROLE_FAINT,
    [GW_KEY_DONE] = GW_ROLE_SEEN,
  };
  GwPoint centre = gw_box_centre (box);

  if (symbol < G_N_ELEMENTS (roles) && roles[symbol] != GW_ROLE_PLAIN) {
    draw_tower (scene, cr, (GwMark){ roles[symbol], .heat = scene->marks.hottest / 2 }, centre,
                6.5);
  } else if (symbol == GW_KEY_WEIGHT) {
    draw_tower (scene, cr, (GwMark){ 0 }, (GwPoint){ box.left + 3, centre.y }, 3);
    draw_tower (scene, cr, (GwMark){ 0 }, (GwPoint){ box.right - 7, centre.y }, 6.5);
  } else if (symbol == GW_KEY_START_TOWER) {
    gw_draw_start_ring (cr, scene->palette, (GwPoint){ box.right - 7, centre.y + 2 }, 6.5);
    gw_draw_start_flag (cr, scene->palette, (GwPoint){ box.left + 6, centre.y - 2 }, 7);
  } else {
    return FALSE;
  }
  return TRUE;
}

static void
draw_boxed (const GwPalette *palette, cairo_t *cr, GwLettering *lettering, const char *text,
            GwBox box, GwColour line)
{
  gw_trace_rounded (cr, gw_box_around (gw_box_centre (box), gw_box_width (box), 16),
                    gw_box_width (box) > SYMBOL_WIDTH ? 8 : 4);
  gw_fill_outlined (cr, palette->paper, line, 1);
  gw_lettering_set (lettering, text, (GwFont){ 11, FALSE }, 0);
  gw_lettering_show (lettering, palette->ink, gw_box_centre (box));
}

static void
draw_symbol (const GwScene *scene, cairo_t *cr, GwLettering *lettering, const GwKey *key, GwBox box)
{
  const GwPalette *palette = scene->palette;
  GwPoint centre = gw_box_centre (box);

  if (get_sample (key) != NULL) {
    gw_lettering_set (lettering, get_sample (key), SAMPLE_FONT, 0);
    gw_lettering_show (lettering, palette->ink, centre);
    return;
  }
  switch (key->symbol) {
  case GW_KEY_CUT:
    gw_draw_cut (cr, palette, centre, 9);
    break;
  case GW_KEY_TIE:
    gw_draw_tie (cr, palette, centre, 9);
    break;
  case GW_KEY_WEIGHED:
    gw_draw_weighed (cr, palette, centre, 9.5);
    break;
  case GW_KEY_SOURCE:
    gw_draw_source (cr, palette, centre, 8.5);
    break;
  case GW_KEY_SIZES:
    draw_boxed (palette, cr, lettering, "a | b", box, palette->cut);
    break;
  case GW_KEY_LENGTH:
    draw_boxed (palette, cr, lettering, "n", box, palette->plain);
    break;
  case GW_KEY_RAMP:
    draw_ramp (scene, cr, lettering, key->sample, box);
    break;
  case GW_KEY_WAITING:
    gw_draw_waiting (cr, palette->ink, centre, 7);
    break;
  case GW_KEY_CURRENT:
    gw_draw_current (cr, palette, gw_scene_get_ring_colour (scene), centre, 7);
    break;
  case GW_KEY_TARGET:
    gw_draw_target_ring (cr, palette, centre, 6.5);
    break;
  default:
    if (!draw_wire_symbol (palette, cr, key->symbol, box) &&
        !draw_tower_symbol (scene, cr, key->symbol, box))
      draw_cell_symbol (palette, cr, key->symbol, box);
  }
}

static guint
count_lines (const double *widths, guint n, double max_width)
{
  guint n_lines = 1;
  double x = 0;

  for (guint i = 0; i < n; i++) {
    if (x > 0 && x + widths[i] > max_width) {
      n_lines++;
      x = 0;
    }
    x += widths[i] + KEY_GAP;
  }
  return n_lines;
}

/* The least width that takes no more lines than @max_width, so that no key is left by itself. */
static double
even_out (const double *widths, guint n, double max_width)
{
  guint n_lines = count_lines (widths, n, max_width);
  double best = max_width;

  for (guint first = 0; first < n && n_lines > 1; first++) {
    double run = 0.01 - KEY_GAP;

    for (guint last = first; last < n; last++) {
      run += widths[last] + KEY_GAP;
      if (run < best && count_lines (widths, n, run) == n_lines)
        best = run;
    }
  }
  return best;
}

/* Flows the keys into lines, and draws them if there is a @scene. Returns the size. */
static GwPoint
flow_keys (const GwMarks *marks, double max_width, const GwScene *scene, cairo_t *cr)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  double symbols[GW_MAX_KEYS] = { 0 }, widths[GW_MAX_KEYS] = { 0 };
  GwPoint at = { 0 }, size = { 0 };
  guint n = marks->n_keys;

  for (guint i = 0; i < n; i++) {
    symbols[i] = measure_symbol (marks, &marks->keys[i], lettering);
    widths[i] =
      symbols[i] + SYMBOL_GAP + gw_lettering_set (lettering, marks->keys[i].text, FONT, 0).x;
  }
  max_width = even_out (widths, n, max_width);
  for (guint i = 0; i < n; i++) {
    if (at.x > 0 && at.x + widths[i] > max_width)
      at = (GwPoint){ 0, at.y + LINE_HEIGHT };
    if (scene != NULL) {
      double text = gw_lettering_set (lettering, marks->keys[i].text, FONT, 0).x;

      gw_lettering_show (lettering, scene->palette->ink,
                         (GwPoint){ at.x + widths[i] - text / 2, at.y + LINE_HEIGHT / 2.0 });
      draw_symbol (scene, cr, lettering, &marks->keys[i],
                   (GwBox){ at.x, at.y, at.x + symbols[i], at.y + LINE_HEIGHT });
    }
    at.x += widths[i] + KEY_GAP;
    size = (GwPoint){ MAX (size.x, at.x - KEY_GAP), at.y + LINE_HEIGHT };
  }
  return size;
}

GwPoint
gw_legend_measure (const GwMarks *marks, double max_width)
{
  return flow_keys (marks, max_width, NULL, NULL);
}

void
gw_legend_draw (const GwScene *scene, cairo_t *cr, GwPoint top_left, double max_width)
{
  cairo_save (cr);
  cairo_translate (cr, top_left.x, top_left.y);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  flow_keys (&scene->marks, max_width, scene, cr);
  cairo_restore (cr);
}
