/* Pages of one size that can be drawn on any surface, and the files that they become. */
#pragma once

#include "base/geometry.h"
#include "base/progress.h"
#include "export/png.h"
#include "render/drawing/palette.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

typedef struct GwPages GwPages;

/* The first member of a figure series or a worksheet, to which @draw casts it back. */
struct GwPages {
  guint n;
  GwPoint size;           /* in pixels, or in points on paper */
  const GwPalette *paper; /* NULL for a transparent background */
  /* Fills the size that the pages have then, which may be another of the same shape. */
  void (*draw) (const GwPages *pages, guint page, gboolean scalable, cairo_t *cr);
  guint n_before_pause; /* an animation rests after so many frames too, unless this is 0 */
  gboolean is_read;     /* its frames are slow enough to be followed, however many they are */
  int delay;            /* of each frame in milliseconds; 0 for one that suits their number */
};

/* Every one of these refuses a size that its format cannot hold, and returns NULL with @error.
 * The @writer of a PNG may be NULL; one that wrote the page before makes it cheaper. */
cairo_surface_t *gw_pages_paint (const GwPages *pages, guint page, GError **error);
GString *gw_pages_to_png (const GwPages *pages, guint page, GwPngWriter *writer, GError **error);
GString *gw_pages_to_svg (const GwPages *pages, guint page, GError **error);
GString *gw_pages_to_pdf (const GwPages *pages, const char *title, GwProgress *progress,
                          GError **error);

/* A PNG of one page, no larger than @side either way. The pages are left at that size. */
GString *gw_pages_to_preview (GwPages *pages, guint page, double side, GError **error);

/* A looping animation that rests on its last frame. */
GString *gw_pages_to_gif (const GwPages *pages, GwProgress *progress, GError **error);

/* A recording surface for each page, which a printer can be given without delay. */
GPtrArray *gw_pages_record (const GwPages *pages, GwProgress *progress, GError **error);

/* Fails, naming the limits, if @pages pass them. */
gboolean gw_pages_check_size (const GwPages *pages, const char *format, double max_side,
                              double max_area, GError **error);
