#include "puzzles/listing.h"

#include "listing-files.h"
#include "puzzles/option.h"

const GwListingLanguage gw_listing_languages[] = {
  { "python", "Python", "py" },
  { "cpp", "C++", "cpp" },
  { "java", "Java", "java" },
  { NULL },
};

static const struct {
  const char *name;
  GwRan ran;
} marks[] = {
  { "start", GW_RAN_START }, { "visit", GW_RAN_VISIT }, { "add", GW_RAN_ADD },
  { "exit", GW_RAN_EXIT },   { "back", GW_RAN_BACK },   { "count", GW_RAN_COUNT },
  { "clash", GW_RAN_CLASH }, { "call", GW_RAN_CALL },   { "enter", GW_RAN_ENTER },
  { "leave", GW_RAN_LEAVE }, { "up", GW_RAN_UP },       { "split", GW_RAN_SPLIT },
  { "weigh", GW_RAN_WEIGH }, { "done", GW_RAN_DONE },
};

/* dx, dy, and the loop over them in Python and in the others. Listings are written for the first
 * set. The order of the moves is the solver's. */
static const char *const spellings[][4] = {
  [GW_MOVE_SET_STRAIGHT] = { "-1, 1, 0, 0", "0, 0, -1, 1", "range(4)", "i < 4" },
  [GW_MOVE_SET_DIAGONAL] = { "-1, 1, 0, 0, -1, -1, 1, 1", "0, 0, -1, 1, -1, 1, -1, 1", "range(8)",
                             "i < 8" },
  [GW_MOVE_SET_KNIGHT] = { "-2, -2, -1, -1, 1, 1, 2, 2", "-1, 1, -2, 2, -2, 2, -1, 1", "range(8)",
                           "i < 8" },
};

const char *
gw_listing_get_source (const char *name, const GwListingLanguage *language)
{
  g_autofree char *path = g_strdup_printf ("/listings/%s.%s", name, language->extension);
  g_autoptr (GBytes) source =
    g_resource_lookup_data (gw_listing_files_get_resource (), path, 0, NULL);

  return g_bytes_get_data (source, NULL);
}

GwRan
gw_listing_get_ran (const GwStepText *told)
{
  return g_strcmp0 (told->event, "done") == 0 ? GW_RAN_DONE : told->ran;
}

GwMoveSet
gw_listing_get_moves (const GwDocument *document)
{
  return document->maze != NULL ? gw_document_get_grid (document).moves : GW_MOVE_SET_STRAIGHT;
}

/* Cuts the comment that begins at @word off @line. */
static void
cut_comment (const char *line, char *word)
{
  while (word > line && strchr (" #/", word[-1]) != NULL)
    word--;
  *word = '\0';
}

static gboolean
take_mark (char *line, GwRan ran)
{
  char *mark = strchr (line, '@'), *type = strstr (line, "# type:");
  gboolean is_lit = FALSE;

  for (guint i = 0; mark != NULL && i < G_N_ELEMENTS (marks); i++)
    is_lit |= (ran & marks[i].ran) != 0 && g_str_equal (mark + 1, marks[i].name);
  if (type != NULL || mark != NULL)
    cut_comment (line, type != NULL ? type : mark);
  return is_lit;
}

static void
fit_moves (GString *line, GwMoveSet moves)
{
  for (guint i = 0; i < G_N_ELEMENTS (spellings[0]); i++)
    if (g_string_replace (line, spellings[GW_MOVE_SET_STRAIGHT][i], spellings[moves][i], 1) > 0)
      return;
}

/* Listings have no comment signs in their strings but '#', the wall. */
char *
gw_listing_strip (const char *code)
{
  g_autoptr (GRegex) comment = g_regex_new ("(^ *| +)(#|//) .*", G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace_literal (comment, code, -1, 0, "", 0, NULL);
}

char *
gw_listing_read (const char *source, GwMoveSet moves, GwRan ran, GArray *lit)
{
  g_auto (GStrv) lines = g_strsplit (source, "\n", -1);
  GString *code = g_string_new (NULL);

  for (guint i = 0; lines[i] != NULL && (lines[i + 1] != NULL || *lines[i] != '\0'); i++) {
    guint number = i + 1;

    if (take_mark (lines[i], ran))
      g_array_append_val (lit, number);

    g_autoptr (GString) line = g_string_new (lines[i]);
    fit_moves (line, moves);
    g_string_append_printf (code, "%s%s", i > 0 ? "\n" : "", line->str);
  }
  return g_string_free (code, FALSE);
}
