#include "render/drawing/pen.h"

#include "base/system.h"
#include "render/drawing/shapes.h"

#define MAX_SHAPES 700
#define MAX_SCALABLE_SHAPES 60000

GwPen
gw_pen_begin (const GwScene *scene, cairo_t *cr, gsize n_shapes)
{
  GwPen pen = { .cr = cr, .view = scene->view, .pixel_ratio = scene->pixel_ratio };

  if (n_shapes <= (scene->scalable ? MAX_SCALABLE_SHAPES : MAX_SHAPES))
    return pen;
  pen.image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32,
                                          (int) ceil (gw_box_width (pen.view) * pen.pixel_ratio),
                                          (int) ceil (gw_box_height (pen.view) * pen.pixel_ratio));
  pen.pixels = (guint32 *) cairo_image_surface_get_data (pen.image);
  if (pen.pixels != NULL) {
    pen.width = cairo_image_surface_get_width (pen.image);
    pen.height = cairo_image_surface_get_height (pen.image);
    gw_system_prefer_huge_pages (pen.pixels, sizeof *pen.pixels * pen.width * pen.height);
  }
  return pen;
}

static void
flush_strokes (GwPen *pen)
{
  if (pen->line_width > 0)
    gw_stroke (pen->cr, pen->colour, pen->line_width);
  pen->line_width = 0;
}

void
gw_pen_end (GwPen *pen)
{
  flush_strokes (pen);
  if (pen->image == NULL)
    return;
  cairo_surface_mark_dirty (pen->image);
  cairo_save (pen->cr);
  cairo_translate (pen->cr, pen->view.left, pen->view.top);
  cairo_scale (pen->cr, 1 / pen->pixel_ratio, 1 / pen->pixel_ratio);
  cairo_set_source_surface (pen->cr, pen->image, 0, 0);
  cairo_paint (pen->cr);
  cairo_restore (pen->cr);
  g_clear_pointer (&pen->image, cairo_surface_destroy);
}

static inline void
blend (GwPen *pen, int x, int y, GwColour colour, double coverage)
{
  if (x < 0 || y < 0 || x >= pen->width || y >= pen->height || coverage <= 0)
    return;

  guint32 *pixel = &pen->pixels[(gsize) y * pen->width + x], over = colour | 0xff000000U;
  guint32 share = (guint32) (MIN (coverage, 1) * 256), rest = 256 - share;

  /* Two channels at a time. */
  *pixel = (((*pixel & 0xff00ff) * rest + (over & 0xff00ff) * share) >> 8 & 0xff00ff) |
           (((*pixel >> 8 & 0xff00ff) * rest + (over >> 8 & 0xff00ff) * share) & 0xff00ff00U);
}

/* Steps along the longer axis and shades across the shorter one. */
static void
plot_line (GwPen *pen, GwPoint a, GwPoint b, double width, GwColour colour)
{
  gboolean steep = fabs (b.y - a.y) > fabs (b.x - a.x);
  GwPoint from = steep ? (GwPoint){ a.y, a.x } : a, to = steep ? (GwPoint){ b.y, b.x } : b;
  double slope = to.x != from.x ? (to.y - from.y) / (to.x - from.x) : 0,
         half = width * sqrt (1 + slope * slope) / 2;

  for (int along = (int) MIN (from.x, to.x); along <= (int) MAX (from.x, to.x); along++) {
    double middle = from.y + (along + 0.5 - from.x) * slope, low = middle - half,
           high = middle + half;

    for (int across = (int) low; across < high; across++)
      blend (pen, steep ? across : along, steep ? along : across, colour,
             MIN (high, across + 1) - MAX (low, across));
  }
}

static void
gather_stroke (GwPen *pen, GwPoint a, GwPoint b, double width, GwColour colour)
{
  if (width != pen->line_width || colour != pen->colour)
    flush_strokes (pen);
  pen->line_width = width;
  pen->colour = colour;
  cairo_move_to (pen->cr, a.x, a.y);
  cairo_line_to (pen->cr, b.x, b.y);
}

void
gw_pen_line (GwPen *pen, GwPoint a, GwPoint b, double width, GwColour colour)
{
  if (a.x == b.x && a.y == b.y) {
    gw_pen_dot (pen, a, width / 2, colour);
    return;
  }
  /* cairo misplaces a line whose ends lie far outside. */
  if (!gw_segment_clip (&a, &b, gw_box_grow (pen->view, width)))
    return;
  if (pen->image != NULL)
    plot_line (pen, gw_pen_to_pixels (pen, a), gw_pen_to_pixels (pen, b), width * pen->pixel_ratio,
               colour);
  else
    gather_stroke (pen, a, b, width, colour);
}

void
gw_pen_dot (GwPen *pen, GwPoint centre, double radius, GwColour colour)
{
  if (!gw_box_contains (gw_box_grow (pen->view, radius), centre))
    return;
  if (pen->image == NULL) {
    gather_stroke (pen, centre, centre, 2 * radius, colour);
    return;
  }

  GwPoint middle = gw_pen_to_pixels (pen, centre);
  double reach = radius * pen->pixel_ratio + 0.5;
  double inner = MAX (reach - 1, 0) * MAX (reach - 1, 0);
  for (int y = (int) (middle.y - reach + 0.5); y + 0.5 < middle.y + reach; y++) {
    for (int x = (int) (middle.x - reach + 0.5); x + 0.5 < middle.x + reach; x++) {
      double square =
        (x + 0.5 - middle.x) * (x + 0.5 - middle.x) + (y + 0.5 - middle.y) * (y + 0.5 - middle.y);

      if (square < reach * reach)
        blend (pen, x, y, colour, square < inner ? 1 : reach - sqrt (square));
    }
  }
}
