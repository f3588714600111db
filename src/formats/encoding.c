#include "formats/encoding.h"

#include "base/swar.h"
#include "formats/picture/picture-header.h"

#define SAMPLE_SIZE 4096

/* How many bytes at the front of @text are ASCII, and not NUL. */
static gsize
measure_ascii (const char *text, gsize length)
{
  for (gsize n = 0;; n += 8) {
    guint64 eight = gw_swar_load (text + n, text + length);
    guint64 others = (eight | (eight - GW_SWAR_REPEAT (1))) & GW_SWAR_REPEAT (0x80);

    if (others != 0)
      return n + __builtin_ctzll (others) / 8;
  }
}

static gboolean
is_utf8 (const char *data, gsize size)
{
  gsize n_ascii = measure_ascii (data, size);

  return g_utf8_validate_len (data + n_ascii, size - n_ascii, NULL);
}

/* Without a byte order mark, UTF-16 shows as a zero beside each ASCII character. */
static const char *
detect_utf16 (const guint8 *data, gsize size)
{
  gsize zeros[2] = { 0 }, sample = MIN (size, SAMPLE_SIZE);

  if (size < 2)
    return NULL;
  if ((data[0] == 0xff && data[1] == 0xfe) || (data[0] == 0xfe && data[1] == 0xff))
    return "UTF-16";
  for (gsize i = 0; i < sample; i++)
    zeros[i % 2] += data[i] == 0;
  if (zeros[1] > sample / 4 && zeros[0] <= sample / 32)
    return "UTF-16LE";
  return zeros[0] > sample / 4 && zeros[1] <= sample / 32 ? "UTF-16BE" : NULL;
}

/* Hangul comes as pairs of high bytes, where an accented Latin letter stands alone. */
static gboolean
looks_korean (const guint8 *data, gsize size)
{
  gsize paired = 0, alone = 0;

  for (gsize i = 0; i + 1 < size; i++) {
    if (data[i] >= 0x80) {
      paired += data[i + 1] >= 0x80;
      alone += data[i + 1] < 0x80;
      i++;
    }
  }
  return paired > 2 * alone;
}

/* XML says encoding="…", and DOT charset=…. Bytes that proved to be no Unicode may still claim it.
 */
static char *
find_declared_encoding (const char *data, gsize size)
{
  g_autoptr (GRegex) declaration = g_regex_new (
    "(?:encoding|charset)\\s*=\\s*[\"']?(?!(?i)utf|ucs|unicode)([-\\w]+)", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match_full (declaration, data, (gssize) MIN (size, SAMPLE_SIZE), 0, 0, &match, NULL))
    return NULL;
  return g_match_info_fetch (match, 1);
}

static gboolean
convert (GwSource *source, const char *encoding)
{
  gsize size;
  const char *data = g_bytes_get_data (source->bytes, &size);

  source->text = encoding != NULL
                   ? g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &source->length, NULL)
                   : NULL;
  if (source->text != NULL && !g_utf8_validate_len (source->text, source->length, NULL))
    g_clear_pointer (&source->text, g_free);
  if (source->text != NULL && !g_str_has_prefix (encoding, "UTF"))
    g_strlcpy (source->encoding, encoding, sizeof source->encoding);
  return source->text != NULL;
}

static gboolean
convert_legacy (GwSource *source, const char *data, gsize size)
{
  g_autofree char *declared = find_declared_encoding (data, size);

  return convert (source, declared) ||
         (looks_korean ((const guint8 *) data, size) && convert (source, "CP949")) ||
         convert (source, "Windows-1252") || convert (source, "ISO-8859-1");
}

static void
unify_line_ends (GwSource *source)
{
  char *in = source->text, *out = source->text, *end = source->text + source->length;

  while (g_str_has_prefix (in, "\ufeff"))
    in += strlen ("\ufeff");
  if (in == out && memchr (in, '\r', source->length) == NULL)
    return;
  for (; in < end; in++)
    if (*in != '\r' || in[1] != '\n')
      *out++ = *in == '\r' ? '\n' : *in;
  *out = '\0';
  source->length = out - source->text;
}

/* Without a copy, if no one else holds the bytes. */
static void
take_as_text (GwSource *source)
{
  char *data = g_bytes_unref_to_data (source->bytes, &source->length);

  source->bytes = g_bytes_new_static ("", 0);
  source->text = g_realloc (data, source->length + 1);
  source->text[source->length] = '\0';
}

void
gw_source_decode (GwSource *source)
{
  gsize size;
  const char *data = g_bytes_get_data (source->bytes, &size);
  const char *utf16 = detect_utf16 ((const guint8 *) data, size);

  if (source->request->format == NULL && gw_picture_find_loader (source->bytes) != NULL)
    return;
  if (size == 0) {
    source->text = g_strdup ("");
  } else if (utf16 != NULL) {
    convert (source, utf16);
  } else if (is_utf8 (data, size)) {
    take_as_text (source);
  } else if (memchr (data, '\0', size) == NULL) {
    convert_legacy (source, data, size);
  }
  if (source->text == NULL)
    return;
  /* DOS tools end a file with Ctrl+Z. */
  if (source->length > 0 && source->text[source->length - 1] == '\x1a')
    source->text[--source->length] = '\0';
  unify_line_ends (source);
}

/* The ASCII that @c stands for, 0 if it is invisible, or @c itself. */
static gunichar
fold (gunichar c)
{
  if (c >= 0xff01 && c <= 0xff5e)
    return c - 0xff01 + '!';
  if (c == 0x2018 || c == 0x2019)
    return '\'';
  if (c >= 0x201c && c <= 0x201e)
    return '"';
  if (c == 0x2212 || c == 0x2010 || c == 0x2011)
    return '-';
  if (g_unichar_type (c) == G_UNICODE_FORMAT)
    return 0;
  return g_unichar_isspace (c) ? ' ' : c;
}

gsize
gw_text_fold (char *text, gsize length)
{
  char *in = text + measure_ascii (text, length), *out = in, *end = text + length;

  while (in < end) {
    gunichar c = g_utf8_get_char (in);

    in = g_utf8_next_char (in);
    if (c < 0x80)
      *out++ = (char) c;
    else if (fold (c) != 0)
      out += g_unichar_to_utf8 (fold (c), out);
  }
  *out = '\0';
  return out - text;
}

char *
gw_source_dup_folded_head (const GwSource *source, gsize size)
{
  char *head = g_utf8_make_valid (source->text, (gssize) MIN (source->length, size));

  gw_text_fold (head, strlen (head));
  return head;
}
