/* cairo's own writer takes longer than the drawing, and begins afresh for each step of a search,
 * though most rows are those of the step before. Here each band of rows is compressed by itself,
 * so that the next picture can use it again. */
#include "export/png.h"

#include <zlib.h>

#include "formats/native/embedded-document.h"

#define BAND_ROWS 16
#define LEVEL 3

/* Some readers refuse a chunk of many megabytes. */
#define MAX_CHUNK 1048576

typedef struct {
  GString *deflated;
  gsize size; /* before that */
  uLong checksum;
} Band;

struct GwPngWriter {
  z_stream stream;
  cairo_surface_t *image; /* the last */
  GArray *bands;          /* of that */
};

static void
band_clear (gpointer data)
{
  Band *band = data;

  if (band->deflated != NULL)
    g_string_free (band->deflated, TRUE);
}

GwPngWriter *
gw_png_writer_new (void)
{
  GwPngWriter *self = GW_NEW (GwPngWriter, .bands = g_array_new (FALSE, TRUE, sizeof (Band)));

  g_array_set_clear_func (self->bands, band_clear);
  if (deflateInit2 (&self->stream, LEVEL, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
    g_error ("Could not start zlib");
  return self;
}

void
gw_png_writer_free (GwPngWriter *writer)
{
  deflateEnd (&writer->stream);
  cairo_surface_destroy (writer->image);
  g_array_unref (writer->bands);
  g_free (writer);
}

static gboolean
has_alpha (cairo_surface_t *image)
{
  return cairo_image_surface_get_format (image) == CAIRO_FORMAT_ARGB32;
}

static const guint32 *
get_row (cairo_surface_t *image, int y)
{
  return (const guint32 *) cairo_image_surface_get_data (image) +
         (gsize) y * cairo_image_surface_get_width (image);
}

/* cairo's colours are multiplied by their alpha, and a PNG's are not. */
static guint8 *
put_clear_pixel (guint8 *out, guint32 pixel)
{
  guint32 alpha = pixel >> 24;

  for (int shift = 16; shift >= 0; shift -= 8)
    *out++ = alpha > 0 ? ((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha : 0;
  *out++ = alpha;
  return out;
}

/* Rows are not filtered: flat colours and repeated letters compress best as they are. */
static guint8 *
put_row (guint8 *out, const guint32 *pixels, int width, gboolean is_clear)
{
  *out++ = 0;
  for (int x = 0; is_clear && x < width; x++)
    out = put_clear_pixel (out, pixels[x]);
  for (int x = 0; !is_clear && x < width; x++, out += 3)
    memcpy (out, &(guint32){ GUINT32_TO_BE (pixels[x] << 8) }, 4);
  return out;
}

static Band
compress_rows (z_stream *stream, cairo_surface_t *image, int top, int n_rows)
{
  int width = cairo_image_surface_get_width (image);
  g_autofree guint8 *rows = g_malloc ((gsize) n_rows * (4 * width + 1));
  guint8 *end = rows, block[16384];

  for (int y = top; y < top + n_rows; y++)
    end = put_row (end, get_row (image, y), width, has_alpha (image));

  Band band = { g_string_new (NULL), end - rows, adler32 (1, rows, end - rows) };
  deflateReset (stream);
  stream->next_in = rows;
  stream->avail_in = band.size;
  do {
    stream->next_out = block;
    stream->avail_out = sizeof block;
    deflate (stream, Z_SYNC_FLUSH);
    g_string_append_len (band.deflated, (char *) block, stream->next_out - block);
  } while (stream->avail_out == 0);
  return band;
}

static void
update_bands (GwPngWriter *self, cairo_surface_t *image)
{
  int width = cairo_image_surface_get_width (image),
      height = cairo_image_surface_get_height (image);
  gboolean is_alike = self->image != NULL && has_alpha (self->image) == has_alpha (image) &&
                      cairo_image_surface_get_width (self->image) == width &&
                      cairo_image_surface_get_height (self->image) == height;

  g_array_set_size (self->bands, (height + BAND_ROWS - 1) / BAND_ROWS);
  for (int top = 0; top < height; top += BAND_ROWS) {
    Band *band = &g_array_index (self->bands, Band, top / BAND_ROWS);
    int n_rows = MIN (BAND_ROWS, height - top);

    if (is_alike && memcmp (get_row (image, top), get_row (self->image, top),
                            sizeof (guint32) * width * n_rows) == 0)
      continue;
    band_clear (band);
    *band = compress_rows (&self->stream, image, top, n_rows);
  }
  cairo_surface_reference (image);
  cairo_surface_destroy (self->image);
  self->image = image;
}

/* As one zlib stream: its header, the bands, an empty last block and the checksum. */
static GString *
join_bands (const GArray *bands)
{
  GString *out = g_string_new ("\x78\x5e");
  uLong checksum = 1;

  for (guint i = 0; i < bands->len; i++) {
    const Band *band = &g_array_index (bands, Band, i);

    g_string_append_len (out, band->deflated->str, (gssize) band->deflated->len);
    checksum = adler32_combine (checksum, band->checksum, (z_off_t) band->size);
  }
  g_string_append_len (out, "\x03\x00", 2);
  gw_png_append_number (out, checksum);
  return out;
}

GString *
gw_png_writer_write (GwPngWriter *writer, cairo_surface_t *image)
{
  GString *out = g_string_new (GW_PNG_SIGNATURE);
  g_autoptr (GString) header = g_string_new (NULL);

  gw_png_append_number (header, cairo_image_surface_get_width (image));
  gw_png_append_number (header, cairo_image_surface_get_height (image));
  /* Eight bits for red, green, blue and perhaps alpha; not interlaced. */
  g_string_append_len (header, has_alpha (image) ? "\x08\x06\0\0\0" : "\x08\x02\0\0\0", 5);
  gw_png_append_chunk (out, "IHDR", header->str, header->len);
  update_bands (writer, image);

  g_autoptr (GString) data = join_bands (writer->bands);
  for (gsize at = 0; at < data->len; at += MAX_CHUNK)
    gw_png_append_chunk (out, "IDAT", data->str + at, MIN (MAX_CHUNK, data->len - at));
  gw_png_append_chunk (out, "IEND", "", 0);
  return out;
}
