#include "base/words.h"

#include "base/swar.h"

#define BRIEF_CHARACTERS 32

/* Composing takes time that grows with the square of a run of accents. */
#define MAX_COMPOSED 1024

GwShortText
gw_short_text (const char *format, ...)
{
  GwShortText result;
  va_list args;

  va_start (args, format);
  gsize length = g_vsnprintf (result.text, sizeof result.text, format, args);
  va_end (args);
  g_return_val_if_fail (length < sizeof result.text, (GwShortText){ "…" });
  return result;
}

GwShortText
gw_count (gint64 n)
{
  GwShortText result;
  char digits[24];
  int length = g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, n);
  char *out = result.text;

  for (int i = 0; i < length; i++) {
    if (i > (n < 0) && (length - i) % 3 == 0)
      *out++ = ',';
    *out++ = digits[i];
  }
  *out = '\0';
  return result;
}

GwShortText
gw_amount (double value)
{
  GwShortText digits;

  if (fabs (value) >= 1e5 && fabs (value) < 1e15)
    return gw_count (llround (value));
  g_ascii_formatd (digits.text, sizeof digits.text, "%.6g", value == 0 ? 0 : value);
  if (fabs (value) < 1000 || strchr (digits.text, 'e') != NULL)
    return digits;

  GwShortText grouped = gw_count (g_ascii_strtoll (digits.text, NULL, 10));
  g_strlcat (grouped.text, digits.text + strcspn (digits.text, "."), sizeof grouped.text);
  return grouped;
}

GwShortText
gw_brief (const char *text, gssize length)
{
  GwShortText result;
  const char *end = text + (length < 0 ? strlen (text) : (gsize) length);
  char *out = result.text;

  for (guint n = 0; text < end && n < BRIEF_CHARACTERS; n++) {
    if (g_ascii_isprint (*text)) {
      *out++ = *text++;
      continue;
    }

    gunichar c = g_utf8_get_char_validated (text, end - text);
    gboolean valid = g_unichar_validate (c);

    out += g_unichar_to_utf8 (!valid ? 0xfffd : g_unichar_iscntrl (c) ? ' ' : c, out);
    text = valid ? g_utf8_next_char (text) : text + 1;
  }
  g_strlcpy (out, text < end ? "…" : "", sizeof "…");
  return result;
}

/* A carriage return before a line feed leaves that to the line feed. */
static gboolean
ends_line (const char *text)
{
  gunichar c = g_utf8_get_char (text);

  return c == '\n' || (c == '\r' && text[1] != '\n') || c == '\v' || c == '\f' || c == 0x85 ||
         c == 0x2028 || c == 0x2029;
}

GStrv
gw_split_at (const char *pattern, const char *text)
{
  return g_regex_split_simple (pattern, text, G_REGEX_RAW, 0);
}

char *
gw_shorten (const char *text, guint max_characters, guint max_lines)
{
  const char *end = text;

  for (guint n = 0, n_lines = 1; *end != '\0' && n < max_characters; n++) {
    if (ends_line (end) && n_lines++ == max_lines)
      break;
    end = g_utf8_next_char (end);
  }

  g_autofree char *head = g_strndup (text, end - text);
  return *end == '\0' ? g_steal_pointer (&head) : g_strconcat (g_strchomp (head), "…", NULL);
}

gboolean
gw_parse_integer (const char *text, gsize length, gint64 *value)
{
  gsize i = length > 0 && (text[0] == '-' || text[0] == '+');
  gint64 size = 0;

  if (i == length)
    return FALSE;
  for (; i < length; i++) {
    int digit = text[i] - '0';

    if (digit < 0 || digit > 9)
      return FALSE;
    size = size > (G_MAXINT64 - 9) / 10 ? G_MAXINT64 : size * 10 + digit;
  }
  *value = text[0] == '-' ? -size : size;
  return TRUE;
}

gboolean
gw_parse_real (const char *text, gsize length, double *value)
{
  char copy[64], *end;

  if (length == 0 || length >= sizeof copy)
    return FALSE;
  memcpy (copy, text, length);
  copy[length] = '\0';
  if (strspn (copy, "0123456789+-.eE") != length)
    return FALSE;
  *value = g_ascii_strtod (copy, &end);
  return *end == '\0' && isfinite (*value);
}

gboolean
gw_parse_amount (const char *text, gsize length, double *value)
{
  if (memchr (text, ',', length) == NULL)
    return gw_parse_real (text, length, value);

  g_autoptr (GString) digits = g_string_new_len (text, (gssize) length);
  if (!g_regex_match_simple ("^[-+]?[1-9][0-9]{0,2}(,[0-9]{3})++(\\.[0-9]*)?\\z", digits->str,
                             G_REGEX_RAW, 0))
    return FALSE;
  g_string_replace (digits, ",", "", 0);
  return gw_parse_real (digits->str, digits->len, value);
}

gboolean
gw_is_number (const char *text)
{
  gsize length = strlen (text);
  guint32 whole;
  double real;

  return !g_ascii_isalpha (*text) &&
         (gw_swar_parse_number (text, length, &whole) || gw_parse_real (text, length, &real));
}

char *
gw_compose_name (const char *name)
{
  if (g_str_is_ascii (name) || strlen (name) > MAX_COMPOSED || !g_utf8_validate (name, -1, NULL))
    return NULL;
  return g_utf8_normalize (name, -1, G_NORMALIZE_NFC);
}

gboolean
gw_is_one_of (const char *word, gsize length, const char *choices)
{
  while (*choices != '\0') {
    gsize size = 0;

    while (choices[size] != '|' && choices[size] != '\0')
      size++;
    if (size == length && g_ascii_strncasecmp (word, choices, size) == 0)
      return TRUE;
    choices += size + (choices[size] == '|');
  }
  return FALSE;
}

void
gw_append_integer (GString *out, gint64 value)
{
  char digits[24], *end = digits + sizeof digits, *first = end;
  guint64 rest = value < 0 ? -(guint64) value : (guint64) value;

  do
    *--first = (char) ('0' + rest % 10);
  while ((rest /= 10) > 0);
  if (value < 0)
    *--first = '-';
  g_string_append_len (out, first, end - first);
}

void
gw_append_json_string (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (; *text != '\0'; text++) {
    if (*text == '"' || *text == '\\')
      g_string_append_c (out, '\\');
    if (*text == '\n')
      g_string_append (out, "\\n");
    else if ((guchar) *text < ' ')
      g_string_append_printf (out, "\\u%04x", (guint) *text);
    else
      g_string_append_c (out, *text);
  }
  g_string_append_c (out, '"');
}

void
gw_append_markdown (GString *out, const char *text)
{
  for (; *text != '\0'; text++) {
    if (strchr ("\\`*_[]<>|&~$#", *text) != NULL)
      g_string_append_c (out, '\\');
    g_string_append_c (out, *text == '\n' ? ' ' : *text);
  }
}

void
gw_notes_add (GPtrArray *notes, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_ptr_array_add (notes, g_strdup_vprintf (format, args));
  va_end (args);
}

char *
gw_notes_join (const GPtrArray *notes, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? separator : "", (char *) notes->pdata[i]);
  return g_string_free (text, FALSE);
}

guint
gw_count_words (const char *text)
{
  guint n = 0;

  for (const char *p = text; *p != '\0'; p++)
    n += !g_ascii_isspace (*p) && (p == text || g_ascii_isspace (p[-1]));
  return n;
}

GwShortText
gw_say_cells (guint32 n)
{
  return gw_short_text (ngettext ("%s cell", "%s cells", n), gw_count (n).text);
}
