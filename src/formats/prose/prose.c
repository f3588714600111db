#include "formats/prose/prose.h"

/* So many words make a sentence even without a full stop. */
#define LONG_SENTENCE 7

static gboolean
ends_with (GwSpan line, const char *endings)
{
  const char *last = g_utf8_prev_char (line.end);

  return gw_span_is_one_of ((GwSpan){ last, line.end }, endings);
}

guint
gw_line_count_words (GwSpan line)
{
  gboolean is_counted = FALSE;
  guint n = 0;

  for (const char *p = line.begin; p < line.end; p = g_utf8_next_char (p)) {
    gboolean is_letter =
      (guchar) *p < 0x80 ? g_ascii_islower (*p) : g_unichar_isalpha (g_utf8_get_char (p));

    n += is_letter && !is_counted;
    is_counted = *p != ' ' && (is_counted || is_letter);
  }
  return n;
}

gboolean
gw_line_is_sentence (GwSpan line)
{
  line = gw_span_trim (line);
  while (line.end > line.begin && strchr ("*_`\")", line.end[-1]) != NULL)
    line.end--;

  guint n_words = gw_line_count_words (line);
  if (n_words == 0 || *line.begin == '#' || *line.begin == '%' || gw_span_has_prefix (line, "//"))
    return FALSE;
  if (ends_with (line, ".|!|?|。"))
    return n_words >= 2 || (guchar) line.end[-1] >= 0x80 || (guchar) line.end[-2] >= 0x80;
  /* "for row in maze:" is a statement. */
  if (ends_with (line, ":"))
    return n_words >= 2 && !g_ascii_islower (*line.begin);
  if (ends_with (line, "다|요"))
    return n_words >= 3 || (n_words == 2 && ends_with ((GwSpan){ line.begin, line.end - 3 }, "니"));
  return n_words >= LONG_SENTENCE && !gw_span_contains (line, '=') && !ends_with (line, ";|{|,");
}

gboolean
gw_text_is_plain_data (GwSpan text)
{
  gsize n_marks = 0, n_letters = 0;

  for (const char *p = text.begin; p < text.end; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (c >= 0x80)
      *(g_unichar_isalpha (c) ? &n_letters : &n_marks) += 1;
    else if (g_ascii_isalpha (*p))
      n_letters += strchr ("SAEGBXOo", *p) == NULL;
    else
      n_marks += strchr ("0123456789#.+|[]{},", *p) != NULL;
  }
  return n_marks > 2 * n_letters;
}
