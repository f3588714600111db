/* A search as a Markdown article: the problem, the method with its code, and the steps. */
#include "exercises/input.h"
#include "export/example-call.h"
#include "export/figure-series.h"
#include "export/question.h"
#include "model/naming.h"

/* A longer input would bury the article, and its picture stands for it. */
#define MAX_INPUT_ITEMS 10000
#define MAX_INPUT_LINES 120

/* A name may begin a sentence, and must not make a list or a rule of it. */
static void
append_paragraph (GString *out, const char *mark, const char *text)
{
  gsize n_digits = strspn (text += strspn (text, " \t"), "0123456789");
  gboolean opens_block =
    text[n_digits] != '\0' && strchr (n_digits > 0 ? ".)" : "-+", text[n_digits]) != NULL;

  g_string_append (out, mark);
  if (opens_block) {
    g_string_append_c (g_string_append_len (out, text, (gssize) n_digits), '\\');
    text += n_digits;
  }
  gw_append_markdown (out, text);
  g_string_append (out, "\n\n");
}

static void
append_picture (GString *out, const char *description, const GwOutput *picture)
{
  g_autofree char *link = g_uri_escape_string (picture->name, NULL, TRUE);

  gw_append_markdown (g_string_append (out, "!["), description);
  g_string_append_printf (out, "](%s)\n\n", link);
}

/* Its fence is longer than any that @text holds. */
static void
append_block (GString *out, const char *language, const char *text)
{
  g_autoptr (GString) fence = g_string_new ("```");

  while (strstr (text, fence->str) != NULL)
    g_string_append_c (fence, '`');
  g_string_append_printf (out, "%s%s\n%s%s%s\n\n", fence->str, language, text,
                          g_str_has_suffix (text, "\n") ? "" : "\n", fence->str);
}

/* As a reader can paste it into Gridwalk. NULL if it is too long. */
static char *
dup_input (const GwDocument *document)
{
  const GwNetwork *network = document->network;

  if ((network != NULL ? MAX (network->graph.n_towers, network->graph.n_wires)
                       : gw_grid_count_cells (&document->maze->grid)) > MAX_INPUT_ITEMS)
    return NULL;

  /* Typed text has no room for loads or switches, and a reader has no use for positions. */
  gboolean is_rich = network != NULL && (network->weights != NULL || network->graph.open != NULL);
  g_autoptr (GwDocument) bare =
    is_rich ? gw_document_with_network (document, gw_network_with_positions (network, NULL))
            : gw_document_ref (document);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes =
    gw_write_document (is_rich ? &gw_format_gridwalk : &gw_format_text, bare, notes, NULL);
  if (bytes == NULL || g_bytes_get_size (bytes) == 0)
    return NULL;

  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  if (g_strv_length (lines) > MAX_INPUT_LINES)
    return NULL;

  GString *input = g_string_new (text);
  /* Letters are read as well without their quotes. */
  if (network != NULL && !is_rich && gw_network_is_lettered (network))
    g_string_replace (input, "\"", "", 0);
  return g_string_free (input, FALSE);
}

static const GwListingLanguage *
get_language (const GwFigureSeries *series)
{
  return series->options.code != NULL ? series->options.code : gw_listing_languages;
}

/* NULL unless the article has @listing in Python, and that can be run on its board. */
static char *
dup_call (const GwFigureSeries *series, const char *listing)
{
  if (listing == NULL || series->options.no_code || get_language (series) != gw_listing_languages)
    return NULL;
  return gw_example_call_write (listing, series->document);
}

static void
append_problem (GString *out, const GwFigureSeries *series, const GwOutput *picture)
{
  g_autofree char *question = (series->options.beside ? gw_pose_both_searches
                                                      : gw_pose_question) (series->document),
                  *board = gw_describe_board (series->document),
                  *call = dup_call (
                    series, series->options.beside ? "bfs" : gw_figure_series_get_listing (series));
  /* The call has the board, in the form that the code reads. */
  g_autofree char *input = call == NULL ? dup_input (series->document) : NULL;
  g_autofree char *description = gw_part_is_whole (&series->options.part)
                                   ? g_strdup (board)
                                   : g_strdup_printf (_ ("%s (only a part is shown)"), board);

  append_paragraph (out, "## ", _ ("The problem"));
  append_paragraph (out, "", question);
  append_picture (out, description, picture);
  if (input != NULL) {
    append_paragraph (out, "", _ ("The input:"));
    append_block (out, "text", input);
  }
}

/* Whether the code's numbers 1 to n are not what the pictures call the towers. */
static gboolean
renumbers (const GwNetwork *network)
{
  for (guint32 tower = 0; network != NULL && tower < network->graph.n_towers; tower++)
    if (!g_str_equal (gw_network_get_shown_name (network, tower), gw_real (tower + 1).text))
      return TRUE;
  return FALSE;
}

static void
append_code (GString *out, const GwFigureSeries *series, const char *listing)
{
  const GwDocument *document = series->document;
  const GwListingLanguage *language = get_language (series);
  g_autoptr (GArray) lit = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *read = gw_listing_read (gw_listing_get_source (listing, language),
                                           gw_listing_get_moves (document), 0, lit);
  g_autoptr (GRegex) remark = g_regex_new ("^ *(#|//) .*\n", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *shorter = g_regex_replace_literal (remark, read, -1, 0, "", 0, NULL);
  g_autofree char *code = gw_listing_strip (shorter), *call = dup_call (series, listing);

  append_block (out, language->name, code);
  if (call != NULL) {
    append_paragraph (out, "", _ ("Add these lines, and the program prints the answer:"));
    append_block (out, language->name, call);
  }
}

/* It stands for the listing's comments, which are English. */
static void
explain_code (GString *out, const GwDocument *document, const char *listing)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);

  if (renumbers (document->network)) {
    guint32 n = document->network->graph.n_towers;

    gw_notes_add (
      sentences, gw_reword (document, _ ("The code numbers the towers from 1 (%s) to %s (%s).")),
      gw_name_place (document, 0).text, gw_count (n).text, gw_name_place (document, n - 1).text);
  }
  gw_notes_add (sentences, "%s", gw_example_call_explain (listing, document));
  if (g_str_equal (listing, "bfs"))
    gw_notes_add (
      sentences, "%s",
      gw_reword (
        document,
        _ (
          "The pictures also give each tower’s distance d from the start: one more than that of the tower it was reached from. The code does not need it to find the order.")));

  g_autofree char *text = gw_notes_join (sentences, " ");
  append_paragraph (out, "", text);
}

static void
append_method (GString *out, const GwFigureSeries *series, const char *title,
               const GwPuzzle *puzzle, const char *listing)
{
  const GwDocument *document = series->document;

  if (puzzle->method == NULL)
    return;
  append_paragraph (out, "## ", title);
  append_paragraph (out, "", gw_reword (document, _ (puzzle->method)));
  if (listing == NULL || series->options.no_code)
    return;
  explain_code (out, document, listing);
  append_code (out, series, listing);
}

static void
add_collections (GPtrArray *lines, const char *owner, const GwCollection *collections)
{
  for (guint i = 0; i < GW_MAX_COLLECTIONS && collections[i].title != NULL; i++) {
    g_autofree char *items = gw_collection_join (&collections[i], ", ");

    gw_notes_add (lines, "%s%s: %s", owner, collections[i].title,
                  *items != '\0' ? items : _ ("empty"));
  }
}

static GPtrArray *
list_collections (const GwStepText *told)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  add_collections (lines, told->second_collections[0].title != NULL ? "BFS · " : "",
                   told->collections);
  add_collections (lines, "DFS · ", told->second_collections);
  return lines;
}

static void
append_step (GString *out, const GwTrace *trace, guint32 step, const GwOutput *picture)
{
  g_auto (GwStepText) told = gw_tell_in_full (trace, step);
  g_autoptr (GPtrArray) lines = list_collections (&told);
  gboolean is_answer =
    step == trace->n_steps && (trace->conclusion != NULL || trace->kind->pairs_searches);
  g_autofree char *title =
    is_answer ? g_strdup (_ ("Answer")) : g_strdup_printf (_ ("Step %s"), gw_count (step).text);

  /* The picture has the collections, so they are what one who cannot see it misses. */
  g_autofree char *state = gw_notes_join (lines, "; ");
  g_autofree char *description =
    g_strdup_printf ("%s. %s", title, lines->len > 0 ? state : told.sentence);

  append_paragraph (out, "## ", title);
  append_paragraph (out, "", told.sentence);
  if (step == trace->fault_step && trace->fault_reason != NULL)
    append_paragraph (out, "> ", trace->fault_reason);
  append_picture (out, description, picture);
}

static char *
dup_title (const GwFigureSeries *series)
{
  const GwExportOptions *options = &series->options;

  if (options->title != NULL)
    return g_utf8_make_valid (options->title, -1);
  if (options->caption != NULL && *options->caption != '\0')
    return g_utf8_make_valid (options->caption, -1);
  return g_strdup_printf (_ ("%s, step by step"), gw_figure_series_get_subject (series));
}

GString *
gw_article_write (const GwFigureSeries *series, const GPtrArray *pictures)
{
  const GwSolution *solution = series->solution;
  g_autofree char *title = dup_title (series);
  GString *out = g_string_new (NULL);

  if (*title != '\0')
    append_paragraph (out, "# ", title);
  append_problem (out, series, pictures->pdata[0]);
  if (series->options.beside) {
    append_method (out, series, _ ("Breadth-first search (BFS)"), gw_puzzle_find ("bfs", NULL),
                   "bfs");
    append_method (out, series, _ ("Depth-first search (DFS)"), gw_puzzle_find ("dfs", NULL),
                   "dfs");
  } else if (solution != NULL) {
    append_method (out, series, _ ("The method"), solution->puzzle, solution->report.listing);
  }
  for (guint page = 0; page < series->pages.n; page++)
    append_step (out, series->trace, gw_figure_series_get_step (series, page),
                 pictures->pdata[page + 1]);
  if (solution != NULL && solution->report.output != NULL &&
      series->last == series->trace->n_steps) {
    append_paragraph (out, "", _ ("The output:"));
    append_block (out, "text", solution->report.output);
  }
  return g_string_truncate (out, out->len - 1);
}
