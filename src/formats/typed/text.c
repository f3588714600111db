/* Typed and pasted text. Each example is scanned into tables of tokens, which are then read. */
#include "formats/encoding.h"
#include "formats/typed/read.h"
#include "formats/typed/scan/scan.h"

/* What stands between the words of an answer. */
#define GAPS " \t,[]\"'`*"

/* The inside of a program's first string of several lines, if that holds no words. A word shows
 * by a small vowel other than o, which may be a post of a maze. */
static gboolean
find_data_string (GwSpan text, GwSpan *inside)
{
  static const char *const quotes[] = { "\"\"\"", "'''" };

  for (guint i = 0; i < G_N_ELEMENTS (quotes); i++) {
    const char *opening = g_strstr_len (text.begin, (gssize) gw_span_length (text), quotes[i]);

    if (opening == NULL)
      continue;
    inside->begin = opening + 3 + (opening[3] == '\\' && opening + 3 < text.end);
    inside->end = g_strstr_len (inside->begin, text.end - inside->begin, quotes[i]);
    if (inside->end != NULL && memchr (inside->begin, '\n', gw_span_length (*inside)) != NULL &&
        inside->begin + strcspn (inside->begin, "aeiu\"'") >= inside->end)
      return TRUE;
  }
  return FALSE;
}

static gboolean
scan_code (const GwSource *source, GwSpan text, gboolean uncomment, GPtrArray *tables,
           GError **error)
{
  g_auto (GwCode) code = gw_code_new (source, text, uncomment);
  GwSpan inside;

  if (code.has_brackets && !gw_scan_lists (source, &code, tables, error))
    return FALSE;
  if (tables->len > 0)
    return TRUE;
  if (code.has_brackets && find_data_string (text, &inside)) {
    g_auto (GwCode) string = gw_code_new (source, inside, FALSE);

    return gw_scan_drawing (source, inside, tables) ||
           gw_scan_lines (source, &string, tables, error);
  }
  /* Around rows that are commented out, an empty bracket is no data. */
  if (code.has_brackets && !uncomment && code.copy != NULL &&
      strpbrk (code.copy, "0123456789") == NULL) {
    g_auto (GwCode) uncommented = gw_code_new (source, text, TRUE);

    if (gw_scan_lists (source, &uncommented, tables, NULL) && tables->len > 0)
      return TRUE;
    g_ptr_array_set_size (tables, 0);
  }
  return gw_scan_lines (source, &code, tables, error);
}

/* The words of the first paragraph, a line for each line, without brackets, commas or quotes. */
static char *
dup_expected (GwSpan text)
{
  GString *expected = g_string_new (NULL);
  GwSpan line;

  while (gw_span_take_line (&text, &line)) {
    line = gw_span_trim (line);
    if (expected->len > 0 && (line.begin == line.end || gw_span_has_prefix (line, "```")))
      break;
    if (gw_span_has_prefix (line, "```"))
      continue;
    if (expected->len > 0)
      g_string_append_c (expected, '\n');
    for (const char *space = ""; (line.begin += strspn (line.begin, GAPS)) < line.end;
         space = " ") {
      gsize length = MIN (strcspn (line.begin, GAPS "\n"), gw_span_length (line));

      g_string_append_len (g_string_append (expected, space), line.begin, (gssize) length);
      line.begin += length;
    }
  }
  return g_string_free (expected, expected->len == 0);
}

static gboolean
add_case (GwSource *source, GwCase *one, const GwSection *section, GError **error)
{
  if (one == NULL)
    return FALSE;
  g_ptr_array_add (source->cases, one);
  if (section->expected.begin != NULL) {
    g_free (one->expected);
    one->expected = dup_expected (section->expected);
  }
  return source->cases->len <= GW_MAX_CASES ||
         gw_fail (error, GW_ERROR_LIMIT, _ ("The input holds too many examples: the limit is %s."),
                  gw_count (GW_MAX_CASES).text);
}

static gboolean
read_section (GwSource *source, const GwSection *section, GError **error)
{
  g_autoptr (GPtrArray) tables =
    g_ptr_array_new_with_free_func ((GDestroyNotify) gw_token_table_free);
  GwSpan drawing;

  if (gw_thin_walls_find (section->data, &drawing))
    return add_case (source, gw_thin_walls_read (source, drawing, error), section, error);
  if (!gw_scan_drawing (source, section->data, tables) &&
      !scan_code (source, section->data, FALSE, tables, error))
    return FALSE;
  /* Data that stands only in comments is the data. */
  if (tables->len == 0 && !scan_code (source, section->data, TRUE, tables, error))
    return FALSE;
  for (guint i = 0; i < tables->len; i++) {
    GwTokenTable *table = tables->pdata[i];
    GwCase *one = gw_read_table (table, error);

    if (one == NULL)
      return FALSE;
    if (table->n_ignored > 0)
      gw_notes_add (one->notes,
                    ngettext ("%u other list in the text was passed over.",
                              "%u other lists in the text were passed over.", table->n_ignored),
                    table->n_ignored);
    one->expected = g_steal_pointer (&table->expected);
    if (!add_case (source, one, section, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
gw_read_text (GwSource *source, GError **error)
{
  GwCase *fast = gw_read_fast (source);

  if (fast != NULL) {
    g_ptr_array_add (source->cases, fast);
    return TRUE;
  }
  source->length = gw_text_fold (source->text, source->length);

  g_autoptr (GArray) sections = gw_sections_find (gw_source_get_span (source));
  for (guint i = 0; i < sections->len; i++)
    if (!read_section (source, &g_array_index (sections, GwSection, i), error))
      return FALSE;
  return source->cases->len > 0 ||
         gw_source_fail (
           source, source->text, error,
           _ (
             "There is no data here. Give wires such as “1 2”, or the rows of a maze such as “110”."));
}
