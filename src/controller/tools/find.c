#include "controller/tools/find.h"

/* What people say before a tower's name, and in Korean also after it. */
#define KIND_WORDS "bus|tower|node|vertex|버스|모선|송전탑|노드|정점"

typedef enum {
  MATCH_NAME,
  MATCH_LABEL,
  MATCH_FOLDED, /* but for case, or for a word such as "bus" */
  MATCH_BEGINNING,
  MATCH_PART,
  MATCH_NONE,
} Match;

typedef struct {
  char *typed, *folded, *bare;
  GString *scratch;
} Query;

/* Puts @text into @out without case, and with its accents and Hangul composed. */
static const char *
fold (const char *text, GString *out)
{
  if (g_str_is_ascii (text))
    return g_string_ascii_down (g_string_assign (out, text))->str;

  g_string_truncate (out, 0);
  /* A word at a time, since GLib takes quadratic time to compose. */
  for (const char *word = text, *end; *word != '\0'; word = end) {
    end = word + 1 + strcspn (word + 1, " \n");

    g_autofree char *caseless = g_utf8_casefold (word, end - word);
    g_autofree char *composed = g_utf8_normalize (caseless, -1, G_NORMALIZE_NFKC);
    g_string_append (out, composed != NULL ? composed : caseless);
  }
  return out->str;
}

static Match
match_text (const Query *query, const char *text)
{
  if (*text == '\0')
    return MATCH_NONE;

  const char *folded = fold (text, query->scratch), *part = strstr (folded, query->folded);
  if (g_str_equal (folded, query->folded) || g_str_equal (folded, query->bare))
    return MATCH_FOLDED;
  if (part == NULL)
    return MATCH_NONE;
  return part == folded ? MATCH_BEGINNING : MATCH_PART;
}

static Match
match_tower (const Query *query, const GwNetwork *network, guint32 tower)
{
  const char *name = gw_network_get_shown_name (network, tower),
             *label = gw_network_get_label (network, tower);

  if (g_str_equal (name, query->typed))
    return MATCH_NAME;
  if (*label != '\0' && g_str_equal (label, query->typed))
    return MATCH_LABEL;

  Match by_name = match_text (query, name), by_label = match_text (query, label);
  return MIN (by_name, by_label);
}

static gboolean
find_towers (const GwDocument *document, const char *text, GArray *found, GCancellable *cancellable,
             GError **error)
{
  g_autoptr (GRegex) words =
    g_regex_new ("^(" KIND_WORDS ")?[ #]*| *번? *(" KIND_WORDS ")?$", 0, 0, NULL);
  g_autoptr (GString) scratch = g_string_new (NULL);
  g_autofree char *typed = g_strstrip (g_strdup (text)), *folded = g_strdup (fold (typed, scratch)),
                  *bare = g_regex_replace_literal (words, folded, -1, 0, "", 0, NULL);
  Query query = { typed, folded, bare != NULL ? bare : folded, scratch };
  guint32 n = document->network->graph.n_towers;
  g_autofree guint8 *matches = g_new (guint8, n);

  for (guint32 tower = 0; tower < n; tower++) {
    if (gw_should_stop (cancellable, tower))
      return !g_cancellable_set_error_if_cancelled (cancellable, error);
    matches[tower] = match_tower (&query, document->network, tower);
  }
  for (Match match = MATCH_NAME; match < MATCH_NONE; match++)
    for (guint32 tower = 0; tower < n; tower++)
      if (matches[tower] == match)
        g_array_append_val (found, tower);
  return found->len > 0 || gw_fail (error, GW_ERROR_INPUT, "%s",
                                    gw_reword (document, _ ("No tower has that name or label.")));
}

/* Returns how many whole numbers @text holds, whatever is between them, and keeps the first @n. */
static guint
read_numbers (const char *text, gint64 *numbers, guint n)
{
  guint count = 0;

  for (const char *p = text; *(p += strcspn (p, "0123456789")) != '\0'; count++) {
    gsize length = strspn (p, "0123456789");
    gboolean is_negative = p > text && p[-1] == '-' && (p - 1 == text || !g_ascii_isdigit (p[-2]));

    if (count < n)
      gw_parse_integer (p - is_negative, length + is_negative, &numbers[count]);
    p += length;
  }
  return count;
}

static gboolean
find_cell (const GwDocument *document, const char *text, GArray *found, GError **error)
{
  const GwGrid *grid = &document->maze->grid;
  guint32 width = gw_grid_get_width (grid), n_layers = grid->columns / width,
          first = gw_document_get_first_number (document);
  gint64 numbers[3] = { 0 };
  guint n = read_numbers (text, numbers, G_N_ELEMENTS (numbers));

  if (n != 2 && (n != 3 || n_layers == 1))
    return gw_fail (error, GW_ERROR_INPUT, "%s",
                    n_layers > 1 ? _ ("Type a layer, a row and a column, such as 1,2,3.")
                                 : _ ("Type a row and a column, such as 2,3."));

  gint64 layer = n == 3 ? numbers[0] : first, row = numbers[n - 2], column = numbers[n - 1];
  if (layer < first || layer >= n_layers + first)
    return gw_fail (error, GW_ERROR_INPUT, _ ("Layers run from %u to %u."), first,
                    n_layers + first - 1);
  if (row < first || row >= grid->rows + first || column < first || column >= width + first)
    return gw_fail (error, GW_ERROR_INPUT, _ ("Rows run from %u to %u, columns from %u to %u."),
                    first, grid->rows + first - 1, first, width + first - 1);

  /* Without a layer, that cell of each is a match. */
  for (guint i = 0; i < (n == 3 ? 1 : n_layers); i++) {
    guint32 cell = (row - first) * grid->columns + (layer - first + i) * width + column - first;

    g_array_append_val (found, cell);
  }
  return TRUE;
}

GArray *
gw_find_places (const GwDocument *document, const char *text, GCancellable *cancellable,
                GError **error)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint32));
  gboolean has_found = document->maze != NULL
                         ? find_cell (document, text, found, error)
                         : find_towers (document, text, found, cancellable, error);

  return has_found ? g_steal_pointer (&found) : NULL;
}
