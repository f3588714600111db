/* Typed and pasted text. Each example is scanned into tables of tokens, which are then read. */
#include "formats/encoding.h"
#include "formats/prose/sections.h"
#include "formats/typed/read.h"
#include "formats/typed/scan/candidates.h"
#include "formats/typed/scan/scan.h"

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

  code.has_tuple_names = code.has_brackets && source->request->shape != GW_SHAPE_WIRES &&
                         gw_text_has_tuple_names (code.text);
  if (code.has_tuple_names || (code.has_brackets && gw_text_has_wire_attributes (code.text)))
    return gw_scan_lines (source, &code, tables, error);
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

static gboolean
add_case (GwSource *source, GwCase *one, const GwSection *section, GError **error)
{
  if (one == NULL)
    return FALSE;
  if (!gw_source_check_room (source, error)) {
    gw_case_free (one);
    return FALSE;
  }
  g_ptr_array_add (source->cases, one);
  if (section->answer.begin != NULL) {
    g_free (one->expected);
    one->expected = gw_section_dup_expected (section);
    gw_account_use (source->account, section->answer);
  }
  return TRUE;
}

/* "n  wires  result", "from to" and "maps =" only say what the data below them is. */
static gboolean
is_caption (GwSpan line)
{
  for (const char *p = line.begin; p < line.end; p++) {
    GwSpan word = { p, p + MIN (strcspn (p, " \t,;|:=`*\n"), (gsize) (line.end - p)) };

    if (gw_span_length (word) > 0 && !gw_name_is_of_data (word) &&
        !gw_span_is_one_of (word, "n|result|return|answer|from|to|source|target|flowchart|TD|LR|"
                                  "copy|복사"))
      return FALSE;
    p = word.end;
  }
  return TRUE;
}

static void
use_captions (const GwSource *source, GwSpan above)
{
  for (GwSpan line; gw_span_take_line (&above, &line);)
    if (is_caption (line))
      gw_account_use (source->account, line);
}

/* Returns whether @table is a puzzle. */
static gboolean
add_aside (GwSource *source, const GwTokenTable *table)
{
  g_autoptr (GwCase) one = gw_read_table (table, NULL);

  if (one == NULL || !gw_case_is_substantial (one) || !gw_source_check_room (source, NULL))
    return FALSE;
  one->is_aside = TRUE;
  gw_token_table_use (table, one);
  g_ptr_array_add (source->cases, g_steal_pointer (&one));
  return TRUE;
}

static gboolean
read_tables (GwSource *source, const GPtrArray *tables, const GwSection *section, GError **error)
{
  const GwTokenTable *top = tables->pdata[0];
  guint first = source->cases->len, n_ignored = top->n_ignored;

  for (guint i = 0; i < tables->len; i++) {
    GwTokenTable *table = tables->pdata[i];

    if (table->is_aside) {
      n_ignored += !add_aside (source, table);
      continue;
    }

    GwCase *one = gw_read_table (table, error);
    if (one == NULL)
      return FALSE;
    gw_token_table_use (table, one);
    gw_note_gaps (table, one);
    one->expected = g_steal_pointer (&table->expected);
    if (!add_case (source, one, section, error))
      return FALSE;
  }
  if (top->rows->len > 0)
    use_captions (
      source, (GwSpan){ section->text.begin, source->text + gw_token_table_row (top, 0).offset });
  if (n_ignored > 0)
    gw_notes_add (((GwCase *) source->cases->pdata[first])->notes,
                  ngettext ("%u other list in the text was passed over.",
                            "%u other lists in the text were passed over.", n_ignored),
                  n_ignored);
  return TRUE;
}

static gboolean
read_section (GwSource *source, const GwSection *section, GError **error)
{
  g_autoptr (GPtrArray) tables =
    g_ptr_array_new_with_free_func ((GDestroyNotify) gw_token_table_free);
  GwSpan drawing;

  if (gw_thin_walls_find (section->text, &drawing))
    return add_case (source, gw_thin_walls_read (source, drawing, error), section, error);
  if (!gw_scan_drawing (source, section->text, tables) &&
      !scan_code (source, section->text, FALSE, tables, error))
    return FALSE;
  /* Data that stands only in comments is the data. */
  if (tables->len == 0 && !scan_code (source, section->text, TRUE, tables, error))
    return FALSE;
  return tables->len == 0 || read_tables (source, tables, section, error);
}

gboolean
gw_read_text (GwSource *source, GError **error)
{
  GwCase *fast = gw_read_fast (source);

  if (fast != NULL) {
    gw_source_use_for (source, fast, gw_source_get_span (source));
    g_ptr_array_add (source->cases, fast);
    return TRUE;
  }
  source->length = gw_text_fold (source->text, source->length);

  g_autoptr (GArray) sections = gw_sections_find (gw_source_get_span (source), source->account);
  for (guint i = 0; i < sections->len; i++) {
    const GwSection *section = &g_array_index (sections, GwSection, i);

    if (!section->is_prose && !read_section (source, section, error))
      return FALSE;
  }
  return source->cases->len > 0 ||
         gw_source_fail (
           source, source->text, error,
           _ (
             "There is no data here. Give wires such as “1 2”, or the rows of a maze such as “110”."));
}
