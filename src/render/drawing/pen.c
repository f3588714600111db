#include "render/drawing/pen.h"

#include "base/parallel-for.h"
#include "base/system.h"
#include "render/drawing/shapes.h"

#define MAX_SHAPES 700
#define MAX_SCALABLE_SHAPES 60000

#define N_BANDS 8
#define MAX_WAITING_STROKES 200000

/* So many times over may lines cover a band, before those that would add little are left out. */
#define MAX_OVERDRAW 2

/* In pixels. It is a dot if its ends are the same. */
typedef struct {
  GwPoint a, b;
  float width;
  GwColour colour;
} Stroke;

/* The rows of the image that one thread writes. */
typedef struct {
  guint32 *pixels;
  int width, top, bottom;
} Band;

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
  pen.strokes = g_array_new (FALSE, FALSE, sizeof (Stroke));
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

/* @share is in 256ths. */
static inline void
blend (guint32 *pixel, GwColour colour, guint32 share)
{
  guint32 over = colour | 0xff000000U, rest = 256 - share;

  /* Two channels at a time. */
  *pixel = (((*pixel & 0xff00ff) * rest + (over & 0xff00ff) * share) >> 8 & 0xff00ff) |
           (((*pixel >> 8 & 0xff00ff) * rest + (over >> 8 & 0xff00ff) * share) & 0xff00ff00U);
}

static void
plot_dot (Band band, const Stroke *dot)
{
  GwPoint middle = dot->a;
  double reach = dot->width / 2 + 0.5, inner = MAX (reach - 1, 0) * MAX (reach - 1, 0);
  int left = MAX ((int) (middle.x - reach + 0.5), 0),
      right = MIN ((int) (middle.x + reach + 0.5), band.width),
      bottom = MIN ((int) (middle.y + reach + 0.5), band.bottom);

  for (int y = MAX ((int) (middle.y - reach + 0.5), band.top); y < bottom; y++) {
    guint32 *row = band.pixels + (gsize) y * band.width;

    for (int x = left; x < right; x++) {
      double square =
        (x + 0.5 - middle.x) * (x + 0.5 - middle.x) + (y + 0.5 - middle.y) * (y + 0.5 - middle.y);

      if (square < inner)
        row[x] = dot->colour | 0xff000000U;
      else if (square < reach * reach)
        blend (&row[x], dot->colour, (guint32) (MIN (reach - sqrt (square), 1) * 256));
    }
  }
}

/* Steps along the longer axis and shades across the shorter one, in 65,536ths of a pixel. Returns
 * about how many pixels that took. */
static gint64
plot_line (Band band, const Stroke *line)
{
  GwPoint a = line->a, b = line->b;
  gboolean steep = fabs (b.y - a.y) > fabs (b.x - a.x);
  GwPoint from = steep ? (GwPoint){ a.y, a.x } : a, to = steep ? (GwPoint){ b.y, b.x } : b;
  double slope = (to.y - from.y) / (to.x - from.x),
         breadth = line->width * sqrt (1 + slope * slope);
  int first = MAX ((int) MIN (from.x, to.x), steep ? band.top : 0),
      end = MIN ((int) MAX (from.x, to.x) + 1, steep ? band.bottom : band.width);
  gint64 least = (gint64) (steep ? 0 : band.top) * 65536,
         most = (gint64) (steep ? band.width : band.bottom) * 65536,
         edge = (gint64) ((from.y + (first + 0.5 - from.x) * slope - breadth / 2) * 65536),
         step = (gint64) (slope * 65536), size = (gint64) (breadth * 65536), n = 0;
  gsize along_stride = steep ? band.width : 1, across_stride = steep ? 1 : band.width;

  for (int along = first; along < end; along++, edge += step, n++) {
    gint64 low = MAX (edge, least), high = MIN (edge + size, most);

    for (gint64 next; low < high; low = next, n++) {
      next = MIN ((low | 65535) + 1, high);
      blend (&band.pixels[along * along_stride + (low >> 16) * across_stride], line->colour,
             (next - low) >> 8);
    }
  }
  return n;
}

/* Judges by three pixels of its part in the band, which may be only its edge. */
static gboolean
is_covered (Band band, const Stroke *line)
{
  GwPoint a = line->a, b = line->b;

  if (!gw_segment_clip (
        &a, &b, gw_box_grow ((GwBox){ 0, band.top, band.width, band.bottom }, line->width / 2)))
    return TRUE;
  for (int eighths = 1; eighths < 8; eighths += 3) {
    GwPoint at = gw_point_between (a, b, eighths / 8.0);
    int x = CLAMP ((int) at.x, 0, band.width - 1),
        y = CLAMP ((int) at.y, band.top, band.bottom - 1);

    if (band.pixels[(gsize) y * band.width + x] < 0xc0000000U)
      return FALSE;
  }
  return TRUE;
}

static void
plot_band (gpointer data, guint32 top, guint32 bottom)
{
  const GwPen *pen = data;
  Band band = { pen->pixels, pen->width, (int) top, (int) bottom };
  gint64 budget = (gint64) MAX_OVERDRAW * pen->width * (bottom - top);

  for (guint i = 0; i < pen->strokes->len; i++) {
    const Stroke *stroke = &g_array_index (pen->strokes, Stroke, i);
    GwPoint a = stroke->a, b = stroke->b;

    if (MAX (a.y, b.y) + stroke->width + 1 < top || MIN (a.y, b.y) - stroke->width - 1 > bottom)
      continue;
    if (a.x == b.x && a.y == b.y)
      plot_dot (band, stroke);
    else if (budget > 0 || !is_covered (band, stroke))
      budget -= plot_line (band, stroke);
  }
}

static void
plot_strokes (GwPen *pen)
{
  if (pen->strokes->len > 0 && pen->width > 0)
    gw_parallel_for (plot_band, pen, pen->height, MAX (pen->height / N_BANDS, 1), NULL);
  g_array_set_size (pen->strokes, 0);
}

void
gw_pen_end (GwPen *pen)
{
  flush_strokes (pen);
  if (pen->image == NULL)
    return;
  plot_strokes (pen);
  g_clear_pointer (&pen->strokes, g_array_unref);
  cairo_surface_mark_dirty (pen->image);
  cairo_save (pen->cr);
  cairo_translate (pen->cr, pen->view.left, pen->view.top);
  cairo_scale (pen->cr, 1 / pen->pixel_ratio, 1 / pen->pixel_ratio);
  cairo_set_source_surface (pen->cr, pen->image, 0, 0);
  cairo_paint (pen->cr);
  cairo_restore (pen->cr);
  g_clear_pointer (&pen->image, cairo_surface_destroy);
}

static void
add_stroke (GwPen *pen, GwPoint a, GwPoint b, double width, GwColour colour)
{
  if (pen->image != NULL) {
    Stroke stroke = { gw_pen_to_pixels (pen, a), gw_pen_to_pixels (pen, b),
                      (float) (width * pen->pixel_ratio), colour };

    if (g_array_append_val (pen->strokes, stroke)->len == MAX_WAITING_STROKES)
      plot_strokes (pen);
    return;
  }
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
  /* cairo misplaces a line whose ends lie far outside. */
  if (gw_segment_clip (&a, &b, gw_box_grow (pen->view, width)))
    add_stroke (pen, a, b, width, colour);
}

void
gw_pen_dot (GwPen *pen, GwPoint centre, double radius, GwColour colour)
{
  if (gw_box_contains (gw_box_grow (pen->view, radius), centre))
    add_stroke (pen, centre, centre, 2 * radius, colour);
}
