#include "export/pages.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "base/words.h"

/* cairo's images end at 32,767, and its coordinates wrap not far past a million. */
#define MAX_IMAGE_SIDE 32000
#define MAX_PIXELS 268435456
#define MAX_SVG_SIDE 1000000

/* 200 inches, the most that readers of PDF accept. */
#define MAX_PDF_SIDE 14400

gboolean
gw_pages_check_size (const GwPages *pages, const char *format, double max_side, double max_area,
                     GError **error)
{
  g_autofree char *size =
    g_strdup_printf ("%s × %s", gw_amount (pages->size.x).text, gw_amount (pages->size.y).text);

  if (MAX (pages->size.x, pages->size.y) > max_side)
    return gw_fail (error, GW_ERROR_LIMIT,
                    _ ("A picture of %s is too large for %s: the limit is %s a side."), size,
                    format, gw_amount (max_side).text);
  if (pages->size.x * pages->size.y > max_area)
    return gw_fail (error, GW_ERROR_LIMIT,
                    _ ("A picture of %s is too large for %s: the limit is %s pixels in all."), size,
                    format, gw_amount (max_area).text);
  return TRUE;
}

/* cairo fails in silence, so every stage is asked. */
static gboolean
check_status (cairo_status_t status, GError **error)
{
  return status == CAIRO_STATUS_SUCCESS ||
         gw_fail (error, GW_ERROR_LIMIT, _ ("The picture could not be drawn: %s."),
                  cairo_status_to_string (status));
}

static gboolean
draw_page (const GwPages *pages, guint page, cairo_surface_t *surface, GError **error)
{
  cairo_t *cr = cairo_create (surface);

  if (pages->paper != NULL) {
    gw_set_colour (cr, pages->paper->paper);
    cairo_paint (cr);
  }
  pages->draw (pages, page, cairo_surface_get_type (surface) != CAIRO_SURFACE_TYPE_IMAGE, cr);

  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  return check_status (status, error);
}

static cairo_status_t
append_bytes (void *out, const unsigned char *data, unsigned int length)
{
  g_string_append_len (out, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Writes out what is left of an SVG or a PDF. */
static gboolean
finish (cairo_surface_t *surface, GError **error)
{
  cairo_surface_finish (surface);
  return check_status (cairo_surface_status (surface), error);
}

cairo_surface_t *
gw_pages_paint (const GwPages *pages, guint page, GError **error)
{
  if (!gw_pages_check_size (pages, "PNG", MAX_IMAGE_SIDE, MAX_PIXELS, error))
    return NULL;

  cairo_surface_t *image =
    cairo_image_surface_create (pages->paper != NULL ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                (int) pages->size.x, (int) pages->size.y);
  if (!draw_page (pages, page, image, error))
    g_clear_pointer (&image, cairo_surface_destroy);
  else
    cairo_surface_flush (image);
  return image;
}

GString *
gw_pages_to_png (const GwPages *pages, guint page, GwPngWriter *writer, GError **error)
{
  g_autoptr (cairo_surface_t) image = gw_pages_paint (pages, page, error);
  g_autoptr (GwPngWriter) own = writer == NULL ? gw_png_writer_new () : NULL;

  return image != NULL ? gw_png_writer_write (writer != NULL ? writer : own, image) : NULL;
}

GString *
gw_pages_to_preview (GwPages *pages, guint page, double side, GError **error)
{
  double scale = side / MAX (pages->size.x, pages->size.y);

  pages->size = (GwPoint){ ceil (pages->size.x * scale), ceil (pages->size.y * scale) };
  return gw_pages_to_png (pages, page, NULL, error);
}

GString *
gw_pages_to_svg (const GwPages *pages, guint page, GError **error)
{
  if (!gw_pages_check_size (pages, "SVG", MAX_SVG_SIDE, INFINITY, error))
    return NULL;

  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (cairo_surface_t) surface =
    cairo_svg_surface_create_for_stream (append_bytes, out, pages->size.x, pages->size.y);
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return draw_page (pages, page, surface, error) && finish (surface, error) ? g_steal_pointer (&out)
                                                                            : NULL;
}

GString *
gw_pages_to_pdf (const GwPages *pages, const char *title, GwProgress *progress, GError **error)
{
  if (!gw_pages_check_size (pages, "PDF", MAX_PDF_SIDE, INFINITY, error))
    return NULL;

  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (cairo_surface_t) surface =
    cairo_pdf_surface_create_for_stream (append_bytes, out, pages->size.x, pages->size.y);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Gridwalk");
  for (guint page = 0; page < pages->n; page++) {
    if (!gw_progress_report (progress, (double) page / pages->n, error) ||
        !draw_page (pages, page, surface, error))
      return NULL;
    cairo_surface_show_page (surface);
  }
  return finish (surface, error) ? g_steal_pointer (&out) : NULL;
}

GPtrArray *
gw_pages_record (const GwPages *pages, GwProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) recordings =
    g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  for (guint page = 0; page < pages->n; page++) {
    g_ptr_array_add (recordings, cairo_recording_surface_create (
                                   CAIRO_CONTENT_COLOR_ALPHA,
                                   &(cairo_rectangle_t){ 0, 0, pages->size.x, pages->size.y }));
    if (!gw_progress_report (progress, (double) page / pages->n, error) ||
        !draw_page (pages, page, recordings->pdata[page], error))
      return NULL;
  }
  return g_steal_pointer (&recordings);
}
