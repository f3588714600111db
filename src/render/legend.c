#include "render/legend.h"

#include "render/drawing/lettering.h"
#include "render/drawing/shapes.h"

#define LINE_HEIGHT 24
#define SYMBOL_WIDTH 16
#define WIDE_SYMBOL_WIDTH 22
#define RAMP_WIDTH 140
#define N_SWATCHES 3
#define SYMBOL_GAP 6
#define KEY_GAP 18
#define FONT ((GwFont){ 13, FALSE })

static double
measure_symbol (const GwMarks *marks, GwKeySymbol symbol, GwLettering *lettering)
{
  if (symbol == GW_KEY_RAMP)
    return gw_lettering_set (lettering, gw_spell_entry (marks->coldest).text, FONT, 0).x +
           SYMBOL_GAP + RAMP_WIDTH;
  if (symbol == GW_KEY_GROUPS)
    return N_SWATCHES * SYMBOL_WIDTH;
  if (symbol == GW_KEY_LOOP || symbol == GW_KEY_SWITCH || symbol == GW_KEY_TAG ||
      symbol == GW_KEY_WAY)
    return WIDE_SYMBOL_WIDTH;
  return SYMBOL_WIDTH;
}

static void
draw_ramp (const GwScene *scene, cairo_t *cr, GwLettering *lettering, GwBox box)
{
  double left = box.right - RAMP_WIDTH, middle = gw_box_centre (box).y;
  cairo_pattern_t *gradient = cairo_pattern_create_linear (left, 0, box.right, 0);

  gw_lettering_set (lettering, gw_spell_entry (scene->marks.coldest).text, FONT, 0);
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
draw_symbol (const GwScene *scene, cairo_t *cr, GwLettering *lettering, GwKeySymbol symbol,
             GwBox box)
{
  const GwPalette *palette = scene->palette;
  GwPoint centre = gw_box_centre (box);

  switch (symbol) {
  case GW_KEY_SIDE_A:
  case GW_KEY_SIDE_B:
    gw_trace_circle (cr, centre, 7);
    gw_fill (cr, palette->sides[symbol - GW_KEY_SIDE_A]);
    break;
  case GW_KEY_CUT:
    gw_draw_scissors (cr, palette->cut, centre, 8);
    break;
  case GW_KEY_LOOP:
  case GW_KEY_SWITCH:
    cairo_move_to (cr, box.left, centre.y);
    cairo_rel_line_to (cr, gw_box_width (box), 0);
    cairo_set_dash (cr, (double[]){ 4, 5 }, symbol == GW_KEY_SWITCH ? 2 : 0, 0);
    gw_stroke (cr, palette->faint, 2);
    cairo_set_dash (cr, NULL, 0, 0);
    break;
  case GW_KEY_RAMP:
    draw_ramp (scene, cr, lettering, box);
    break;
  case GW_KEY_TAG: {
    g_autofree char *sample =
      g_strconcat (scene->marks.tag_prefix != NULL ? scene->marks.tag_prefix : "", "n", NULL);

    gw_lettering_set (lettering, sample, (GwFont){ 13, TRUE }, 0);
    gw_lettering_show (lettering, palette->ink, centre);
    break;
  }
  case GW_KEY_WAITING:
    gw_draw_waiting (cr, palette->ink, centre, 7);
    break;
  case GW_KEY_CURRENT:
    gw_draw_current (cr, palette, gw_scene_get_ring_colour (scene), centre, 7);
    break;
  case GW_KEY_WAY:
    cairo_move_to (cr, box.left + 2, centre.y);
    cairo_rel_line_to (cr, gw_box_width (box) - 4, 0);
    gw_stroke (cr, palette->cut, 4);
    break;
  case GW_KEY_START_TOWER:
    gw_draw_start_ring (cr, palette, centre, 7);
    break;
  case GW_KEY_TARGET:
    gw_draw_target_ring (cr, palette, centre, 6.5);
    break;
  default:
    draw_cell_symbol (palette, cr, symbol, box);
  }
}

/* Flows the keys into lines, and draws them if there is a @scene. Returns the size. */
static GwPoint
flow_keys (const GwMarks *marks, double max_width, const GwScene *scene, cairo_t *cr)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  GwPoint at = { 0 }, size = { 0 };

  for (guint i = 0; i < marks->n_keys; i++) {
    double symbol = measure_symbol (marks, marks->keys[i].symbol, lettering);
    double text = gw_lettering_set (lettering, marks->keys[i].text, FONT, 0).x;

    if (at.x > 0 && at.x + symbol + SYMBOL_GAP + text > max_width)
      at = (GwPoint){ 0, at.y + LINE_HEIGHT };
    if (scene != NULL) {
      gw_lettering_show (
        lettering, scene->palette->ink,
        (GwPoint){ at.x + symbol + SYMBOL_GAP + text / 2, at.y + LINE_HEIGHT / 2.0 });
      draw_symbol (scene, cr, lettering, marks->keys[i].symbol,
                   (GwBox){ at.x, at.y, at.x + symbol, at.y + LINE_HEIGHT });
    }
    at.x += symbol + SYMBOL_GAP + text + KEY_GAP;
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
