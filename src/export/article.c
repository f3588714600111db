/* The steps of a search as a Markdown article. */
#include "base/files.h"
#include "export/figure-series.h"

static void
append_paragraph (GString *out, const char *mark, const char *text)
{
  gw_append_markdown (g_string_append (out, mark), text);
  g_string_append (out, "\n\n");
}

static void
append_step (GString *out, const GwTrace *trace, guint32 step, const char *picture)
{
  g_auto (GwStepText) told = gw_trace_tell (trace, step);
  g_autofree char *link = g_uri_escape_string (picture, NULL, TRUE);
  g_autofree char *title = step < trace->n_steps || trace->conclusion == NULL
                             ? g_strdup_printf (_ ("Step %s"), gw_count (step).text)
                             : g_strdup (_ ("Answer"));

  append_paragraph (out, "\n## ", title);
  append_paragraph (out, "", told.sentence);
  if (step == trace->fault_step && trace->fault_reason != NULL)
    append_paragraph (out, "> ", trace->fault_reason);
  g_string_append_printf (out, "![%s](%s)\n\n", title, link);
  for (guint i = 0; i < GW_MAX_COLLECTIONS && told.collections[i].title != NULL; i++) {
    g_autofree char *items = gw_collection_join (&told.collections[i], ", ");

    gw_append_markdown (g_string_append (out, "- "), told.collections[i].title);
    g_string_append (out, ": ");
    gw_append_markdown (out, *items != '\0' ? items : _ ("empty"));
    g_string_append_c (out, '\n');
  }
}

GString *
gw_article_write (const GwFigureSeries *series, const GPtrArray *pictures)
{
  const GwSolution *solution = series->solution;
  const char *caption = series->options.caption;
  g_autofree char *title =
    caption != NULL && *caption != '\0'
      ? g_utf8_make_valid (caption, -1)
      : g_strdup_printf (_ ("%s, step by step"),
                         solution != NULL ? solution->report.heading : _ ("Your program"));
  GString *out = g_string_new (NULL);

  append_paragraph (out, "# ", title);
  if (solution != NULL && solution->puzzle->method != NULL)
    gw_append_markdown (out, _ (solution->puzzle->method));
  g_string_append_c (out, '\n');
  for (guint page = 0; page < series->pages.n; page++)
    append_step (out, series->trace, gw_figure_series_get_step (series, page),
                 ((GwOutput *) pictures->pdata[page])->name);
  return out;
}
