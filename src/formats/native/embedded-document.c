#include "formats/native/embedded-document.h"

#include <zlib.h>

#include "formats/input.h"

/* A chunk is its length, its type, its data and a checksum. */
#define CHUNK_FRAME 12

/* The type, the keyword, "not compressed", and an empty language and translated keyword. */
static const char chunk_head[] = "iTXtgridwalk\0\0\0\0";

#define SVG_OPENING "<metadata id=\"gridwalk\">"

void
gw_png_append_number (GString *out, guint32 number)
{
  number = GUINT32_TO_BE (number);
  g_string_append_len (out, (char *) &number, sizeof number);
}

void
gw_png_append_chunk (GString *out, const char *type, const char *data, gsize size)
{
  gw_png_append_number (out, size);
  g_string_append_len (g_string_append_len (out, type, 4), data, (gssize) size);
  gw_png_append_number (out, crc32 (0, (guchar *) out->str + out->len - size - 4, size + 4));
}

void
gw_png_add_document (GString *png, GBytes *document)
{
  g_autoptr (GString) chunk = g_string_new (NULL),
                      data = g_string_new_len (chunk_head + 4, sizeof chunk_head - 4);

  g_string_append_len (data, g_bytes_get_data (document, NULL),
                       (gssize) g_bytes_get_size (document));
  gw_png_append_chunk (chunk, chunk_head, data->str, data->len);
  /* The last chunk is an empty one that ends the picture. */
  g_string_insert_len (png, (gssize) png->len - CHUNK_FRAME, chunk->str, (gssize) chunk->len);
}

void
gw_svg_add_document (GString *svg, GBytes *document)
{
  g_autofree char *encoded =
    g_base64_encode (g_bytes_get_data (document, NULL), g_bytes_get_size (document));
  g_autofree char *element = g_strconcat (SVG_OPENING, encoded, "</metadata>\n", NULL);

  g_string_insert (svg, g_strrstr (svg->str, "</svg>") - svg->str, element);
}

static GBytes *
find_in_png (GBytes *bytes)
{
  gsize size, at = strlen (GW_PNG_SIGNATURE);
  const char *data = g_bytes_get_data (bytes, &size);
  guint32 length;

  if (size < at || memcmp (data, GW_PNG_SIGNATURE, at) != 0)
    return NULL;
  for (; size - at >= CHUNK_FRAME; at += CHUNK_FRAME + (gsize) length) {
    memcpy (&length, data + at, sizeof length);
    length = GUINT32_FROM_BE (length);
    if (length > size - at - CHUNK_FRAME)
      break;
    if (length >= sizeof chunk_head && memcmp (data + at + 4, chunk_head, sizeof chunk_head) == 0)
      return g_bytes_new_from_bytes (bytes, at + 4 + sizeof chunk_head,
                                     length + 4 - sizeof chunk_head);
  }
  return NULL;
}

static GBytes *
find_in_svg (const char *text)
{
  const char *opening = strstr (text, SVG_OPENING);
  gsize size;

  if (opening == NULL)
    return NULL;
  opening += strlen (SVG_OPENING);

  g_autofree char *encoded = g_strndup (opening, strcspn (opening, "<"));
  guchar *decoded = g_base64_decode (encoded, &size);
  return g_bytes_new_take (decoded, size);
}

/* Other XML, such as yEd's GraphML, may hold an SVG further in. */
static gboolean
is_svg (const GwSource *source)
{
  const char *at = source->text != NULL ? gw_span_trim (gw_source_get_span (source)).begin : NULL;

  while (at != NULL && at[0] == '<' && (at[1] == '?' || at[1] == '!'))
    at = strchr (at + 1, '<');
  return at != NULL && g_str_has_prefix (at, "<svg");
}

static gboolean
figure_detect (const GwSource *source)
{
  g_autoptr (GBytes) carried = find_in_png (source->bytes);

  return carried != NULL || is_svg (source);
}

static gboolean
figure_read (GwSource *source, GError **error)
{
  g_autoptr (GBytes) carried =
    source->text != NULL ? find_in_svg (source->text) : find_in_png (source->bytes);
  g_autoptr (GError) problem = NULL;

  if (carried == NULL)
    return gw_fail (
      error, GW_ERROR_INPUT,
      _ (
        "This picture carries no Gridwalk document. A picture of a maze can be opened as PNG, GIF, BMP or JPEG."));

  g_autoptr (GwInput) input =
    gw_input_read (carried,
                   &(GwRequest){ .format = gw_format_gridwalk.name,
                                 .settle_saved = source->request->settle_saved },
                   source->progress, &problem);
  if (input == NULL)
    return gw_fail (error, GW_ERROR_INPUT, _ ("The document in this picture cannot be read. %s"),
                    problem->message);
  gw_source_add_case (source, gw_document_ref (gw_input_get_case (input, 0)->document),
                      _ ("the document that the picture carries"));
  return TRUE;
}

const GwFormat gw_format_figure = {
  .name = "figure",
  .title = N_ ("Exported Figure"),
  .extensions = "png|svg",
  .binary = TRUE,
  .holds = GW_HOLDS_RULES,
  .detect = figure_detect,
  .read = figure_read,
};
