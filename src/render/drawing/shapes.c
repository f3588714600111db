#include "render/drawing/shapes.h"

void
gw_trace_circle (cairo_t *cr, GwPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void
gw_trace_rounded (cairo_t *cr, GwBox box, double radius)
{
  radius = MIN (radius, MIN (gw_box_width (box), gw_box_height (box)) / 2);
  if (radius < 1.5) {
    cairo_rectangle (cr, box.left, box.top, gw_box_width (box), gw_box_height (box));
    return;
  }
  cairo_new_sub_path (cr);
  cairo_arc (cr, box.right - radius, box.top + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, box.right - radius, box.bottom - radius, radius, 0, G_PI_2);
  cairo_arc (cr, box.left + radius, box.bottom - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.left + radius, box.top + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
gw_fill (cairo_t *cr, GwColour colour)
{
  gw_set_colour (cr, colour);
  cairo_fill (cr);
}

void
gw_stroke (cairo_t *cr, GwColour colour, double width)
{
  gw_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
gw_fill_outlined (cairo_t *cr, GwColour fill, GwColour line, double line_width)
{
  gw_set_colour (cr, fill);
  cairo_fill_preserve (cr);
  gw_stroke (cr, line, line_width);
}

/* Each segment stands twice: as given, and mirrored left to right or top to bottom. */
static void
trace_mirrored (cairo_t *cr, GwPoint centre, double radius, GwPoint mirror,
                const double (*segments)[4], guint n)
{
  for (guint i = 0; i < 2 * n; i++) {
    const double *segment = segments[i / 2];
    GwPoint scale = gw_point_scale (i % 2 == 0 ? (GwPoint){ 1, 1 } : mirror, radius);

    cairo_move_to (cr, centre.x + segment[0] * scale.x, centre.y + segment[1] * scale.y);
    cairo_line_to (cr, centre.x + segment[2] * scale.x, centre.y + segment[3] * scale.y);
  }
}

void
gw_draw_pylon (cairo_t *cr, GwColour colour, GwPoint centre, double radius)
{
  static const double segments[][4] = {
    { 0, -1, 0.14, -0.6 },       { 0.14, -0.6, 0.24, 0.15 },  { 0.24, 0.15, 0.52, 0.95 }, /* leg */
    { 0, -0.6, 0.52, -0.6 },     { 0.52, -0.6, 0.52, -0.46 }, /* upper arm */
    { 0, -0.2, 0.72, -0.2 },     { 0.72, -0.2, 0.72, -0.04 }, /* lower arm */
    { 0.19, -0.2, -0.27, 0.24 }, { 0.27, 0.24, -0.45, 0.76 }, /* braces */
  };

  trace_mirrored (cr, centre, radius, (GwPoint){ -1, 1 }, segments, G_N_ELEMENTS (segments));
  gw_stroke (cr, colour, MAX (radius / 13, 1));
}

static void
draw_scissors (cairo_t *cr, GwColour colour, GwPoint centre, double radius)
{
  static const double blade[][4] = { { -0.38, 0.3, 0.92, -0.52 } };

  trace_mirrored (cr, centre, radius, (GwPoint){ 1, -1 }, blade, 1);
  gw_trace_circle (cr, (GwPoint){ centre.x - 0.62 * radius, centre.y - 0.47 * radius },
                   0.29 * radius);
  gw_trace_circle (cr, (GwPoint){ centre.x - 0.62 * radius, centre.y + 0.47 * radius },
                   0.29 * radius);
  gw_stroke (cr, colour, MAX (radius / 7, 1.1));
}

void
gw_draw_cut (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  gw_trace_circle (cr, centre, radius);
  gw_fill (cr, palette->cut);
  draw_scissors (cr, palette->paper, centre, 0.62 * radius);
}

void
gw_draw_tie (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  gw_trace_circle (cr, centre, radius - 0.7);
  gw_fill_outlined (cr, palette->paper, palette->cut, 1.4);
  draw_scissors (cr, palette->cut, centre, 0.6 * radius);
}

/* A pair of scales, on a square so that it differs from the scissors even when small. */
void
gw_draw_weighed (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  static const double scales[][4] = {
    { 0, -0.85, 0, 0.85 },      { 0, 0.85, 0.4, 0.85 },     { 0, -0.6, 0.65, -0.6 },
    { 0.65, -0.6, 0.33, 0.25 }, { 0.65, -0.6, 0.97, 0.25 }, { 0.33, 0.25, 0.97, 0.25 },
  };

  gw_trace_rounded (cr, gw_box_around (centre, 2 * radius - 2, 2 * radius - 2), radius / 2.5);
  gw_fill_outlined (cr, palette->paper, palette->ink, 1.8);
  trace_mirrored (cr, centre, 0.64 * radius, (GwPoint){ -1, 1 }, scales, G_N_ELEMENTS (scales));
  gw_stroke (cr, palette->ink, MAX (radius / 12, 1));
}

void
gw_draw_source (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  static const GwPoint bolt[] = { { 0.22, -0.72 }, { -0.42, 0.12 }, { -0.04, 0.12 },
                                  { -0.22, 0.72 }, { 0.42, -0.14 }, { 0.04, -0.14 } };

  gw_trace_rounded (cr, gw_box_around (centre, 1.9 * radius, 1.9 * radius), radius / 2.5);
  gw_fill (cr, palette->ink);
  for (guint i = 0; i < G_N_ELEMENTS (bolt); i++)
    cairo_line_to (cr, centre.x + bolt[i].x * radius, centre.y + bolt[i].y * radius);
  gw_fill (cr, palette->paper);
}

void
gw_draw_start (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  gw_trace_circle (cr, centre, radius);
  gw_fill_outlined (cr, palette->start, 0xffffff, MAX (radius / 7, 1.5));
}

void
gw_draw_exit (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  gw_trace_rounded (cr, gw_box_around (centre, 1.84 * radius, 1.84 * radius), radius / 4);
  gw_fill_outlined (cr, palette->exit, 0xffffff, MAX (radius / 7, 1.5));
}

void
gw_draw_broken (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  const guint n_corners = 20;

  for (guint i = 0; i < n_corners; i++) {
    GwPoint corner = gw_point_add (
      centre, gw_point_polar (radius * (i % 2 == 0 ? 1.25 : 0.9), 2 * G_PI * i / n_corners));

    cairo_line_to (cr, corner.x, corner.y);
  }
  cairo_close_path (cr);
  gw_fill_outlined (cr, palette->sides[1], 0xffffff, MAX (radius / 9, 1));
}

void
gw_draw_chokepoint (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  double width = CLAMP (radius / 6, 1.5, 4);

  gw_trace_rounded (cr, gw_box_around (centre, 2 * radius - width, 2 * radius - width), radius / 5);
  gw_stroke (cr, palette->cut, width);
}

void
gw_draw_fire (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, radius, radius);
  cairo_move_to (cr, 0.05, -1.05);
  cairo_curve_to (cr, 0.2, -0.5, 0.8, -0.25, 0.8, 0.3);
  cairo_curve_to (cr, 0.8, 1.2, -0.8, 1.2, -0.8, 0.3);
  cairo_curve_to (cr, -0.8, 0, -0.65, -0.25, -0.5, -0.45);
  cairo_line_to (cr, -0.3, -0.1);
  cairo_curve_to (cr, -0.35, -0.5, -0.2, -0.85, 0.05, -1.05);
  cairo_close_path (cr);
  cairo_restore (cr);
  gw_fill_outlined (cr, palette->fire, 0xffffff, MAX (radius / 9, 1));
}

void
gw_draw_waypoint (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  for (guint i = 0; i < 4; i++) {
    GwPoint corner = gw_point_add (centre, gw_point_polar (1.18 * radius, i * G_PI_2));

    cairo_line_to (cr, corner.x, corner.y);
  }
  cairo_close_path (cr);
  gw_fill_outlined (cr, gw_colour_mix (palette->sides[1], 0, 0.2), 0xffffff, MAX (radius / 7, 1.5));
}

void
gw_draw_cost (cairo_t *cr, const GwPalette *palette, GwBox cell, double share)
{
  double width = gw_box_width (cell) * (0.02 + 0.06 * share);

  gw_trace_rounded (cr, gw_box_grow (cell, -width / 2), gw_box_width (cell) / 14);
  gw_set_colour (cr, palette->wall);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
gw_draw_start_ring (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  gw_trace_circle (cr, centre, radius);
  gw_stroke (cr, palette->start, MAX ((radius - 4) / 11, 2));
}

void
gw_draw_start_flag (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  static const GwPoint corners[] = { { -0.42, 0.6 }, { -0.42, -0.52 }, { 0.56, -0.52 },
                                     { 0.32, -0.2 }, { 0.56, 0.12 },   { -0.22, 0.12 },
                                     { -0.22, 0.6 } };

  gw_trace_circle (cr, centre, radius);
  gw_fill (cr, palette->start);
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    cairo_line_to (cr, centre.x + radius * corners[i].x, centre.y + radius * corners[i].y);
  gw_fill (cr, palette->paper);
}

void
gw_draw_target_ring (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  gw_trace_rounded (cr, gw_box_around (centre, 2 * radius, 2 * radius), radius / 2.5);
  gw_stroke (cr, palette->exit, MAX ((radius - 4) / 9, 2.5));
}

void
gw_draw_aside (cairo_t *cr, const GwPalette *palette, GwBox cell)
{
  double side = MAX (gw_box_width (cell) / 4, 5);

  cairo_move_to (cr, cell.left + 1, cell.top + 1);
  cairo_rel_line_to (cr, side, 0);
  cairo_rel_line_to (cr, -side, side);
  gw_fill (cr, palette->faint);
}

void
gw_draw_waiting (cairo_t *cr, GwColour colour, GwPoint centre, double radius)
{
  double dash = 2 * G_PI * radius / (radius > 12 ? 12 : 6);

  cairo_save (cr);
  gw_trace_circle (cr, centre, radius);
  cairo_set_dash (cr, (double[]){ 0.5 * dash, 0.5 * dash }, 2, 0);
  gw_stroke (cr, colour, CLAMP (radius / 11, 1.3, 3));
  cairo_restore (cr);
}

void
gw_draw_current (cairo_t *cr, const GwPalette *palette, GwColour colour, GwPoint centre,
                 double radius)
{
  double width = CLAMP (radius / 7, 2.2, 5);

  gw_trace_circle (cr, centre, radius);
  gw_stroke (cr, palette->paper, width + 2);
  gw_trace_circle (cr, centre, radius);
  gw_stroke (cr, colour, width);
}

void
gw_draw_fault (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius)
{
  double width = CLAMP (radius / 7, 2.5, 5);

  gw_trace_rounded (cr, gw_box_around (centre, 2 * radius, 2 * radius), MAX (radius / 4, 3));
  gw_set_colour (cr, palette->paper);
  cairo_set_line_width (cr, width + 3);
  cairo_stroke_preserve (cr);
  gw_stroke (cr, palette->cut, width);
}
