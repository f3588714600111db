/* Text that is not UTF-8 goes through g_convert(), from the first encoding in which it is valid.
 *
 * An XML or DOT file may name its own encoding, and that comes first: no table could tell
 * ISO-8859-2 or Shift_JIS from the encodings below, so their names would be garbled.
 *
 * Validity alone cannot choose between CP949 and Windows-1252, in whichever order they are tried.
 * "Århus" is valid CP949, and nearly all Korean is valid Windows-1252. Trying the stricter EUC-KR
 * first would garble any text with one of the syllables that only CP949 has, such as "똠". */
#include "formats/encoding.h"

#define DECLARATION "(?:encoding|charset)\\s*=\\s*[\"']?(?!(?i)utf|ucs|unicode)\\K[-\\w]+"
#define SAMPLE_SIZE 4096

/* How many bytes at the front of @text are ASCII, and not NUL. The range runs round past 0xff. */
static gsize
measure_ascii (const char *text, gsize length)
{
  return gw_span_find_bytes ((GwSpan){ text, text + length }, "\x80\0") - text;
}

/* As g_utf8_validate_len (), which is slow to pass the ASCII that most of a large file is. */
static gboolean
is_utf8 (const char *text, gsize length)
{
  for (gsize n = 0; n < length;) {
    const char *first = text + n + measure_ascii (text + n, length - n), *end;

    /* A character that the sample's end cuts in two begins the next. */
    g_utf8_validate_len (first, MIN (text + length - first, SAMPLE_SIZE), &end);
    if (end == first)
      return end == text + length;
    n = end - text;
  }
  return TRUE;
}

/* NULL if the bytes are not UTF-16. Without a byte order mark, that shows as a zero beside each
 * ASCII character. The first character cannot tell: "서" has no zero, and "가" has it on the other
 * side. */
static const char *
name_utf16 (const char *data, gsize size)
{
  gsize zeros[2] = { 0 }, sample = MIN (size, SAMPLE_SIZE);

  if (size < 2)
    return NULL;
  if (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0)
    return "UTF-16";
  for (gsize i = 0; i < sample; i++)
    zeros[i % 2] += data[i] == '\0';
  if (MAX (zeros[0], zeros[1]) <= sample / 4 || MIN (zeros[0], zeros[1]) > sample / 32)
    return NULL;
  return zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE";
}

/* Hangul mostly comes as pairs of high bytes, where an accented Latin letter stands alone. */
static gboolean
looks_korean (const guint8 *data, gsize size)
{
  gsize paired = 0, alone = 0;

  for (gsize i = 0; i + 1 < size; i++) {
    if (data[i] >= 0x80) {
      paired += data[++i] >= 0x80;
      alone += data[i] < 0x80;
    }
  }
  return paired > 2 * alone;
}

static char *
dup_declared_encoding (const char *data, gsize size)
{
  g_autoptr (GRegex) regex = g_regex_new (DECLARATION, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_regex_match_full (regex, data, (gssize) MIN (size, SAMPLE_SIZE), 0, 0, &match, NULL);
  return g_match_info_matches (match) ? g_match_info_fetch (match, 0) : NULL;
}

static void
convert (GwSource *source, const char *data, gsize size, const char *encoding)
{
  source->text = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &source->length, NULL);
  if (source->text != NULL && !g_utf8_validate_len (source->text, source->length, NULL))
    g_clear_pointer (&source->text, g_free);
  if (source->text != NULL && !g_str_has_prefix (encoding, "UTF"))
    g_strlcpy (source->encoding, encoding, sizeof source->encoding);
}

static void
decode (GwSource *source)
{
  gsize size;
  const char *data = g_bytes_get_data (source->bytes, &size);

  if (is_utf8 (data, size)) {
    /* This copies nothing if no one else holds the bytes. */
    source->text = g_realloc (g_bytes_unref_to_data (source->bytes, &source->length), size + 1);
    source->text[size] = '\0';
    source->bytes = g_bytes_new_static ("", 0);
  } else if (name_utf16 (data, size) != NULL) {
    convert (source, data, size, name_utf16 (data, size));
  } else if (memchr (data, '\0', size) == NULL) {
    g_autofree char *declared = dup_declared_encoding (data, size);
    /* Any bytes are valid in the last. */
    const char *encodings[] = { declared,
                                looks_korean ((const guint8 *) data, size) ? "CP949" : NULL,
                                "Windows-1252", "ISO-8859-1" };

    for (guint i = 0; i < G_N_ELEMENTS (encodings) && source->text == NULL; i++)
      if (encodings[i] != NULL)
        convert (source, data, size, encodings[i]);
  }
}

static void
unify_line_ends (GwSource *source)
{
  char *in = source->text, *out = source->text, *end = source->text + source->length;

  while (g_str_has_prefix (in, "\ufeff"))
    in += strlen ("\ufeff");
  if (in == out && memchr (in, '\r', source->length) == NULL)
    return;
  while (in < end) {
    const char *found = memchr (in, '\r', end - in);
    gsize length = (found != NULL ? found : end) - in;

    memmove (out, in, length);
    out += length;
    in += length + 1;
    if (found != NULL && *in != '\n')
      *out++ = '\n';
  }
  *out = '\0';
  source->length = out - source->text;
}

static gboolean
decode_as_asked (GwSource *source, GError **error)
{
  const char *encoding = source->request->encoding;
  g_autoptr (GError) problem = NULL;
  gsize size, n_read = 0;
  const char *data = g_bytes_get_data (source->bytes, &size);
  g_autofree char *text = g_convert (size > 0 ? data : "", (gssize) size, "UTF-8", encoding,
                                     &n_read, &source->length, &problem);

  if (*encoding == '\0' ||
      g_error_matches (problem, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ ("There is no encoding “%s”. Try UTF-8, CP949, CP932, GB18030 or Windows-1251."),
      gw_brief (encoding, -1).text);
  if (text != NULL && n_read == size && g_utf8_validate_len (text, source->length, NULL)) {
    source->text = g_steal_pointer (&text);
    g_strlcpy (source->encoding, encoding, sizeof source->encoding);
    return TRUE;
  }
  gw_fail (error, GW_ERROR_INPUT, _ ("The text is not %s from here on. Choose another encoding."),
           gw_brief (encoding, -1).text);
  /* What did convert gives the place. */
  convert (source, data, n_read, encoding);
  return source->text != NULL && gw_source_locate (source, source->text + source->length, error);
}

gboolean
gw_source_decode (GwSource *source, GError **error)
{
  if (source->request->encoding == NULL)
    decode (source);
  else if (!decode_as_asked (source, error))
    return FALSE;
  if (source->text == NULL)
    return TRUE;
  /* DOS tools end a file with Ctrl+Z. */
  if (source->length > 0 && source->text[source->length - 1] == '\x1a')
    source->text[--source->length] = '\0';
  unify_line_ends (source);
  return TRUE;
}

static void
offer_encoding (GwCase *one, const char *encoding, const char *title, gboolean is_taken)
{
  GwOffer *offer = gw_offers_add (one->offers, "encoding", encoding, title);

  offer->menu = _ ("Encoding");
  offer->is_taken = is_taken;
}

void
gw_case_offer_encodings (GwCase *one, const GwSource *source)
{
  static const char *const usual[][2] = {
    { "CP949", N_ ("Korean") },
    { "CP932", N_ ("Japanese") },
    { "EUC-JP", N_ ("Japanese, Unix") },
    { "GB18030", N_ ("Simplified Chinese") },
    { "BIG5", N_ ("Traditional Chinese") },
    { "Windows-1252", N_ ("Western") },
    { "Windows-1250", N_ ("Central European") },
    { "Windows-1251", N_ ("Cyrillic") },
    { "KOI8-R", N_ ("Cyrillic, Unix") },
    { "Windows-1253", N_ ("Greek") },
    { "Windows-1254", N_ ("Turkish") },
  };
  gboolean is_usual = FALSE;

  if (*source->encoding == '\0' || one->document->network == NULL)
    return;
  if (source->request->encoding == NULL)
    gw_notes_add (
      one->notes,
      _ (
        "The text is not Unicode; it was read as %s. If names look wrong, choose another encoding (--encoding NAME)."),
      source->encoding);
  for (guint i = 0; i < G_N_ELEMENTS (usual); i++) {
    gboolean is_taken = g_ascii_strcasecmp (usual[i][0], source->encoding) == 0;

    offer_encoding (one, usual[i][0], _ (usual[i][1]), is_taken);
    is_usual = is_usual || is_taken;
  }
  if (!is_usual)
    offer_encoding (one, source->encoding, source->encoding, TRUE);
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
